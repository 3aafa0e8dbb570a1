"""The part of the site that runs in Pyodide, in a student's browser."""
