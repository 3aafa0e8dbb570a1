"""The check for pytest and unittest files: list their tests, run them, and explain a failure."""
