"""Show what the code did: the `values` at a line, the `trail` to the failure, and all its `steps`.

All of it is read off a recording, and none of it is a guess.
"""
