"""What is said about any model's run."""

from desktop_app.text.messages import QT_TRANSLATE_NOOP, Sentence


class RunSay(Sentence):
    RIGHT = QT_TRANSLATE_NOOP("Lab", "**{right} of {count}** training points are right.")
    RIGHT_WITH_TEST = QT_TRANSLATE_NOOP(
        "Lab",
        "**{right} of {count}** training points and **{test_right} of {test_count}** "
        "test points are right.",
    )
    SQUARED_ERROR = QT_TRANSLATE_NOOP(
        "Lab",
        "The mean squared error is **{mean}**; its sum over {count:point|points} is {total}.",
    )
    UNTRAINED = QT_TRANSLATE_NOOP(
        "Lab", "These are the starting weights. Press **Train** or **Step**."
    )
    FINISHED_EPOCHS = QT_TRANSLATE_NOOP("Lab", "Finished {epochs:epoch|epochs}. {score}")
    DIVERGED = QT_TRANSLATE_NOOP(
        "Lab",
        "Training **diverged**: the loss blew up, and these are the last sound weights. "
        "Try a lower learning rate.",
    )
    CANNOT_REGRESS = QT_TRANSLATE_NOOP(
        "Lab",
        "“{model}” needs classes, but “{label}” holds numbers to be fitted. "
        "Choose a model that fits numbers: {models}.",
    )
    CANNOT_STEER = QT_TRANSLATE_NOOP(
        "Lab", "Only the perceptron updates on one point at a time. Choose it as the model."
    )
