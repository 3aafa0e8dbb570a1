"""The ways in: the command line, pytest, the site, and what is exported to other platforms."""
