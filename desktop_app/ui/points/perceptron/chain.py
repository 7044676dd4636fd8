"""Novikoff's chain of inequalities: its live numbers, and the reason for each link."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton

from desktop_app.data.arrays import Floats
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.text.numbers import rounded
from desktop_app.ui.theme import THEME
from desktop_app.ui.widgets.fields import describe, tool_button
from desktop_app.ui.widgets.formula import Formula, typeset
from desktop_app.ui.widgets.layout import Label, column
from desktop_app.ui.widgets.rich_text import plain
from desktop_app.ui.words import translate

# Each quantity's formula, its colour, and the name of its curve.
QUANTITIES = (
    ("kηγ", THEME.floor, QT_TRANSLATE_NOOP("Lab", "floor")),
    ("ŵ_k·ŵ_{opt}", THEME.ink, QT_TRANSLATE_NOOP("Lab", "progress")),
    ("‖ŵ_k‖", THEME.length, QT_TRANSLATE_NOOP("Lab", "length")),
    ("√k ηR", THEME.ceiling, QT_TRANSLATE_NOOP("Lab", "ceiling")),
)
_REASONS = (
    (
        QT_TRANSLATE_NOOP(
            "Lab",
            "Every point lies at least γ on its own side of the best separator, so an update "
            "gains at least ηγ along it:",
        ),
        ("ŵ_k·ŵ_{opt} = ŵ_{k−1}·ŵ_{opt} + ηy x̂·ŵ_{opt}", "≥ ŵ_{k−1}·ŵ_{opt} + ηγ ≥ … ≥ kηγ"),
    ),
    (
        QT_TRANSLATE_NOOP(
            "Lab",
            "By Cauchy–Schwarz a shadow is no longer than what casts it, and the best separator "
            "has length 1:",
        ),
        ("ŵ_k·ŵ_{opt} ≤ ‖ŵ_k‖ ‖ŵ_{opt}‖ = ‖ŵ_k‖",),
    ),
    (
        QT_TRANSLATE_NOOP(
            "Lab",
            "Only a mistake causes an update, so the middle term is at most 0; and no point is "
            "longer than R:",
        ),
        (
            "‖ŵ_k‖^2 = ‖ŵ_{k−1}‖^2 + 2ηy ŵ_{k−1}·x̂ + η^2‖x̂‖^2",
            "≤ ‖ŵ_{k−1}‖^2 + η^2R^2 ≤ … ≤ kη^2R^2",
            "kηγ ≤ √k ηR  ⇒  k ≤ (R/γ)^2",
        ),
    ),
)


def centred(markup: str = "") -> Label:
    label = Label(markup, rich=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class Chain(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("well")
        grid = QGridLayout()
        grid.setSpacing(0)
        self.values = [centred() for _ in QUANTITIES]
        self.links: list[QToolButton] = []
        for place, (formula, colour, _) in enumerate(QUANTITIES):
            grid.addWidget(centred(typeset(formula, colour)), 0, 2 * place)
            grid.addWidget(self.values[place], 1, 2 * place)
            grid.setColumnStretch(2 * place, 1)
            self.values[place].setMinimumWidth(1)
        for place in range(len(_REASONS)):
            link = tool_button(flat=False)
            link.setText(self.tr("why?"))
            link.setObjectName("link")
            link.setCheckable(True)
            describe(link, self.tr("Why this holds"), self.tr("Unfold the reason for this step."))
            link.clicked.connect(partial(self._unfold, place))
            grid.addWidget(centred(typeset("≤")), 0, 2 * place + 1)
            grid.addWidget(link, 1, 2 * place + 1)
            self.links.append(link)
        self.reason = Formula()
        self.reason.hide()
        layout = column(grid, self.reason, gap=4)
        layout.setContentsMargins(6, 4, 6, 5)
        self.setLayout(layout)

    def show_values(self, values: Floats | None) -> None:
        for place, label in enumerate(self.values):
            text = "–" if values is None else rounded(values[place], 3)
            label.setText(f'<b style="color: {QUANTITIES[place][1]}">{text}</b>')

    def _unfold(self, place: int) -> None:
        unfolded = self.links[place].isChecked()
        for index, link in enumerate(self.links):
            link.setChecked(unfolded and index == place)
        words, formulas = _REASONS[place]
        lines = [
            plain(translate(words)),
            *(typeset(line, size=THEME.sentence) for line in formulas),
        ]
        self.reason.show_lines(*(lines if unfolded else []))
