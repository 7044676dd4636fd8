"""Where unexpected errors are written down."""

import faulthandler
import logging
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from desktop_app import __version__

LOG_BYTES, OLD_LOGS = 500_000, 3
_FORMAT = f"%(asctime)s Perceptron Lab {__version__} on {platform.system()}: %(message)s"


def log_folder(home: Path) -> Path:
    return home / "logs"


def start_log(home: Path) -> logging.Logger:
    """Without a folder to write in, errors go to standard error."""
    logger, folder = logging.getLogger("desktop_app"), log_folder(home)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            folder / "errors.log", "a", LOG_BYTES, OLD_LOGS, "utf-8", True, "backslashreplace"
        )
        crashes = folder / "crashes.log"
        is_full = crashes.exists() and crashes.stat().st_size > LOG_BYTES
        # A crash inside Qt or a compiled loop raises nothing. faulthandler keeps the file open.
        faulthandler.enable(crashes.open("w" if is_full else "a"))
    except OSError:
        return logger
    handler.setFormatter(logging.Formatter(_FORMAT))
    logger.addHandler(handler)
    return logger
