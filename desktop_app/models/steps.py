"""The sizes of step that models offer."""

from desktop_app.models.protocol import StepSize, Unit
from desktop_app.text.messages import QT_TRANSLATE_NOOP

BY_POINT = StepSize(
    Unit.TICK,
    title=QT_TRANSLATE_NOOP("Lab", "Point"),
    axis=QT_TRANSLATE_NOOP("Lab", "points visited"),
    speed=QT_TRANSLATE_NOOP("Lab", "{count:point|points}/s"),
    position=QT_TRANSLATE_NOOP("Lab", "visit {count}"),
    default_speed=5,
)
BY_BATCH = StepSize(
    Unit.UPDATE,
    title=QT_TRANSLATE_NOOP("Lab", "Batch"),
    axis=QT_TRANSLATE_NOOP("Lab", "batches"),
    speed=QT_TRANSLATE_NOOP("Lab", "{count:batch|batches}/s"),
    position=QT_TRANSLATE_NOOP("Lab", "batch {count}"),
    default_speed=20,
)
BY_UPDATE = StepSize(
    Unit.UPDATE,
    title=QT_TRANSLATE_NOOP("Lab", "Update"),
    axis=QT_TRANSLATE_NOOP("Lab", "updates"),
    speed=QT_TRANSLATE_NOOP("Lab", "{count:update|updates}/s"),
    position=QT_TRANSLATE_NOOP("Lab", "update {count}"),
    default_speed=5,
)
BY_EPOCH = StepSize(
    Unit.EPOCH,
    title=QT_TRANSLATE_NOOP("Lab", "Epoch"),
    axis=QT_TRANSLATE_NOOP("Lab", "epochs"),
    speed=QT_TRANSLATE_NOOP("Lab", "{count:epoch|epochs}/s"),
    position=QT_TRANSLATE_NOOP("Lab", "epoch {count}"),
    default_speed=50,
)
