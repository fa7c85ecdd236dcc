"""The trait by which a creature heals as its turn starts."""

import re

from msgspec import Struct

from veilleur.rulesets.fifth.importer.defences import read_defences

_POINTS = r"(?:hit ?points?|hp|points? de vie|pv)\b"
_AMOUNT = re.compile(
    rf"\b(?:regains|recovers|heals|r[ée]cup[èe]re|regagne|r[ée]g[ée]n[èe]re) ([0-9]{{1,3}}) {_POINTS}", re.I
)
_AT_TURN_START = re.compile(r"(?:start|beginning) of [\w ]{0,20}turn|d[ée]but de [\w ]{0,20}tour", re.I)
_NEEDS_A_POINT = re.compile(
    rf"\b(?:if|as long as|while|provided|s['’]|si|tant qu|à condition)[\w'’ ]{{1,40}}?"
    rf"(?:at least|au moins) (?:1|one|un) {_POINTS}",
    re.I,
)
_CONDITION = re.compile(r"\b(?:if|unless|while|as long as|and|si|s['’]ils?|tant|et|sauf|lorsqu\w*|quand)\b", re.I)
_EXCEPTION = re.compile(r"\b(?:unless|not|(?:is|does)n['’]t|sauf|pas|ni)\b", re.I)
_STOP = re.compile(
    r"\b(?:takes|has taken|took|subit|a subi|re[çc]oit) (?P<types>.{1,200}?)"
    r"(?:,? (?:this trait|its regen|ce trait|cette (?:capacit|aptitude)|sa r[ée]g[ée]n|since|depuis)|,? it "
    r"|, l['’]effet|\.|$)",
    re.I,
)
_OUTLIVES_ZERO = re.compile(
    r"(?:dies|destroyed) only|only dies|ne meurt qu|meurt (?:uniquement|seulement)|détruite? qu", re.I
)


class Regeneration(Struct, frozen=True, kw_only=True):
    """The figures of the trait."""

    amount: int
    stopped_by: tuple[str, ...]
    needs_hp: bool
    provisos: tuple[str, ...]
    """The words that say where it does not work."""
    also_stopped_by: tuple[str, ...]
    """What stops it and is no plain type of damage, as it was written."""


def read_regeneration(text: str) -> Regeneration | None:
    """Read the trait's text. With None, it has no fixed amount, or works only in some place or state."""
    text = " ".join(text.split())
    sentences = re.split(r"(?<=\.) ", text)
    first = next((each for each in sentences if _AMOUNT.search(each) and _AT_TURN_START.search(each)), "")
    amount = _AMOUNT.search(first)
    if amount is None:
        return None
    rest = _NEEDS_A_POINT.sub("", first)
    condition = _CONDITION.search(rest)
    if condition and not _EXCEPTION.search(rest, condition.start()):
        return None
    stop = _STOP.search(text, text.index(first))
    if stop and _AMOUNT.search(re.sub(" (?:only|que|seulement)", "", text[stop.end() :].partition(". ")[0])):
        return None  # some damage lessens it
    stopping = read_defences(stop["types"] if stop else "")
    provisos = [each for each in sentences if each != first and _EXCEPTION.search(each) and not _is_known(each)]
    if condition and (opening := _CONDITION.search(first)):
        provisos.insert(0, first[opening.start() :])
    return Regeneration(
        amount=int(amount[1]),
        stopped_by=stopping.types,
        needs_hp=rest != first or not _OUTLIVES_ZERO.search(text),
        provisos=tuple(proviso.strip(" .") for proviso in provisos),
        also_stopped_by=stopping.caveats,
    )


def _is_known(sentence: str) -> bool:
    return bool(_STOP.search(sentence) or _OUTLIVES_ZERO.search(sentence))
