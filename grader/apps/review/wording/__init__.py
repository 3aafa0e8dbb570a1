"""The words of the marking app, in both languages."""
