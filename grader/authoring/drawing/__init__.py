"""Turn drawn inputs into cases, with what the reference does as the expectation.

A case asks no more than the teacher's own do: an argument's state counts if one of those looks at
it after the call, and likewise for output and for messages.

recording    runs the reference, and holds what all kinds of case have in common
calls        for CALLS
programs     for STDIN
sequences    for CLASSES, with `members` for what a class offers and `composing` for what is done
"""
