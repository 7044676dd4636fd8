"""Playing, choosing and editing scenes."""
