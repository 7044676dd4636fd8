"""Pictures, animations, tables and scripts, for use outside the program."""
