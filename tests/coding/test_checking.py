"""Check and Run on right and wrong solutions. These are our own, so they run in this process."""

import numpy as np
import pytest

from desktop_app.course.coding import cases, reference
from desktop_app.course.coding.child import carry_out
from desktop_app.course.coding.exercises import EXERCISES
from desktop_app.course.coding.limits import Limits
from desktop_app.course.coding.outcome import Ending, Request
from desktop_app.course.coding.replay import MAX_POINTS, Replay, problem_for, task_for
from desktop_app.course.coding.wording import describe, line_at_fault
from desktop_app.data.points import Points
from desktop_app.models.linear.gradients import cross_entropy_gradient, squared_error_gradient
from desktop_app.models.mlp.backprop import batch_gradients, walk
from desktop_app.models.network import Layer, Network
from desktop_app.text.coding_sentences import Cause, CodingSay, FaultSay
from desktop_app.text.messages import InputError
from desktop_app.training.document import Document
from desktop_app.training.presets import blank_document, with_dataset
from tests.support.solutions import RIGHT, changed

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # the solutions overflow

AND = Document.of(Points.of(np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), [0, 0, 0, 1]))
WRONG = [
    ("perceptron", "<= 0", "< 0", Cause.STRICT),
    ("perceptron", "y * (w @ x + b) <= 0", "(1 if w @ x + b >= 0 else -1) != y", Cause.STRICT),
    ("perceptron", "<= 0", ">= 0", Cause.SIGN),
    ("perceptron", "w +=", "w -=", Cause.SIGN),
    ("perceptron", "b + eta", "b - eta", Cause.SIGN),
    ("perceptron", "w @ x + b", "w @ x", Cause.BIAS),
    ("perceptron", "b + eta * y", "b", Cause.BIAS),
    ("perceptron", "w @ x", "w * x", Cause.STAR),
    ("perceptron", "eta * y * x", "y * x", Cause.RATE),
    ("perceptron", "eta * y * x", "eta * x", Cause.LABEL),
    ("perceptron", "return w, b", "return w[:, None], b", Cause.SHAPE),
    ("perceptron", "return w, b + eta * y", "return w", Cause.FORM),
    ("perceptron", "return w, b + eta * y", "b += eta * y", Cause.NO_RETURN),
    ("least-squares", "X @ w + b - y", "y - X @ w - b", Cause.SIGN),
    ("least-squares", "w + b", "w", Cause.BIAS),
    ("least-squares", "2 * r.mean()", "0", Cause.BIAS),
    ("least-squares", " / len(X)", "", Cause.SUM),
    ("least-squares", "r.mean()", "r.sum()", Cause.SUM),
    ("least-squares", "2 * ", "", Cause.HALF),
    ("least-squares", "X @ w", "X * w", Cause.STAR),
    ("least-squares", "@", "*", Cause.STAR),
    ("least-squares", "X.T @ r", "X @ r", Cause.TRANSPOSED_FACTOR),
    ("least-squares", "X.T @ r", "np.dot(X, r)", Cause.TRANSPOSED_FACTOR),
    ("logistic", "exp(-z)", "exp(z)", Cause.SIGN),
    ("logistic", "sigmoid(X @ w + b) - y", "y - sigmoid(X @ w + b)", Cause.SIGN),
    ("logistic", "w + b", "w", Cause.BIAS),
    ("logistic", " / len(X)", "", Cause.SUM),
    ("logistic", "X.T @ r", "X.T * r", Cause.STAR),
    ("logistic", "X.T @ r", "X @ r", Cause.TRANSPOSED_FACTOR),
    ("logistic", "1 / (1 + np.exp(-z))", "np.exp(z) / (1 + np.exp(z))", Cause.OVERFLOW_IN_SIGMOID),
    ("softmax", "return -log_p", "return log_p", Cause.SIGN),
    ("softmax", ".mean()", ".sum()", Cause.SUM),
    ("softmax", "E.sum(axis=1, keepdims=True)", "E.sum(axis=1)", Cause.BROADCAST),
    ("softmax", "axis=1, keepdims", "axis=0, keepdims", Cause.AXIS),
    ("softmax", "E / E.sum(axis=1, keepdims=True)", "E.T / E.sum(axis=1)", Cause.TRANSPOSED),
    ("softmax", " - Z.max(axis=1, keepdims=True)", "", Cause.OVERFLOW_IN_SOFTMAX),
    ("softmax", "Z.max(axis=1, keepdims=True)", "Z.max()", Cause.OVERFLOW_IN_SOFTMAX),
    ("softmax", " - np.max(Z, axis=1)[:, None]", "", Cause.OVERFLOW_IN_LOG),
    ("softmax", "-log_p[", "-np.log(softmax(Z) + 1e-12)[", Cause.OVERFLOW_IN_LOG),
    ("forward", "+ b1", "- b1", Cause.SIGN),
    ("forward", " + b1", "", Cause.BIAS),
    ("forward", " + b2", "", Cause.BIAS),
    ("forward", "@", "*", Cause.STAR),
    ("forward", "W1.T", "W1", Cause.TRANSPOSED_FACTOR),
    ("forward", "H @ W2.T + b2", "(H @ W2.T + b2).T", Cause.TRANSPOSED),
    ("forward", "np.tanh", "", Cause.ACTIVATION),
    ("forward", "H @ W2.T + b2", "np.tanh(H @ W2.T + b2)", Cause.ACTIVATION),
    (
        "forward",
        "np.tanh(X @ W1.T + b1)",
        "((E := np.exp(2 * (X @ W1.T + b1))) - 1) / (E + 1)",
        Cause.OVERFLOW_IN_TANH,
    ),
    ("backward", "P - Y", "Y - P", Cause.SIGN),
    ("backward", "D1.sum(axis=0)", "np.zeros_like(b1)", Cause.BIAS),
    ("backward", " / len(X)", "", Cause.SUM),
    ("backward", ".sum(", ".mean(", Cause.MEAN_TWICE),
    ("backward", "D2 @ W2", "D2 * W2", Cause.STAR),
    ("backward", "D2 @ W2", "D2 @ W2.T", Cause.TRANSPOSED_FACTOR),
    ("backward", "D1.T @ X", "X.T @ D1", Cause.TRANSPOSED),
    ("backward", " * (1 - H**2)", "", Cause.SLOPE),
    ("backward", "1 - H**2", "H * (1 - H)", Cause.SLOPE),
]


