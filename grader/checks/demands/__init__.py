"""The checks that look beyond the answer.

check        gives each such case to its judge, once the other cases have run
rules        holds the code against a rule, with `required` for what has to run
style        asks Ruff
growth       holds the timings from `measuring` against the bound
"""
