"""Lesson 5."""

import numpy as np

from desktop_app.data import edits
from desktop_app.training.scenes import Lesson, Words
from desktop_app.training.view import PROOF_LINES
from resources.lessons.source.kit import (
    after,
    answer,
    asking,
    change,
    data,
    prove,
    scene,
    showing,
    train,
)

_BOOK = data("textbook")
_CLOSE = _BOOK.with_points(edits.change(_BOOK.points, np.array([2]), x=np.array([[2.5, 2.5]])))
_VIEW = {"bounds": (-1.5, 5.5, -1.5, 5.5)}

MARGIN = scene(
    Words("Two numbers describe the data", "刻画数据的两个数"),
    showing(_BOOK, "proof", hidden=("separator", *PROOF_LINES), **_VIEW),
    Words(
        "Write each point as $(x, 1)$. $R$ is the length of the longest. The margin $γ$ is the "
        "room that the best separator leaves.\n"
        "**Where would you draw the best separator?**",
        "把每个点写成 $(x, 1)$。$R$ 是其中最大的长度，间隔 $γ$ 是最佳分离超平面留出的余地。\n"
        "**你会把最佳分离超平面画在哪里？**",
    ),
    answer(
        "Midway between point 1 and point 3. Scaled to length 1, it gives every point a score of "
        "at least $γ = 0.471$ on its own side. And point 2 sets $R = 5.099$.",
        "在点 1 与点 3 的正中间。把它缩放到长度为 1，每个点在自己一侧的得分都不小于 $γ = 0.471$。"
        "点 2 则决定了 $R = 5.099$。",
        "separator",
    ),
)
PROOF = scene(
    Words("A floor and a ceiling", "下界与上界"),
    after(5, showing(_BOOK, "proof", hidden=PROOF_LINES, **_VIEW)),
    Words(
        "Let $ŵ_k$ be $(w, b)$ after $k$ updates. We will trap it between a floor and a ceiling.\n"
        "**Which grows faster: its progress towards the best separator, or its length?**",
        "记 $k$ 次更新后的 $(w, b)$ 为 $ŵ_k$。我们要用一个下界和一个上界把它夹住。\n"
        "**它朝最佳方向的进展和它自身的长度，哪个增长得更快？**",
    ),
    prove(
        "**The floor.** Every point is at least $γ$ on its own side of the best separator. So "
        "each update gains at least $ηγ$ in that direction.",
        "**下界。**每个点在最佳分离超平面自己一侧的得分都不小于 $γ$，所以每次更新沿该方向至少前进 "
        "$ηγ$。",
    ),
    prove(
        "That progress is the shadow of $ŵ_k$ on a direction. By Cauchy–Schwarz, a shadow is "
        "never longer than what casts it.",
        "这个进展是 $ŵ_k$ 在某个方向上的投影。由柯西–施瓦茨不等式，投影不会比向量本身更长。",
    ),
    prove(
        "**The ceiling.** Only mistakes cause updates, so the middle term is never positive. The "
        "squared length gains at most $η^2R^2$ each time.",
        "**上界。**只有误分类点才引起更新，所以中间一项不会是正的。长度的平方每次至多增加 "
        "$η^2R^2$。",
    ),
    prove(
        "The floor grows like $k$, and the ceiling only like $√k$. Yet the floor cannot pass the "
        "ceiling. **So $k$ cannot grow for ever.**",
        "下界按 $k$ 增长，上界只按 $√k$ 增长，而下界不可能超过上界。**所以 $k$ 不能无限增大。**",
    ),
)
BOUND = scene(
    Words("The bound and the real count", "理论上限与实际次数"),
    showing(_BOOK, "proof", options={"proof": 1}, speed=2.0, hidden=("total",), **_VIEW),
    Words(
        "For these points, floor and ceiling cross at $(R/γ)^2 = 117$.\n"
        "**How close to that will the real number of updates come?**",
        "对这几个点，下界与上界在 $(R/γ)^2 = 117$ 处相交。\n**实际的更新次数会有多接近这个数？**",
    ),
    train(),
    answer(
        "Not close at all: it takes **7**. The bound is a promise for every order of the points, "
        "not a forecast for this one.",
        "差得很远，只用了 **7** 次。这个上限是对任何顺序都成立的保证，而不是对某一次训练的预报。",
        "total",
    ),
)
SHRINK = scene(
    Words("A shrinking margin", "间隔变小"),
    after(None, showing(_BOOK, "proof", **_VIEW)),
    Words(
        "We now move point 3 to $(2.5, 2.5)$, close to point 1.\n"
        "**What will happen to $R$, to $γ$, and to the number of updates?**",
        "现在把点 3 移到 $(2.5, 2.5)$，紧挨着点 1。\n**$R$、$γ$ 和更新次数会怎样变化？**",
    ),
    change(showing(_CLOSE, "proof", speed=20.0, **_VIEW)),
    train(),
    answer(
        "$R$ stays, $γ$ falls to 0.088, and the bound leaps to 3,354. The real count rises to "
        "**94**. A narrow gap is slow to find, but it is always found.",
        "$R$ 不变，$γ$ 降到 0.088，上限猛增到 3,354，实际次数也升到 **94**。缝隙越窄找得越慢，"
        "但总能找到。",
    ),
)
ORDERS = scene(
    Words("A thousand orders", "一千种顺序"),
    asking("orders"),
    Words(
        "Next we train on the same 44 points in 1,000 shuffled orders. Each run will be a dot.\n"
        "**Will any of them pass the bound?**",
        "接下来用同样的 44 个点，按 1,000 种随机顺序各训练一次，每次训练画成一个点。\n"
        "**会有哪一次超过上限吗？**",
    ),
    train(),
    answer(
        "None. They take from 4 to 30 updates, and the bound is 661. It depends only on $R$ and "
        "$γ$, not on the order or the number of points.",
        "一次也没有。更新次数从 4 到 30 不等，而上限是 661。它只取决于 $R$ 和 $γ$，"
        "与顺序和样本个数都无关。",
    ),
)
LESSON = Lesson(Words("Why it stops", "为什么一定会停"), (MARGIN, PROOF, BOUND, SHRINK, ORDERS))
