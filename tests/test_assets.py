import os
import subprocess
from pathlib import Path

import platformdirs
import pytest

from desktop_app import __version__, assets


@pytest.fixture
def cache_under(monkeypatch):
    def cache_under(folder, *, installed=True):
        monkeypatch.setenv("NUMBA_CACHE_DIR", "")
        monkeypatch.setattr(assets, "IS_INSTALLED", installed)
        monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: folder)
        assets.choose_compiler_cache()
        return os.environ["NUMBA_CACHE_DIR"]

    return cache_under


def test_an_installed_copy_compiles_into_the_users_cache(cache_under, tmp_path):
    assert cache_under(tmp_path) == str(tmp_path / f"compiled-{__version__}")
    assert cache_under(tmp_path, installed=False) == ""


def test_without_a_usable_cache_a_temporary_folder_serves(cache_under, tmp_path):
    (tmp_path / "file").touch()
    chosen = Path(cache_under(tmp_path / "file"))
    assert chosen.is_dir()
    assert not chosen.is_relative_to(tmp_path)


def test_the_program_starts_itself_whatever_the_current_folder_holds(tmp_path):
    (tmp_path / "argparse.py").write_text("raise SystemExit(9)")
    printed = subprocess.check_output([*assets.own_command(), "--version"], cwd=tmp_path, text=True)
    assert printed.split() == ["perceptron-lab", __version__]
