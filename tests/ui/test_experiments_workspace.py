"""Running experiments, and going from a dot to its run."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from desktop_app.models.protocol import Status
from desktop_app.training.experiments import MEASURES, Trial, Variant
from desktop_app.training.questions import QUESTIONS
from desktop_app.ui.widgets.ticks import compact
from tests.support.user import LEFT, RIGHT, text_of


def experiments(user, question):
    user.press("Experiments").press(question)
    return user.window.central.built["experiments"]


def dot(user, index):
    plot = user.window.central.built["experiments"].plot
    return plot.mapTo(user.window, QPoint(*plot.pixels[index].round().astype(int).tolist()))


def opens_as_plotted(user, space):
    plot, pointed = space.plot, []
    plot.pointed.connect(pointed.append)
    trial = user.hover(dot(user, len(plot.trials) - 1)) and pointed[-1]
    assert f"Seed {trial.seed}:" in text_of(space.sentence)
    user.click(dot(user, len(plot.trials) - 1))
    assert user.canvas.isVisible()
    assert user.session.progress.finished
    return repr(Trial.of(trial.variant, user.session.document.seed, user.report)) == repr(trial)


@pytest.mark.parametrize("question", [question.title for question in QUESTIONS.values()])
def test_a_dot_opens_the_run_that_it_shows(user, question):
    space = experiments(user, question)
    if question == QUESTIONS["own"].title:
        user.press("Points").set("order", "Shuffled").press("Experiments")
    user.enter(space.setup.seeds, "3").press("Run")
    assert len(space.session.trials) == 3 * len(space.session.variants) == space.progress.maximum()
    assert opens_as_plotted(user, space)


@pytest.mark.parametrize("data", ["Moons", "Three clusters"])
def test_your_own_question_varies_the_canvas_model(user, data, tmp_path):
    user.dataset(data).model("Multilayer perceptron").set("epochs", 5)
    space = experiments(user, "Your own question")
    setup = space.setup
    user.choose(setup.varied, "Activation").enter(setup.values, "tanh; relu").enter(
        setup.seeds, "4"
    )
    user.choose(setup.measures, "Training loss").keys("Space")
    grid = space.summary.table.grid
    assert [grid.cell(i, 0) for i in range(grid.rows)] == ["tanh", "ReLU"]
    assert grid.cell(1, 3) == compact(max(t.loss for t in space.plot.trials if t.variant == 1))
    space.export_to(tmp_path / "runs.csv")
    assert len((tmp_path / "runs.csv").read_text(encoding="utf-8-sig").splitlines()) == 9
    assert opens_as_plotted(user, space)
    assert user.keys("Ctrl+Z").session.document.settings.activation == "tanh"


def test_results_arrive_while_it_runs_and_cancel_keeps_them(user):
    space = experiments(user, "Is a larger network better?")
    user.enter(space.setup.seeds, "5000")
    space.run.trigger()
    user.until(lambda: len(space.plot.trials) > 6)
    assert space.run.text() == "Cancel"
    space.run.trigger()
    user.settle()
    assert 6 < len(space.plot.trials) < space.progress.maximum()
    assert "Cancelled" in text_of(space.sentence)
    space.run.trigger()  # and the window must close while it runs


def test_the_right_button_opens_no_run(user):
    """On Windows, its menu comes up only after the plot has seen the release."""
    space = experiments(user, "How many updates, in 1,000 orders?")
    user.enter(space.setup.seeds, "3").press("Run")
    spot = space.plot.viewport().mapFrom(user.window, dot(user, 0))
    QTest.mouseRelease(space.plot.viewport(), RIGHT, pos=spot)
    assert space.isVisible()
    QTest.mouseRelease(space.plot.viewport(), LEFT, pos=spot)
    assert user.settle().canvas.isVisible()


def test_the_menu_of_a_dot_exports_the_plot_without_its_ring(user):
    space = experiments(user, "How many updates, in 1,000 orders?")
    user.enter(space.setup.seeds, "3").press("Run")
    unmarked = space.plot.grab().toImage()
    user.hover(dot(user, 0))
    assert space.plot.grab().toImage() != unmarked
    menu = user.context_menu(dot(user, 0))
    assert space.plot.grab().toImage() == unmarked
    menu.close()


def test_an_interrupted_experiment_is_never_shown_as_finished(user, tmp_path):
    space = experiments(user, "How many updates, in 1,000 orders?")
    user.enter(space.setup.seeds, "5000")
    space.run.trigger()
    user.until(lambda: len(space.plot.trials) > 3)
    user.save_to(tmp_path / "running.plab")
    space.run.trigger()
    user.settle()

    def check():
        words = f"not finished: {len(space.plot.trials):,} of 5,000 runs"
        assert space.plot.note == words
        assert words in text_of(space.summary.subject)
        assert space.progress.value() < space.progress.maximum()

    check()
    assert "Cancelled" in text_of(space.sentence)
    user.press("How often is XOR solved?").keys("Ctrl+Z")
    check()
    user.save_to(tmp_path / "cancelled.plab")
    for name in ("running.plab", "cancelled.plab"):
        user.open(tmp_path / name).press("Experiments")
        check()


def test_seeds_that_change_nothing_give_one_dot_and_a_sentence(user):
    space = experiments(user, "Your own question")
    user.press("Run")
    assert (len(space.plot.trials), space.setup.seeds.isEnabled()) == (1, False)
    assert "The seed changes nothing" in text_of(space.sentence)
    user.choose(space.setup.varied, "Order")
    assert space.setup.seeds.isEnabled()  # two of the orders are random

    user.press("Points").dataset("XOR, four points").model("Multilayer perceptron")
    user.set("init", "All zero").set("epochs", 2).press("Experiments")
    user.enter(space.setup.seeds, "4").press("Run")
    assert (len(space.plot.trials), len(space.session.trials)) == (1, 4)
    assert "all 4 seeds gave exactly the same" in text_of(space.sentence)


@pytest.mark.parametrize(("low", "high"), [(0.85, 0.9), (0.02, 0.04), (1, 1), (0, 1), (0, 0.001)])
def test_an_axis_of_shares_fits_the_runs_and_repeats_no_label(user, low, high):
    plot = experiments(user, "Your own question").plot
    runs = [Trial(0, 0, Status.CONVERGED, 1, 1, 0, share, 0, 0) for share in (low, high)]
    plot.show_trials(
        [Variant("", user.session.document, None)], runs, MEASURES["accuracy"], "", [None]
    )
    heights, labels = zip(*plot.ticks(), strict=True)
    assert [float(label.rstrip("%")) / 100 for label in labels] == pytest.approx(heights)
    bottom, top = plot.frame.bounds[2:]
    assert 0 <= bottom <= low <= high <= top <= 1
    assert top - bottom <= 2 * max(high - low, 0.02)


def test_bad_values_are_named_and_the_canvas_keys_rest(user):
    space = experiments(user, "Which learning rate?")
    user.enter(space.setup.values, "0.1; fast").press("Run")
    assert "not “fast”" in text_of(space.sentence)
    assert user.keys("Right").report.clock.ticks == 0
    assert user.press("Points").keys("Right").report.clock.updates == 1


def test_the_bound_is_given_or_its_absence_explained_and_results_are_kept(user):
    user.dataset("Textbook example")
    space = experiments(user, "Does η matter to a perceptron?")
    user.press("Run")
    assert space.summary.table.grid.cell(0, 5) == "117"
    assert (
        not user.press("How often is XOR solved?").window.central.built["experiments"].plot.trials
    )
    assert (
        len(
            user.press("Does η matter to a perceptron?")
            .window.central.built["experiments"]
            .plot.trials
        )
        == 500
    )
    user.press("Points").dataset("XOR, four points").press("Experiments")
    user.enter(space.setup.seeds, "2").press("Run")
    assert "There is no bound" in text_of(space.sentence)
