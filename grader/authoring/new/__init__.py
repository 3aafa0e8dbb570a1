"""Write a new exercise: from a solution, or from an exercise on Dodona."""
