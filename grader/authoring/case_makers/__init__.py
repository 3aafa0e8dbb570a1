"""Make cases of the inputs that Hypothesis draws, with what the reference does as the expectation.

A case asks no more than the teacher's own do: an argument's state counts if one of those looks at
it after the call, and likewise for output and for messages.

protocol      what a case maker is, and what it gives
recorder      runs cases on the reference
calls         the case maker for CALLS
views         its helper: how the teacher's cases look at a result
programs      the one for STDIN
sequences     the one for CLASSES. It has three helpers:
members       what a class offers
used_members  which of that the teacher's own cases use
composing     which calls follow each other
"""
