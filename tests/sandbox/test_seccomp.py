"""The filter, read as the kernel would. `test_confinement` tries it for real."""

import struct
import sys

import pytest

if sys.platform != "linux":
    pytest.skip("about the guards of Linux", allow_module_level=True)

from grader.sandbox.guards import seccomp
from grader.sandbox.guards.syscalls import ALWAYS_ALLOWED, CHECKED

ALLOW, NOT_PERMITTED, KILL = 0x7FFF0000, 0x00050001, 0x80000000


def verdict(program, machine, number):
    data, position, value = struct.pack("=II56x", number, machine), 0, 0
    while True:
        code, if_so, if_not, operand = struct.unpack_from("=HBBI", program, 8 * position)
        position += 1
        if code == 0x06:
            return operand
        if code in (0x15, 0x35):
            holds = value == operand if code == 0x15 else value >= operand
            position += if_so if holds else if_not
        else:
            value = value & operand if code == 0x54 else struct.unpack_from("=I", data, operand)[0]


@pytest.mark.parametrize(("column", "machine"), [(0, 0xC000003E), (1, 0xC00000B7)])
def test_only_what_is_listed_is_allowed(column, machine):
    program = seccomp.assemble(column)
    allowed, checked = (
        {row[column] for row in each.values()} for each in (ALWAYS_ALLOWED, CHECKED)
    )
    for number in {*range(1000), 2**30 + 1, 2**32 - 1} - checked:
        assert verdict(program, machine, number) == (ALLOW if number in allowed else NOT_PERMITTED)
    assert verdict(program, 0x40000003, 1) == KILL
