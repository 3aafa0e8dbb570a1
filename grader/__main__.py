import os
import sys

# `python -m` puts the working folder on the path, where a student's json.py would be imported.
if sys.path[0] == os.getcwd():
    del sys.path[0]

from grader.apps.cli.main import main

main()
