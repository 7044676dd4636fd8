"""Steps whose results are kept, and made again only when what goes into them has changed."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

RECIPES = Path(__file__).resolve().parents[1]
ROOT = RECIPES.parent


class BuildError(Exception):
    """The build cannot go on. The message says what to do."""


@dataclass(frozen=True)
class Stage:
    folder: Path
    digest: str  # of its files, so that a stage made again to the same bytes disturbs no later one


@dataclass(frozen=True)
class Build:
    cache: Path
    output: Path
    version: str
    fast: bool = False  # compress quickly rather than well

    def stage(self, name: str, make: Callable[[Path], object], *inputs: object) -> Stage:
        """`make` fills an empty folder. Of the `inputs`, a file or a stage counts by content."""
        folder, stamp = self.cache / name, self.cache / f"{name}.stamp"
        key = hashlib.sha256(repr([_fingerprint(each) for each in inputs]).encode()).hexdigest()
        made_from, _, digest = (stamp.read_text() if stamp.exists() else "").partition(" ")
        if made_from != key or not folder.is_dir():
            stamp.unlink(missing_ok=True)  # so that an interrupted stage never passes for whole
            began = time.monotonic()
            say(f"{name}...")
            make(emptied(folder))
            digest = digest_of(folder)
            stamp.write_text(f"{key} {digest}")
            say(f"{name} took {time.monotonic() - began:.0f} s")
        return Stage(folder, digest)

    def product(self, ending: str) -> Path:
        return self.output / f"perceptron-lab-{self.version}-{ending}"


def _fingerprint(value: object) -> object:
    if isinstance(value, Stage):
        return value.digest
    return digest_of(value) if isinstance(value, Path) else value


def digest_of(path: Path) -> str:
    whole = hashlib.sha256()
    for each in files_in(path) if path.is_dir() else [path]:
        with each.open("rb") as file:
            whole.update(os.fsencode(each.relative_to(path)))
            whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def kilobytes(*stages: Stage) -> int:
    return sum(path.stat().st_size for each in stages for path in files_in(each.folder)) // 1024


def emptied(folder: Path) -> Path:
    remove([folder])
    folder.mkdir(parents=True)
    return folder


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def put(source: Path, target: Path, values: Mapping[str, object] | None = None) -> None:
    """Copy a file, and fill in each @NAME@ from `values`."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    if values:
        text = source.read_text(encoding="utf-8")
        for name, value in values.items():
            text = text.replace(f"@{name}@", str(value))
        target.write_text(text, encoding="utf-8", newline="\n")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise BuildError(f"Install {', '.join(missing)} first: see docs/packaging.md.")


def run(*command: object, folder: Path | None = None, variables: Mapping[str, str] = {}) -> str:
    """What the command prints, which is shown only if it fails."""
    words = [str(word) for word in command]
    need(words[0])
    done = subprocess.run(
        words,
        cwd=folder,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if done.returncode:
        printed = (done.stdout + done.stderr).decode(errors="replace")[-4000:]
        raise BuildError(f"{printed}\nThis failed: {' '.join(words)[:500]}")
    return done.stdout.decode(errors="replace")
