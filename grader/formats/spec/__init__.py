"""Our own YAML format: read it into an Exercise, and write cases in it."""
