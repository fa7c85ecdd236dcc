"""How a character looks to anyone at the table, and what is seen to happen when a rule changes that."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from veilleur.game.ruleset import AnyRules
from veilleur.game.sight import harm_on_card
from veilleur.model.ailments import AilmentRecord
from veilleur.model.events import Sighting
from veilleur.model.party import Character
from veilleur.model.unseen import Unseen, figures_as_seen, unseen_after

DEAD = "dead"
OWN_NAME = "="
"""It stands before a sign that is the GM's own text, and no word of the catalogue."""
_HARM = "harm"
_SIGN = "sign "
_WHOLE = 1_000_000
"""Harm is counted in millionths, since what a secret has done is kept in whole numbers."""


class Look(Struct, frozen=True, kw_only=True):
    """All that shows of a character."""

    fallen: str | None = None
    """The state of someone who is down or dead."""
    harm: int | None = None
    """It is None where the game has no measure of it."""
    signs: tuple[str, ...] = ()

    @property
    def share(self) -> Fraction:
        """Return the harm from 0 to 1."""
        return Fraction(self.harm or 0, _WHOLE)

    @property
    def figures(self) -> dict[str, int]:
        """Return the look as numbers, which is how `Unseen` keeps things."""
        return {_HARM: self.harm or 0, **{_SIGN + sign: 1 for sign in self.signs}}


def is_visible(rules: AnyRules, record: AilmentRecord) -> bool:
    """Tell whether anyone can see an ailment. For one of the game's own, today's data decide, and not an old copy."""
    if record.is_word and record.visible is None:
        record = rules.ailments.shipped(rules).get(record.name, record)
    return record.shows


def bare_look(rules: AnyRules, character: Character, options: Struct) -> Look:
    """Return a look from which only the game has taken the secrets."""
    if character.dead:
        return Look(fallen=DEAD)
    seen = rules.secrets.others_view(character)
    # This runs after each rule, and a whole status is slow to make.
    state = str(getattr(seen, "state", None) or rules.status(seen, options)["state"])
    fallen = state if state in rules.recap.fallen_states else None
    harm = rules.sight.harm(seen)
    if harm is None:
        harm = harm_on_card(rules.card(seen, options))
    records = [each for each in seen.records if is_visible(rules, each)] if seen.ailments else []
    signs = [*rules.sight.signs(seen), *(each.word or OWN_NAME + each.name for each in records)]
    return Look(
        fallen=fallen,
        harm=None if harm is None else -(-harm.numerator * _WHOLE // harm.denominator),
        signs=tuple(sorted(sign for sign in set(signs) if sign != fallen)),
    )


def _without(look: Look, unseen: Unseen | None) -> Look:
    if unseen is None or look.fallen == DEAD:
        return look
    figures = figures_as_seen(dict.fromkeys(dict(unseen.amounts), 0) | look.figures, unseen)
    harm = max(0, min(figures.pop(_HARM), _WHOLE))
    signs = sorted(name.removeprefix(_SIGN) for name, figure in figures.items() if figure > 0)
    return replace(look, harm=None if look.harm is None else harm, signs=tuple(signs))


def look_of(rules: AnyRules, character: Character, options: Struct) -> Look:
    """Return how a character looks. No secret has moved it, but that a fall cannot be hidden."""
    return _without(bare_look(rules, character, options), character.unseen_look)


class LookChange:
    """What one rule has done to a character's look."""

    def __init__(
        self, rules: AnyRules, old: Character, new: Character, bare: tuple[Look, Look], *, secret: bool
    ) -> None:
        before, after = bare
        self.rules = rules
        self.unseen = _unseen_after(new.unseen_look, before, after, secret=secret)
        self.before = _without(before, old.unseen_look)
        self.after = _without(after, self.unseen)

    @property
    def does_harm(self) -> bool:
        """Tell whether the character looks more hurt."""
        return (self.after.harm or 0) > (self.before.harm or 0)

    def sightings(self, *, is_struck: bool) -> Iterator[Sighting]:
        """Yield what the table sees happen."""
        before, after = self.before, self.after
        earlier, word = (_harm_word(self.rules, each.harm or 0) for each in (before, after))
        has_new_word = word != earlier and not (before.fallen or after.fallen)
        if is_struck:
            yield Sighting("struck_to", word) if has_new_word else Sighting("struck")
        elif has_new_word:
            yield Sighting("is" if self.does_harm else "better", word)
        yield from fall_sightings(before.fallen, after.fallen)
        if after.fallen != DEAD:
            yield from (sign_sighting(sign, has_ended=False) for sign in after.signs if sign not in before.signs)
            ended = [sign for sign in before.signs if sign not in (*after.signs, after.fallen)]
            yield from (sign_sighting(sign, has_ended=True) for sign in ended)


@lru_cache(maxsize=1_024)
def _harm_word(rules: AnyRules, harm: int) -> str:
    return rules.sight.harm_word(Fraction(harm, _WHOLE))


def _unseen_after(unseen: Unseen | None, before: Look, after: Look, *, secret: bool) -> Unseen | None:
    if after.fallen == DEAD or (unseen is None and not secret):
        return None
    absent = dict.fromkeys([*before.figures, *after.figures], 0)
    plain_to_see = [_HARM] if before.fallen or after.fallen else []
    if unseen and not secret:  # no rule will ever end a sign that is gone already, so it goes with the next open one
        plain_to_see += [name for name, amount in unseen.amounts if name != _HARM and amount < 0]
    figures = absent | before.figures, absent | after.figures
    return unseen_after(unseen, *figures, secret=secret, plain_to_see=plain_to_see)


def fall_sightings(before: str | None, after: str | None) -> list[Sighting]:
    """Return what is seen between two values of `Look.fallen`."""
    if before == after:
        return []
    if after is None:
        return [Sighting("recovers")]
    if after == DEAD:
        return [Sighting("dies")]
    return [Sighting("is" if before else "falls", after)]


def sign_sighting(sign: str, *, has_ended: bool) -> Sighting:
    """Return what is seen as a sign comes or goes."""
    if sign.startswith(OWN_NAME):
        return Sighting("rid_of" if has_ended else "bears", sign.removeprefix(OWN_NAME))
    return Sighting("is_no_longer" if has_ended else "is", sign)
