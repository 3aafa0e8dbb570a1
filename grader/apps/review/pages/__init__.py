"""The routes, with a file for each page and the changes that are made on it."""
