"""Wheels for the browser. Pure Python is packed as it is installed, so the site runs what is
tested here. Compiled code is downloaded, as it must be built for Pyodide."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, PathDistribution, distribution
from importlib.resources import files as package_files
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ..course import catalogue
from ..course.notebooks import without_outputs
from ..errors import UserError
from . import tools

#: Wanted by our packages on a desktop, but useless or provided in a browser.
NOT_IN_A_BROWSER = {"pexpect", "psutil", "colorama", "widgetsnbextension", "jupyterlab-widgets"}
#: Their compiled parts only make them faster.
_WORK_UNCOMPILED = {"markupsafe", "psygnal", "charset-normalizer", "fonttools"}
_SERVERS_ONLY = {"school", "serving", "classroom", "activities", "export", "templates"}

_LEFT_OUT_FOLDERS = {"__pycache__", "..", "labextension", "nbextension", "tests"}
_LEFT_OUT_FOLDERS |= {"stubs", "django-stubs"}  # Jedi's hints for libraries that are not there.
_LEFT_OUT_FILES = {"plotly.min.js", "widgetbundle.js"}
_COMPILED = {".so", ".pyd", ".dylib", ".dll"}


class NoBuildError(UserError):
    """pip found no build of a package for the browser."""

    def __init__(self, name: str, cause: UserError) -> None:
        super().__init__(str(cause))
        self.name = name


@dataclass(frozen=True)
class Package:
    """What goes into one wheel, by path."""

    name: str
    version: str
    files: dict[str, bytes]

    @property
    def modules(self) -> set[str]:
        """The top-level names that it can be imported by."""
        code = (path for path in self.files if path.endswith((".py", ".so")))
        return {path.split("/")[0].split(".")[0] for path in code}

    def write(self, folder: Path) -> Path:
        """Its name changes with its contents, so that a browser may keep it for good."""
        stem = f"{self.name.replace('-', '_')}-{self.version}"
        about = f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {self.version}\n"
        files = sorted((self.files | {f"{stem}.dist-info/METADATA": about.encode()}).items())
        digest = sha256(b"".join(path.encode() + data for path, data in files)).hexdigest()[:10]
        wheel = folder / f"{stem}-0{digest}-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            for path, data in files:
                archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
        return wheel


class Shelf:
    """The packages gathered for one Pyodide. Downloads are kept in `cache`."""

    def __init__(self, python: str, abi: str, cache: Path) -> None:
        self.packages: dict[str, Package] = {}
        self._python, self._abi, self._cache = python, abi, cache

    def add(self, *requirements: str) -> None:
        """Gather these and all that they need or, if one can't be had, none of them."""
        found = dict(self.packages)
        waiting = [*map(Requirement, requirements)]
        while waiting:
            wanted = waiting.pop(0)
            name = canonicalize_name(wanted.name)
            if name not in found and name not in NOT_IN_A_BROWSER:
                source, files = _installed(wanted) or self._downloaded(wanted)
                found[name] = Package(name, source.version, files)
                waiting += filter(self._applies, map(Requirement, source.requires or ()))
        self.packages = found

    def _applies(self, requirement: Requirement) -> bool:
        browser = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
        browser |= {"os_name": "posix", "python_full_version": self._python}
        browser["python_version"] = self._python.rpartition(".")[0]
        return not requirement.marker or requirement.marker.evaluate(browser)

    def _downloaded(self, wanted: Requirement) -> tuple[Distribution, dict[str, bytes]]:
        name = canonicalize_name(wanted.name)
        folder = self._cache / name
        if not (wheel := _among(folder, wanted)):
            folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder) as scratch:
                self._download(name, f"{name}{wanted.specifier}", Path(scratch))
                fresh = next(Path(scratch).glob("*.whl"))
                wheel = fresh.replace(folder / fresh.name)
        archive = zipfile.ZipFile(wheel)
        about = next(each for each in zipfile.Path(archive).iterdir() if ".dist-info" in each.name)
        files = {path: archive.read(path) for path in archive.namelist() if _is_wanted(path)}
        return PathDistribution(about), files

    def _download(self, name: str, requirement: str, folder: Path) -> None:
        try:
            tools.python(
                f"download {name} for the browser",
                *("pip", "download", "--no-deps", "--only-binary=:all:", "--dest", folder),
                *("--python-version", self._python),
                *("--platform", f"pyemscripten_{self._abi}_wasm32", requirement),
                cwd=folder,
            )
        except UserError as error:
            raise NoBuildError(name, error) from None


def ours(withheld: set[Path]) -> Package:
    """Our code and the course, with a teacher's lessons. An editable install lists no files."""
    files = {
        path: _published(file) for path, file in _our_files() if file not in withheld
        if _is_wanted(path)
    }  # fmt: skip
    return Package("summit-odds", distribution("summit-odds").version, files)


def _our_files() -> Iterator[tuple[str, Path]]:
    for name in ("summit_odds", "summit_widgets"):
        folder = Path(str(package_files(name)))
        for file in filter(Path.is_file, folder.rglob("*")):
            path = file.relative_to(folder.parent)
            # An installed copy has the whole course inside it, guides and all.
            if not {*_SERVERS_ONLY, "_notebooks", "starter"} & set(path.parts[1:3]):
                yield path.as_posix(), file
    course = "summit_odds/_notebooks"
    for file in (catalogue.ROOT / catalogue.LESSONS).glob("*.toml"):
        yield f"{course}/{catalogue.LESSONS}/{file.name}", file
    for entry in catalogue.entries():
        own = catalogue.own_files(entry)
        for name, file in own.items():
            yield f"{course}/{catalogue.PUBLISHED}/{name}", file
        shipped = catalogue.shipped(entry.id) if catalogue.is_shipped(entry.id) else entry
        for file in set(shipped.files()) - set(own.values()):
            yield f"{course}/{file.relative_to(catalogue.ROOT).as_posix()}", file


def _published(file: Path) -> bytes:
    """A notebook's saved outputs may show its teacher's answers."""
    if file.suffix == ".ipynb":
        return json.dumps(without_outputs(file)).encode()
    return file.read_bytes()


def _installed(wanted: Requirement) -> tuple[Distribution, dict[str, bytes]] | None:
    try:
        package = distribution(wanted.name)
    except PackageNotFoundError:
        return None
    listed = [file for file in package.files or () if _is_wanted(file.as_posix())]
    pure = [file for file in listed if file.suffix not in _COMPILED]
    is_pure = pure == listed or canonicalize_name(wanted.name) in _WORK_UNCOMPILED
    if not (is_pure and wanted.specifier.contains(package.version, prereleases=True)):
        return None
    return package, {file.as_posix(): file.read_binary() for file in pure}


def _among(folder: Path, wanted: Requirement) -> Path | None:
    wheels: Iterable[Path] = sorted(folder.glob("*.whl"))
    suits = wanted.specifier.contains
    return next((each for each in wheels if suits(each.name.split("-")[1], False)), None)


def _is_wanted(name: str) -> bool:
    path = PurePosixPath(name)
    if name.endswith("/") or name.startswith("plotly/package_data/datasets/"):
        return False
    if path.parts[0].endswith(".dist-info"):
        return "licen" in name.lower() or "copying" in path.name.lower()
    if name.startswith("summit_odds/_notebooks/"):  # A teacher may call a folder anything.
        return True
    is_hint = path.suffix == ".pyi" and path.parts[0] == "numpy"
    return not (_LEFT_OUT_FOLDERS & set(path.parts) or path.name in _LEFT_OUT_FILES or is_hint)
