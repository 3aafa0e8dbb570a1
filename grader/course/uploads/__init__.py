"""The files that go back into a platform, and on to Dolos."""
