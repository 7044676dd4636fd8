"""How the readers refuse fields that clash."""


def require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)
