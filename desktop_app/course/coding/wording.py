"""An outcome in words, for the window, the report and the command line alike."""

from desktop_app.course.coding.outcome import Difference, Fault, GradientError, Outcome
from desktop_app.text.coding_sentences import CodingSay
from desktop_app.text.messages import Message

_GRADIENT_TOLERANCE = 1e-5

Paragraph = Message | str  # a string is code or values, to be set in a font of fixed width


def verdict(outcome: Outcome) -> Message:
    """The one sentence that sums up an outcome."""
    training, difference = outcome.training, outcome.difference
    if outcome.fault and not (difference and difference.result):
        return _placed(outcome.fault)
    if difference is None:
        return CodingSay.AGREES() if training else CodingSay.PASSED(count=outcome.case_count)
    if training is None:
        number, count = outcome.cases_passed + 1, outcome.case_count
        return CodingSay.CASE_DIFFERS(function=difference.function, number=number, count=count)
    by_epoch = training.first_wrong_point is None
    sentence = CodingSay.EPOCH_DIFFERS if by_epoch else CodingSay.UPDATE_DIFFERS
    return sentence(function=difference.function, number=training.first_wrong_step)


def describe(outcome: Outcome, source: str) -> list[Paragraph]:
    """The verdict, and then everything that explains it. What was printed is left to `printed`."""
    said: list[Paragraph] = [verdict(outcome)]
    later: list[Paragraph] = []  # a fault after a wrong result, which the rest does not explain
    if fault := outcome.fault:
        code = _line_of(source, fault.line)
        if _placed(fault) in said:
            said += code
        else:
            later = [CodingSay.LATER(fault=_placed(fault)), *code]
    if outcome.difference and outcome.difference.cause:
        said.append(outcome.difference.cause)
    if outcome.gradient_errors:
        said += [CodingSay.FINITE_DIFFERENCES(), _gradient_table(outcome.gradient_errors)]
    if outcome.difference:
        said += _values(outcome.difference)
    return said + later


def printed(outcome: Outcome) -> list[Paragraph]:
    """What the code printed, if anything."""
    if not outcome.output.strip():
        return []
    heading = CodingSay.PRINTED_TOO_MUCH if outcome.output_is_cut else CodingSay.PRINTED
    return [heading(count=len(outcome.output)), outcome.output.rstrip()]


def line_at_fault(outcome: Outcome) -> int | None:
    difference, fault = outcome.difference, outcome.fault
    return (difference.line if difference else None) or (fault.line if fault else None)


def _placed(fault: Fault) -> Message:
    return CodingSay.AT_LINE(line=fault.line, fault=fault.message) if fault.line else fault.message


def _line_of(source: str, number: int | None) -> list[Paragraph]:
    lines = source.split("\n")
    return [lines[number - 1].strip()] if number and number <= len(lines) else []


def _values(difference: Difference) -> list[Paragraph]:
    said: list[Paragraph] = []
    if difference.result:
        said += [CodingSay.YOUR_RESULT(), difference.result]
    said += [CodingSay.EXPECTED(), difference.expected]
    return [*said, CodingSay.INPUTS(function=difference.function), difference.arguments]


def _gradient_table(errors: tuple[GradientError, ...]) -> str:
    return "\n".join(
        f"{each.name:<4} {each.error:<8.1e} {'✓' if each.error < _GRADIENT_TOLERANCE else '✗'}"
        for each in errors
    )
