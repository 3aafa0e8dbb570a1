"""The check for a student's own tests: they must pass on right solutions, and fail on wrong ones."""
