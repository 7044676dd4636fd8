"""Practice by hand, sheets for a class, and the PDF that a student hands in."""
