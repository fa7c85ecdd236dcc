"""Damage and healing move one pool between 0 and its maximum. All else is for the table's own rules."""

from typing import ClassVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.simple.character import Action, Character, Pool, State, Table


def lose(character: Character, pool: Pool, amount: int, table: Table) -> Character:
    """Take points off a pool. At 0 in the first, a hero is down and a foe dead."""
    if not amount:
        table.tell("unharmed", character)
        return character
    table.tell("hit" if pool.is_first else "drained", character, amount=amount, gauge=pool.name)
    hurt = character.with_left(pool, pool.left - amount)
    if pool.is_first and hurt.state is State.DOWN and hurt.foe:
        table.tell("foe_dies", character, state=State.DEAD)
        return replace(hurt, dead=True, rest=None)
    if hurt.state is not character.state:
        table.tell("falls", character, state=State.DOWN)
    elif pool.left and amount >= pool.left:
        table.tell("emptied", character, gauge=pool.name)
    return hurt


def regain(character: Character, pool: Pool, amount: int, table: Table) -> Character:
    """Give points back to a pool. Whoever was down gets up with the first one."""
    gained = min(amount, pool.missing)
    table.tell("regains" if pool.missing else "already_full", character, amount=gained, gauge=pool.name)
    healed = character.with_left(pool, pool.left + gained)
    if healed.state is not character.state:
        table.tell("gets_up", character, state=State.UP)
    return healed


class Move(Action, frozen=True, kw_only=True):
    """An amount for one pool, which is the first unless another is named."""

    positional = quick = ("amount", "gauge")
    pencil: ClassVar[tuple[str, ...] | None] = ("amount", "gauge")
    amount: kit.Amount
    gauge: kit.GaugeName | None = None

    def pool_of(self, character: Character, table: Table) -> Pool:
        """Return the pool that it moves. An ailment may have kept it under a name that has changed since."""
        name = table.options.names.latest(self.gauge) or self.gauge if self.gauge else table.options.gauges[0]
        if name not in table.options.gauges:
            raise kit.Refused("gauge_removed", gauge=name)
        pool = character.pool(name)
        if pool is None:
            raise kit.Refused("lacks_gauge", who=character.name, gauge=name)
        return pool

    def check(self, character: Character, table: Table) -> None:
        self.pool_of(character, table)


class Damage(Move, frozen=True, kw_only=True):
    """A blow, a fright, or points that are spent."""

    name = "damage"

    def apply(self, character: Character, table: Table) -> Character:
        pool = self.pool_of(character, table)
        code = "damage" if pool.is_first else "loss"
        return lose(character, pool, table.roll(code, character, self.amount, gauge=pool.name), table)


class Heal(Move, frozen=True, kw_only=True):
    """Points that come back, by whatever means."""

    name = "heal"

    def apply(self, character: Character, table: Table) -> Character:
        pool = self.pool_of(character, table)
        code = "heal" if pool.is_first else "gain"
        return regain(character, pool, table.roll(code, character, self.amount, gauge=pool.name), table)


class Harm(Damage, frozen=True, kw_only=True):
    """What an ailment does. A record gives only the arguments that it needs."""

    name = "harm"
    amount: kit.Amount = 0
