"""What is downloaded: packages from conda-forge, wheels, and the data from Debian."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from installers.stages import RECIPES, Build, BuildError, Stage, put, remove, run

PINS = RECIPES / "pins"
PYTHON = "3.11"
# What a solve for another system cannot find out from this one.
_OLDEST = {"CONDA_OVERRIDE_WIN": "10", "CONDA_OVERRIDE_OSX": "14", "CONDA_OVERRIDE_GLIBC": "2.28"}
_FONT_COLLECTION = "usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
_SIMPLIFIED_CHINESE = 2  # its place in that collection
# Latin, Greek, punctuation, symbols, kana, the 21,000 common Han characters and full-width forms.
_CHARACTERS = "20-17F,370-3FF,2000-27BF,3000-30FF,4E00-9FFF,FF00-FFEF"


def pins(name: str) -> list[str]:
    lines = (PINS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _create(build: Build, folder: Path, *arguments: str) -> None:
    folder.rmdir()
    run(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", folder),
        *("--root-prefix", build.cache / "conda", "--override-channels", "-c", "conda-forge"),
        *arguments,
        variables=_OLDEST,
    )


def conda(build: Build, name: str, platform: str) -> Stage:
    specs = pins(name)
    return build.stage(name, lambda to: _create(build, to, "--platform", platform, *specs), specs)


def tools(build: Build) -> Path:
    """A Python of the version that is shipped, whose bytecode therefore fits."""
    python = "python.exe" if sys.platform == "win32" else "bin/python"

    def make(folder: Path) -> None:
        _create(build, folder, f"python={PYTHON}", "pip", *["patchelf"] * (sys.platform == "linux"))
        run(folder / python, "-I", "-m", "pip", "install", "--no-compile", *pins("tools"))

    return build.stage("tools", make, PYTHON, pins("tools")).folder / python


def wheels(build: Build, system: str, platforms: Sequence[str], *names: str) -> Stage:
    wanted = [pin for name in names for pin in pins(name)]

    def make(folder: Path) -> None:
        # With its dependencies, pip would choose them for this system instead of for that one.
        run(
            *(tools(build), "-I", "-m", "pip", "install", "--no-deps", "--no-compile"),
            *("--only-binary=:all:", "--target", folder),
            *(f"--platform={platform}" for platform in platforms),
            *wanted,
        )

    return build.stage(f"wheels-{system}", make, wanted, platforms)


def data(build: Build) -> Stage:
    """Fashion-MNIST and a Chinese font, laid out as in resources/, and the font's licence."""

    def make(folder: Path) -> None:
        if not shutil.which("apt-get"):
            raise BuildError(
                "The data comes from Debian's packages. Run `run.py package data` on Debian or "
                f"Ubuntu, and copy data/ and data.stamp from its cache to {build.cache}."
            )
        debian = folder / "debian"
        debian.mkdir()
        run("apt-get", "download", "dataset-fashion-mnist", "fonts-noto-cjk", folder=debian)
        for package in debian.glob("*.deb"):
            run("dpkg-deb", "--extract", package, debian)
        for file in (debian / "usr/share/datasets/fashion-mnist").glob("*-ubyte.gz"):
            put(file, folder / "data/fashion-mnist" / file.name)
        put(debian / "usr/share/doc/fonts-noto-cjk/copyright", folder / "licences/Noto.txt")
        (folder / "fonts").mkdir()
        run(
            *(tools(build), "-I", "-m", "fontTools.subset", debian / _FONT_COLLECTION),
            *(f"--font-number={_SIMPLIFIED_CHINESE}", f"--unicodes={_CHARACTERS}"),
            *("--layout-features=", "--name-IDs=*"),
            f"--output-file={folder / 'fonts/NotoSansCJKsc-Regular.otf'}",
        )
        remove([debian])

    return build.stage("data", make, _CHARACTERS)


def icons(build: Build) -> Stage:
    script, picture = RECIPES / "draw_icons.py", RECIPES.parent / "resources/icons/app.svg"
    return build.stage(
        "icons", lambda folder: run(tools(build), "-I", script, picture, folder), script, picture
    )
