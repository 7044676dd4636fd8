"""Exports chosen from the menus with the mouse, and the files that they give."""

import csv
import io
import re
import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from desktop_app.files.exports.animation import gif_frame
from desktop_app.ui.export import exporter, recorder
from desktop_app.ui.export.job import ExportJob
from desktop_app.ui.theme import DARK
from tests.support.user import LEFT, RIGHT, submenu_of, text_of

NAMES = ["<b>x</b>", "=1+1", "a\"b'c&", "甲"]
ROWS = '身高,体重,类别 / 1,5,<b>x</b> / 2,1,=1+1 / 7,2,"a""b\'c&" / 8,8,甲'
BLUE = (0, 0x72, 0xB2)


def entries(menu):
    return {action.text().replace("&", ""): action for action in menu.actions() if action.text()}


def pick(user, *titles):
    """Click through the menu that is open."""
    for title in titles:
        menu = QApplication.activePopupWidget()
        assert QTest.qWaitForWindowExposed(menu, 60_000)
        action = entries(menu)[title]
        submenu = submenu_of(action, user.window)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if submenu:
            user.until(submenu.isVisible)
    return QApplication.activePopupWidget()


def open_export(user):
    user.window.menus.all[0].popup(user.window.mapToGlobal(user.window.rect().topLeft()))
    return pick(user, "Export")


def close_menus():
    while menu := QApplication.activePopupWidget():
        menu.close()


def finish(user):
    return user.until(lambda: user.session.jobs.idle).settle()


@pytest.fixture
def export(user, tmp_path, monkeypatch):
    """Chooses an entry, takes the suggested name in a Chinese folder, and gives that path."""
    (folder := tmp_path / "课程 数据").mkdir()
    chosen = []

    def answer(parent, title, kind, suggested):
        chosen.append(folder / suggested.name)
        return chosen[-1]

    def exported(*titles, wait=True):
        chosen.clear()
        open_export(user)
        pick(user, *titles)
        if wait:
            finish(user)
        return chosen[0] if chosen else None

    monkeypatch.setattr(exporter, "ask_where_to_save", answer)
    exported.folder = folder
    return exported


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def frames_of(path):
    with Image.open(path) as gif:
        return [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]


def share_of(colour, pixels):
    return (np.abs(np.asarray(pixels, dtype=int) - colour).max(axis=-1) < 12).mean()


def test_the_canvas_in_each_format_keeps_names_as_text(user, export, tmp_path):
    user.open_rows(tmp_path, ROWS).train()
    with Image.open(export("Canvas", "Save as PNG…")) as png:
        assert png.height == 2160
        assert png.height / png.info["dpi"][1] == pytest.approx(7.5, abs=0.01)
        pixels = np.array(png.convert("RGB"))
    assert share_of(BLUE, pixels) > 1e-4
    assert "canvas.png" in user.sentence

    assert export("Canvas", "Copy picture") is None
    copied = QGuiApplication.clipboard().image()
    assert (copied.height(), copied.width(), 3) == pixels.shape

    svg = export("Canvas", "Save as SVG…")
    tree = ElementTree.parse(svg)
    words = "".join(each.text or "" for each in tree.iterfind(".//{*}text"))
    assert all(words.count(name) == 1 for name in [*NAMES, "身高", "体重"])
    assert tree.find(".//{*}b") is None
    assert QSvgRenderer(str(svg)).isValid()

    pdf = export("Canvas", "Save as PDF…").read_bytes()
    [box] = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert float(box[0]) / float(box[1]) == pytest.approx(png.width / png.height, rel=0.01)
    assert b"Inter-Regular" in pdf
    assert pdf.count(b"/Subtype /Image") == 1  # the shading


def test_a_curve_gets_room_and_a_title_and_is_left_as_it_was(user, export):
    plot = user.train().space.metrics.loss.plot
    before = plot.grab().toImage()
    tree = ElementTree.parse(export("Loss", "Save as SVG…"))
    assert float(tree.getroot().get("viewBox").split()[2]) > 2 * plot.width()
    assert "Loss" in [each.text for each in tree.iterfind(".//{*}text")]
    assert plot.grab().toImage() == before


