"""The GM's bestiary and encounters. The campaigns of one game share them, and none changes until they are used."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import AmbiguousName, Conflict, InvalidInput, Refused, StorageError
from veilleur.base.text import fold
from veilleur.builtin.party import sheet_params, values_of
from veilleur.campaign import bestiary_files
from veilleur.campaign.bestiary import BestiaryFile, Change, Encounter, Sheet
from veilleur.campaign.bestiary_files import opened_bestiary
from veilleur.campaign.service import UNGUARDED, Guard
from veilleur.exchange.bestiary_file import HOW_MANY, NAME, as_creature
from veilleur.exchange.party_import import Reading
from veilleur.exchange.shelf import MOST_LISTED, Shelf
from veilleur.game.answers import Dice
from veilleur.model.party import Character
from veilleur.model.scene import known_counters
from veilleur.session import declarations
from veilleur.session.session import Session
from veilleur.values import describe_value
from veilleur.values.gauge_codecs import fitted
from veilleur.values.names import stem_of
from veilleur.views.cards import Advice
from veilleur.views.questions import Outcome
from veilleur.wording.translator import small

_FEWEST_LISTED = 6
"""With no search, the game's creatures only fill the list up to so many."""
_MOST_FIGURES_SHOWN = 5
_MOST_NAMED = 12
_KEPT_OF_IDENTITY = ("name", "gender", "notes", "block", "counters")
_MOST_NAMESAKES = 4


class Creature(Struct, frozen=True):
    """One creature of a bestiary."""

    name: str
    summary: str
    sheet: dict[str, Any]
    is_shipped: bool = False
    """It comes with the game, and cannot be discarded."""


class BestiaryListing(Struct, frozen=True, kw_only=True):
    """The first creatures that a search has found, and every encounter."""

    size: int
    """How many creatures the whole bestiary holds."""
    creatures: list[Creature]
    encounters: list[Encounter]
    shipped: int = 0
    """How many of the creatures come with the game."""
    difficulties: dict[str, str] = {}
    """How hard each encounter is for the party, in words and by its name, in a game that can tell."""
    last_change: str = ""
    """What an undo would take back, in words."""
    has_vanished: bool = False
    """Its file is gone, and its backups are not."""


class Kept(Struct, frozen=True):
    """The names under which some characters were kept, and those of them that took another creature's place."""

    kept: list[str]
    replaced: list[str]


def _check_room(bestiary: BestiaryFile, sheets: Sequence[Sheet]) -> None:
    new = {fold(sheet["name"]) for sheet in sheets if bestiary.creature(sheet["name"]) is None}
    if new and bestiary.size() + len(new) > limits.CREATURES:
        raise Refused("bestiary_full", most=limits.CREATURES)


def _a_few(names: list[str]) -> list[str]:
    return names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"]


def _find_encounter(shelf: Shelf, text: str) -> Encounter:
    encounters = shelf.encounters()
    found = [each for each in encounters if fold(each.name) == fold(text)]
    found = found or [each for each in encounters if fold(each.name).startswith(fold(text))]
    if len(found) > 1:
        raise AmbiguousName("ambiguous_name", text=text, candidates=[each.name for each in found[:12]])
    if not found:
        raise InvalidInput("unknown_encounter", text=text, choices=[each.name for each in encounters])
    return found[0]


