"""The 3.5 rules with their standard hit points, and those of PF1 as an option."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.parts.srd35 import boons, dazes, fatigue, levels
from veilleur.parts.srd35.game import Blow
from veilleur.parts.srd35.importing import Importer
from veilleur.parts.srd35.importing.words import WORDS as IMPORT_WORDS
from veilleur.parts.srd35.rules import StandardRules, standard_actions
from veilleur.parts.srd35.traits import sheet_with_traits
from veilleur.parts.srd35.words import STANDARD_WORDS
from veilleur.parts.srd35.worsening import standard_troubles
from veilleur.rulesets.d20 import counts, display, dying, harm, healing
from veilleur.rulesets.d20.character import Action, Character, Due, Options, Table
from veilleur.rulesets.d20.edits import edit
from veilleur.rulesets.d20.remedies import Remedies
from veilleur.rulesets.d20.sheet import Sheet, create
from veilleur.rulesets.d20.words import WORDS


class D20(StandardRules[Character, Options]):
    """Declares the game to Veilleur. The rules themselves are in the modules that it calls."""

    name = "d20"
    words = {**hit_points.WORDS, **STANDARD_WORDS, **IMPORT_WORDS, **WORDS}
    character = Character
    sheet = sheet_with_traits(Sheet)
    options = Options
    actions: tuple[type[Action], ...] = (*standard_actions(harm.Damage, healing.Heal, healing.Rest), harm.Strain)
    common_actions = ("damage", "heal", "save", "first_aid", "afflict", "poison")
    secrets = display.Secrets()
    sight = display.Sight()
    house_rules = dying.HouseRules()
    journeys = healing.Journeys()
    importer = Importer(hit_points_key="max_hp")

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def status(self, character: Character, options: Options) -> dict[str, object]:
        status = super().status(character, options) | {"max_hp": character.most_points}
        del status["subdual"]  # it is `nonlethal` here
        return status

    @cached_property
    def player_visible_keys(self) -> tuple[str, ...]:
        return tuple(key for key in super().player_visible_keys if key != "subdual")

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card_of(character, options)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        if before.dead or after.dead:
            return not before.dead
        then, now = ((each.missing_hp, each.fatigue, *standard_troubles(each)) for each in (before, after))
        return any(new > old for old, new in zip(then, now, strict=True))

    def hit_point_dice(self, sheet: Mapping[str, object]) -> tuple[str, str] | None:
        dice = levels.dice_of_points(sheet)
        return ("max_hp", dice) if dice else None

    def remedies(self) -> Remedies:
        return Remedies()

    def due(self, character: Character, options: Options) -> Iterator[Due]:
        """Yield what a character has in store, in the order in which it is resolved at one instant."""
        yield from dazes.stun_dues(character)
        yield from kit.ailment_dues(character, [kit.AilmentKind.CONDITION])
        yield from boons.temporary_dues(character)
        yield from dying.dying_dues(character)
        yield from boons.fast_healing_dues(character)
        yield from fatigue.relief_dues(character)
        yield from healing.healing_dues(character)
        yield from dazes.knock_out_dues(character)
        yield from kit.ailment_dues(character, [kit.AilmentKind.POISON])
        yield from kit.ailment_dues(character, [kit.AilmentKind.DISEASE])
        yield from fatigue.rest_dues(character)

    # What the standard rules leave to the game.

    def strike(self, character: Character, blow: Blow, table: Table) -> Character:
        return harm.strike(character, blow, table)

    def after_change(self, before: Character, after: Character, table: Table) -> Character:
        after = dying.with_hp_moved(before, after)
        return after if after.dead else dying.aftermath(before, after, table)

    def with_points_regained(self, character: Character, points: int) -> Character:
        return replace(character, hp=character.hp + points)

    def stabilise(self, character: Character, table: Table) -> Character:
        return dying.stabilise(character, table)

    def die(self, character: Character) -> Character:
        return dying.die(character)

    def fight(self, character: Character) -> Character:
        return counts.fight(character)

    def with_rest_counted(self, character: Character) -> Character:
        return counts.with_counts_in_step(character)


RULES = D20()

__all__ = ["RULES"]
