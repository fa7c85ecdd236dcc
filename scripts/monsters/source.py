"""Reads the extracted documents, and mends the few entries that the extraction cut in the wrong place."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, json

from veilleur.base.text import plain_signs
from veilleur.rulesets.fifth.bestiary.powers import Section

_NO_NAME = re.compile(r"DD \d+|The bag .*|While in .*|Forbiddance|Défense d'entrer")
"""These were taken for names, and are a part of the entry above."""
_RUN_ON = re.compile(
    r"\s+((?:Hand Crossbow|Nightmare Haunting) \([^)]*\)|(?:Second|Third) Roar|(?:Deux|Trois)ième rugissement)\. "
)
"""These names were taken for a part of the entry above."""


class Entry(Struct, frozen=True):
    """A trait or an action, as extracted."""

    name: str
    description: str


class Passage(Struct, frozen=True):
    """A trait or an action, with its name apart from the brackets that follow it."""

    section: Section
    name: str
    brackets: str
    text: str


class Score(Struct, frozen=True):
    """One ability."""

    score: int
    save: int


class Legendary(Struct, frozen=True):
    """The legendary actions."""

    intro: str
    options: list[Entry]


class Block(Struct, frozen=True):
    """One monster in one language."""

    name: str
    page: str
    size_type: str
    ac: str
    hp: str
    initiative: str
    cr: str
    speed: str
    senses: str
    skills: str | None
    resistances: str | None
    immunities: str | None
    vulnerabilities: str | None
    abilities: dict[str, Score]
    traits: list[Entry]
    actions: list[Entry]
    bonus_actions: list[Entry]
    reactions: list[Entry]
    legendary_actions: Legendary | None

    def passages(self) -> list[Passage]:
        """Return its traits and actions, in order."""
        legendary = self.legendary_actions.options if self.legendary_actions else []
        sections = zip(Section, (self.traits, self.actions, self.bonus_actions, self.reactions, legendary), strict=True)
        return [_passage(section, entry) for section, entries in sections for entry in _mended(entries)]


class Pair(Struct, frozen=True):
    """One monster in both languages."""

    english: Block
    french: Block


class Source(Struct, frozen=True):
    """All that is read."""

    pairs: list[Pair]
    spells: dict[str, str]
    """The French name of each spell."""


def _mended(entries: list[Entry]) -> list[Entry]:
    mended: list[Entry] = []
    for entry in entries:
        if _NO_NAME.fullmatch(entry.name):
            mended[-1] = Entry(mended[-1].name, f"{mended[-1].description}\n\n{entry.name}. {entry.description}")
        else:
            parts = [entry.name, *_RUN_ON.split(entry.description)]
            mended += map(Entry, parts[::2], parts[1::2])
    return mended


def _passage(section: Section, entry: Entry) -> Passage:
    name, *brackets = re.split(r" \(| (?=\d/)", plain_signs(entry.name), maxsplit=1)
    # A column may end in the middle of a word, or of a sentence.
    text = re.sub(r"(?<=[a-z])-\n\n(?=[a-z])", "", entry.description.removesuffix("\n\nAnimals"))
    paragraphs = re.split(r"(?<=[.:])\n\n", text)
    return Passage(section, name, "".join(brackets), "\n".join(map(plain_signs, paragraphs)))


def _blocks(path: Path) -> Iterator[Block]:
    for line in path.read_text("utf-8").replace("’", "'").splitlines():
        yield json.decode(line, type=Block)


def read_source(folder: Path) -> Source:
    """Return the monsters, paired by `names.csv`, and the names of the spells."""
    english, french = (
        {block.name: block for block in _blocks(folder / f"monsters_{lang}.jsonl")} for lang in ("en", "fr")
    )
    rows = list(csv.DictReader((folder / "names.csv").read_text("utf-8").replace("’", "'").splitlines()))
    return Source(
        [Pair(english[row["en"]], french[row["fr"]]) for row in rows if row["kind"] == "monster"],
        {row["en"]: row["fr"] for row in rows if row["kind"] == "spell"},
    )
