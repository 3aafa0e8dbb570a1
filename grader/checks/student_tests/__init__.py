"""The check for a student's own tests: they pass on right solutions, and fail on wrong ones."""
