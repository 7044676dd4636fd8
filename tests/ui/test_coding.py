"""The coding exercises in the window."""

import json
import os
import sys
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from desktop_app.cli import main
from desktop_app.course.coding.work import Coding, Solution, digest
from desktop_app.course.homework.work import Homework
from desktop_app.files.project import load_project, save_project
from desktop_app.state.coding import session as coding_session
from desktop_app.state.homework import replace_homework
from desktop_app.text.messages import InputError
from desktop_app.ui.homework.hand_in import HandIn
from desktop_app.ui.points.coding import panel as code_panel
from tests.support.pdfs import needs_poppler, pages
from tests.support.solutions import RIGHT, changed, leaving_a_mark


def opened(user):
    return user.menu("Homework", "Write the code yourself")


def write(user, source):
    user.panel.editor.selectAll()
    user.panel.editor.insertPlainText(source)
    return user.settle()


def result(user):
    return user.panel.results.toPlainText()


def played(user):
    return user.until(lambda: not user.lab.coding.playback.playing).settle()


def foreign_project(user, path, source):
    """A project as somebody else might send it, with the editor open."""
    project = opened(user).lab.store.project
    save_project(path, replace(project, coding=Coding({"perceptron": Solution(source)})))
    return path


def test_a_student_finds_a_sign_error_and_mends_it(user):
    opened(user).dataset("AND")
    write(user, changed("perceptron", "w +=", "print('<b>', y); w -=")).press("Run")
    played(user)
    assert "first goes wrong here, on point 4" in user.sentence
    assert "a wrong sign" in result(user)
    assert "<b> -1" in result(user)
    timeline = user.space.coding.timeline
    assert timeline.position.text().startswith("update 2 of")

    write(user, RIGHT["perceptron"])
    assert result(user).startswith("The code has changed")
    user.keys("Ctrl+Return").slide(timeline.slider, 1)
    assert "no more mistakes, after 18 updates" in user.sentence
    assert (user.shade_at((1.1, 1.1)), user.shade_at((0.2, 0.2))) == (1, -1)
    for legend in ("your code", "reference"):
        [[path]] = [mark.paths for mark in user.marks(legend)]
        assert path @ (3, 2) == pytest.approx(4)
    assert len(timeline.plots[0].curves[1].x) == 19
    user.keys("Esc", "Left")
    assert timeline.position.text() == "update 17 of 18"

    user.click((0.5, 0.2))
    assert not user.marks("your code")  # it was for other points
    user.press("Close the exercise").train()
    assert user.report.has_begun


def test_the_sentence_points_to_the_panel_only_while_that_shows_the_run(user):
    played(write(opened(user), changed("perceptron", "w +=", "w -=")).press("Run"))
    assert "The details are on the right." in user.sentence
    user.press("Check")
    assert "first goes wrong here" in user.sentence
    assert "on the right" not in user.sentence


def test_a_run_of_earlier_code_is_not_taken_for_the_present_codes(user):
    played(write(opened(user), changed("perceptron", "w +=", "w -=")).press("Run"))
    assert "earlier code" not in user.sentence
    assert write(user, RIGHT["perceptron"]).sentence.startswith("This run is of your earlier code")
    assert "cases pass" in result(user.press("Check"))
    assert user.sentence.startswith("This run is of your earlier code")
    assert "earlier code" not in user.press("Run").sentence


def test_run_stays_under_the_pointer_as_results_come_and_go(user):
    run = opened(user).panel.findChild(QPushButton, "primary")
    place = user.place(run)
    for source in (changed("perceptron", "w +=", "w -="), RIGHT["perceptron"]):
        played(write(user, source).press("Run"))
        assert user.panel.results.isVisible()
        assert user.place(run) == place


def test_the_view_widens_to_both_lines_at_the_first_wrong_update(user):
    usual = opened(user).session.view.bounds
    played(write(user, changed("perceptron", "w +=", "w -=")).press("Run"))
    assert user.space.coding.timeline.position.text().startswith("update 1 of")
    for legend in ("your code", "reference"):
        [[path]] = [mark.paths for mark in user.marks(legend)]
        assert user.canvas.frame.area.contains(user.canvas.frame.point(*path[[0, -1]].mean(axis=0)))
    left, right, bottom, top = user.session.view.bounds
    assert max(right - left, top - bottom) < 20  # the lines pass (−5, 5) and (5, −5)
    assert user.keys("Esc", "Right").session.view.bounds == usual


