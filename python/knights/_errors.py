"""The package's exceptions and warnings. Their wording may change in any release, but the classes do not."""

import sys
import warnings
from collections.abc import Iterable


class InvalidInput(ValueError):
    """The question is malformed or has no meaning. The message says what to write."""

    __module__ = "knights"


class OverBudget(Exception):
    """The answer needs more work or memory than is allowed.

    `remedies` describes changes that are each estimated to bring it within the budget.
    """

    __module__ = "knights"

    def __init__(self, message: str, remedies: Iterable[str] = ()) -> None:
        self.remedies = tuple(remedies)
        super().__init__(message, self.remedies)

    def __str__(self) -> str:
        return "\n  try ".join([self.args[0], *self.remedies])


class Remark(UserWarning):
    """Something about a question that may be unintended, such as placed pieces that attack each other."""

    __module__ = "knights"


def warn(remark: str) -> None:
    """Issues a warning that points at the caller's line, outside this package."""
    level = 1
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(remark, Remark, stacklevel=level)
