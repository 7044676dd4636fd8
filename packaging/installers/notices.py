"""Gathering the licence of each package that has a file in the installer, for Help > About."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from installers.stages import BuildError, files_in

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.pyc?$)", re.IGNORECASE)
_HAVE_OUR_TEXTS = ("PySide6_Essentials", "shiboken6")  # in resources/licences


@dataclass(frozen=True)
class Notice:
    name: str
    version: str
    licence: str
    text: str


def _text(files: Iterable[Path]) -> str:
    texts = (file.read_text(encoding="utf-8", errors="replace") for file in files)
    return "\n\n".join(dict.fromkeys(texts))


def of_wheels(folder: Path) -> Iterator[Notice]:
    for package in metadata.distributions(path=[str(folder)]):
        about = package.metadata
        stated = (about.get_all("License-Expression") or about.get_all("License") or [""])[0]
        classified = [
            each.rpartition(":: ")[2]
            for each in about.get_all("Classifier") or []
            if each.startswith("License ::")
        ]
        name = stated if 0 < len(stated) < 120 and "\n" not in stated else ", ".join(classified)
        listed = sorted(package.files or [], key=lambda file: len(file.parts))
        files = (folder / file for file in listed if _LICENCE_FILE.match(file.name))
        if package.name not in _HAVE_OUR_TEXTS:
            yield Notice(package.name, package.version, name, _text(files) or stated)


def of_conda(environment: Path, shipped: Path) -> Iterator[Notice]:
    """A package counts if `shipped` holds one of its libraries, or one of its modules in place."""
    libraries = {path.name for path in files_in(shipped) if _is_library(path.name)}
    for record in sorted(environment.glob("conda-meta/*.json")):
        about = json.loads(record.read_bytes())
        if any(
            Path(file).name in libraries or (file.endswith(".py") and (shipped / file).exists())
            for file in about["files"]
        ):
            texts = files_in(Path(about["extracted_package_dir"], "info", "licenses"))
            licence = about.get("license", "")
            text = _text(texts) or f"Under the licence {licence}."
            source = f"Source and build recipe: conda-forge's package {record.stem}."
            yield Notice(about["name"], about["version"], licence, f"{source}\n\n{text}")


def _is_library(name: str) -> bool:
    return name.endswith((".dll", ".dylib", ".so")) or ".so." in name


def write(notices: Iterable[Notice], licences: Path) -> None:
    font = Notice("Noto Sans CJK SC", "", "OFL-1.1", _text([licences / "Noto.txt"]))
    by_name = {notice.name: notice for notice in (*notices, font)}
    if bare := [name for name, notice in by_name.items() if not notice.text]:
        raise BuildError(f"No licence was found for {', '.join(bare)}.")
    entries = [vars(by_name[name]) for name in sorted(by_name)]
    (licences / "bundled.json").write_text(json.dumps(entries, indent=1), encoding="utf-8")
