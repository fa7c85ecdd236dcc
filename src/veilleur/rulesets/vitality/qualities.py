"""A creature's special qualities are read here, from a list such as `DR 5/silver, immunity to fire, evasion`."""

import re

from veilleur import kit
from veilleur.rulesets.vitality.traits import LONGEST_BYPASS, DamageType

_SPELLINGS = {
    DamageType.ACID: r"acide?",
    DamageType.COLD: r"cold(?! iron)|(?<!fer )froid",
    DamageType.ELECTRICITY: r"electricity|electrical|lightning|[ée]lectricit[ée]|foudre",
    DamageType.FIRE: r"fire|feu",
    DamageType.SONIC: r"sonics?|sons?|soniques?",
}
_TYPE = rf"\b(?:{'|'.join(_SPELLINGS.values())})\b"
_SMALL_WORDS = r"(?:(?:to|aux?|[àa]|la|le|les|contre|du|de)\s|l['’]){0,3}"
_AND = r"(?:,?\s(?:and|et|or|ou)\s|,\s?)"
_TYPES = rf"{_TYPE}(?:{_AND}{_SMALL_WORDS}{_TYPE}){{0,4}}"
_POINTS = r"\s?:?\s?\(?(?P<points>[0-9]{1,3})\b(?!d[0-9])\)?"

_REDUCTION = re.compile(
    rf"\b(?:damage reduction|r[ée]duction des? d[ée]g[âa]ts|(?-i:DR|RD)){_POINTS}"
    r"\s?/ ?(?P<bypass>[^,;.()\t\n]{0,80})",
    re.I,
)
_FAST_HEALING = re.compile(rf"\b(?:fast healing|gu[ée]rison (?:acc[ée]l[ée]r[ée]e|rapide)){_POINTS}", re.I)
_REGENERATION = re.compile(rf"\br[ée]g[ée]n[ée]ration{_POINTS}(?:\s?\((?P<unless>[^()]{{1,80}})\))?", re.I)
_EVASION = re.compile(
    r"\b(?P<improved>improved evasion|esquive (?:extraordinaire|surnaturelle))|\b[ée]vasion\b|\besquive totale", re.I
)
# The older books put the types first: `acid and fire resistance 20`.
_TYPES_FIRST = re.compile(
    rf"(?<!to )(?<!and )(?P<types>(?:{_TYPE}(?:, {_TYPE}){{0,3}},? and )?{_TYPE}) (?:resistance{_POINTS}|immunity)",
    re.I,
)
_NOT_KEPT = re.compile(
    rf"\b(?:(?:spell resistance|r[ée]sistance [àa] la magie|(?-i:SR|RM))\s?:?\s?\(?[0-9]{{1,3}}\)?"
    rf"|vuln[ée]rab\w{{2,7}} {_SMALL_WORDS}{_TYPES}|{_TYPE} vulnerability|magic immunity)",
    re.I,
)
_LIST = r"\s?:?\s?(?P<list>(?:(?!\b(?:immun|r[ée]sist|vuln[ée]r|weakness|faiblesse))[^;\t\n]){0,300})"
_IMMUNITIES = re.compile(rf"\bimmun\w{{1,6}}{_LIST}", re.I)
_RESISTANCES = re.compile(rf"\br[ée]sist\w{{0,5}}{_LIST}", re.I)
_RESISTANCE = re.compile(rf"(?:^|{_AND}|(?<=[0-9)])\s){_SMALL_WORDS}(?P<types>{_TYPES}){_POINTS}", re.I)
_ONE_TYPE = re.compile(rf"\W{{0,3}}{_SMALL_WORDS}{_TYPE}(?: damage| poison)?\W{{0,3}}", re.I)
_OTHER_IMMUNITY = re.compile(
    r"\b(?:poisons?|diseases?|maladies?|paralysi[se]|sleep|sommeil|stunning|[ée]tourdissement|magi[ce]|critical hits"
    r"|coups critiques|weapon damage|d[ée]g[âa]ts des armes|mind-affecting|effets mentaux|fear|terreur)\b",
    re.I,
)


