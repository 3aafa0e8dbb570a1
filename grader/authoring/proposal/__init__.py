"""Propose an `inputs.py`. It is a guess, for a teacher to fit to the statement.

proposer        writes the file, from the rest
chooser         a strategy for each parameter
targets         the functions and methods that need a strategy, and the examples that call them
usage           what a parameter without a type hint may be, by how it is used
guess_tester    which of those guesses the reference can work with
values          what is known of one value, and a strategy for a number
texts           one for a text
strategies      a strategy for a type
records         one for dictionaries with fixed keys
data_files      which data files get other contents
file_strategy   a strategy for those contents
sample_file     how the teacher's own file is laid out
stdin_strategy  one for a program's input
typed_line      one for a line of that
loose_input     another for the whole input, where following the program gives no cases
"""
