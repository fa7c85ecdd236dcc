"""The active effects of a Foundry VTT actor, which change its figures each time that its sheet is opened."""

from collections.abc import Iterator

from msgspec import Struct

from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of

# The ways to change a figure, as Foundry numbers them and as its later versions name them.
_MULTIPLY = (1, "multiply")
_ADD = (2, "add")
_DOWNGRADE = (3, "downgrade")
_UPGRADE = (4, "upgrade")
_OVERRIDE = (5, "override")
_MODES = (_MULTIPLY, _ADD, _DOWNGRADE, _UPGRADE, _OVERRIDE)
_SIGNS_OF_AN_END = (
    "statuses",
    "flags.core.statusId",
    "duration.seconds",
    "duration.rounds",
    "duration.turns",
    "duration.value",
)


class Change(Struct, frozen=True, kw_only=True):
    """What one active effect does to one figure."""

    source: str
    path: str
    """Where the figure is in the system's own data, or else the whole key, such as that of a flag."""
    mode: object
    priority: int | None
    formula: str
    is_temporary: bool
    """The effect is a condition or has an end, and so is no part of the sheet."""

    @property
    def adds(self) -> bool:
        """Whether it adds to what is there."""
        return self.mode in _ADD

    @property
    def overrides(self) -> bool:
        """Whether it takes the place of what is there."""
        return self.mode in _OVERRIDE

    @property
    def rank(self) -> int:
        """Its place in the order in which Foundry applies changes."""
        usual = next((10 * modes[0] for modes in _MODES if self.mode in modes), 0)
        return usual if self.priority is None else self.priority

    def applied_to(self, number: int, value: int | None = None) -> int | None:
        """Return the changed figure, or None if only Foundry can work it out. `value` is its formula's, if known."""
        value = number_of(self.formula) if value is None else value
        if value is None:
            return None
        if self.mode in _MULTIPLY:
            return number * value
        if self.mode in _ADD:
            return number + value
        if self.mode in _DOWNGRADE:
            return min(number, value)
        if self.mode in _UPGRADE:
            return max(number, value)
        if self.mode in _OVERRIDE:
            return value
        return None


def name_of_effect(effect: Record) -> str:
    """Return an effect's name, which older versions call its label."""
    return text_of(effect.get("name") or effect.get("label"))


def is_temporary(effect: Record) -> bool:
    """Tell whether an effect is a condition or has an end."""
    return any(member(effect, sign) for sign in _SIGNS_OF_AN_END)


def changes_of(effect: Record) -> Iterator[Change]:
    """Yield the changes of an effect, unless it is disabled."""
    if effect.get("disabled"):
        return
    for change in records_of(effect.get("changes") or member(effect, "system.changes")):
        value = change.get("value")
        yield Change(
            source=name_of_effect(effect),
            path=text_of(change.get("key")).removeprefix("system.").removeprefix("data."),
            mode=change.get("mode", change.get("type")),
            priority=number_of(change.get("priority")),
            formula=str(value).lower() if isinstance(value, bool) else text_of(value),
            is_temporary=is_temporary(effect),
        )


def changes_at(actor: Record, path: str) -> Iterator[Change]:
    """Yield the changes that an actor's enabled effects make to the figure at a path."""
    for effect in records_of(actor.get("effects")):
        yield from (change for change in changes_of(effect) if change.path == path)
