"""Health in Anderia, a cousin of Chroniques Oubliées."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from veilleur import kit
from veilleur.parts import hit_points, hunger, levels, rests
from veilleur.parts.chroniques import Importer
from veilleur.parts.chroniques.words import IMPORT_WORDS
from veilleur.rulesets.anderia import (
    afflictions,
    checks,
    condition_actions,
    deprivation,
    disease,
    display,
    harm,
    recovery,
    worsening,
)
from veilleur.rulesets.anderia.ailments import Ailments
from veilleur.rulesets.anderia.character import Action, Character, Due, Table
from veilleur.rulesets.anderia.edits import create, edit
from veilleur.rulesets.anderia.effects import Effects
from veilleur.rulesets.anderia.fights import Fights
from veilleur.rulesets.anderia.house_rules import HouseRules
from veilleur.rulesets.anderia.journeys import Journeys
from veilleur.rulesets.anderia.labels import LABELS
from veilleur.rulesets.anderia.old_formats import OLD_WORDS, upgraded
from veilleur.rulesets.anderia.options import Fate, Options
from veilleur.rulesets.anderia.page_words import PAGE_WORDS
from veilleur.rulesets.anderia.resting import Rest, rest_dues
from veilleur.rulesets.anderia.secrets import Secrets
from veilleur.rulesets.anderia.sentences import SENTENCES
from veilleur.rulesets.anderia.sheet import Sheet, hit_point_dice
from veilleur.rulesets.anderia.sight import SIGHT_WORDS, Sight
from veilleur.rulesets.anderia.terms import Stat

NIGHTFALL = 20 * kit.HOUR


class Anderia(kit.RuleSet[Character, Options, kit.Nothing]):
    """The rule set declares Anderia's sheet, actions and wording, and hands each job to the module that does it."""

    name = "anderia"
    words = {
        **hit_points.WORDS,
        **levels.WORDS,
        **rests.WORDS,
        **hunger.WORDS,
        **LABELS,
        **SENTENCES,
        **PAGE_WORDS,
        **SIGHT_WORDS,
        **IMPORT_WORDS,
        **OLD_WORDS,
    }
    character = Character
    sheet = Sheet
    sheet_state = ("hp",)
    options = Options
    actions: tuple[type[Action], ...] = (
        harm.Damage,
        recovery.Heal,
        condition_actions.Afflict,
        condition_actions.Relieve,
        recovery.Stabilize,
        condition_actions.FirstAid,
        condition_actions.Extinguish,
        checks.Test,
        Rest,
        rests.Interrupt,
        rests.Wake,
        recovery.Surgery,
        recovery.RemoveScar,
        disease.Infect,
        disease.Remedy,
        disease.Cure,
        hunger.Supplies,
        levels.LevelUp,
    )
    common_actions = ("damage", "heal", "test", "afflict", "relieve", "first_aid")
    results = tuple(result.value for result in (*kit.TestResult, *Fate))
    variables = {
        **{stat.upper(): f"current_{stat}" for stat in Stat},
        "FOR": "current_str",
        "level": "level",
        "niveau": "level",
    }
    house_rules = HouseRules()
    importer = Importer()
    effects = Effects()
    sight = Sight()
    ailments = Ailments()
    blocks = kit.Blocks(test_die="1d20", flags=("temporary",))
    fights = Fights()
    journeys = Journeys()

    def __init__(self) -> None:
        self.secrets = Secrets(self.ailments.shipped(self))

    def due(self, character: Character, options: Options) -> Iterator[Due]:
        """Yield all that the character has in store, in the order in which the rules resolve it at one instant."""
        yield from deprivation.deprivation_dues(character)
        yield from afflictions.tick_dues(character, options)
        yield from harm.harm_dues(character)
        yield from afflictions.ending_dues(character)
        yield from kit.ailment_dues(character, (kit.AilmentKind.CONDITION,))
        yield from disease.disease_dues(character)
        yield from recovery.wound_dues(character, options)
        yield from rest_dues(character)

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def status(self, character: Character, options: Options) -> dict[str, object]:
        return super().status(character, options) | display.effect_status(character, options)

    @cached_property
    def player_visible_keys(self) -> tuple[str, ...]:
        return (*super().player_visible_keys, *display.EFFECT_FIGURES)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        return worsening.is_worse(before, after)

    def remedies(self) -> "kit.Remedies[Character, Options, kit.Nothing]":
        from veilleur.rulesets.anderia.remedies import Remedies

        return Remedies()

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card(character, options)

    def hit_point_dice(self, sheet: Mapping[str, object]) -> tuple[str, str] | None:
        dice = hit_point_dice(sheet)
        return ("max_hp", dice) if dice else None

    def calendar(self, options: Options) -> kit.Calendar:
        return kit.Calendar(round=options.round_seconds, dawn=options.dawn, night=(NIGHTFALL, options.dawn))

    def upgraded(self, stored: dict[str, object], options: Options) -> dict[str, object]:
        return upgraded(stored, self.ailments.shipped(self))


RULES = Anderia()
