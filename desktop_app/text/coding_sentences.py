"""What is said about the student's own code."""

from desktop_app.text.messages import QT_TRANSLATE_NOOP, Sentence


class Cause(Sentence):
    """The usual causes of a wrong result."""

    STRICT = QT_TRANSLATE_NOOP(
        "Lab",
        "It looks like **< in place of ≤**. A point exactly on the line is a mistake too, or "
        "training could never leave w = 0.",
    )
    SIGN = QT_TRANSLATE_NOOP(
        "Lab", "It looks like **a wrong sign**. Compare each +, − and inequality with the formula."
    )
    BIAS = QT_TRANSLATE_NOOP("Lab", "It looks as if **the bias has been forgotten**.")
    LABEL = QT_TRANSLATE_NOOP("Lab", "It looks as if **the label y has been left out**.")
    RATE = QT_TRANSLATE_NOOP("Lab", "It looks as if **the learning rate eta has been left out**.")
    SUM = QT_TRANSLATE_NOOP(
        "Lab", "{name} is n times too large: it looks like **a sum in place of a mean**."
    )
    MEAN_TWICE = QT_TRANSLATE_NOOP(
        "Lab", "{name} is n times too small: it looks as if it was **divided by n twice**."
    )
    HALF = QT_TRANSLATE_NOOP(
        "Lab", "{name} is half of what it should be: **the derivative of a square has a factor 2**."
    )
    AXIS = QT_TRANSLATE_NOOP(
        "Lab",
        "It looks like **a sum along the wrong axis**. Each row has to add up to 1: use axis=1 "
        "and keepdims=True.",
    )
    ACTIVATION = QT_TRANSLATE_NOOP(
        "Lab",
        "It looks as if **tanh is missing or misplaced**. The hidden layer has it, and the logits "
        "do not.",
    )
    SLOPE = QT_TRANSLATE_NOOP(
        "Lab",
        "It looks as if **the derivative of tanh is missing or wrong**. H is already tanh of "
        "something, so it is 1 − H².",
    )
    STAR = QT_TRANSLATE_NOOP(
        "Lab",
        "Line {line} has **the operator * in place of @**. The first multiplies element by "
        "element, and the second is the matrix product.",
    )
    BROADCAST = QT_TRANSLATE_NOOP(
        "Lab",
        "Two shapes do not fit element by element. Look for * in place of @, a missing .T, or a "
        "sum that needs keepdims=True.",
    )
    TRANSPOSED_FACTOR = QT_TRANSLATE_NOOP(
        "Lab",
        "It looks like **a transposed shape**. In A @ B, A needs as many columns as B has rows: "
        "check each .T and the order of the factors.",
    )
    TRANSPOSED = QT_TRANSLATE_NOOP(
        "Lab", "{name} has **a transposed shape**: {own} in place of {right}."
    )
    SHAPE = QT_TRANSLATE_NOOP("Lab", "{name} has **the wrong shape**: {own} in place of {right}.")
    NO_RETURN = QT_TRANSLATE_NOOP(
        "Lab", "The function **returns nothing**. End it with: return {names}"
    )
    FORM = QT_TRANSLATE_NOOP(
        "Lab", "The function has to return numbers or arrays, in this form: return {names}"
    )
    OVERFLOW_IN_SIGMOID = QT_TRANSLATE_NOOP(
        "Lab",
        "It is right for small numbers, so it looks like **an overflow in exp**. exp(z) / (1 + "
        "exp(z)) is ∞ / ∞ for a large z, but 1 / (1 + np.exp(-z)) is not.",
    )
    OVERFLOW_IN_SOFTMAX = QT_TRANSLATE_NOOP(
        "Lab",
        "It is right for small numbers, so it looks like **an overflow in exp**. First subtract "
        "from each row its largest logit, which leaves the softmax as it is.",
    )
    OVERFLOW_IN_LOG = QT_TRANSLATE_NOOP(
        "Lab",
        "It is right for small numbers, so it looks like **an overflow in exp**, or the logarithm "
        "of a P that was rounded to 0. Subtract from each row its largest logit, and use ln P = "
        "Z − ln Σ exp(Z).",
    )
    OVERFLOW_IN_TANH = QT_TRANSLATE_NOOP(
        "Lab",
        "It is right for small numbers, so it looks like **an overflow in exp**. np.tanh has none.",
    )


class FaultSay(Sentence):
    """Why the code did not get to its end."""

    SYNTAX = QT_TRANSLATE_NOOP("Lab", "**Python cannot read this**: {detail}")
    FULL_WIDTH = QT_TRANSLATE_NOOP(
        "Lab",
        "**This has a full-width character**, as a Chinese input method types. Type it again in "
        "English mode. Python says: {detail}",
    )
    EXCEPTION = QT_TRANSLATE_NOOP("Lab", "**The code raised an exception.** {detail}")
    UNWRITTEN = QT_TRANSLATE_NOOP(
        "Lab",
        "**{function} is not written yet.** Put your code in place of “raise NotImplementedError”.",
    )
    MISSING = QT_TRANSLATE_NOOP(
        "Lab", "**There is no function {function}.** It has to begin with: {head}"
    )
    EXIT = QT_TRANSLATE_NOOP(
        "Lab", "**The code ended its own process**, as exit() does. Use return to leave a function."
    )
    INPUT = QT_TRANSLATE_NOOP(
        "Lab",
        "**The code asked for input()**, and nobody can type here. Everything that it needs comes "
        "in its arguments.",
    )
    MEMORY = QT_TRANSLATE_NOOP(
        "Lab",
        "**The code asked for too much memory.** Look for a huge array, or a list that grows for "
        "ever.",
    )
    TIME = QT_TRANSLATE_NOOP(
        "Lab",
        "**The code was still running after {seconds} seconds**, and was stopped. Look for a loop "
        "that never ends.",
    )
    CRASH = QT_TRANSLATE_NOOP(
        "Lab", "**The code crashed Python.** Only its own process has ended, and your work is safe."
    )
    STOPPED = QT_TRANSLATE_NOOP("Lab", "**You stopped the code.**")
    CANNOT_START = QT_TRANSLATE_NOOP(
        "Lab", "**The process for your code could not be started**: {reason}."
    )


