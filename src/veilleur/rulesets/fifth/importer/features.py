"""What a creature has besides its plain figures, gathered in the same way from a block, an actor or a cell."""

import re

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.rulesets.fifth.bestiary.reminders import reminder_of
from veilleur.rulesets.fifth.importer.defences import read_defences
from veilleur.rulesets.fifth.importer.regeneration import read_regeneration
from veilleur.rulesets.fifth.importer.uses import Use, spell_slots, spells_a_day, use_in_name
from veilleur.rulesets.fifth.sheet import LONGEST_CAVEAT, MOST_CAVEATS

REGENERATION = re.compile(r"r[ée]g[ée]n[ée]ration", re.I)

_LABELS = {
    "resist": ("Resistance", "Résistance"),
    "immune": ("Immunity", "Immunité"),
    "immune_to": ("Immunity", "Immunité"),
    "vulnerable": ("Vulnerability", "Vulnérabilité"),
}
_CHOICE = re.compile(r"\b(?:or|ou)\b", re.I)
_LONGEST_NAME = 60
_MOST_COUNTERS = 60


def shortened(text: str, longest: int) -> str:
    """Return a text on one line, cut to a length."""
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def _spellings(name: str | kit.Translated) -> set[str]:
    return set(map(kit.fold, (name,) if isinstance(name, str) else (name.english, name.french)))


class Features:
    """Gathers defences, regeneration, counters and caveats. A caveat's label is in the language of its text."""

    def __init__(self, is_french: bool = False) -> None:
        self.is_french = is_french
        self._lists: dict[str, list[str]] = {}
        self._regeneration: dict[str, object] = {}
        self._uses: list[Use] = []
        self._caveats: list[str | kit.Phrase] = []

    def add_defences(self, key: str, text: str) -> None:
        """Read the list of `resist`, `immune`, `vulnerable` or `immune_to`. Either immunity may hold both kinds."""
        defences = read_defences(text)
        label = _LABELS[key][self.is_french]
        if _CHOICE.search(text) and not any(map(_CHOICE.search, defences.caveats)):  # fire or cold, by its breed
            self.add_caveat(text, label)
            return
        self._extend("immune" if key == "immune_to" else key, defences.types)
        if key in ("immune", "immune_to"):
            self._extend("immune_to", defences.conditions)
        elif defences.conditions:
            self.add_caveat(text, label)
        for caveat in defences.caveats:
            self.add_caveat(caveat, label)

    def add_trait(self, name: str, text: str = "") -> None:
        """Read a trait or an action: the limit in its name, its regeneration or its reminder, and its spells."""
        if use := use_in_name(kit.plain_signs(name)):
            self.add_use(use)
        elif REGENERATION.search(name):
            self._add_regeneration(name.strip(" ."), text)
        elif word := reminder_of(name):
            self.recall(kit.phrase(f"monster.caveat.{word}"))
        self.add_spells(text)

    def add_spells(self, text: str) -> None:
        """Read the spell slots of a text, and its lists of spells that are cast so many times a day."""
        for use in (*spell_slots(text), *spells_a_day(text)):
            self.add_use(use)

    def add_use(self, use: Use) -> None:
        """Add a counter. Of two that have one name, the first is kept."""
        name = shortened(use.name, _LONGEST_NAME) if isinstance(use.name, str) else use.name
        spellings = _spellings(name)
        is_new = not any(spellings & _spellings(other.name) for other in self._uses)
        if is_new and all(spellings) and len(self._uses) < _MOST_COUNTERS:
            self._uses.append(replace(use, name=name))

    def add_caveat(self, text: str, label: str = "") -> None:
        """Keep for the card something that the rules will not apply."""
        colon = " : " if self.is_french else ": "
        self.recall(shortened(colon.join(filter(None, (label, text.strip()))), LONGEST_CAVEAT))

    def recall(self, caveat: str | kit.Phrase) -> None:
        """Keep a caveat as it is. A phrase will be in the GM's language, and must be short enough for the card."""
        if caveat not in self._caveats and len(self._caveats) < MOST_CAVEATS:
            self._caveats.append(caveat)

    def give_to(self, draft: Draft) -> None:
        """Put all that was gathered on a sheet, and name the caveats in its preview."""
        draft.values |= self._lists | self._regeneration
        if self._uses:
            draft.values["counters"] = {
                use.name: f"{use.most - min(max(use.spent, 0), use.most)}/{use.most} {use.refill}".strip()
                for use in self._uses
            }
        if self._caveats:
            draft.values["caveats"] = list(self._caveats)
            draft.note(*(kit.phrase("import.caveat", text=caveat) for caveat in self._caveats))

    def _extend(self, key: str, terms: tuple[str, ...]) -> None:
        if terms:
            self._lists[key] = list(dict.fromkeys((*self._lists.get(key, ()), *terms)))

    def _add_regeneration(self, name: str, text: str) -> None:
        # A bracket after the name says when it holds: in one form only.
        regeneration = None if "(" in name else read_regeneration(text)
        if regeneration is None:
            self.add_caveat(text, name)
            return
        self._regeneration = {"regeneration": regeneration.amount, "regeneration_needs_hp": regeneration.needs_hp}
        self._extend("regeneration_stopped_by", regeneration.stopped_by)
        for proviso in regeneration.provisos:
            self.add_caveat(proviso, name)
        for cause in regeneration.also_stopped_by:
            self.add_caveat(cause, "Régénération bloquée par" if self.is_french else "Regeneration stopped by")
