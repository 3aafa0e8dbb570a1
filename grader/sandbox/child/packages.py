"""Make the packages that a spec lists importable."""

from collections.abc import Mapping
from importlib.machinery import ModuleSpec

# For a top-level name: its file, if any, and the folders that hold its submodules.
Locations = Mapping[str, tuple[str | None, list[str] | None]]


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
