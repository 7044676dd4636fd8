"""Opening, importing and saving, and getting work back after a crash."""
