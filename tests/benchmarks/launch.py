"""Starting the application as its command does, but away from the user's own settings and work."""

import tempfile
from pathlib import Path

import platformdirs

from desktop_app.cli import main


def launch():
    with tempfile.TemporaryDirectory() as home:
        platformdirs.user_data_path = lambda *_, **__: Path(home)
        main([])
