"""What can be said of the macOS guards on any system that forks."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT, posix_only

pytestmark = posix_only

# A stand-in for `sandbox_init`, so this tests the self-test and not the profile.
SELF_TEST = """
import os, sys
from grader.sandbox.guards import seatbelt

def refuse(*events):
    def hook(event, arguments):
        is_own_listing = event == "os.listdir" and arguments[0] != os.path.dirname(os.getcwd())
        if event in events and not is_own_listing:
            raise PermissionError
    sys.addaudithook(hook)

OUTSIDE = "os.listdir", "os.mkdir", "os.kill", "os.fork"
sys.platform = "darwin"
seatbelt.Guards._enter = lambda self: eval(sys.argv[1])
os.chdir(sys.argv[2])
print(len(seatbelt.Guards(os.getcwd(), []).names))
"""


@pytest.mark.parametrize(
    ("entering", "claimed"),
    [
        ("refuse(*OUTSIDE)", 5),
        ("None", 0),
        ("1 / 0", 0),
        ("os.kill(os.getpid(), 9)", 0),
        ("refuse(*OUTSIDE[:-1])", 0),
        ("refuse(*OUTSIDE, 'import')", 0),
    ],
)
def test_guards_are_claimed_only_if_the_profile_behaves(tmp_path, entering, claimed):
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-S", "-c", SELF_TEST, entering, scratch]
    assert int(subprocess.check_output(command, cwd=ROOT)) == claimed


def test_a_path_can_not_break_out_of_its_quotes():
    from grader.sandbox.guards.seatbelt import profile

    bare = re.sub(rb'"(\\.|[^"\\])*"', b"", profile('/a") (allow default) ("\\', []))
    assert b"allow default" not in bare
    assert bare.count(b"(") == bare.count(b")")
