"""The perceptron's linear relatives. The file named after each one holds its exact fit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from desktop_app.data.problem import Problem
from desktop_app.models.linear import gda, lda, least_squares, logistic
from desktop_app.models.linear.fitted import Fitted
from desktop_app.models.linear.settings import (
    GdaSettings,
    LdaSettings,
    LeastSquaresSettings,
    LogisticSettings,
)
from desktop_app.models.protocol import Learner, Model, Report
from desktop_app.models.steps import BY_BATCH, BY_EPOCH
from desktop_app.text.messages import QT_TRANSLATE_NOOP


def _start(
    fit: Callable[[Problem, Any], Report], problem: Problem, settings: Any, seed: int
) -> Learner:
    if not settings.iterative:
        return Fitted(fit, problem, settings)
    from desktop_app.models.linear.descent import Descent  # brings in numba, which is slow

    return Descent(problem, settings, seed)


LEAST_SQUARES = Model(
    title=QT_TRANSLATE_NOOP("Lab", "Least squares"),
    settings=LeastSquaresSettings,
    start=partial(_start, least_squares.fit),
    steps=(BY_EPOCH, BY_BATCH),
    loss=QT_TRANSLATE_NOOP("Lab", "squared error"),
    regresses=True,
)
LDA = Model(
    title=QT_TRANSLATE_NOOP("Lab", "Linear discriminant (LDA)"),
    settings=LdaSettings,
    start=partial(_start, lda.fit),
    steps=(BY_EPOCH,),
    loss=QT_TRANSLATE_NOOP("Lab", "no loss"),
)
LOGISTIC = Model(
    title=QT_TRANSLATE_NOOP("Lab", "Logistic regression"),
    settings=LogisticSettings,
    start=partial(_start, logistic.fit),
    steps=(BY_EPOCH, BY_BATCH),
    loss=QT_TRANSLATE_NOOP("Lab", "cross-entropy"),
    soft=True,
)
GDA = Model(
    title=QT_TRANSLATE_NOOP("Lab", "Gaussian discriminant (GDA)"),
    settings=GdaSettings,
    start=partial(_start, gda.fit),
    steps=(BY_EPOCH,),
    loss=QT_TRANSLATE_NOOP("Lab", "cross-entropy"),
    soft=True,
    generative=True,
)
