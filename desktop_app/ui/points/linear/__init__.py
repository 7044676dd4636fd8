"""The panels and canvas marks that explain least squares, LDA, logistic regression and GDA."""
