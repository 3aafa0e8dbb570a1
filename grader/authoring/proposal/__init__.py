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
shapes          what the examples of a graph, a map or a list of pairs have in common
data_files      which data files get other contents
file_strategy   a strategy for those contents
sample_file     how the teacher's own file is laid out
flows           which variables get their value from which
edges           input that puts a worked-out value on a bound, found by `edge_harness`
program/        a strategy for a program's input
"""
