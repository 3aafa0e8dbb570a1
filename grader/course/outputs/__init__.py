"""What `grader grade` writes and says."""