def test_the_editor_indents_and_shares_the_projects_undo(user):
    editor = write(opened(user), "").panel.editor
    user.lab.store.mark_saved()
    for line in ("def f(x):", "if x: # why", "return 1", "r = 2"):
        user._type(line)
        user.keys("Return")
    typed = "def f(x):\n    if x: # why\n        return 1\n    r = 2\n"
    assert user.keys("Backspace").lab.coding.code.source == typed
    assert user.unsaved
    user.keys("Ctrl+A", "Tab")
    assert editor.toPlainText().startswith("    def f(x):\n        if")
    assert user.keys("Backtab").lab.coding.code.source == typed
    while user.lab.store.undo_stack.next_undo:
        user.keys("Ctrl+Z")
    assert "raise NotImplementedError" in editor.toPlainText()
    assert not user.lab.store.project.coding.solutions
    assert "raise" not in user.keys("Ctrl+Y").panel.editor.toPlainText()

    before = editor.toPlainText()
    assert write(user, "#" * 60_000).panel.editor.toPlainText() == before
    assert "at most 50,000 characters" in user.sentence


def test_home_stops_at_the_indent_first(user):
    editor = write(opened(user), "def f():\n    pass").panel.editor
    user.keys("Ctrl+End", "Shift+Home")
    assert editor.textCursor().selectedText() == "pass"
    user.keys("Home")
    assert editor.textCursor().positionInBlock() == 0


def test_an_exception_lights_up_its_line(user):
    write(opened(user), changed("perceptron", "eta * y * x", "etta")).press("Check")
    [mark] = user.panel.editor.extraSelections()
    assert mark.cursor.block().text() == "    w += etta"
    assert "Line 7" in result(user)
    assert "name 'etta' is not defined" in result(user)


@pytest.mark.skipif(sys.platform == "win32", reason="it asks after a process as POSIX does")
@pytest.mark.parametrize("how", ["Stop", "Close the exercise", "quit"])
def test_an_endless_loop_can_be_ended(user, tmp_path, how):
    started = tmp_path / "pid"
    lines = "import os, time", f"print(os.getpid(), file=open({str(started)!r}, 'w'), flush=True)"
    write(opened(user), "\n".join([*lines, "while True: time.sleep(0.01)"]))
    user.panel.run.trigger()
    user.until(lambda: started.exists() and started.read_text())
    assert "is running" in user.sentence
    if how == "quit":
        user.window.shut_down()
    else:
        user.settle = lambda: user  # which would wait for the code to end
        user.press(how).until(lambda: user.session.jobs.idle)
    with pytest.raises(ProcessLookupError):
        os.kill(int(started.read_text()), 0)
    assert how != "Stop" or "You stopped the code" in result(user)


def test_a_wider_table_can_be_opened_while_a_replay_is_shown_and_code_is_running(user, tmp_path):
    user.open_rows(tmp_path, "a,b,c,y / 1,2,3,p / 2,1,5,q / 0,4,1,p")
    user.choose(user.space.data_card.features.up, "c")
    wider = user.lab.store.project
    write(opened(user.dataset("Textbook example")), RIGHT["perceptron"])
    assert user.press("Run").lab.coding.playback.replay
    user.panel.run.trigger()
    user.window.files.file.adopt(wider, None)
    assert user.settle().points.columns == ("a", "b", "c")
    assert user.lab.coding.playback.replay is None


def test_code_from_elsewhere_runs_only_after_a_question(open_window, tmp_path):
    user, mark = open_window(home=tmp_path / "home"), tmp_path / "ran"
    source = leaving_a_mark(mark)
    path = foreign_project(user, tmp_path / "sent.plab", source)
    saved = json.loads(path.read_text())
    saved["coding"]["solutions"]["perceptron"]["origin"] = ""  # which a file cannot claim
    path.write_text(json.dumps(saved))
    user.open(path)
    assert user.panel.editor.toPlainText() == source
    assert user.press("Check").panel.question.isVisible()
    assert not user.press("Cancel").panel.question.isVisible()
    user.click(user.panel.editor).keys("Ctrl+End", "Return", "Ctrl+Return")  # edited, it still asks
    assert user.panel.question.isVisible()
    assert not mark.exists()
    user.press("Run it")
    assert mark.exists()
    assert "Every step agrees" in result(user)

    user.save_to(path)
    user = open_window(home=tmp_path / "home", in_place_of=user.window).open(path)
    assert "cases pass" in result(user.press("Check"))


