"""The Points workspace: the canvas, its settings and its explanations."""
