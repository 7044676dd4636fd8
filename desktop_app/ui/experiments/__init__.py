"""The Experiments workspace: many runs, and the spread of their results."""
