"""A static site on which students check their own work, with this grader running in Pyodide."""