def test_a_right_click_offers_a_plot_and_still_draws_on_the_canvas(user):
    QGuiApplication.clipboard().clear()
    assert len(entries(user.context_menu(user.space.metrics.loss.plot))) == 5
    pick(user, "Copy picture")
    assert not QGuiApplication.clipboard().image().isNull()
    assert user.context_menu(user.space.sentence) is None
    count = len(user.points)
    assert user.click((0.3, 0.2), RIGHT).context_menu(user.canvas) is None
    assert len(user.points) == count + 1


def test_the_real_dialog_adds_the_suffix_and_cancelling_it_writes_nothing(user, tmp_path):
    def answer(name):
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QFileDialog)
        dialog.setDirectory(str(tmp_path / "out"))
        QTest.keyClicks(dialog.focusWidget(), name)
        (dialog.accept if name else dialog.reject)()

    (tmp_path / "out").mkdir()
    for name in ("", "week1"):
        entry = entries(open_export(user))["Points as CSV…"]
        close_menus()
        QTimer.singleShot(0, lambda name=name: answer(name))
        entry.trigger()
        finish(user)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["week1.csv"]


def test_points_metrics_and_scripts_are_those_on_show(user, export, tmp_path):
    before = user.open_rows(tmp_path, ROWS).train().points
    assert rows_of(export("Metrics as CSV…"))[-1][0] == str(user.report.clock.updates)
    for title in ("Model as NumPy script…", "Model as PyTorch script…"):
        exec(export(title).read_text(encoding="utf-8"), script := {})
        assert script["predict"](before.x.tolist()) == NAMES
        assert ("torch" in script) == ("PyTorch" in title)
    path = export("Points as CSV…")
    assert len(user.dataset("XOR, clouds").points) == 200
    after = user.open(path).points
    assert after.equals(before)
    assert (after.classes, after.columns) == (before.classes, before.columns)


def test_test_rows_come_back_as_test_rows(user, export):
    before = user.dataset("XOR, clouds").points
    path = export("Points as CSV…")
    assert not user.dataset("Two clusters").points.test.any()
    user.open(path)
    assert before.test.any()
    assert np.array_equal(user.points.test, before.test)
    assert user.session.document.test_fraction == pytest.approx(before.test.mean(), abs=0.01)


def test_the_gif_has_a_frame_for_each_update_and_leaves_the_run_alone(user, export):
    user.dataset("Textbook example").train().keys("Left", "Left")
    report, shown = user.report, user.canvas.grab().toImage()
    frames = frames_of(export("Run as animated GIF…"))
    assert len(frames) == 8
    assert frames[0].shape[0] == 900
    assert user.report is report
    assert user.canvas.grab().toImage() == shown
    # The book's lines have (1.3, 0.6) now on their blue side, and now on their red one.
    scale = 900 / (user.canvas.height() + 8 + 22 + 24 + 8)
    x, y = ((user.canvas.frame.point(1.3, 0.6) + QPointF(8, 30)) * scale).toPoint().toTuple()
    blueness = [np.sign(int(frame[y, x, 2]) - int(frame[y, x, 0])) for frame in frames]
    assert [blueness[k] for k in (1, 2, 4, 6, 7)] == [1, 1, -1, 1, -1]


@pytest.fixture
def gate(monkeypatch):
    """Holds an animation at its first frame until it is set."""
    opened = threading.Event()

    def held(picture):
        assert opened.wait(60)
        return gif_frame(picture)

    monkeypatch.setattr(recorder, "gif_frame", held)
    yield opened
    opened.set()


def test_a_gif_shows_progress_and_cancelling_keeps_the_old_file(user, export, gate):
    (export.folder / "run.gif").write_text("old")
    user.dataset("Textbook example").train()
    path, bar = export("Run as animated GIF…", wait=False), user.window.central.banner_bar
    user.until(bar.progress.isVisible)
    assert "run.gif" in text_of(bar.label)
    QTest.mouseClick(bar.findChild(type(user.space.settings_button)), LEFT)
    gate.set()
    assert "Cancelled" in finish(user).sentence
    assert not bar.isVisible()
    assert (path.read_text(), [*export.folder.iterdir()]) == ("old", [path])


