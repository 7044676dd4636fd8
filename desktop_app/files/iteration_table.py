"""The perceptron's table of iterations as text, Markdown or LaTeX."""

from collections.abc import Callable, Sequence

from desktop_app.text.numbers import MINUS, short, vector
from desktop_app.training.trace import Iteration

Cells = Sequence[str]


def cells(
    step: Iteration, *, dual: bool, digits: int = 6, most: int = 10_000, minus: str = MINUS
) -> list[str]:
    """k, the point's number, then w (or α, in the dual form) and b."""
    line = step.line
    rows = [step.alpha] if dual and step.alpha is not None else line.weights
    weights = "; ".join(
        short(row[0], digits, minus) if len(row) == 1 else vector(row, digits, minus, most)
        for row in rows
    )
    bias = "; ".join(short(value, digits, minus) for value in line.bias)
    return [str(step.k), "" if step.row is None else str(step.row + 1), weights, bias]


def as_text(header: Cells, rows: Sequence[Cells]) -> str:
    """Tab-separated, so that it pastes into a spreadsheet or a word processor's table."""
    return "".join("\t".join(row) + "\n" for row in (header, *rows))


def as_markdown(header: Cells, rows: Sequence[Cells]) -> str:
    rule = ["---:", ":---:", ":---:", "---:"]
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def as_latex(header: Cells, rows: Sequence[Cells]) -> str:
    def line(row: Cells) -> str:
        return " & ".join(row) + r" \\"

    def maths(cell: str) -> str:
        return "$" + cell.replace("α", r"\alpha").replace(", ", r",\, ") + "$" if cell else ""

    k, point, w, b = header
    body = [
        line([k, maths(point and f"x_{{{point}}}"), maths(w), maths(b)]) for k, point, w, b in rows
    ]
    head = line([maths(k), point, maths(w), maths(b)])
    lines = [
        r"\begin{tabular}{rccr}",
        r"\hline",
        head,
        r"\hline",
        *body,
        r"\hline",
        r"\end{tabular}",
    ]
    return "\n".join(lines) + "\n"


Format = Callable[[Cells, Sequence[Cells]], str]
