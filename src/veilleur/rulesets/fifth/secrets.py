"""Who knows what. A hero's player feels what a secret does to their figures, and the others see only words."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hunger
from veilleur.rulesets.fifth.character import Character
from veilleur.rulesets.fifth.terms import State

_SHOWN_AS_STORED = ("max_hp", "max_hp_lost", "temporary", "exhaustion", "successes", "failures")


def _figures(character: Character) -> dict[str, int]:
    """Return the figures that the other players could read off a colour or a line of chat."""
    return {"missing_hp": character.missing_hp, **{key: getattr(character, key) for key in _SHOWN_AS_STORED}}


class Secrets(kit.Secrets[Character, kit.Nothing]):
    """The kit hides conditions, effects and rests by their type. This hides a lack of supplies, and the figures."""

    def player_view(self, character: Character) -> Character:
        return super().player_view(hunger.with_known_supplies(character))

    def others_view(self, character: Character) -> Character:
        known = self.player_view(character)
        if character.unseen is None:
            return known
        seen = kit.figures_as_seen(_figures(character), character.unseen)
        hp = max(1, seen["max_hp"] - seen["missing_hp"]) if character.hp else 0
        return replace(known, hp=hp, **{key: seen[key] for key in _SHOWN_AS_STORED})

    def with_unseen_noted(self, before: Character, after: Character, *, secret: bool) -> Character:
        """Everyone sees who falls to 0 hp and who gets up, and a change of state starts the counts again."""
        if after.unseen is None and not secret:
            return after
        plain_to_see = [] if before.hp and after.hp else ["missing_hp"]
        if after.state is not before.state:
            plain_to_see += ["successes", "failures"]
        figures = _figures(before), _figures(after)
        return replace(after, unseen=kit.unseen_after(after.unseen, *figures, secret=secret, plain_to_see=plain_to_see))


class Sight(kit.Sight[Character]):
    """Lost hit points and exhaustion show, besides the conditions that `conditions.toml` does not hide."""

    blows = ("hit",)

    def harm(self, character: Character) -> Fraction:
        return kit.share_lost(character.hp, character.max_hp)

    def harm_word(self, harm: Fraction) -> str:
        """The game has its own word for half the maximum or less."""
        word = super().harm_word(harm)
        return "bloodied" if word == "badly_hurt" else word

    def signs(self, character: Character) -> Iterator[str]:
        if character.exhaustion and character.state is State.UP:
            yield "exhausted"
