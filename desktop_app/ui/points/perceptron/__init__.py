"""The panels and canvas marks that explain the perceptron."""
