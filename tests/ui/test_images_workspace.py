"""Training on images in the window. The usual places are empty here, so it starts on the sample."""

import json
import subprocess
import sys
import threading

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication, QImage

from desktop_app.cli import main
from desktop_app.ui.images.titles import run_title
from desktop_app.vision import download
from desktop_app.vision.idx import NAMES
from desktop_app.vision.origin import DataLocation, Source
from tests.support.user import text_of
from tests.ui.images_user import centre, setting, trained, view
from tests.vision.made_up import PAGE, copy_sample, mirror, packed

MISTAKES, WEIGHTS, CONTEXT, TRY, CODE, EPOCHS = (
    "mistakes",
    "weights",
    "context",
    "try",
    "code",
    "epochs",
)


@pytest.fixture
def space(user):
    return user.press("Images").images()


def test_the_window_opens_and_trains_points_without_torch():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from desktop_app.ui.shell.application import MainWindow
app = QApplication(["", "-platform", "offscreen"])
window = MainWindow()
window.show()
window.session.transport.step()
while not (window.session.progress and window.session.progress.report.clock.updates):
    app.processEvents()
window.shut_down()
print("torch" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "False"


def test_the_window_gives_the_command_lines_figures_and_calls_the_sample_one(user, space, capsys):
    snapshot = trained(user)
    assert main(["images", "--sample", "--epochs", "2", "--json"]) == 0
    history = json.loads(capsys.readouterr().out)["history"]
    grid = view(user, EPOCHS).table.grid
    for line, row in enumerate(history):
        assert float(grid.cell(line, 2)) == pytest.approx(row["test_loss"], abs=2e-3)
        assert float(grid.cell(line, 1)) == pytest.approx(row["loss"], abs=2e-3)
        assert float(grid.cell(line, 4)[:-1]) == pytest.approx(100 * row["test_accuracy"], abs=0.5)
    assert "the mean over all of its training images" in space.plots._headings[1].toolTip()
    assert "This is a sample" in text_of(space.sentence)
    assert "--" not in text_of(space.sentence)
    assert snapshot.hardware.precision in space.hardware.text()
    live = snapshot.record.live
    assert np.diff(live[:, 0], prepend=0) @ live[:, 1] == pytest.approx(
        sum(e.loss for e in snapshot.record.epochs)
    )
    assert len(space.plots.loss.curves[0].x) > 20
    assert "Every epoch is done" in text_of(user.keys("Space").images().sentence)


def test_step_pause_and_reset(user, space):
    user.choose(space.setup.step_by, "Batch").keys("Right").images()
    first = user.keys("Right").images().session.snapshot
    assert (first.updates, first.images_done, len(first.record.live)) == (2, 512, 2)
    setting(user, "epochs", "10000")
    user.keys("Space").until(lambda: space.session.snapshot and space.session.snapshot.updates > 20)
    assert not user.keys("Space").images().session.playing
    assert user.keys("R").images().session.snapshot.updates == 0
    user.keys("Right").images()
    assert (
        user.keys("Right").images().session.snapshot.record.live.tolist()
        == first.record.live.tolist()
    )
    assert user.report.clock.ticks == 0  # the canvas's own keys were silent


def test_a_cell_of_the_matrix_opens_its_images(user, space):
    tested, mistakes = trained(user).tested, space.views[MISTAKES]
    counts = mistakes.matrix.counts
    assert (counts.sum(axis=1) == 100).all()
    assert np.trace(counts) / 1000 == tested.accuracy
    true, predicted = divmod(int(np.triu(counts, 1).argmax()), 10)
    user.click(centre(user, mistakes.matrix, mistakes.matrix.box(true, predicted)))
    user.click(centre(user, mistakes.grid, mistakes.grid.boxes()[1]))
    assert mistakes.heading.text().startswith(f"{counts[true, predicted]} of")
    assert space.session.gallery.labels[space.session.selected] == true
    probabilities = [bar[2] for bar in space.verdict.bars.bars]
    assert (np.argmax(probabilities), sum(probabilities)) == (predicted, pytest.approx(1))


def test_the_weights_pictures_change_as_it_trains(user, space):
    before = view(user, WEIGHTS).grid.tiles[0].pixels
    trained(user)
    assert (space.views[WEIGHTS].grid.tiles[0].pixels != before).any()
    user.choose(space.setup.presets, "Linear: softmax regression").images()
    assert [tile.caption for tile in space.views[WEIGHTS].grid.tiles][:2] == [
        "T-shirt/top",
        "Trouser",
    ]


def test_a_pixel_means_one_thing_to_the_linear_model_and_many_to_the_mlp(user, space):
    trained(user, 5)
    context = view(user, CONTEXT)
    user.press("Find a change of sign")
    assert context.effects.min() < 0 < context.effects.max()
    assert "changes sign" in context.finding.text()
    user.choose(space.setup.presets, "Linear: softmax regression").images()
    weights = trained(user).network.layers[0].weights
    corner = context.grid.boxes()[3].topLeft().toPoint() + QPoint(1, 1)
    user.choose(context.classes, "Bag").click(context.grid.mapTo(user.window, corner))
    assert context.effects == pytest.approx(0.5 * weights[8, 0])
    assert "same in every image" in context.finding.text()


def test_drawn_opened_and_pasted_pictures_are_judged(user, space, tmp_path):
    trained(user, 10)
    trying = view(user, TRY)
    middle = user.place(trying.pad)
    strokes = [(-45, 170), (-40, -170), (0, -170), (40, -170), (45, 170)]
    user.drag(*(middle + QPoint(*spot) * (trying.pad.height() / 400) for spot in strokes))
    assert "taken for “Trouser”" in space.verdict.heading.text()

    trouser = space.session.gallery.pixels[space.session.gallery.labels == 1][0].reshape(28, 28)
    photo = Image.new("L", (500, 400), 255)
    photo.paste(Image.fromarray(255 - trouser).resize((196, 196)), (40, 150))
    photo.save(tmp_path / "裤子.png")
    user.press("Clear")
    trying.open_photo(tmp_path / "裤子.png")
    opened = trying.own_image()
    assert np.corrcoef(opened, trouser.ravel())[0, 1] > 0.85
    QGuiApplication.clipboard().clear()
    assert "no picture on the clipboard" in text_of(user.keys("Ctrl+V").images().sentence)
    QGuiApplication.clipboard().setImage(QImage(str(tmp_path / "裤子.png")))
    user.press("Clear").keys("Ctrl+V")
    assert (trying.own_image() == opened).all()

    assert "Draw something" in user.press("Clear").reads(space.verdict)
    logo = Image.new("RGBA", (60, 60), (0, 0, 0, 0))
    logo.paste("white", (20, 10, 40, 50))
    logo.save(tmp_path / "logo.png")
    trying.open_photo(tmp_path / "logo.png")
    assert trying.own_image().reshape(28, 28)[14, 14] == 255

    user.press("Selected image")
    assert (trying.own_image() == space.session.gallery.pixels[space.session.selected]).all()
    trying.open_photo(tmp_path / "missing.png")
    assert "“missing.png” could not be read" in text_of(space.sentence)


def test_the_code_follows_the_settings_and_runs(user, space):
    view(user, CODE)
    setting(user, "hidden", "12")
    loss = trained(user, 1).record.epochs[0].loss
    user.press("Copy")
    script = QGuiApplication.clipboard().text()
    assert "(784, 12)" in script
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert f"loss {loss:.4f}"[:-2] in ran.stdout


def test_the_class_notes_preset_explains_its_loss(user, space):
    user.choose(space.setup.presets, "Class notes: from N(0, 1)").images()
    assert "about 256 times smaller" in text_of(space.sentence)


def test_weights_are_saved_and_loaded_and_no_other_file_is(user, space, tmp_path):
    setting(user, "hidden", "20")
    accuracy, path = trained(user).tested.accuracy, tmp_path / "a.safetensors"
    user.lab.image_edits.save_weights(path)
    user.choose(space.setup.presets, "Linear: softmax regression").images()
    user.lab.image_edits.load_weights(path)
    loaded = user.settle().images().session.snapshot
    assert (loaded.settings.hidden, loaded.tested.accuracy, loaded.updates) == ((20,), accuracy, 0)
    assert "from loaded weights" in run_title(loaded.record, loaded.record.data)
    path.write_bytes(b"\x80\x04not weights")
    user.lab.image_edits.load_weights(path)
    assert "not a safetensors file" in text_of(user.settle().images().sentence)
    assert space.session.snapshot.tested.accuracy == accuracy


def test_divergence_is_told(user, space):
    setting(user, "lr", "1000000")
    assert trained(user).status == "diverged"
    assert "diverged" in text_of(space.sentence)


@pytest.mark.parametrize("content", [PAGE, packed(NAMES[0])[:100_000]])
def test_damaged_data_is_named_and_a_download_mends_it(user, no_copies, monkeypatch, content):
    (copy_sample(no_copies["user"]) / f"{NAMES[0]}.gz").write_bytes(content)
    space = user.press("Images").images()
    assert f"“{NAMES[0]}.gz”" in text_of(space.sentence)
    assert "Download a new copy, or choose another folder" in text_of(space.sentence)
    assert (space.session.gallery, space.buttons.train.isEnabled()) == (None, False)
    with mirror() as (address, asked):
        monkeypatch.setattr(download, "MIRROR", address)
        user.click(space.setup.data.download).images()
    assert asked == [NAMES[0]]
    assert space.session.gallery.source == "fashion-mnist"
    assert not space.setup.data.download.isVisible()


def test_a_download_shows_progress_and_can_be_cancelled(user, space, no_copies, monkeypatch):
    release = threading.Event()

    def slowly(request):
        release.wait(30)
        return request.send(packed(NAMES[0]))

    with mirror(slowly) as (address, _):
        monkeypatch.setattr(download, "MIRROR", address)
        space.setup.data.download.click()
        user.until(lambda: "downloading" in text_of(space.sentence))
        space.setup.data.cancel.click()
        release.set()
        user.images()
    assert list(no_copies["user"].iterdir()) == []
    assert space.session.gallery.source == "fashion-mnist-sample"


def test_a_folder_of_pictures_trains_and_lists_what_it_skipped(user, space, tmp_path):
    for name, level in (("暗", 20), ("light", 230)):
        (folder := tmp_path / "mine" / name).mkdir(parents=True)
        for index in range(10):
            Image.new("L", (40, 30), level + index).save(folder / f"{index}.png")
    (folder / "broken.png").write_bytes(b"no picture")
    user.lab.image_edits.choose_data(DataLocation(Source.PICTURES, tmp_path / "mine"))
    assert "light/broken.png" in text_of(user.settle().images().sentence)
    assert trained(user, 60).tested.accuracy == 1
    assert space.views[MISTAKES].matrix.names == ["light", "暗"]
    for key in space.views.keys() - {"updates"}:
        assert view(user, key).isEnabled()


def test_choosing_the_same_images_again_ends_no_run(user, space):
    user.keys("Right").images()
    user.choose(space.setup.data.sources, "Fashion-MNIST sample").images()
    assert space.session.snapshot.updates == 16


def test_the_pad_survives_a_long_sentence_another_language_and_another_theme(user, space):
    pad = view(user, TRY).pad
    user.drag(user.place(pad), user.place(pad) + QPoint(30, 60))
    drawn, box = pad.levels, pad.box()
    assert drawn.any()
    space.sentence.setText("<br>".join(["A long report of the run."] * 5))
    user.settle()
    assert pad.box() == box
    for look in ({"language": "zh"}, {"theme": "dark"}):
        user.window.services.preferences.choose(keep=False, **look)
        rebuilt = user.settle().images()
        assert rebuilt is not space
        assert (rebuilt.views[TRY].pad.levels == drawn).all()


def test_the_train_and_edit_menus_work(user, space):
    setting(user, "epochs", "2")
    assert user.menu("Train", "Step").images().session.snapshot.updates == 16
    assert user.menu("Train", "Train").images().session.snapshot.updates == 32
    assert user.menu("Train", "Reset").images().session.snapshot.updates == 0
    assert user.menu("Edit", "Undo: Reset").images().session.snapshot.updates == 32
    assert user.menu("Edit", "Redo: Reset").images().session.snapshot.updates == 0