class CodingSay(Sentence):
    """The results of Run and Check, and what stands in their way."""

    PASSED = QT_TRANSLATE_NOOP("Lab", "**All {count} cases pass.**")
    CASE_DIFFERS = QT_TRANSLATE_NOOP(
        "Lab", "**{function} does not give the expected result**, in case {number} of {count}."
    )
    AGREES = QT_TRANSLATE_NOOP(
        "Lab",
        "**Every step agrees with the reference.** Check also tries cases that these points may "
        "not have.",
    )
    EPOCH_DIFFERS = QT_TRANSLATE_NOOP("Lab", "**{function} first goes wrong in epoch {number}.**")
    UPDATE_DIFFERS = QT_TRANSLATE_NOOP("Lab", "**{function} first goes wrong at update {number}.**")
    AT_LINE = QT_TRANSLATE_NOOP("Lab", "Line {line}: {fault}")
    LATER = QT_TRANSLATE_NOOP("Lab", "Later in the run: {fault}")
    YOUR_RESULT = QT_TRANSLATE_NOOP("Lab", "Your result:")
    EXPECTED = QT_TRANSLATE_NOOP("Lab", "Expected:")
    INPUTS = QT_TRANSLATE_NOOP("Lab", "The inputs of {function}:")
    FINITE_DIFFERENCES = QT_TRANSLATE_NOOP(
        "Lab", "Each gradient's relative difference from finite differences of the loss:"
    )
    PRINTED = QT_TRANSLATE_NOOP("Lab", "The code printed:")
    PRINTED_TOO_MUCH = QT_TRANSLATE_NOOP(
        "Lab", "The code printed too much. These are the first {count} characters:"
    )
    CHANGED = QT_TRANSLATE_NOOP("Lab", "The code has changed since this result.")
    INVITATION = QT_TRANSLATE_NOOP(
        "Lab",
        "Write the code on the right. **Run** trains it on these points, and **Check** tries it "
        "on test cases.",
    )
    RUNNING = QT_TRANSLATE_NOOP("Lab", "Your code is running…")
    AT_START = QT_TRANSLATE_NOOP("Lab", "These are the starting weights.")
    UPDATED = QT_TRANSLATE_NOOP(
        "Lab", "Your code updates on **point {point}**, to w = {w} and b = {b}."
    )
    DESCENDED = QT_TRANSLATE_NOOP("Lab", "This is your code's model after **epoch {epoch}**.")
    GOES_WRONG = QT_TRANSLATE_NOOP(
        "Lab", "**This is the first step at which your code goes wrong.**"
    )
    GOES_WRONG_ON = QT_TRANSLATE_NOOP(
        "Lab", "**Your code first goes wrong here, on point {point}.**"
    )
    CONVERGED = QT_TRANSLATE_NOOP(
        "Lab", "Your code finds no more mistakes, after **{count:update|updates}**."
    )
    EPOCH_LIMIT = QT_TRANSLATE_NOOP(
        "Lab", "Your code has trained for all its epochs, with **{count:update|updates}**."
    )
    CUT_SHORT = QT_TRANSLATE_NOOP(
        "Lab",
        "Training was cut short after **{count:update|updates}**, since a run is limited in time "
        "and in updates.",
    )
    DIVERGED = QT_TRANSLATE_NOOP(
        "Lab",
        "**The weights grew without limit** after {count:update|updates}. If the code is right, "
        "lower the learning rate.",
    )
    BROKE_OFF = QT_TRANSLATE_NOOP("Lab", "**Training broke off** after {count:update|updates}.")
    EARLIER_CODE = QT_TRANSLATE_NOOP(
        "Lab", "This run is of **your earlier code**. Press **Run** to try it as it is now."
    )
    DETAILS_IN_PANEL = QT_TRANSLATE_NOOP("Lab", "The details are on the right.")
    NEEDS_CLASSES = QT_TRANSLATE_NOOP(
        "Lab",
        "This exercise learns classes, and these points have a numeric target. Choose other data "
        "to run it; Check works without.",
    )
    NEEDS_TWO_CLASSES = QT_TRANSLATE_NOOP(
        "Lab",
        "This exercise learns two classes, and these points have {count}. Choose other data to "
        "run it; Check works without.",
    )
    TOO_MANY_FEATURES = QT_TRANSLATE_NOOP(
        "Lab", "Your own code can be run on at most {most} features, and there are {count}."
    )
    TOO_LONG = QT_TRANSLATE_NOOP(
        "Lab", "The code of an exercise may have at most {most} characters."
    )
    NOT_TEXT = QT_TRANSLATE_NOOP("Lab", "{name} is not a text file of Python code.")
    WOULD_OVERWRITE = QT_TRANSLATE_NOOP(
        "Lab",
        "{name} is there already, and may hold your work. Choose another name, or replace it "
        "(--overwrite).",
    )
    CHECK_FIRST = QT_TRANSLATE_NOOP(
        "Lab", "Press Check first, so that the report has the result for the code as it is now."
    )
    RUN_BY_STUDENT = QT_TRANSLATE_NOOP("Lab", "This check was run on the student's computer.")
