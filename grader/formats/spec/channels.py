"""What a step expects besides its value: text on a stream or in a file, and a checker's verdict."""

from collections.abc import Mapping
from typing import Any

from grader.core.errors import SpecError
from grader.core.expected import Checker, Matching, Text
from grader.core.files import MIB, read_bytes
from grader.core.script import DataFile, Reads
from grader.formats.dodona.adapters import STYLES, in_style
from grader.formats.spec import fields
from grader.formats.spec.data import NONE
from grader.formats.spec.fields import SpecSection, field, list_of, one_of, section, text
from grader.formats.spec.paths import file_beside, inner_path
from grader.formats.yaml_nodes import Node

MAX_DATA_BYTES = 16 * MIB


def data_file(node: Node) -> DataFile:
    content = read_bytes(file_beside(node), MAX_DATA_BYTES, SpecError)
    return DataFile(name=inner_path(node), content=content)


@field(type="object", additionalProperties=text.schema)
def written_files(node: Node, name: str) -> dict[str, str]:
    if node.kind != "mapping":
        raise node.error("`writes` must map each file's name to its expected text")
    return {
        inner_path(key): text(value, name).replace("\r\n", "\n") for key, value in node.children
    }


@field(type="object", additionalProperties=text.schema)
def files_to_read(node: Node, name: str) -> Reads:
    if node.kind != "mapping":
        raise node.error('`reads` must map each file\'s name to its text, as in {data.txt: "1\\n"}')
    found: dict[str, str | None] = {}
    for key, value in node.children:
        if (file := inner_path(key)) in found:
            raise key.error(f"`reads` has {file} twice; remove one of the two")
        if any(f"{file}/".startswith(f"{n}/") or n.startswith(f"{file}/") for n in found):
            raise key.error("one name can't be both a file and a folder")
        if value.kind == "list":
            raise key.error(f"{file} needs one text; put its lines under a `|`")
        if file.endswith(".py"):
            raise key.error("`reads` is for data; a module goes under `files`, at the top")
        if value.is_blank:
            raise key.error(f'{file} needs its text: "" if it is empty, or None if it is not there')
        is_absent = value.is_bare and value.text in NONE
        found[file] = None if is_absent else text(value, name)
    return tuple(found.items())


@field(anyOf=[fields.text.schema, list_of(fields.text).schema])
def _columns(node: Node, name: str) -> tuple[str, ...]:
    return (fields.text(node, name),) if node.kind == "scalar" else list_of(fields.text)(node, name)


def matching(tolerance: fields.Field) -> fields.Field:
    options = section(
        "`compare`",
        whitespace=one_of("exact", "trailing", "collapse", "ignore"),
        case=one_of("exact", "ignore"),
        line_order=one_of("exact", "ignore"),
        blank_lines=one_of("exact", "ignore"),
        printed_prompts=one_of("exact", "ignore"),
        row_order=one_of("exact", "ignore"),
        sorted_by=_columns,
        column_order=one_of("exact", "ignore"),
        extra_columns=one_of("exact", "ignore"),
        dtype=one_of("exact", "ignore"),
        numbers=field(anyOf=[{"const": "exact"}, tolerance.schema])(
            lambda node, name: None if node.text == "exact" else tolerance(node, name)
        ),
    )
    switches = {
        "case": "any_case",
        "line_order": "any_line_order",
        "blank_lines": "skips_blank_lines",
        "printed_prompts": "skips_prompts",
        "row_order": "any_row_order",
        "column_order": "any_column_order",
        "extra_columns": "any_extra_columns",
        "dtype": "any_number_type",
    }

    @field(**options.schema)
    def read(node: Node, name: str) -> dict[str, object]:
        """The fields of a Matching or a Tolerance that it sets. An outer one gives the others."""
        given = options(node, name).values.items()
        return {switches.get(k, k): v == "ignore" if k in switches else v for k, v in given}

    return read


_checker = section(
    "`check`",
    "file",
    file=field(type="string")(lambda node, _: node),
    function=fields.identifier,
    arguments=list_of(fields.data),
    of=one_of("value", "stdout", "stderr", "drawing", "figures"),
    style=one_of("own", *STYLES),
    expected=fields.data,
)


@field(anyOf=[{"type": "string"}, _checker.schema])
def checker(node: Node, name: str) -> Checker:
    """Its channel is empty if the spec leaves that to the kind of step."""
    given: Mapping[str, Any] = (
        {"file": node} if node.kind == "scalar" else _checker(node, name).values
    )
    if "file" not in given:
        raise node.error("`check` needs the `file` that holds the checker")
    own = Checker(
        files=(data_file(given["file"]),),
        function=given.get("function", "check"),
        channel=given.get("of", ""),
        arguments=given.get("arguments", ()),
        expected=given.get("expected"),
    )
    return in_style(own, given["style"]) if given.get("style") in STYLES else own


def other_texts(entry: SpecSection, how: Matching) -> tuple[Text, ...]:
    texts = {"stderr": entry.values["stderr"]} if "stderr" in entry.values else {}
    texts |= {f"./{name}": content for name, content in entry.values.get("writes", {}).items()}
    return tuple(Text(channel=name, text=each, matching=how) for name, each in texts.items())
