"""Propose a strategy for a program's input.

whole          chooses between the next two, and adds input on the edges
order          a strategy that follows the order in which the program reads
loose          another, for where following the program gives no cases
line           one for a line, which is a `number`, a `moment` or a `text`
readings       where the program reads, and what the examples type there
decisions      what it compares a line with
stated_ranges  which of its numbers the statement gives which range
relations      how one line hangs on another
"""
