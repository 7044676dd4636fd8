"""What `run.py package` runs. See docs/packaging.md."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from installers import application, linux, macos, sources, windows
from installers.stages import ROOT, Build, BuildError, need, say

TARGETS: dict[str, Callable[[Build], list[Path]]] = {
    "linux": linux.build_all,
    "windows": windows.build_all,
    "macos": macos.build_all,
    "wheel": application.wheel,
    "data": lambda build: [sources.data(build).folder],
}
_THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py package", description="Build the installers.")
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} ({_THIS_SYSTEM})")
    add("--fast", action="store_true", help="compress quickly, for trying things out")
    add("--cache", type=Path, default=ROOT / "build", metavar="FOLDER", help="(build/)")
    add("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="(dist/)")
    options = parser.parse_args()
    if unknown := [name for name in options.targets if name not in TARGETS]:
        parser.error(f"there is no target {unknown[0]}; choose from {', '.join(TARGETS)}")
    os.umask(0o022)
    cache, output = options.cache.resolve(), options.output.resolve()
    build = Build(cache, output, application.version(), options.fast)
    try:
        need("micromamba")
        output.mkdir(parents=True, exist_ok=True)
        for name in options.targets or [_THIS_SYSTEM]:
            for product in TARGETS[name](build):
                size = f"{product.stat().st_size / 1e6:.0f} MB" if product.is_file() else ""
                print(product, size, flush=True)
    except (BuildError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("\nStopped. The finished stages are kept.")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
