"""Files in, an Exercise out. Every mistake in a spec is an InputError with file and line."""
