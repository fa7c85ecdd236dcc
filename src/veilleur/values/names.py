"""Finding characters by their names as typed."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from veilleur.core.errors import AmbiguousName, InvalidInput
from veilleur.core.party import Character
from veilleur.core.text import fold, plain_signs

_EVERYONE = frozenset(("all", "everyone", "tous", "toutes", "toutlemonde", "*"))
_THE_DEAD = frozenset(("dead", "thedead", "morts", "mortes", "lesmorts", "cadavres"))
_MOST_CANDIDATES_LISTED = 12
_NUMBERED = re.compile(r"(?P<stem>.*?\D) ?(?P<number>[0-9]{1,6})")
_RANGE = re.compile(r"(?P<stem>\D*?) ?(?P<first>[0-9]{1,6}) ?(?:-|\.\.|à|to) ?(?P<last>[0-9]{1,6})")


class Selection(Struct, frozen=True):
    """The characters that some names and patterns stand for."""

    ids: tuple[int, ...]
    """All of them, alive or dead: who is alive is only known when the order is played."""
    named: tuple[int, ...]
    """Those who were named outright, and not through `all` or a pattern."""
    if_dead: tuple[int, ...] = ()
    """Those who are meant only if they are dead."""


def numbers_in(text: str) -> list[str]:
    """Return the runs of digits, which `fold` alone would join: `gob 1 3` is not Gobelin 13."""
    return re.findall("[0-9]+", text)


def stem_of(name: str) -> str | None:
    """Return `Gobelin` for `Gobelin 2`, and None for a name without a number."""
    found = _NUMBERED.fullmatch(name)
    return found["stem"].strip() if found else None


class Names:
    """The names of one party."""

    def __init__(self, characters: Sequence[Character]) -> None:
        self.characters = characters

    @cached_property
    def by_fold(self) -> dict[str, Character]:
        return {fold(character.name): character for character in self.characters}

    @cached_property
    def by_id(self) -> dict[int, Character]:
        return {character.id: character for character in self.characters}

    def exactly(self, text: str) -> Character | None:
        """Return the character whose whole name this is, whatever its case and accents."""
        found = self.by_fold.get(fold(text))
        if found and numbers_in(found.name) == numbers_in(text):
            return found
        return None

    def starting(self, text: str) -> list[Character]:
        """Return all whose name starts so."""
        start = fold(text)
        return [character for key, character in self.by_fold.items() if start and key.startswith(start)]

    def candidates(self, text: str) -> list[Character]:
        """Return all whom a shortened name could mean. A number is never shortened: `gob 1` is not Gobelin 12."""
        exact = self.exactly(text)
        if exact:
            return [exact]
        numbers = numbers_in(text)
        found = [each for each in self.starting(text) if numbers_in(each.name)[: len(numbers)] == numbers]
        numbered = _NUMBERED.fullmatch(text.strip())
        if not found and numbered:
            found = [each for each in self.starting(numbered["stem"]) if numbers_in(each.name) == numbers]
        return found

    def one(self, text: str) -> Character:
        """Return the one character that is meant, or raise `InvalidInput`."""
        candidates = self.candidates(text)
        if not candidates:
            raise InvalidInput("unknown_character", text=text, choices=[each.name for each in self.characters])
        if len(candidates) > 1:
            names = [each.name for each in candidates[:_MOST_CANDIDATES_LISTED]]
            if len(candidates) > len(names):
                names.append("…")
            raise AmbiguousName("ambiguous_name", text=text, candidates=names)
        return candidates[0]

    def select(self, texts: Iterable[str]) -> Selection:
        """Read a list of names and patterns. A number alone goes with the name before it: `gob 1, 3`."""
        ids: list[int] = []
        named: list[int] = []
        if_dead: list[int] = []
        stem = None
        for typed in texts:
            text = typed
            if stem and typed[:1].isdigit() and not self.exactly(typed):
                text = f"{stem} {typed}"
            matched = self._pattern(text)
            if matched is None:
                matched = [self.one(text)]
                named.append(matched[0].id)
            elif fold(text) in _THE_DEAD:
                if_dead += [each.id for each in matched]
            ids += [each.id for each in matched]
            stem = stem_of(matched[-1].name) if matched else None
        seen: set[int] = set()
        for character_id in ids:
            if character_id in seen:
                raise InvalidInput("named_twice", who=self.by_id[character_id].name)
            seen.add(character_id)
        return Selection(tuple(ids), tuple(named), tuple(if_dead))

    def present(self, selection: Selection) -> list[Character]:
        """Return those whom a selection means as things stand: a pattern means the living, if it has any."""
        matched = [self.by_id[character_id] for character_id in selection.ids]
        named, if_dead = set(selection.named), set(selection.if_dead)
        meant = [each for each in matched if each.id in named or each.dead == (each.id in if_dead)]
        return meant or [each for each in matched if each.id not in if_dead]

    def several(self, text: str) -> list[Character]:
        """Return those whom one name or pattern means as things stand."""
        return self.present(self.select([text]))

    def _pattern(self, text: str) -> list[Character] | None:
        """Return those whom `all`, `dead`, `gob*` or `gob 1-3` takes in, and None for a plain name."""
        if text.endswith("*") and text != "*" and not any(each.name == text for each in self.characters):
            return self.starting(text) or [self.one(text)]
        if self.exactly(text):
            return None
        if fold(text) in _EVERYONE:
            return list(self.characters)
        if fold(text) in _THE_DEAD and not self.starting(text):
            return [each for each in self.characters if each.foe]
        span = _RANGE.fullmatch(plain_signs(text))
        if span and span["stem"] and int(span["first"]) <= int(span["last"]):
            stem = stem_of(self.one(f"{span['stem']} {span['first']}").name)
            wanted = range(int(span["first"]), int(span["last"]) + 1)
            alike = [each for each in self.characters if stem_of(each.name) == stem]
            return [each for each in alike if int(numbers_in(each.name)[-1]) in wanted]
        return None
