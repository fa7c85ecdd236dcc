"""This rule set tracks health in ESPRI (espri-jdr.jimdo.com): three boxes, four afflictions, and gems from a bag."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from veilleur import kit
from veilleur.rulesets.espri import aggressions, care, contagion, display, gems, worsening
from veilleur.rulesets.espri.advice import WeighSpending
from veilleur.rulesets.espri.ailments import Ailments
from veilleur.rulesets.espri.character import FOUR_SEASONS, Character, Due, Grade, Options, Table, World
from veilleur.rulesets.espri.effects import Effects
from veilleur.rulesets.espri.house_rules import HouseRules
from veilleur.rulesets.espri.labels import LABELS, RECORDS
from veilleur.rulesets.espri.page_words import PAGE_WORDS
from veilleur.rulesets.espri.recap import Recap
from veilleur.rulesets.espri.sentences import SENTENCES
from veilleur.rulesets.espri.sheet import Sheet, create, edit
from veilleur.rulesets.espri.sight import Sight
from veilleur.rulesets.espri.world import WorldRules


class Espri(kit.RuleSet[Character, Options, World]):
    """The rule set declares ESPRI's sheet, actions and wording, and hands each job to the module that does it."""

    name = "espri"
    words = {**LABELS, **SENTENCES, **PAGE_WORDS, **RECORDS.words}
    character = Character
    sheet = Sheet
    sheet_state = ("afflictions",)
    options = Options
    former_defaults: ClassVar[Mapping[str, object]] = {"stop_for_healers": False}
    world = World
    actions = (
        aggressions.Resist,
        aggressions.Expose,
        care.Treat,
        care.Attend,
        care.Spell,
        contagion.Isolate,
        gems.GiveHarmony,
        gems.MoveRupture,
        gems.MoveGems,
        care.NameSequela,
    )
    advisers = (WeighSpending,)
    has_spending = True
    common_actions = ("resist", "treat", "attend", "spell", "expose", "harmony")
    results = tuple(grade.value for grade in Grade)
    colours = display.COLOURS
    blocks = kit.Blocks(figure="intensity", before_figure=("intensity", "intensité"))
    ailments = Ailments()
    house_rules = HouseRules()
    world_rules = WorldRules()
    recap = Recap()
    effects = Effects()
    sight = Sight()

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def status(self, character: Character, options: Options) -> dict[str, object]:
        seasons = {season.value: character.season_score(season) for season in FOUR_SEASONS}
        return super().status(character, options) | seasons

    def remedies(self) -> "kit.Remedies[Character, Options, World]":
        from veilleur.rulesets.espri.remedies import Remedies

        return Remedies()

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card(character)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        """Tell whether a character has died, filled a box or had one reopen. A sequela comes of a recovery."""
        if after.dead:
            return not before.dead
        if len(after.boxes) != len(before.boxes):
            return len(after.boxes) > len(before.boxes)
        return any(old.remission and not new.remission for old, new in zip(before.boxes, after.boxes, strict=True))

    def due(self, character: Character, options: Options) -> Iterable[Due]:
        return worsening.box_dues(character)


RULES = Espri()
