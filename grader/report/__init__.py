"""A Result as HTML, terminal text or JSON."""
