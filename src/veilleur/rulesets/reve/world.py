"""This module describes the camp as a whole: the hour, the astral number, and whether anyone is guarding it."""

from collections.abc import Sequence

from msgspec import Struct

from veilleur import kit
from veilleur.rulesets.reve import astrology
from veilleur.rulesets.reve.character import AstralNumber, Character, Options, Party, Stage, Table, World
from veilleur.rulesets.reve.hours import CALENDAR, hour_at


class EditableWorld(Struct, frozen=True, kw_only=True):
    """Of the world, the GM can set only today's astral number."""

    astral_number: AstralNumber | None = None


class WorldRules(kit.WorldRules[Character, Options, World]):
    """The camp is unguarded when all of its latest watchers have dozed off, are unconscious or are dead."""

    editable = EditableWorld

    def can_affect_others(self, character: Character) -> bool:
        """Tell whether a doze may have to be timed, which settles the day's astral number for everyone."""
        watch, roster = character.watch, character.roster
        if watch and (watch.timed or watch.checked or watch.stage in (Stage.STARS, Stage.LUCK)):
            return True
        return roster is not None and roster.timed

    def summary_of(self, character: Character) -> bool | None:
        """Tell whether a watcher of the camp's latest watch has left their post. The answer is None for the others."""
        return character.has_left_post if character.in_latest_watch and not character.offstage else None

    def status(self, world: World, now: int, summaries: Sequence[bool | None]) -> dict[str, object]:
        """Return the world's public status."""
        watchers_dozed = [dozed for dozed in summaries if dozed is not None]
        return {
            "hour": hour_at(now).value,
            "unguarded": bool(watchers_dozed) and all(watchers_dozed),
            "astral_number": astrology.known_number(world, now // kit.DAY),
        }

    def card(self, party: Party) -> kit.Card:
        """Return the camp's card: day or night, today's astral number, and a warning while nobody is guarding it."""
        word = kit.phrase("camp.night" if CALENDAR.is_night(party.now) else "camp.day")
        figures: tuple[kit.Figure, ...] = ()
        number = astrology.known_number(party.world, party.now // kit.DAY)
        if number is not None:
            figures = (kit.Figure(kit.phrase("field.astral_number"), number),)
        if not _is_unguarded_now([character for character in party.characters if not character.offstage]):
            return kit.Card(word=word, figures=figures)
        warning = kit.Tag(kit.phrase("field.unguarded"), kit.Tone.BAD)
        return kit.Card(word=word, tone=kit.Tone.BAD, figures=figures, tags=(warning,))

    def edit(self, world: World, changes: kit.Edits, table: Table) -> World:
        """Set or clear today's astral number."""
        today = table.now // kit.DAY
        number = changes.value("astral_number", astrology.known_number(world, today))
        return astrology.with_number(world, today, number)


def _is_unguarded_now(characters: Sequence[Character]) -> bool:
    """Tell whether the camp is unguarded right now, whereas the status's `unguarded` lasts until the next watch."""
    watchers = [character for character in characters if character.in_latest_watch]
    if not watchers or any(character.watch for character in characters):
        return False
    return all(character.is_dozing or character.unconscious or character.dead for character in watchers)
