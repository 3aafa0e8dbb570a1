"""What runs in the sandbox. Everything it sends is hostile input to the rest of the grader."""
