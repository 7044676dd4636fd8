"""Tables and scripts for use outside the program, as bytes or text."""
