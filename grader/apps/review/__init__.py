"""The marking app."""
