"""Choosing the language of the window."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop_app.assets import RESOURCES

CHINESE = RESOURCES / "translations" / "zh_CN.qm"
NAMES = {"en": "English", "zh": "简体中文"}  # each in itself, for whoever cannot read the other
# Qt's own Chinese lacks these, or has them wrong. Listed here, they get into our catalogue.
_MENDED = (
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
    QT_TRANSLATE_NOOP("QFileSystemModel", "Size"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
)

_installed: list[QTranslator] = []


def language() -> str:
    return "zh" if _installed else "en"


def use_language(chosen: str) -> None:
    """It holds for the views that are built afterwards."""
    if chosen == "system":
        chosen = first_known(QLocale.system().uiLanguages())
    if chosen == language():
        return
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale("zh_CN" if chosen == "zh" else "en"))
    if chosen == "zh":
        own, qts = QTranslator(), QTranslator()
        own.load(str(CHINESE))
        qts.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _installed.extend([qts, own])
        for translator in _installed:
            QCoreApplication.installTranslator(translator)


def first_known(preferred: list[str]) -> str:
    """Of the system's languages, such as zh-Hans-CN, in the user's order."""
    return next((tag[:2] for tag in preferred if tag.split("-")[0] in NAMES), "en")
