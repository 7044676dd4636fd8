"""The Images workspace: Fashion-MNIST, or a folder of pictures."""
