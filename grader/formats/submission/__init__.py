"""A student's files, and what can be told from them without running them."""
