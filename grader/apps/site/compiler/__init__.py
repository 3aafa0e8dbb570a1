"""Compile Python for the browser, with the very Pyodide that will run it."""
