"""The readers of single values that a front end needs for its own parameters, such as those of a URL."""

from veilleur.exchange.scenario import without_checks
from veilleur.values.scalars import read_flag, read_number

__all__ = ["read_flag", "read_number", "without_checks"]
