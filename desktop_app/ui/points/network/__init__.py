"""The panels that open up a network."""
