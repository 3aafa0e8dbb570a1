"""`turtle` without a screen: it keeps a list of what is drawn.

Python's own needs Tk and a display, and is missing in a browser and on some systems.
"""
