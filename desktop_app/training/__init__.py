"""A document, its run and its timeline, in plain synchronous Python."""
