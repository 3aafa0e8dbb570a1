"""Make the student's helper modules, and the packages that a spec lists, importable."""

import sys
from collections.abc import Iterable, Mapping
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

# For a top-level name: its file, if any, and the folders that hold its submodules.
Locations = Mapping[str, tuple[str | None, list[str] | None]]


class HelperFinder:
    def __init__(self, sources: Iterable[tuple[str, str, str]]) -> None:
        self._own = self._sources = {module: (file, text) for file, text, module in sources}
        self._compiled: dict[tuple[str, str], CodeType] = {}

    def offer(self, data_files: Mapping[str, bytes]) -> None:
        """The modules among an exercise's files can be imported too, as from a working folder."""
        given = {
            name[:-3]: (name, data.decode("utf-8-sig", "replace"))
            for name, data in data_files.items()
            if name.endswith(".py") and name[:-3] not in sys.stdlib_module_names
        }
        given.pop("submission", None)
        self._sources = self._own | given

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._sources:
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=self._sources[name][0].endswith("/__init__.py"))

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__, text = source = self._sources[module.__name__]
        if source not in self._compiled:
            self._compiled[source] = compile(text, module.__file__, "exec", dont_inherit=True)
        exec(self._compiled[source], vars(module))

    def forget(self) -> None:
        """Have the next import execute each helper afresh."""
        for name in self._sources:
            sys.modules.pop(name, None)


class PackageFinder:
    """Finds packages at known places, so that site-packages as a whole can stay shut."""

    def __init__(self, locations: Locations) -> None:
        self._locations = locations

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._locations:
            return None
        from importlib.util import spec_from_file_location

        file, folders = self._locations[name]
        if file:
            return spec_from_file_location(name, file, submodule_search_locations=folders)
        namespace = ModuleSpec(name, None)
        namespace.submodule_search_locations = folders
        return namespace
