"""Health in the fifth edition, by its System Reference Documents 5.2.1 and 5.1."""

from collections.abc import Iterator, Mapping

from veilleur import kit
from veilleur.parts import damage_types, hit_points, hunger, levels, rests, saves
from veilleur.rulesets.fifth import afflicting, care, display, exposure, harm, resting, spells, worsening
from veilleur.rulesets.fifth.ailments import Ailments, Effects
from veilleur.rulesets.fifth.bestiary.words import WORDS as BESTIARY_WORDS
from veilleur.rulesets.fifth.character import Action, Character, Due, Table
from veilleur.rulesets.fifth.deprivation import Journeys, deprivation_dues
from veilleur.rulesets.fifth.dying import DeathSaveResult, dying_dues
from veilleur.rulesets.fifth.edits import create, edit
from veilleur.rulesets.fifth.exhaustion import Exhaust
from veilleur.rulesets.fifth.fights import Fights
from veilleur.rulesets.fifth.hardship_words import HARDSHIP_WORDS
from veilleur.rulesets.fifth.hit_dice import SpendHitDice
from veilleur.rulesets.fifth.importer import Importer, tidied
from veilleur.rulesets.fifth.importer.words import IMPORT_WORDS
from veilleur.rulesets.fifth.labels import LABELS
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import SavingThrow
from veilleur.rulesets.fifth.secrets import Secrets, Sight
from veilleur.rulesets.fifth.sentences import SENTENCES
from veilleur.rulesets.fifth.sheet import Sheet, hit_point_dice
from veilleur.rulesets.fifth.terms import RECORDS
from veilleur.rulesets.fifth.vitals import with_maximum


class HouseRules(kit.HouseRules[Character, Options, kit.Nothing]):
    """Only one of the two editions lets exhaustion halve the maximum."""

    def on_changed(self, character: Character, table: Table) -> Character:
        return with_maximum(character, table)


class Fifth(kit.RuleSet[Character, Options, kit.Nothing]):
    """The rule set declares the game's sheet, actions and wording, and hands each job to the module that does it."""

    name = "fifth"
    words = {
        **damage_types.WORDS,
        **saves.WORDS,
        **hit_points.WORDS,
        **levels.WORDS,
        **rests.WORDS,
        **hunger.WORDS,
        **RECORDS.words,
        **spells.WORDS,
        **IMPORT_WORDS,
        **LABELS,
        **SENTENCES,
        **HARDSHIP_WORDS,
        **BESTIARY_WORDS,
    }
    character = Character
    sheet = Sheet
    sheet_state = ("hp",)
    options = Options
    actions: tuple[type[Action], ...] = (
        harm.Damage,
        care.Heal,
        care.Bolster,
        SavingThrow,
        afflicting.Afflict,
        afflicting.Relieve,
        care.Stabilize,
        resting.Rest,
        SpendHitDice,
        resting.Interrupt,
        resting.Wake,
        hunger.Supplies,
        exposure.Poison,
        exposure.Infect,
        exposure.Hazard,
        exposure.Cure,
        Exhaust,
        care.ReduceMax,
        care.KnockOut,
        care.Revive,
        care.LevelUp,
    )
    common_actions = ("damage", "heal", "save", "afflict", "relieve", "stabilize", "rest")
    results = tuple(result.value for result in (*DeathSaveResult, exposure.StingResult.FAILURE_BY_5))
    variables = {"level": "level", "niveau": "level"}
    has_advantage = True
    house_rules = HouseRules()
    effects = Effects()
    ailments = Ailments()
    blocks = kit.Blocks(
        test_die="1d20",
        critical="critical",
        afflict="afflict",
        with_source=("charmed", "frightened", "grappled"),
        tidied=tidied,
    )
    fights = Fights()
    journeys = Journeys()
    secrets = Secrets()
    sight = Sight()
    importer = Importer()

    def due(self, character: Character, options: Options) -> Iterator[Due]:
        """Yield all that the character has in store, in the order in which the rules resolve it at one instant."""
        yield from kit.ailment_dues(character, (kit.AilmentKind.CONDITION,))
        yield from dying_dues(character)
        yield from deprivation_dues(character, options)
        yield from resting.rest_dues(character)

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        return worsening.is_worse(before, after)

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card(character, options)

    def creatures(self) -> kit.Creatures[Character]:
        from veilleur.rulesets.fifth.bestiary.creatures import Creatures

        return Creatures()

    def remedies(self) -> kit.Remedies[Character, Options, kit.Nothing]:
        from veilleur.rulesets.fifth.remedies import Remedies  # only advice needs them

        return Remedies()

    def hit_point_dice(self, sheet: Mapping[str, object]) -> tuple[str, str] | None:
        dice = hit_point_dice(sheet)
        return ("own_max_hp", dice) if dice else None


RULES = Fifth()
