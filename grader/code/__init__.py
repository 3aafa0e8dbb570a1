"""Questions about Python source, and edits to it. Nothing here runs it."""
