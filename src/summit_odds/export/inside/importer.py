"""Imports in the browser. A package is fetched when it is first wanted, and not before."""

import importlib
import marshal
import sys
import sysconfig
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from io import BytesIO
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile

PACKAGES = Path(sysconfig.get_path("purelib")).resolve()


class Compiled(SourceFileLoader):
    """A module that was compiled when the site was built. Its source may not be here."""

    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self._code)
        return code


class Importer:
    """`wheels` names the wheel of each top-level module, and `fetch` gives a wheel's bytes."""

    def __init__(self, wheels: Mapping[str, str], fetch: Callable[[str], bytes]) -> None:
        self.wheels, self._fetch = dict(wheels), fetch
        self._unpacked: set[str] = set()
        #: Modules that were looked for and are in no wheel, so that none need be fetched for them.
        self.absent: set[str] = set()
        self._compiled: dict[str, tuple[str, bytes]] = {}
        self._wants_source = False

    def add_opening(self, packed: bytes, is_page: bool) -> None:
        """Take in what `rehearsal` found that a page needs in order to open.

        Where a learner writes code, they also need each package's source, help and completion.
        """
        files, compiled, without_help, whole, absent = marshal.loads(packed)
        self._compiled = compiled | without_help if is_page else compiled
        self._wants_source = not is_page
        self._unpacked.add(whole)
        self.absent.update(absent if is_page else ())
        for folder in {(PACKAGES / name).parent for name in files}:
            folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (PACKAGES / name).write_bytes(data)

    def unpack(self, wheel: str) -> None:
        """Put all of a wheel in place, once."""
        if wheel not in self._unpacked:
            ZipFile(BytesIO(self._fetch(wheel))).extractall(PACKAGES)
            self._unpacked.add(wheel)
            importlib.invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        wheel = self.wheels.get(name.partition(".")[0])
        if wheel and self._wants_source:
            self.unpack(wheel)
        if name in self._compiled:
            file, code = self._compiled[name]
            return spec_from_file_location(name, file, loader=Compiled(name, file, code))
        if wheel and name not in self.absent and not _is_here(name, path):
            self.unpack(wheel)
            if not PathFinder.find_spec(name, path):
                self.absent.add(name)
        return None  # Python's own finders take it from here.


def _is_here(name: str, path: Sequence[str] | None) -> bool:
    # A folder of data files passes for a package, but has no loader.
    return bool(getattr(PathFinder.find_spec(name, path), "loader", None))


def install(wheels: Any, fetch: Callable[[str], Any]) -> Importer:
    """Put an importer first in line. The arguments are JavaScript's."""
    importer = Importer(wheels.to_py(), lambda wheel: fetch(wheel).to_bytes())
    sys.meta_path.insert(0, importer)
    return importer
