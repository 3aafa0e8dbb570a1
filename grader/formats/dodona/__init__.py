"""Dodona's exercises, read into the same model. What can't be graded rightly is refused by name."""
