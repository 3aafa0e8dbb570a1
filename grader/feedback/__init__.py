"""From failures to diagnoses. A wrong hint is worse than none."""
