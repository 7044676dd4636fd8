"""The Linux runtime. It has no symbolic links, which a USB stick cannot hold."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from installers import runtime, sources
from installers.stages import RECIPES, Build, BuildError, Stage, files_in, put, remove, run
from installers.trimming import trim

LIBRARY = f"lib/python{sources.PYTHON}"
_PLATFORMS = ("manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64")
_GLIBC = re.compile(r"ld-linux.*|lib(c|m|dl|rt|util|pthread|resolv|mvec)\.so\.\d")
_WAYLAND = re.compile(r"libwayland-.*")  # a desktop that needs these has them
_FONTS = RECIPES / "linux/fonts.conf"


def stage(build: Build) -> Stage:
    conda = sources.conda(build, "conda-linux", "linux-64")
    spares = sources.conda(build, "conda-spares", "linux-64")
    wheels = sources.wheels(build, "linux", _PLATFORMS, "wheels")

    def make(folder: Path) -> None:
        root = folder / "runtime"
        library, packages = root / LIBRARY, root / LIBRARY / "site-packages"
        put(conda.folder / f"bin/python{sources.PYTHON}", root / "bin/python")
        runtime.copy_tree(conda.folder / LIBRARY, library)
        runtime.copy_tree(wheels.folder, packages)
        trim(library, library / "lib-dynload")
        remove(path for path in root.rglob("*") if path.is_symlink())
        for name in ("torch/lib/libtorch_global_deps.so", "torch/bin/torch_shm_manager"):
            put(conda.folder / LIBRARY / "site-packages" / name, packages / name)  # torch insists
        _gather(build, _binaries(root), conda.folder / "lib", root / "lib")
        _add_spares(root, spares.folder / "lib")
        runtime.finish(build, folder, library, wheels, conda, spares)

    inputs = (conda, spares, wheels, sources.data(build), _FONTS, Path(__file__), *runtime.CODE)
    return build.stage("linux-runtime", make, *inputs)


def _binaries(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    return list(filter(is_elf, files_in(folder)))


def _entries(binary: Path, kind: str) -> list[str]:
    return re.findall(rf"^\s+{kind}\s+(\S+)$", run("objdump", "-p", binary), re.MULTILINE)


def _needs(binary: Path) -> list[str]:
    return [name for name in _entries(binary, "NEEDED") if not _GLIBC.fullmatch(name)]


def _gather(build: Build, binaries: Iterable[Path], source: Path, target: Path) -> None:
    """Copy each library that these need, once, under the name that it calls itself."""
    patchelf, waiting = sources.tools(build).with_name("patchelf"), list(binaries)
    own_names: dict[str, str] = {}
    while waiting:
        binary = waiting.pop()
        # Only these have symbols to lose, and the wheels' patched libraries would not survive it.
        if binary.parent == target or binary.name in ("python", "libllvmlite.so"):
            run("strip", "--strip-unneeded", binary)
        for name in _needs(binary):
            if not (source / name).exists():
                continue
            if name not in own_names:
                own_names[name] = (_entries(source / name, "SONAME") or [name])[0]
            own = own_names[name]
            if own != name:
                run(patchelf, "--replace-needed", name, own, binary)
            if not (target / own).exists():
                put(source / name, target / own)
                waiting.append(target / own)


def _add_spares(root: Path, source: Path) -> None:
    """Carry whatever else Qt needs, and tell start.py what each of those needs in turn."""
    spare, shipped = root / "lib/spare", {path.name for path in files_in(root)}
    packages = root / LIBRARY / "site-packages"
    of_wheels = {path.name for path in files_in(packages)}
    qt = {name for binary in _binaries(packages / "PySide6") for name in _needs(binary)}
    # runtime/lib comes first for Python but not for Qt, which must not get an older libstdc++.
    needs = {"Qt": sorted(name for name in qt - of_wheels if not _WAYLAND.fullmatch(name))}
    waiting = list(needs["Qt"])
    while waiting:
        if (name := waiting.pop()) not in needs and name not in shipped:
            if not (source / name).exists():
                raise BuildError(f"Qt needs {name}. Add its package to pins/conda-spares.txt.")
            put(source / name, spare / name)
            needs[name] = _needs(spare / name)
            waiting += needs[name]
    (spare / "needs.json").write_text(json.dumps(needs, indent=1, sort_keys=True))
    put(_FONTS, spare / "fonts.conf")
