"""A class: who handed in what, grading them all, and what goes back to the teacher.

grade_class  the whole way, through the packages below
intake/      from a download to hand-ins
identity/    rosters, and whose each hand-in is
store/       the SQLite file
running/     grading what has no result yet
marks/       what a teacher decides; `scoring` makes a grade of that, the results and `lateness`
outputs/     the pages and sheets; `uploads/` for a learning platform, `gradebook` for the term
alike/       clusters and similar work, for the marking app, which reads an `overview`
"""
