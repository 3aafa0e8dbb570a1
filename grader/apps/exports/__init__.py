"""What a teacher hands out or uploads."""
