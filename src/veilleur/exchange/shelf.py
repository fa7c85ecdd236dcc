"""Finding a creature by its name, among the GM's own and those that come with the game."""

import re
from collections.abc import Sequence
from itertools import chain

from veilleur.base.errors import AmbiguousName, InvalidInput, Translated, phrase
from veilleur.base.text import fold, nearest
from veilleur.campaign.bestiary import BestiaryFile, Encounter, Sheet
from veilleur.wording.translator import Translator

MOST_LISTED = 40
_MOST_WORDS = 10
_MOST_CANDIDATES = 12
_MOST_CHOICES = 20
_SHORTEST_SUGGESTING = 3
_CLOSE = 0.75
_PLURALS = (("s", ""), ("x", ""), ("aux", "al"), ("ves", "f"), ("ies", "y"), ("es", ""))
_COUNT_FIRST = re.compile(r"([0-9]{1,4}) ?[x×]? (.+)")


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.split(r"[-\s'’]+", text) if fold(word)][:_MOST_WORDS]


def _singulars(text: str) -> list[str]:
    """Return what a name may be in the singular, the likeliest first: `rats géants`, `chevaux`, `dire wolves`."""
    return [
        " ".join(
            word.removesuffix(plural) + one if word.endswith(plural) else word.removesuffix("s")
            for word in _words(text)
        )
        for plural, one in _PLURALS
    ]


def _is_plural_of(text: str, name: str) -> bool:
    """Tell whether each word is the name's own, or its plural: `nuées de rats`, `ours noirs`."""
    typed, own = _words(text), _words(name)
    pairs = zip(typed, own, strict=False)
    return len(typed) == len(own) and all(one in (word, *_singulars(word)) for word, one in pairs)


class Shelf:
    """A bestiary's file with the game's creatures behind it. One of the GM's hides its namesake in either language."""

    def __init__(self, file: BestiaryFile, say: Translator) -> None:
        self.file = file
        self._say = say
        self._creatures = say.game.creatures()
        self._shipped = self._creatures.names()
        self._spellings = {each: name for name in self._shipped for each in self._creatures.spellings(name)}
        self._by_key = {fold(each): name for each, name in self._spellings.items()}
        self._own_keys = file.keys()

    def shipped(self, text: str) -> Translated | None:
        """Return the game's creature that has this name, even if one of the GM's hides it."""
        return self._by_key.get(fold(text))

    def is_own(self, name: str) -> bool:
        """Tell whether the GM's file has a creature of this very name."""
        return fold(name) in self._own_keys

    def _key_of(self, text: str) -> str | None:
        """Return the folded name of the creature that answers to this one."""
        if self.is_own(text):
            return fold(text)
        shipped = self.shipped(text)
        if shipped is None:
            return None
        names = self._say.render(shipped), shipped.english, shipped.french
        return fold(next(filter(self.is_own, names), names[0]))

    def shipped_count(self) -> int:
        """Return how many of the game's creatures are not hidden."""
        return sum(not (self.is_own(each.english) or self.is_own(each.french)) for each in self._shipped)

    def name_of(self, text: str) -> str | None:
        """Return the name under which the GM sees the creature that has this whole name, in either language."""
        key = self._key_of(text)
        return None if key is None else self._name(key)

    def _name(self, key: str) -> str:
        own = self.file.creature(key) if key in self._own_keys else None
        return own["name"] if own else self._say.render(self._by_key[key])

    def sheet(self, name: str) -> Sheet:
        """Return the creature whose name `name_of`, `search` or `find` gave."""
        own, shipped = self.file.creature(name), self.shipped(name)
        if own:
            return own
        assert shipped is not None
        return {"name": name, **self._creatures.sheet(shipped, self._say.render), "foe": True}

    def search(self, words: Sequence[str], most: int = MOST_LISTED) -> list[str]:
        """Return the first names that hold every word, in either language.

        The very name comes first, then those that start with the first word. Of equals, the GM's own come first.
        """
        parts = [fold(word) for word in words[:_MOST_WORDS]] or [""]
        ranked = []
        for spelling in {*self._own_keys, *self._by_key}:
            if all(part in spelling for part in parts):
                key = self._key_of(spelling) or spelling
                is_inexact, starts_otherwise = spelling != "".join(parts), not spelling.startswith(parts[0])
                ranked.append((is_inexact, starts_otherwise, key not in self._own_keys, spelling != key, key))
        keys = dict.fromkeys(key for *_, key in sorted(ranked))
        return [self._name(key) for key in list(keys)[:most]]

    def loose_search(self, text: str) -> list[str]:
        """Return the names that hold these words or, if none does, their singular."""
        return next(filter(None, (self.search(each.split()) for each in (text, *_singulars(text)))), [])

    def suggestions(self, text: str, most: int) -> list[str]:
        """Return the creature that has this name, and those that have a word that starts as each of its words does."""
        if len(fold(text)) < _SHORTEST_SUGGESTING:
            return []
        starts = _singulars(text)[0].split()

        def fits(name: str) -> bool:
            shipped = self.shipped(name)
            spellings = self._creatures.spellings(shipped) if shipped else (name,)
            words = [word for spelling in spellings for word in _words(spelling)]
            return all(any(word.startswith(start) for word in words) for start in starts)

        found = [self.named(text), *filter(fits, self.loose_search(text))]
        return list(dict.fromkeys(filter(None, found)))[:most]

    def count_and_name(self, text: str) -> tuple[int | None, str]:
        """Read `6 goblins`. A creature whose own name starts with a number is not counted by it."""
        counted = _COUNT_FIRST.fullmatch(text)
        if counted is None or self.name_of(text):
            return None, text
        return int(counted[1]), counted[2]

    def named(self, text: str) -> str | None:
        """Return the name of the creature that is given in full, in the singular or the plural."""
        shipped = (each for each in self._spellings if fold(each)[:2] == fold(text)[:2] and _is_plural_of(text, each))
        return next(filter(None, map(self.name_of, chain((text,), _singulars(text), shipped))), None)

    def find(self, text: str) -> str:
        """Return the name that is meant: by the whole of it, by it in the plural, or by a part of it."""
        if name := self.named(text):
            return name
        found = self.search(_singulars(text)[0].split()) or self.loose_search(text)
        if len(found) > 1:
            raise AmbiguousName("ambiguous_name", text=text, candidates=found[:_MOST_CANDIDATES])
        if not found:
            raise self.unknown(text)
        return found[0]

    def unknown(self, text: str, others: Sequence[str] = ()) -> InvalidInput:
        """Return the error for a name that nothing has, with the name that it may be a slip for."""
        keys = sorted({*self._own_keys, *self._by_key})
        if len(keys) <= _MOST_CHOICES:
            return InvalidInput("unknown_creature", text=text, choices=[*self.search(()), *others])
        close = nearest(text, [*(key for key in keys if key[0] == fold(text)[:1]), *others], _CLOSE)
        mend = phrase("mend.nearest", word=self.name_of(close) or close) if close else phrase("bestiary.mend")
        return InvalidInput("unknown_creature", text=text, mend=mend)

    def as_shown(self, encounter: Encounter) -> Encounter:
        """Return a stored encounter, whose names may be in another language, with those that the GM sees."""
        counts: dict[str, int] = {}
        for name, count in encounter.creatures.items():
            shown = self.name_of(name) or name
            counts[shown] = counts.get(shown, 0) + count
        return Encounter(encounter.name, counts, [self.name_of(name) or name for name in encounter.allies])

    def encounters(self) -> list[Encounter]:
        """Return every encounter, as the GM sees it."""
        return [self.as_shown(each) for each in self.file.encounters()]
