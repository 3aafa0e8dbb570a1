"""The SQLite file with a course's students, hand-ins, results and marks."""
