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
edges           input that puts a worked-out value on a bound, found by `edge_harness`
program_input   what is drawn for a program that reads, from the rest below
readings        where it reads, and what the examples type there
stated_ranges   which of its numbers the statement gives which range
stdin_strategy  a strategy that follows the order in which it reads
typed_line      one for a line of that, and `typed_number` for a number
loose_input     another for the whole input, where following the program gives no cases
"""
