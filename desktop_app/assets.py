"""Where the shipped files are, how to start this program again, and where it may keep a cache."""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

import platformdirs

from desktop_app import __version__

_PACKAGE = Path(__file__).resolve().parent

# A wheel holds them inside the package, a checkout beside it.
IS_INSTALLED = (_PACKAGE / "resources").is_dir()
RESOURCES = (_PACKAGE if IS_INSTALLED else _PACKAGE.parent) / "resources"

# Set in a copy that came from an installer, which has to be started through its launcher.
LAUNCHER = os.environ.get("PERCEPTRON_LAB_LAUNCHER", "")


def own_command() -> list[str]:
    if LAUNCHER:
        # Through sh, since a USB stick may not keep the permission to run.
        return [LAUNCHER] if sys.platform == "win32" else ["/bin/sh", LAUNCHER]
    # The same copy, whatever the current folder is and holds.
    start = f"sys.path.append({str(_PACKAGE.parent)!r}); import desktop_app.__main__"
    return [sys.executable, "-P", "-c", f"import sys; {start}"]


def choose_compiler_cache() -> None:
    """Call before numba is imported, which would otherwise write beside the program's own files.

    There it may not be allowed to, and what it wrote would outlive an uninstall.
    """
    if not IS_INSTALLED or os.environ.get("NUMBA_CACHE_DIR"):
        return
    caches = platformdirs.user_cache_path("Perceptron Lab", appauthor=False)
    folder = caches / f"compiled-{__version__}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:  # a locked-down account: compile at each start
        folder = Path(tempfile.mkdtemp(prefix="perceptron-lab-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
