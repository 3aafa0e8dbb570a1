"""Search for the line: one whose edit makes all tests of a function pass, and breaks no other.

`repairs` is the way in. `candidates` lists the edits, `sifting` runs them within a budget, and
`outcome` words the result.
"""