def check(name, source):
    return carry_out(Request(name, source))


def run(name, source, document, rate=None, epochs=None, limits=None):
    exercise = EXERCISES[name]
    problem = problem_for(exercise, document)
    task = task_for(problem, rate or exercise.learning_rate, epochs or exercise.epochs, 0)
    outcome = carry_out(Request(name, source, task, limits or Limits()))
    return outcome, Replay(exercise.loop, problem, outcome.training)


def dataset(name):
    return with_dataset(blank_document(), name)


def words(outcome, source):
    return "\n".join(p if isinstance(p, str) else p.plain() for p in describe(outcome, source))


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_solution_passes_and_the_stub_asks_to_be_written(name):
    outcome = check(name, RIGHT[name])
    assert outcome.is_right
    assert outcome.cases_passed == outcome.case_count >= 10
    assert all(each.error < 1e-8 for each in outcome.gradient_errors)
    assert bool(outcome.gradient_errors) == (name in ("least-squares", "logistic", "backward"))
    stub = EXERCISES[name].stub()
    fault = check(name, stub).fault
    assert fault.message.kind is FaultSay.UNWRITTEN
    assert stub.split("\n")[fault.line - 1] == "    raise NotImplementedError"


@pytest.mark.parametrize(("name", "old", "new", "cause"), WRONG)
def test_each_usual_mistake_is_named(name, old, new, cause):
    source = changed(name, old, new)
    outcome = check(name, source)
    assert not outcome.is_right
    assert outcome.difference.cause.kind is cause
    assert outcome.difference.cause.plain() in words(outcome, source)


