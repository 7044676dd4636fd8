"""What an installer's launcher runs."""

import ctypes
import json
import os
import sys
import traceback
from pathlib import Path

_APP = Path(__file__).resolve().parent
_SPARES = _APP.parent / "runtime" / "lib" / "spare"


def load_desktop_libraries() -> None:
    """Qt finds a library that is already loaded. The system's own comes before our spare."""
    needs = json.loads((_SPARES / "needs.json").read_bytes())

    def load(name: str) -> None:
        try:
            ctypes.CDLL(name)
        except OSError:
            for each in needs[name]:
                load(each)
            if name.startswith("libfontconfig"):
                os.environ.setdefault("FONTCONFIG_FILE", str(_SPARES / "fonts.conf"))
            ctypes.CDLL(str(_SPARES / name))

    for name in needs["Qt"]:
        load(name)


def main() -> int:
    sys.path.insert(0, str(_APP))
    # Another program's settings would make Qt load that program's plugins.
    for name in ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_API", "PYQTGRAPH_QT_LIB"):
        os.environ.pop(name, None)
    if sys.platform == "linux":
        load_desktop_libraries()
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        from PySide6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)  # asking for them crashes wine 8
    from desktop_app import cli

    return cli.main()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Exception:
        if sys.platform == "win32" and sys.stderr is None:  # or it would fail without a word
            ctypes.windll.user32.MessageBoxW(None, traceback.format_exc(-4), "Perceptron Lab", 0x10)
        raise
