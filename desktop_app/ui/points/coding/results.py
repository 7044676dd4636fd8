"""The box under the editor, with the result of Run or Check and what the code printed."""

import html

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QSizePolicy

from desktop_app.course.coding.wording import Paragraph, describe, printed
from desktop_app.state.coding.session import Result
from desktop_app.text.coding_sentences import CodingSay
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.python_code import code_family
from desktop_app.ui.widgets.text_boxes import RichTextBox
from desktop_app.ui.words import rich


class ResultBox(RichTextBox):
    """Shows a result, and takes no more room than that needs."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("The result of your code"))
        self.setStyleSheet(f"QTextBrowser {{ background: {theme().card}; border: none; }}")
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._shown: object = None

    def show_result(self, result: Result | None, *, is_current: bool) -> None:
        self.setVisible(result is not None)
        if result is None or (result, is_current) == self._shown:
            return
        self._shown, outcome, look = (result, is_current), result.outcome, theme()
        verdict, *details = describe(outcome, result.source) + printed(outcome)
        colour = (look.good if outcome.is_right else look.bad) if is_current else look.muted
        stale = "" if is_current else _html(CodingSay.CHANGED(), look.muted)
        self.setHtml(stale + _html(verdict, colour) + "".join(map(_html, details)))

    def _fit_height(self, size: QSizeF) -> None:
        self.setMaximumHeight(round(size.height()) + 4)


def _html(paragraph: Paragraph, colour: str = "") -> str:
    style = f"color: {colour or theme().ink}; margin-top: 0; margin-bottom: 3px;"
    if not isinstance(paragraph, str):
        return f'<p style="{style}">{rich(paragraph)}</p>'
    style += f" font-family: '{code_family()}'; font-size: {theme().small + 1}px;"
    return (
        f'<p style="{style} white-space: pre-wrap; margin-left: 12px">{html.escape(paragraph)}</p>'
    )
