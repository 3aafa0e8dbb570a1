"""What students have in common: the same mistake, the same function, or similar work."""