def test_a_mistake_that_is_not_a_usual_one_is_given_no_cause():
    outcome = check("least-squares", changed("least-squares", "- y", "- y + 0.3"))
    assert outcome.difference.result
    assert outcome.difference.cause is None


def test_the_first_wrong_case_is_shown_with_its_inputs_and_both_results():
    outcome = check("perceptron", changed("perceptron", "<= 0", "< 0"))
    difference, given = outcome.difference, {}
    exec(difference.arguments, given)
    assert np.dot(given["w"], given["x"]) + given["b"] == 0
    assert (difference.result, difference.expected) == ("mistake = False", "mistake = True")


def test_finite_differences_tell_which_layer_is_wrong():
    outcome = check("backward", changed("backward", " * (1 - H**2)", ""))
    agrees = {each.name: each.error < 1e-6 for each in outcome.gradient_errors}
    assert agrees == {"dW1": False, "db1": False, "dW2": True, "db2": True}


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("eta * y * x", "etta * y * x", FaultSay.EXCEPTION, 7),
        ("w @ x + b", "np.dot(w, x, b, b)", FaultSay.EXCEPTION, 4),
        ("import numpy", "import nompy", FaultSay.EXCEPTION, 1),
        ("y, eta):", "y, eta)", FaultSay.SYNTAX, 6),
        ("return w, b", "return w，b", FaultSay.FULL_WIDTH, 8),
        ("def update", "def updates", FaultSay.MISSING, None),
        ("y, eta):", "y):", FaultSay.EXCEPTION, None),
        ("y * (w @ x + b) <= 0", "is_mistake(w, b, x, y)", FaultSay.EXCEPTION, 4),
    ],
)
def test_an_exception_points_at_the_students_line(old, new, kind, line):
    source = changed("perceptron", old, new)
    outcome = check("perceptron", source)
    assert (outcome.fault.message.kind, line_at_fault(outcome)) == (kind, line)
    assert line is None or source.split("\n")[line - 1].strip() in words(outcome, source)


def test_the_references_agree_with_the_models():
    for w, b, x, y in cases.seeded(cases.two_classes, 5):
        w_hat, x_hat = np.append(w, b)[None], np.column_stack([x, np.ones(len(x))])
        squared = squared_error_gradient(w_hat, x_hat, y[:, None])[0]
        assert np.allclose(np.append(*reference.squared_error_gradient(w, b, x, y)), squared)
        logistic = cross_entropy_gradient(w_hat, x_hat, y.astype(int))[0]
        assert np.allclose(np.append(*reference.logistic_gradient(w, b, x, y)), logistic)
    for case in cases.seeded(cases.network_after_forward, 5):
        w1, b1, w2, b2, x, one_hot, _, p = case
        network, y = (
            Network((Layer(w1, b1, "tanh"), Layer(w2, b2, "none")), True),
            one_hot.argmax(1),
        )
        walks = [walk(network, *point) for point in zip(x, y, strict=True)]
        assert np.allclose(p, [each.prediction for each in walks])
        assert reference.network_loss(*case) == pytest.approx(np.mean([w.loss for w in walks]))
        own = reference.backward(*case)
        for layer, gradient in enumerate(batch_gradients(network, x, y)):
            assert np.allclose(np.column_stack(own[2 * layer : 2 * layer + 2]), gradient)


def test_a_right_perceptron_learns_and_as_the_textbook_does():
    outcome, replay = run("perceptron", RIGHT["perceptron"], AND)
    own = outcome.training.own
    assert outcome.is_right
    assert (own.ending, replay.last) == (Ending.CONVERGED, 18)
    assert np.append(*own.steps[-1].weights).tolist() == [3, 2, -4]
    assert own.steps[0].weights[0].tolist() == [0, 0]  # `w +=` has not changed the recording


