"""Sentences and numbers as users read and type them. Free of Qt."""
