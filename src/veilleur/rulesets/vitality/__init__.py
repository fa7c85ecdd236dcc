"""A variant of the 3.5 rules, in which hit points become vitality and wound points."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35 import (
    blows,
    boons,
    dazes,
    fatigue,
    levels,
)
from veilleur.parts.srd35.game import Blow
from veilleur.parts.srd35.remedies import LIGHT_HEALING, Remedies
from veilleur.parts.srd35.rules import StandardRules, standard_actions
from veilleur.parts.srd35.traits import sheet_with_traits
from veilleur.parts.srd35.words import STANDARD_WORDS
from veilleur.rulesets.vitality import (
    aftermath,
    display,
    dying,
    harm,
    healing,
    old_formats,
    worsening,
)
from veilleur.rulesets.vitality.character import Action, Character, Due, Options, Table
from veilleur.rulesets.vitality.edits import edit
from veilleur.rulesets.vitality.effects import Effects
from veilleur.rulesets.vitality.importer import IMPORT_WORDS, IMPORTER
from veilleur.rulesets.vitality.labels import LABELS
from veilleur.rulesets.vitality.page_words import PAGE_WORDS
from veilleur.rulesets.vitality.secrets import Secrets
from veilleur.rulesets.vitality.sentences import SENTENCES
from veilleur.rulesets.vitality.sheet import Sheet, create
from veilleur.rulesets.vitality.sight import Sight

_ORDER_OF_STATE = (
    *("state", "vitality", "wounds", "max_wounds", "penalty", "stunned", "care", "resting", "hours_unconscious"),
    *("temporary", "subdual", "conditions", "ability_damage", "ability_drain"),
)
"""Forms and spreadsheets show these in this order, whether the variant or the standard rules declare them."""


class Vitality(StandardRules[Character, Options]):
    """Declares the game to Veilleur. The rules themselves are in the modules that it calls."""

    name = "vitality"
    words = {
        **STANDARD_WORDS,
        **LABELS,
        **SENTENCES,
        **PAGE_WORDS,
        **IMPORT_WORDS,
        **old_formats.OLD_WORDS,
    }
    character = Character
    sheet = sheet_with_traits(Sheet)
    options = Options
    actions: tuple[type[Action], ...] = standard_actions(blows.Damage, healing.Heal, fatigue.Rest)
    common_actions = ("damage", "heal", "save", "first_aid", "afflict", "poison")
    results = tuple(result.value for result in dying.Save)
    secrets = Secrets()
    importer = IMPORTER
    effects = Effects()
    sight = Sight()

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def character_params(self) -> tuple[kit.Param, ...]:
        params = {param.name: param for param in super().character_params()}
        in_order = (params[name] for name in _ORDER_OF_STATE)
        return tuple(next(in_order) if name in _ORDER_OF_STATE else param for name, param in params.items())

    def status(self, character: Character, options: Options) -> dict[str, object]:
        return super().status(character, options) | {"max_vitality": character.most_points}

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card_of(character)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        return worsening.is_worse(before, after)

    def hit_point_dice(self, sheet: Mapping[str, object]) -> tuple[str, str] | None:
        dice = levels.dice_of_points(sheet)
        return ("max_vitality", dice) if dice else None

    def remedies(self) -> Remedies[Character, Options]:
        return Remedies(healing.Heal(amount=LIGHT_HEALING))

    def upgraded(self, stored: dict[str, object], options: Options) -> dict[str, object]:
        return old_formats.upgraded(stored, self.ailments.shipped(self))

    def due(self, character: Character, options: Options) -> Iterator[Due]:
        """Yield what a character has in store, in the order in which it is resolved at one instant."""
        yield from dazes.stun_dues(character)
        yield from kit.ailment_dues(character, [kit.AilmentKind.CONDITION])
        yield from boons.temporary_dues(character)
        yield from dying.dying_dues(character)
        yield from boons.fast_healing_dues(character)
        yield from fatigue.relief_dues(character, is_hour_apart=options.exhaustion_hour_apart)
        yield from healing.healing_dues(character)
        yield from dazes.knock_out_dues(character)
        yield from healing.recovery_dues(character)
        yield from kit.ailment_dues(character, [kit.AilmentKind.POISON])
        yield from kit.ailment_dues(character, [kit.AilmentKind.DISEASE])
        yield from fatigue.rest_dues(character)

    # What the standard rules leave to the game.

    def strike(self, character: Character, blow: Blow, table: Table) -> Character:
        return harm.strike(character, table, blow)

    def after_change(self, before: Character, after: Character, table: Table) -> Character:
        return aftermath.after_scores_moved(before, after, table)

    def with_points_regained(self, character: Character, points: int) -> Character:
        return replace(character, vitality=character.vitality + points)

    def stabilise(self, character: Character, table: Table) -> Character:
        return dying.stabilise(character, table)

    def die(self, character: Character) -> Character:
        return dying.die(character)

    def fight(self, character: Character) -> Character:
        return harm.fight(character)


RULES = Vitality()

__all__ = ["RULES"]
