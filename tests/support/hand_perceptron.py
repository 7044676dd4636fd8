"""The perceptron as it is worked on paper, in exact fractions, sharing no code with the engine."""

from fractions import Fraction


def fraction(value):
    return Fraction(str(value))


def with_ones(x):
    return [[*map(fraction, row), Fraction(1)] for row in x]


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def mistakes_in_order(n, is_mistake, order, epochs, feed=False):
    """Yields each point to update on. The caller updates before it asks for the next."""
    for number in range(epochs):
        if order == "cyclic" or (feed and number == 0):
            yield from (i for i in range(n) if is_mistake(i))
            continue
        for _ in range(n):
            i = next((i for i in range(n) if is_mistake(i)), None)
            if i is None:
                return
            yield i


def primal(x, labels, rate, order, epochs, feed=False):
    """Each update as (point, [ŵ])."""
    x, y, rate = with_ones(x), [2 * int(label) - 1 for label in labels], fraction(rate)
    w, steps = [Fraction(0)] * len(x[0]), []
    for i in mistakes_in_order(len(x), lambda i: y[i] * dot(w, x[i]) <= 0, order, epochs, feed):
        w[:] = [weight + rate * y[i] * value for weight, value in zip(w, x[i], strict=True)]
        steps.append((i, [list(w)]))
    return steps


def dual(x, labels, rate, order, epochs):
    """α and b, from the Gram matrix alone."""
    x, y = [[*map(fraction, row)] for row in x], [2 * int(label) - 1 for label in labels]
    gram, alpha = [[dot(a, b) for b in x] for a in x], [Fraction(0)] * len(x)

    def is_mistake(i):
        return y[i] * (sum(alpha[j] * y[j] * gram[j][i] for j in range(len(x))) + b) <= 0

    b = Fraction(0)
    for i in mistakes_in_order(len(x), is_mistake, order, epochs):
        alpha[i] += fraction(rate)
        b += fraction(rate) * y[i]
    return alpha, b


def many_classes(x, labels, rate, order, epochs):
    """Each update as (point, one ŵ for each class)."""
    x, rate, steps = with_ones(x), fraction(rate), []
    w = [[Fraction(0)] * len(x[0]) for _ in range(max(labels) + 1)]

    def rival(i):
        return max((k for k in range(len(w)) if k != labels[i]), key=lambda k: dot(w[k], x[i]))

    def is_mistake(i):
        return dot(w[labels[i]], x[i]) <= dot(w[rival(i)], x[i])

    for i in mistakes_in_order(len(x), is_mistake, order, epochs):
        for k, sign in ((labels[i], 1), (rival(i), -1)):
            w[k] = [weight + sign * rate * value for weight, value in zip(w[k], x[i], strict=True)]
        steps.append((i, list(w)))
    return steps


def count_mistakes(x, labels, w):
    rows = zip(with_ones(x), labels, strict=True)
    return sum((2 * int(label) - 1) * dot(w, row) <= 0 for row, label in rows)
