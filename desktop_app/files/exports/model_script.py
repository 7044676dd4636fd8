"""A trained canvas model as a script that needs only NumPy, or only PyTorch.

Users' names enter it only through `repr`, never in a comment or an identifier.
"""

import numpy as np

from desktop_app.data.features import Term
from desktop_app.data.problem import Problem
from desktop_app.files.exports.script_formulas import formula_of
from desktop_app.files.exports.script_syntax import Library, assignment, number
from desktop_app.models.perceptron.settings import PerceptronSettings
from desktop_app.models.protocol import Report
from desktop_app.training.document import Document

_EXAMPLES = 6

_CLASSIFY = '''\
def predict(X):
    """The class of each row."""
    S = scores(features(X))
    {choice}
    return [CLASSES[int(k)] for k in winners]'''

_REGRESS = '''\
def predict(X):
    """The predicted value for each row."""
    return scores(features(X))[:, 0].tolist()'''

_PROBABILITIES = '''\
def probabilities(X):
    """(rows, {count}): the softmax of the scores, in the order of CLASSES."""
    S = scores(features(X))
    {softmax}'''

_MAIN = """\
if __name__ == "__main__":
    # Some of the training points. Put in your own.
    {x}
    {y}
    print(*COLUMNS, sep=", ")
    for row, predicted, true in zip(X, predict(X), y):
        print(row, "->", predicted, f"(true: {{true}})")"""


def model_script(document: Document, report: Report, library: Library) -> str:
    """Renaming a class leaves the run alone, so the names are `document`'s where they fit."""
    problem, formula = report.problem, formula_of(report.predictor, library)
    own, newer = problem.points.classes, document.points.classes
    classes = [(newer if len(newer) == len(own) else own)[k] for k in problem.classes]
    names = [assignment("COLUMNS", list(problem.points.columns))]
    names += [assignment("CLASSES", classes)] if classes else []
    numbers = formula.numbers
    if not problem.scaling.is_identity:
        numbers = {"MEAN": problem.scaling.offset, "SCALE": problem.scaling.scale, **numbers}
    parts = [
        "\n\n".join(
            [_heading(document, report), library.imports(formula.uses_nn), "\n".join(names)]
        ),
        *library.helpers,
        _features(problem, library),
        formula.scores,
        _predict(report, library) if classes else _REGRESS,
        *[_probabilities(problem, library)] * report.predictor.soft,
        "\n".join(
            [
                "# The model's numbers, with every digit.",
                *(
                    assignment(name, array.tolist(), library.array)
                    for name, array in numbers.items()
                ),
                *formula.afterwards,
            ]
        ),
        _main(problem, classes),
    ]
    return "\n\n\n".join(parts) + "\n"


def _heading(document: Document, report: Report) -> str:
    updates = report.clock.updates
    stage = f", after {updates:,} update{'s' * (updates != 1)}" * report.settings.iterative
    return (
        f'"""{document.model.title}{stage}. Written by Perceptron Lab.\n\n'
        'predict(X) takes rows with one number for each of COLUMNS, in their own units.\n"""'
    )


def _features(problem: Problem, library: Library) -> str:
    terms, width = problem.terms, len(problem.points.columns)
    lines = [
        "def features(X):",
        f'"""What the model sees: (rows, {width}) to (rows, {len(terms)})."""',
        f"X = {library.as_array}",
    ]
    for column in sorted({term.column for term in terms if term.kind == "log"}):
        lines.append(f"if (X[:, {column}] <= 0).any():")
        lines.append(f'    raise ValueError(f"log needs {{COLUMNS[{column}]}} to be above 0")')
    columns = [term.column for term in terms]
    if any(term.kind != "column" for term in terms):
        lines += [f"X = {library.module}.column_stack(["]
        lines += [*(f"    {_term(term, library)}," for term in terms), "])"]
    elif columns != list(range(width)):
        lines += [*assignment("used", columns).splitlines(), "X = X[:, used]"]
    standardised = "return (X - MEAN) / SCALE  # standardised"
    return "\n    ".join([*lines, "return X" if problem.scaling.is_identity else standardised])


def _term(term: Term, library: Library) -> str:
    own = f"X[:, {term.column}]"
    shift = f" {'-' if term.centre > 0 else '+'} {number(abs(term.centre))}" * bool(term.centre)
    return {
        "column": own,
        "abs": f"abs({own}{shift})",
        "log": f"{library.module}.log({own})",
        "square": f"{own} ** 2",
        "product": f"{own} * X[:, {term.other}]",
        "sin": f"{library.module}.sin({own})",
    }[term.kind]


def _predict(report: Report, library: Library) -> str:
    xp, axis, settings = library.module, library.axis, report.settings
    two = report.problem.is_two_class
    if not isinstance(settings, PerceptronSettings):
        plain = "S[:, 0] >= 0  # the second class" if two else f"S.argmax({axis}=1)"
        return _CLASSIFY.format(choice=f"winners = {plain}")
    # Textbook points often lie exactly on the line, where 0.1 + 0.2 - 0.3 must not decide.
    lines = ["rounding = 1e-14 * (abs(features(X)) @ abs(W).T + abs(b))  # a smaller gap is a tie"]
    if two:
        test = ">= -rounding" if settings.sign_zero == "+1" else "> rounding"
        lines.append(f"winners = (S {test})[:, 0]  # sign(0) = {settings.sign_zero}")
    else:
        lines.append(f"best = {xp}.amax(S - rounding, {axis}=1)[:, None]")
        lines.append(
            f"winners = (1 * (S + rounding >= best)).argmax({axis}=1)  # the first of a tie"
        )
    return _CLASSIFY.format(choice="\n    ".join(lines))


def _probabilities(problem: Problem, library: Library) -> str:
    xp = library.module
    lines = [
        f"S = {xp}.column_stack([{xp}.zeros_like(S), S])  # softmax(0, s) is the sigmoid"
    ] * problem.is_two_class
    if library is Library.PYTORCH:
        lines.append("return torch.softmax(S, dim=1)")
    else:
        lines.append(
            "E = np.exp(S - S.max(axis=1, keepdims=True))  # shifted, so as not to overflow"
        )
        lines.append("return E / E.sum(axis=1, keepdims=True)")
    return _PROBABILITIES.format(count=len(problem.classes), softmax="\n    ".join(lines))


def _main(problem: Problem, classes: list[str]) -> str:
    train = problem.train
    if classes:
        each = max(1, _EXAMPLES // len(classes))
        firsts = [np.flatnonzero(train.labels == k)[:each] for k in range(len(classes))]
        chosen = np.sort(np.concatenate(firsts))
        truths = [classes[k] for k in train.labels[chosen]]
    else:
        chosen = np.arange(min(len(train), _EXAMPLES))
        truths = train.y[chosen].tolist()
    x = assignment("X", problem.points.x[train.rows[chosen]].tolist())
    return _MAIN.format(
        x=x.replace("\n", "\n    "), y=assignment("y", truths).replace("\n", "\n    ")
    )