@needs_poppler
def test_opening_playing_exporting_and_marking_run_nothing(user, tmp_path, monkeypatch):
    mark, received = tmp_path / "ran", tmp_path / "in"
    received.mkdir()
    write(opened(user), leaving_a_mark(mark))
    assert "Press Check first" in user.press("Add to report").sentence
    assert not mark.exists()
    user.press("Check").press("Add to report")
    mark.unlink()
    started = []
    monkeypatch.setattr(coding_session, "run_in_child", lambda *given: started.append(given))

    user.window.services.own_scenes.add_present("en")
    user.save_to(project := received / "work.plab")
    user.open(project).window.navigator.open(user.lab.store.project.lesson)
    assert user.settle().panel.editor.toPlainText() == leaving_a_mark(mark)
    user.keys("Esc", "Space", "Right").window.navigator.leave()
    report = user.settle().lab.store.project.homework.report
    replace_homework(user.lab.store, "", Homework("Student A", number="001", report=report))
    (received / "work.pdf").write_bytes(HandIn(user.lab, user.window).pdf())
    (received / "work.py").write_text(leaving_a_mark(mark))
    (tmp_path / "class.csv").write_text("number,name\n001,Student A\n002,Student B\n")
    monkeypatch.chdir(tmp_path)
    assert main(["train", str(project)]) == 0
    assert main(["assign", "class.csv", "--save", "a.assignment", "--sheets", "sheets"]) == 0
    assert main(["mark", "in", "--assignment", "a.assignment", "--out", "marks.xlsx"]) == 0
    assert not started
    assert not mark.exists()

    text = "".join(pages(received / "work.pdf"))
    for words in ("return w, b + eta * y", "All 24 cases pass", "run on the student's computer"):
        assert words in text


def test_a_watched_file_is_followed_but_not_run(user, tmp_path, monkeypatch):
    path, mark = tmp_path / "mine.py", tmp_path / "ran"
    for name in ("ask_where_to_save", "ask_what_to_open"):
        monkeypatch.setattr(code_panel, name, lambda *_: path)
    save, open_file, *_ = opened(user).panel.file_menu.actions()
    editor = user.panel.editor
    save.trigger()
    assert path.read_text("utf-8") == editor.toPlainText()
    assert editor.isReadOnly()
    path.write_text(leaving_a_mark(mark))
    user.until(lambda: editor.toPlainText() == leaving_a_mark(mark)).settle()
    assert not mark.exists()

    path.write_text(changed("perceptron", "<= 0", "< 0"))
    user.panel.check.trigger()  # sooner than the file is looked at again
    assert "< in place of ≤" in result(user.settle())
    path.unlink()
    assert "mine.py" in user.press("Check").sentence
    user.keys("Ctrl+Z")
    assert not editor.isReadOnly()

    path.write_text(leaving_a_mark(mark) + "# from a classmate\n")
    open_file.trigger()
    assert user.press("Run").panel.question.isVisible()
    assert not mark.exists()


def test_code_and_settings_are_saved_for_each_exercise(user, tmp_path):
    write(opened(user), "# 感知机\n").choose(user.panel.exercises, "An MLP's backward pass")
    card = write(user, RIGHT["backward"]).space.coding.training_card
    user.enter(card.rate, "0.25").enter(card.epochs, "9999")
    assert "2,000" in user.sentence
    user.save_to(path := tmp_path / "work.plab")
    coding = load_project(path).coding
    assert coding == user.lab.store.project.coding
    assert coding.solution("perceptron").origin == digest("# 感知机\n")
    assert coding.solution("backward") == Solution(RIGHT["backward"], 0.25, 500)

    path.write_text(path.read_text("utf-8").replace('"epochs":500', '"epochs":9999'), "utf-8")
    with pytest.raises(InputError, match="epochs"):
        load_project(path)


def test_the_exercises_fit_a_small_window_and_presenter_mode(user):
    write(opened(user.dataset("Fisher's iris")), "# mine").window.resize(1024, 540)
    assert user.settle().canvas.parentWidget().height() >= user.canvas.minimumHeight()
    user.keys("F5")
    assert user.window.services.presenter.active
    assert user.panel.editor.isVisible()
    assert user.panel.editor.toPlainText() == "# mine"


def test_practice_and_the_exercises_take_turns(user):
    opened(user.dataset("AND")).menu("Homework", "Practise by hand")
    assert (user.session.view.coding, user.panel.key) == (False, "practice")
    assert (opened(user).session.view.practising, user.panel.key) == (False, "code")