class Bestiary:
    """The bestiary of a session's game. It is the GM's alone, and has an undo of its own, apart from the journal's."""

    def __init__(self, session: Session) -> None:
        with session.explaining():
            session.viewer.require_gm()
        self.session = session
        self.game = session.rules.name
        self.reader = session.reader()

    @contextmanager
    def _shelf(self, *, write: bool = False) -> Iterator[Shelf]:
        with self.session.explaining(), opened_bestiary(self.game, write=write) as file:
            yield Shelf(file, self.reader.say)

    def listing(self, search: str = "") -> BestiaryListing:
        """Return the creatures whose name holds these words, and the encounters."""
        with self._shelf() as shelf:
            own_count, shipped_count = shelf.file.size(), shelf.shipped_count()
            if search.strip():
                names = shelf.loose_search(search)
            else:
                names = shelf.search((), min(max(own_count, _FEWEST_LISTED), MOST_LISTED))
            encounters, change = shelf.encounters(), shelf.file.last_change()
            return BestiaryListing(
                size=own_count + shipped_count,
                creatures=[self._creature(shelf, name) for name in names],
                encounters=encounters,
                shipped=shipped_count,
                difficulties=self._difficulties(shelf, encounters),
                last_change=self._in_words(change, shelf.file) if change else "",
                has_vanished=bestiary_files.has_vanished(self.game),
            )

    def namesakes(self, text: str) -> tuple[str | None, list[Creature]]:
        """Return the creature that `add` would take for a name that is being typed, and a few that it may become."""
        try:
            with self._shelf() as shelf:
                _, name = shelf.count_and_name(text.strip())
                names = shelf.suggestions(name, _MOST_NAMESAKES)
                return shelf.named(name), [self._creature(shelf, each) for each in names]
        except StorageError:  # a damaged bestiary must not get in the way of typing a sheet
            return None, []

    def _creature(self, shelf: Shelf, name: str) -> Creature:
        sheet = shelf.sheet(name)
        return Creature(name, self._summary(sheet), sheet, not shelf.is_own(name))

    def difficulty(self, encounter: Encounter) -> str:
        """Return how hard an encounter is for the party, or an empty text in a game that cannot tell."""
        with self._shelf() as shelf:
            return self._difficulties(shelf, [shelf.as_shown(encounter)]).get(encounter.name, "")

    def _difficulties(self, shelf: Shelf, encounters: Sequence[Encounter]) -> dict[str, str]:
        creatures, difficulties = self.session.rules.creatures(), {}
        if not creatures.rates_encounters:
            return {}
        names = {name for encounter in encounters for name in encounter.creatures}
        sheets = {name: shelf.sheet(name) for name in names if shelf.name_of(name)}
        for encounter in encounters:
            members = [name for name, count in encounter.creatures.items() if name in sheets for _ in range(count)]
            foes = [sheets[name] for name in members if name not in encounter.allies]
            allies = [sheets[name] for name in members if name in encounter.allies]
            said = creatures.difficulty(foes, allies, self.reader.party.characters)
            difficulties[encounter.name] = self.reader.say.render(said)
        return difficulties

    def _in_words(self, change: Change, bestiary: BestiaryFile) -> str:
        """Say what the last change did, from what it found and what is there now."""
        done: dict[str, list[str]] = {}
        for name, sheet in change.creatures.items():
            verb = "added" if sheet is None else "replaced" if bestiary.creature(name) else "discarded"
            done.setdefault(verb, []).append(name)
        for name in change.encounters:
            done.setdefault("prepared" if bestiary.encounter(name) else "discarded", []).append(name)
        return " ".join(self.reader.say(f"bestiary.change.{verb}", names=_a_few(names)) for verb, names in done.items())

    def undo(self, seen: str = "") -> str:
        """Take back the last change, and return it in words. With those that were `seen`, no other is taken back."""
        with self.session.explaining(), opened_bestiary(self.game, write=True) as bestiary:
            change = bestiary.last_change()
            if change is None:
                raise Refused("bestiary_unchanged")
            words = self._in_words(change, bestiary)
            if seen and seen != words:
                raise Conflict("bestiary_moved_on")
            bestiary.undo()
        return words

    def check(self) -> None:
        """Read the whole file, and raise `StorageError` if it is damaged."""
        with self.session.explaining():
            bestiary_files.check(self.game)

    def back_up(self) -> None:
        """Make a backup that is never pruned. A damaged bestiary gets none, and keeps those that it has."""
        with self.session.explaining():
            bestiary_files.back_up(self.game)

    def restore(self, backup: Path | None = None) -> tuple[Path | None, Path | None]:
        """Put a backup, by default the latest sound one, in its place. Return it, and where the file now is."""
        with self.session.explaining():
            return bestiary_files.restore(self.game, backup)

    def _summary(self, sheet: Sheet) -> str:
        say, own = self.reader.say, self.session.rules.sheet_type().__struct_fields__
        if summary := self.session.rules.creatures().summary(sheet):
            return say.render(summary)
        given = [each for each in sheet_params(say.game) if each.attribute in own and each.name in sheet]
        figures = [f"{small(say.label(each, 'add'))} {describe_value(each, sheet[each.name], say)}" for each in given]
        return ", ".join(figures[:_MOST_FIGURES_SHOWN])

    def keep(self, who: Sequence[str]) -> Kept:
        """Keep these characters as foes, unhurt and without their numbers."""
        with self.session.explaining():
            names = self.reader.values.names
            whole = " ".join(map(str, who))  # a name of several words may be typed without quotation marks
            texts = [whole] if names.candidates(whole) else map(str, who)
            sheets = [self._sheet_of(character) for text in texts for character in names.several(text)]
            if not sheets:
                raise InvalidInput("who_needed")
            with opened_bestiary(self.game, write=True) as bestiary:
                _check_room(bestiary, sheets)
                bestiary.keep_creatures(sheets)
        return Kept(list(dict.fromkeys(sheet["name"] for sheet in sheets)), bestiary.change.replaced)

    def _sheet_of(self, character: Character) -> Sheet:
        rules = self.session.rules
        values = values_of(rules, rules.effects.without_effects(character), self.reader.party.options)
        values |= {"name": stem_of(character.name) or character.name, "counters": known_counters(character.counters)}
        wanted = {*rules.sheet_type().__struct_fields__, *_KEPT_OF_IDENTITY} - set(rules.sheet_state)
        given = [each for each in sheet_params(rules) if each.attribute in wanted]
        said = [each for each in given if values[each.attribute] not in (each.default, ())]
        return as_creature(self.reader.values.written_fields(said, values))

    def take_in(self, reading: Reading, *, dry_run: bool) -> Advice:
        """Keep the creatures and the encounters of an import, all or none, and return how it was read."""
        say, sheets = self.reader.say, [as_creature(sheet) for sheet in reading.step["characters"]]
        with self._shelf(write=not dry_run) as shelf:
            bestiary = shelf.file
            replaced = [sheet["name"] for sheet in sheets if bestiary.creature(sheet["name"])]
            _check_room(bestiary, sheets)
            new_names = {fold(sheet["name"]) for sheet in sheets}
            for name in (name for encounter in reading.encounters for name in encounter.creatures):
                if fold(name) not in new_names and shelf.name_of(name) is None:
                    raise InvalidInput("unknown_creature", text=name, choices=[sheet["name"] for sheet in sheets])
            known = {fold(encounter.name) for encounter in bestiary.encounters()}
            replaced += [encounter.name for encounter in reading.encounters if fold(encounter.name) in known]
            if not dry_run:
                bestiary.keep_creatures(sheets)
                with_new_ones = Shelf(bestiary, say)
                for encounter in reading.encounters:
                    self._keep_encounter(with_new_ones, encounter)
        notes = [say("bestiary.imported", count=len(sheets), encounters=len(reading.encounters))]
        if replaced:
            notes.append(say("bestiary.replaced", count=len(replaced), names=_a_few(replaced)))
        return replace(reading.preview, notes=(*notes, *reading.preview.notes))

    def prepare(self, wanted: declarations.Prepare) -> Encounter:
        """Set how many an encounter has of these creatures, and on which side. Its other creatures stay."""
        with self._shelf(write=True) as shelf:
            old = shelf.as_shown(shelf.file.encounter(wanted.name) or Encounter(wanted.name, {}))
            given = {shelf.find(text): count for text, count in self._pairs(shelf, wanted.creatures)}
            allies = [name for name in old.allies if fold(name) not in map(fold, given)]
            if wanted.ally:
                allies += given
            return self._keep_encounter(shelf, Encounter(old.name, old.creatures | given, allies))

    def _pairs(self, shelf: Shelf, creatures: object) -> list[tuple[str, int]]:
        values = self.reader.values
        if isinstance(creatures, Mapping):
            return [(values.value(NAME, name), values.value(HOW_MANY, count)) for name, count in creatures.items()]
        pairs = []
        for part in filter(str.strip, re.split("[,;+]", str(creatures))):
            count, name = shelf.count_and_name(values.value(NAME, part))
            pairs.append((name, values.value(HOW_MANY, 1 if count is None else count)))
        return pairs

    def _keep_encounter(self, shelf: Shelf, given: Encounter) -> Encounter:
        """Store an encounter, each creature under its very name. One that is left with nobody goes."""
        bestiary, given = shelf.file, shelf.as_shown(given)
        counts = {name: count for name, count in given.creatures.items() if count}
        encounter = Encounter(given.name, counts, [name for name in counts if fold(name) in map(fold, given.allies)])
        if sum(counts.values()) > limits.CHARACTERS_IN_FIGHT:
            raise Refused("fight_too_large", most=limits.CHARACTERS_IN_FIGHT)
        if counts and not bestiary.encounter(given.name) and bestiary.encounter_count() >= limits.ENCOUNTERS:
            raise Refused("too_many_encounters", most=limits.ENCOUNTERS)
        bestiary.set_encounter(given.name, encounter if counts else None)
        return encounter

    def discard(self, name: str, *, encounter: bool) -> str:
        """Take out the creature, or the encounter, with this whole name, and return that name."""
        with self._shelf(write=True) as shelf:
            encounters = shelf.encounters()
            creature = None if encounter else shelf.name_of(name)
            if creature and shelf.is_own(creature):
                users = [each.name for each in encounters if creature in each.creatures]
                if users and not shelf.shipped(creature):  # else the game's own takes its place
                    raise Refused("creature_in_use", name=creature, encounters=users)
                shelf.file.set_creature(creature, None)
                return creature
            for each in encounters:
                if fold(each.name) == fold(name):
                    shelf.file.set_encounter(each.name, None)
                    return each.name
            if creature:
                raise Refused("creature_shipped", name=creature)
            raise shelf.unknown(name, [each.name for each in encounters])

    def summon(self, wanted: declarations.Summon, guard: Guard = UNGUARDED) -> Outcome:
        """Add some of one creature to the party, as one action."""
        with self._shelf() as shelf:
            count, name = shelf.count_and_name(wanted.name)
            sheet = shelf.sheet(shelf.find(name)) | {"count": wanted.count or (1 if count is None else count)}
        # As with `add`, several alike are foes. One alone is what its sheet says.
        sheet["foe"] = not wanted.ally and (sheet["count"] > 1 or sheet.get("foe", True))
        placed = {"hidden": wanted.hidden, "offstage": wanted.offstage, "group": wanted.group}
        sheet |= {key: value for key, value in placed.items() if value}
        return self._add({"action": "add_all", "dice": Dice.AUTO}, [sheet], wanted.rolled, guard)

    def start(self, wanted: declarations.Start, guard: Guard = UNGUARDED) -> Outcome:
        """Start an encounter as one action: its creatures come on stage in its group, and initiative is asked."""
        with self._shelf() as shelf:
            encounter = _find_encounter(shelf, wanted.name)
            placed = {"group": encounter.name} | ({"hidden": True} if wanted.hidden else {})
            allies = set(map(fold, encounter.allies))
            sheets = [
                shelf.sheet(shelf.find(name)) | placed | {"count": count, "foe": fold(name) not in allies}
                for name, count in encounter.creatures.items()
            ]
        # A campaign that never asks must not start to, and nobody wants to roll for each goblin's hit points.
        dice = Dice.AUTO if self.session.configure({})["dice"] == Dice.AUTO else Dice.PLAYERS
        step: dict[str, object] = {"action": "add_to_fight", "name": encounter.name, "dice": dice}
        if wanted.opening:
            step["opening"] = True
        return self._add(step, sheets, wanted.rolled, guard)

    def _add(self, step: dict[str, object], sheets: list[Sheet], rolled: bool, guard: Guard) -> Outcome:
        sheets = [fitted(sheet, self.session.rules.character_params(), self.reader.say) for sheet in sheets]
        step |= {"characters": sheets, "numbered": True}
        return self.session.apply(step | {"rolled": True} if rolled else step, guard=guard)
