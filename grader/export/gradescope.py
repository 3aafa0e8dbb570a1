"""A Gradescope autograder runs this: `python -m grader.export.gradescope ROOT`."""

import sys
from pathlib import Path

from grader.apps.exports.gradescope import run_autograder

if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]).resolve())
