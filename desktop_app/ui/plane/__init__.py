"""A two-dimensional plot of points, shading and geometric marks."""
