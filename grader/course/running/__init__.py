"""What to grade of a hand-in, and running only what changed.

offers, guessing    what a hand-in has for each exercise, by its files or else by trying them
marking             the result of that
regrading           a class; each `worker` gets `tasks`, and `fingerprints` tell what changed
one_hand_in         one student's `own_files` for an assignment, and `repository` for a course
other_exercises     the rest of the course
"""