def test_a_gif_outlives_other_work_and_a_new_theme(user, export, gate):
    user.dataset("Textbook example").train()
    path = export("Run as animated GIF…", wait=False)
    QTest.keyClick(user.canvas, "r")
    user.until(lambda: user.session.progress and user.report.clock.ticks == 0)
    user.window.services.preferences.choose(theme="dark")
    user.until(lambda: not user.window.is_changing)
    gate.set()
    finish(user)
    frames = frames_of(path)
    assert ["#{:02X}{:02X}{:02X}".format(*frame[0, 0]) for frame in frames] == [DARK.card] * 8


def test_training_goes_on_while_a_gif_is_made_of_the_run_so_far(user, export, gate):
    user.dataset("XOR, clouds").keys("Right", "Right", "Right")
    path = export("Run as animated GIF…", wait=False)
    QTest.keyClick(user.canvas, " ")
    user.until(lambda: user.report.clock.updates > 4)
    gate.set()
    assert finish(user).session.transport.playing
    assert len(frames_of(path)) == 4


def test_closing_the_window_stops_a_gif(user, export, tmp_path, monkeypatch):
    asked, yes = [], QMessageBox.StandardButton.Yes
    monkeypatch.setattr(QMessageBox, "question", lambda *words: asked.append(words[1]) or yes)
    user.dataset("Textbook example").train()
    path = export("Run as animated GIF…", wait=False)
    assert user.window.findChild(ExportJob)
    assert user.save_to(tmp_path / "run.plab")  # or closing would ask about the training
    assert user.window.close()
    assert asked == ["Unfinished export"]
    assert not path.exists()


def test_what_cannot_be_exported_says_why(user, export):
    def refusal(title):
        assert export(title) is None
        return user.sentence

    assert "Train first" in refusal("Run as animated GIF…")
    user.model("Least squares")
    assert "nothing to animate" in refusal("Run as animated GIF…")
    user.keys("C")
    assert "Compare off" in refusal("Model as NumPy script…")
    assert export("The compared models", "Save as PDF…").stat().st_size > 5000
    user.keys("C")
    (export.folder / "points.csv").mkdir()
    export("Points as CSV…")
    assert "not a file" in user.sentence
    user.press("Clear")
    assert "no points to export" in refusal("Points as CSV…")
    assert "no model" in refusal("Metrics as CSV…")


def test_the_experiments_workspace_exports_its_plot_and_runs(user, export):
    user.press("Experiments")
    assert export("Runs as CSV…") is None
    assert "Press Run" in text_of(user.window.central.built["experiments"].sentence)
    finish(user.keys("Space"))
    assert (
        len(rows_of(export("Runs as CSV…"))) == 1 + user.window.lab.experiments.results.plan.total
    )
    plot, *others = entries(open_export(user))
    close_menus()
    assert others == ["Runs as CSV…"]
    assert len(ElementTree.parse(export(plot, "Save as SVG…")).findall(".//{*}text")) > 5


def test_the_images_workspace_exports_pictures_figures_and_its_script(user, export):
    images = user.press("Images").images()
    assert export("Metrics as CSV…") is None
    user.keys("Right").images()
    header, row = rows_of(export("Metrics as CSV…"))
    tested = user.window.lab.images.snapshot.tested
    assert float(row[header.index("test_accuracy")]) == pytest.approx(tested.accuracy)
    assert "def net(" in export("Model as PyTorch script…").read_text(encoding="utf-8")
    seen = set()
    for button in images.tabs.buttons:
        menu = open_export(user.click(button))
        names = [name for name, action in entries(menu).items() if submenu_of(action, menu)]
        close_menus()
        for name in set(names) - seen:
            tree = ElementTree.parse(export(name, "Save as SVG…"))
            assert tree.findtext("{*}title") == name.removesuffix(" (2)")  # two plots of the loss
            assert tree.findall(".//{*}g[@clip-path]//{*}text") == []
        seen |= set(names)
    assert {"Confusion matrix", "First-layer weights", "Plot of the runs", "Loss"} <= seen
