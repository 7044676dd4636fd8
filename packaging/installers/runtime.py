"""What every system's runtime shares. It is all that does not change with the application:

runtime/                      Python and the packages, trimmed and compiled
app/desktop_app/resources/    Fashion-MNIST, the Chinese font and the packages' licences
"""

import shutil
from collections.abc import Iterable
from pathlib import Path

from installers import notices, sources, trimming
from installers.stages import Build, Stage, run

CODE = [Path(str(file)) for file in (__file__, notices.__file__, trimming.__file__)]


def copy_tree(source: Path, target: Path) -> None:
    skipped = shutil.ignore_patterns("__pycache__", "include", "qml")  # only to save time
    shutil.copytree(source, target, symlinks=True, ignore=skipped, dirs_exist_ok=True)


def finish(build: Build, folder: Path, library: Path, wheels: Stage, *conda: Stage) -> None:
    resources = folder / "app/desktop_app/resources"
    copy_tree(sources.data(build).folder, resources)
    found = [each for it in conda for each in notices.of_conda(it.folder, folder / "runtime")]
    notices.write([*found, *notices.of_wheels(wheels.folder)], resources / "licences")
    compile_modules(build, folder, [library])


def compile_modules(build: Build, root: Path, folders: Iterable[Path]) -> None:
    """An installed copy cannot do this itself. Copying changes files' times, so ignore those."""
    run(
        *(sources.tools(build), "-s", "-P", "-m", "compileall", "-q", "-s", root),
        *("--invalidation-mode=unchecked-hash", "-x", r"py312_intrinsics", *folders),
        variables={"PYTHONHASHSEED": "0"},
    )
