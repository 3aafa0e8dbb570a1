"""Who is who: rosters, evidence, and whose each hand-in is."""
