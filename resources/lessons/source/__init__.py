"""The built-in lessons, from which their files are written."""
