"""A student's files, and what can be told from them without running them.

reader               one submission from a path; `project` gathers the files that it imports
items, code_text     a file that was handed in, and the Python in it
folders, archives    the items in a folder, and in a zip
choice, ranking      which `candidate` among several files is the solution
sorting              which files are for which exercise: by their `clues`, or else by `elimination`
on_disk, handed_in   what lies around the main file
handed_out           the exercise's own files among the student's
passed_over          another version, which is not graded
notebook, exported   a notebook, and a script that was made from one
blank                whether there is any work in it
"""
