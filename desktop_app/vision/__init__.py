"""Image data and the torch engine. Importing this package alone does not import torch."""
