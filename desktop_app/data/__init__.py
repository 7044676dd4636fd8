"""Points, and what can be done to them before a model sees them."""
