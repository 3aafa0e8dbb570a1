"""Encode, compare and show Python values.

Outside the sandbox a value is inert: built from the plain built-in types and `Opaque` alone.
"""
