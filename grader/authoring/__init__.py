"""Is the spec any good? Verify it, generate cases for it, and hunt for what it lets through.

All code runs in the sandbox: the reference, its mutants, and the strategies in `inputs.py`.
"""
