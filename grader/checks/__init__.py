"""Judging: each kind of check gives verdicts, and `scoring` turns those into points."""