@pytest.mark.parametrize("rate", [0.1, 0.3, 0.7])
def test_the_order_of_a_sum_is_not_taken_for_a_mistake(rate):
    source = changed("perceptron", "w @ x + b", "b + w[1] * x[1] + w[0] * x[0]")
    assert run("perceptron", source, AND, rate)[0].is_right


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *((name, "two-clusters") for name in ("least-squares", "logistic", "softmax")),
        ("forward", "moons"),
        ("backward", "xor"),
    ],
)
def test_a_right_solution_learns_with_the_usual_settings(name, data):
    outcome, _ = run(name, RIGHT[name], dataset(data))
    own, expected = outcome.training.own.curves, outcome.training.reference.curves
    assert outcome.is_right
    assert own[-1, 1] >= 0.95
    assert np.allclose(own, expected, equal_nan=True)


@pytest.mark.parametrize(
    ("old", "new", "step", "row", "cause"),
    [
        ("<= 0", "< 0", 1, 0, Cause.STRICT),
        ("b + eta", "b - eta", 1, 0, Cause.SIGN),
        ("w +=", "w -=", 2, 3, Cause.SIGN),  # the first update is on x = (0, 0)
    ],
)
def test_run_finds_the_first_step_that_goes_wrong(old, new, step, row, cause):
    outcome, replay = run("perceptron", changed("perceptron", old, new), AND)
    assert (outcome.training.first_wrong_step, replay.row_in_focus(step)) == (step, row)
    assert replay.last >= step
    assert replay.message(step).kind is CodingSay.GOES_WRONG_ON
    assert outcome.difference.cause.kind is cause


def test_an_exception_in_mid_run_keeps_the_steps_before_it():
    source = changed("perceptron", "    w +=", "    assert b > -2\n    w +=")
    outcome, replay = run("perceptron", source, AND)
    assert outcome.fault.line == 7
    assert outcome.training.own.steps[-1].weights[1] == -2
    assert replay.message(replay.last).kind is CodingSay.BROKE_OFF


def test_a_later_exception_is_told_after_all_about_the_first_wrong_step():
    source = changed("perceptron", "    w +=", "    assert not w.any()\n    w -=")
    _verdict, cause, *_, later, line = describe(run("perceptron", source, AND)[0], source)
    assert (cause.kind, later.kind, line) == (Cause.SIGN, CodingSay.LATER, "assert not w.any()")


def test_a_rate_that_diverges_is_not_blamed_on_the_code():
    outcome, _ = run("least-squares", RIGHT["least-squares"], AND, rate=1000)
    assert outcome.is_right
    assert outcome.training.own.ending is Ending.DIVERGED


def test_a_long_run_on_a_large_table_is_cut_short_and_says_so():
    random = np.random.default_rng(0)
    noise = Document.of(Points.of(random.normal(size=(5000, 2)), random.integers(2, size=5000)))
    outcome, replay = run("perceptron", RIGHT["perceptron"], noise, limits=Limits(seconds=0.2))
    assert outcome.is_right
    assert replay.message(replay.last).kind is CodingSay.CUT_SHORT
    assert len(replay.problem.train) == MAX_POINTS
    assert replay.problem.notes


def test_points_that_do_not_suit_the_exercise_are_refused():
    three = Document.of(Points.of(np.eye(3), [0, 1, 2], ["a", "b", "c"]))
    assert problem_for(EXERCISES["softmax"], three).outputs == 3
    with pytest.raises(InputError, match="two classes"):
        problem_for(EXERCISES["logistic"], three)
    numeric = Document.of(Points.of(np.eye(3), [0.5, 1, 2], []))
    assert run("least-squares", RIGHT["least-squares"], numeric)[0].is_right
    with pytest.raises(InputError, match="numeric target"):
        problem_for(EXERCISES["backward"], numeric)