def _types_in(text: str) -> list[str]:
    return [kind.value for kind, spelling in _SPELLINGS.items() if re.search(rf"\b(?:{spelling})\b", text, re.I)]


class Qualities:
    """This gathers what the rules can use of a creature's qualities, and what they recognise and cannot use."""

    def __init__(self) -> None:
        self.figures: dict[str, object] = {}
        self.resist: dict[str, int] = {}
        self.immune: list[str] = []
        self.not_kept: list[str] = []

    def read(self, text: str) -> None:
        """Add the qualities that a text lists. Each one that is read is taken out, so that none is read twice."""
        text = _REDUCTION.sub(self._take_reduction, text)
        text = _REGENERATION.sub(self._take_regeneration, text)
        text = _FAST_HEALING.sub(self._take_fast_healing, text)
        text = _EVASION.sub(self._take_evasion, text)
        text = _NOT_KEPT.sub(self._take_unusable, text)
        text = _TYPES_FIRST.sub(self._take_protection, text)
        for listed in _RESISTANCES.finditer(text):
            for resistance in _RESISTANCE.finditer(listed["list"]):
                self._take_protection(resistance)
        for listed in _IMMUNITIES.finditer(text):
            self._take_immunities(listed)

    def values(self) -> dict[str, object]:
        """Return the sheet's values, under their public names."""
        lists = {"resist": self.resist, "immune": sorted(set(self.immune))}
        return self.figures | {key: value for key, value in lists.items() if value}

    def notes(self) -> list[kit.Phrase]:
        """Return what the preview says of the qualities that were assumed or left out."""
        notes = []
        if "regeneration" in self.figures and "regeneration_stopped_by" not in self.figures:
            notes.append(kit.phrase("import.regeneration_assumed"))
        if self.not_kept:
            notes.append(kit.phrase("import.not_kept", qualities=" · ".join(dict.fromkeys(self.not_kept))))
        return notes

    def _take_reduction(self, found: re.Match[str]) -> str:
        if "damage_reduction" in self.figures:
            return self._take_unusable(found)
        self.figures["damage_reduction"] = int(found["points"])
        bypass = " ".join(found["bypass"].split())[:LONGEST_BYPASS]
        if any(char.isalnum() for char in bypass):
            self.figures["bypassed_by"] = bypass
        return ";"

    def _take_regeneration(self, found: re.Match[str]) -> str:
        self.figures.setdefault("regeneration", int(found["points"]))
        if found["unless"]:
            self.figures.setdefault("regeneration_stopped_by", _types_in(found["unless"]))
            if not re.fullmatch(_TYPES, found["unless"].strip(), re.I):
                return self._take_unusable(found)
        return ";"

    def _take_fast_healing(self, found: re.Match[str]) -> str:
        self.figures.setdefault("fast_healing", int(found["points"]))
        return ";"

    def _take_evasion(self, found: re.Match[str]) -> str:
        self.figures["evasion"] = True
        return self._take_unusable(found) if found["improved"] else ";"

    def _take_unusable(self, found: re.Match[str]) -> str:
        self.not_kept.append(" ".join(found[0].split()))
        return ";"

    def _take_protection(self, found: re.Match[str]) -> str:
        for kind in _types_in(found["types"]):
            if found["points"]:
                self.resist.setdefault(kind, int(found["points"]))
            else:
                self.immune.append(kind)
        return ";"

    def _take_immunities(self, found: re.Match[str]) -> None:
        for item in re.split(_AND, found["list"]):
            if _ONE_TYPE.fullmatch(item):
                self.immune += _types_in(item)
        others = _OTHER_IMMUNITY.findall(found["list"])
        if others:
            self.not_kept.append(f"{found[0].split()[0]} ({', '.join(others)})")
