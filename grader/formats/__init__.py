"""Files in, records out. What is peculiar to a format ends here."""
