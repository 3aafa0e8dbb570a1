"""Run test files with pytest, in the process of the submission that they import."""
