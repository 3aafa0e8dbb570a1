"""What to grade of a hand-in, and running only what changed."""
