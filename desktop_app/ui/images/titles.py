"""What a run is called."""

from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.ui.words import translate, unusual
from desktop_app.vision.origin import PIXELS
from desktop_app.vision.record import Record

_LINEAR = QT_TRANSLATE_NOOP("Lab", "linear")
_LOADED = QT_TRANSLATE_NOOP("Lab", "from loaded weights")


def run_title(record: Record, classes: int) -> str:
    """The shape, the start, and whatever else differs from the textbook's."""
    settings = record.settings
    shape = "-".join(map(str, (PIXELS, *settings.hidden, classes)))
    kind = "MLP" if settings.hidden else translate(_LINEAR)
    start = [translate(_LOADED)] * record.loaded
    others = unusual(settings, always=["init"], never=["hidden", *["init"] * record.loaded])
    return " · ".join([f"{kind} {shape}", *start, *others])
