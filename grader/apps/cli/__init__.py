"""Arguments and exit status. Each command is a module with `describe` and `run`."""
