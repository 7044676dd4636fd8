"""The Images workspace's part of a project file."""

import dataclasses
from typing import Any

import msgspec
import numpy as np

from desktop_app.files.project import schema
from desktop_app.files.project.checks import require
from desktop_app.vision.record import MAX_PINS, ImageState, Record
from desktop_app.vision.settings import ImageSettings


def write_images(state: ImageState) -> schema.Images:
    return schema.Images(
        dataclasses.asdict(state.settings),
        state.source,
        state.panel,
        state.options,
        state.weights,
        _write_record(state.record) if state.record else None,
        [*map(_write_record, state.pins)],
    )


def read_images(saved: schema.Images) -> ImageState:
    """The weights are checked when they are used, since that needs torch."""
    settings = _read_settings(saved.settings)
    record = _read_record(saved.record) if saved.record else None
    require(len(saved.pins) <= MAX_PINS, "images.pins")
    require(not record or (saved.weights and len(record.epochs) <= settings.epochs), "images")
    pins = tuple(map(_read_record, saved.pins))
    return ImageState(
        settings, saved.source, saved.panel, saved.options, saved.weights, record, pins
    )


def _write_record(record: Record) -> schema.Record:
    settings = dataclasses.asdict(record.settings)
    return schema.Record(settings, record.live.tolist(), list(record.epochs), record.loaded)


def _read_record(saved: schema.Record) -> Record:
    live, count = np.array(saved.live, dtype=np.float64).reshape(-1, 3), len(saved.epochs)
    figures = np.array([dataclasses.astuple(epoch) for epoch in saved.epochs]).reshape(count, 5)
    require(all(((rows >= 0) & (rows < 1e50)).all() for rows in (live, figures)), "images.record")
    require(figures[:, 0].tolist() == [*range(1, count + 1)], "images.record")
    require((np.diff(live[:, 0]) >= 0).all(), "images.record")
    return Record(_read_settings(saved.settings), live, tuple(saved.epochs), saved.loaded)


def _read_settings(values: dict[str, Any]) -> ImageSettings:
    settings = msgspec.convert(values, ImageSettings)
    settings.check()
    return settings
