"""The recipes behind `run.py package`. They need only the standard library."""
