"""Evidence in, diagnoses out. A wrong hint is worse than none.

A file holds one family of mistakes, with their wording. It offers rules of these kinds:

    RULES      look at one failing case, and return a diagnosis or None
    HUNCHES    look at the code, and propose an edit; `experiments` speaks only if it helps
    GUESSES    are hunches that must mend every case that nothing else explains

`diagnose` lists the families in the order in which they get their turn.
"""
