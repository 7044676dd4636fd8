"""The named starting points for the settings."""

from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import Message
from desktop_app.vision.settings import ImageSettings

PRESETS = {
    "textbook": ImageSettings(),
    "class-notes": ImageSettings(init="1"),
    "linear": ImageSettings(hidden=()),
    # Chosen on the last 10,000 training images, never on the test set.
    "best": ImageSettings(
        hidden=(512, 256),
        init="xavier",
        optimizer="adam",
        lr=0.002,
        schedule="one-cycle",
        epochs=40,
        dropout=0.25,
        weight_decay=0.3,
        standardize=True,
    ),
}


def preset_notes(preset: str, settings: ImageSettings) -> list[Message]:
    if preset == "class-notes" and settings.batch_size > 1:
        return [ImageSay.CLASS_NOTES_LOSS(batch=settings.batch_size)]
    return []
