"""The files that a spec names. None may lie outside its folder."""

from pathlib import Path, PurePosixPath, PureWindowsPath

from grader.formats.yaml_nodes import Node


def file_beside(node: Node) -> Path:
    folder, name = node.path.parent.resolve(), inner_path(node)
    if not (folder / name).resolve().is_relative_to(folder):
        raise node.error(f"{node.text} is outside the spec's folder; move the file into it")
    if not (folder / name).is_file():
        place = "the spec" if node.path.stem == "tests" else f"{node.path.name} itself"
        raise node.error(f"there is no file {node.text} beside {place}; add it, or mend the name")
    return folder / name


def inner_path(node: Node) -> str:
    path = PurePosixPath(node.text.replace("\\", "/"))
    if PureWindowsPath(node.text).anchor or ".." in path.parts or not path.parts:
        raise node.error(f"{node.text} is outside the spec's folder; move the file into it")
    return path.as_posix()
