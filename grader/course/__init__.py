"""A class: who handed in what, grading them all, and what goes back to the teacher."""
