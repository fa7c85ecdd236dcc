"""This rule set tracks fatigue, sleep, night watches and wounds for Rêve de Dragon."""

from veilleur import kit
from veilleur.rulesets.reve import display
from veilleur.rulesets.reve.ailments import RECORDS, Ailments
from veilleur.rulesets.reve.bleeding import FirstAid, bleeding_dues
from veilleur.rulesets.reve.block_attacks import attacks_in
from veilleur.rulesets.reve.blows import Damage, Exert
from veilleur.rulesets.reve.body_words import BODY_WORDS
from veilleur.rulesets.reve.care import Heal, Tend
from veilleur.rulesets.reve.character import STUNNED, Character, Due, Options, Table, World
from veilleur.rulesets.reve.doze import TimeDoze
from veilleur.rulesets.reve.effects import Effects
from veilleur.rulesets.reve.fights import Fights
from veilleur.rulesets.reve.hours import CALENDAR
from veilleur.rulesets.reve.importer import Importer
from veilleur.rulesets.reve.importer.words import IMPORT_WORDS
from veilleur.rulesets.reve.journeys import Journeys
from veilleur.rulesets.reve.labels import LABELS
from veilleur.rulesets.reve.night import Night, roster_due
from veilleur.rulesets.reve.old_formats import OLD_WORDS, upgraded
from veilleur.rulesets.reve.page_words import PAGE_WORDS
from veilleur.rulesets.reve.plan import Plan
from veilleur.rulesets.reve.poison_entries import POISONS_AND_DISEASES
from veilleur.rulesets.reve.poisons import Cure, Poison, Remedy
from veilleur.rulesets.reve.recap import Recap
from veilleur.rulesets.reve.recovery import recovery_dues
from veilleur.rulesets.reve.resolution import Result
from veilleur.rulesets.reve.risk import Risk
from veilleur.rulesets.reve.secrets import Secrets
from veilleur.rulesets.reve.sentences import SENTENCES
from veilleur.rulesets.reve.sheet import Sheet, create, edit
from veilleur.rulesets.reve.sight import SIGHT_WORDS, Sight
from veilleur.rulesets.reve.sleep import Sleep, Wake, sleep_dues
from veilleur.rulesets.reve.tiring import Tire
from veilleur.rulesets.reve.watch import watch_due
from veilleur.rulesets.reve.watch_actions import CheckWatch, EndWatch, KeepWatch
from veilleur.rulesets.reve.world import WorldRules


class Reve(kit.RuleSet[Character, Options, World]):
    """This class declares the game to the core, and hands each hook to the module that does the work."""

    name = "reve"
    words = {
        **LABELS,
        **SENTENCES,
        **PAGE_WORDS,
        **SIGHT_WORDS,
        **BODY_WORDS,
        **IMPORT_WORDS,
        **OLD_WORDS,
        **RECORDS.words,
    }
    character = Character
    sheet = Sheet
    sheet_state = ("fatigue", "hurt")
    options = Options
    world = World
    actions = (
        Tire,
        Sleep,
        Wake,
        KeepWatch,
        Night,
        EndWatch,
        TimeDoze,
        CheckWatch,
        Damage,
        Exert,
        FirstAid,
        Tend,
        Heal,
        Poison,
        Remedy,
        Cure,
    )
    advisers = (Plan,)
    common_actions = ("damage", "first_aid", "tend", "tire", "watch", "poison")
    results = tuple(result.value for result in Result)

    ailments = Ailments()
    secrets = Secrets()
    world_rules = WorldRules()
    risk = Risk()
    recap = Recap()
    importer = Importer()
    effects = Effects()
    sight = Sight()
    blocks = kit.Blocks(attacks_in=attacks_in, figure="bonus", before_figure=("dom", "dommages", "dégâts", "damage"))
    fights = Fights()
    journeys = Journeys()

    def create(self, sheet: Sheet, table: Table) -> Character:
        """Make a new character from a sheet."""
        return create(sheet)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        """Apply the values that the GM sets by hand."""
        return edit(character, changes, table)

    def due(self, character: Character, options: Options) -> list[Due]:
        """Return what is in store. The next shift comes last, so that the hour which ends then is settled first."""
        dues: list[Due] = list(kit.ailment_dues(character, [kit.AilmentKind.CONDITION]))
        if character.body:
            dues += bleeding_dues(character)
        dues += kit.ailment_dues(character, POISONS_AND_DISEASES)
        if character.watch:
            dues.append(watch_due(character))
        dues += sleep_dues(character)
        if character.body:
            dues += recovery_dues(character)
        if character.roster:
            dues.append(roster_due(character.roster))
        return dues

    def remedies(self) -> "kit.Remedies[Character, Options, World]":
        """Return what can be done for a character."""
        from veilleur.rulesets.reve.remedies import Remedies

        return Remedies()

    def card(self, character: Character, options: Options) -> kit.Card:
        """Return a character's card."""
        return display.card(character, options)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        """Tell whether a character has died, lost points, taken a wound or a poison, or run out of boxes.

        Sleep and a watch's fatigue are no harm.
        """
        is_spent = after.is_exhausted and not before.is_exhausted
        if is_spent or (after.dead and not before.dead):
            return True
        if len(after.ills) > len(before.ills) or _malignity(after) > _malignity(before):
            return True
        if before.body is None or after.body is None:
            return False
        return after.body.is_worse_than(before.body)

    def calendar(self, options: Options) -> kit.Calendar:
        """Return the draconic calendar."""
        return CALENDAR

    def upgraded(self, stored: dict[str, object], options: Options) -> dict[str, object]:
        """Return a character of an older format in today's shape."""
        return upgraded(stored, self.ailments.shipped(self)[STUNNED])


def _malignity(character: Character) -> int:
    """Return that of all the plain poisons together, which rises when one gives way to a worse one of its name."""
    return sum(poison.malignity for poison in character.poisons)


RULES = Reve()
