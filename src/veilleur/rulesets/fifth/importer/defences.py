"""A line of resistances, immunities or vulnerabilities. What holds only at times is never taken as plain."""

import re
from itertools import takewhile

from msgspec import Struct

from veilleur import kit

# Each name is matched whole, without its case, accents and spaces.
_TYPES = {
    "acid": "acides?",
    "bludgeoning": "contondante?s?",
    "cold": "froids?",
    "fire": "feu",
    "force": "force",
    "lightning": "foudre|electricite|electriques?",
    "necrotic": "necrotiques?",
    "piercing": "per(?:for|c)ante?s?",
    "poison": "poisons?",
    "psychic": "psychiques?",
    "radiant": "radiante?s?",
    "slashing": "tranchante?s?",
    "thunder": "tonnerre",
}
_CONDITIONS = {
    "blinded": "blind|aveuglee?s?",
    "charmed": "charm|charmee?s?",
    "deafened": "deaf|assourdie?s?",
    "exhaustion": "exhausted|epuisement|epuisee?s?",
    "frightened": "effrayee?s?|terrorisee?s?",
    "grappled": "agrippee?s?|empoignee?s?",
    "incapacitated": "neutralisee?s?|incapabledagir",
    "invisible": "invisibles",
    "paralyzed": "paralysis|paralysed|paralysee?s?|paralysie",
    "petrified": "petrifiee?s?|petrification",
    "poisoned": "empoisonnee?s?",
    "prone": "(?:jetee?)?aterre",
    "restrained": "entravee?s?",
    "stunned": "etourdie?s?",
    "unconscious": "inconsciente?s?",
}
_TERM = re.compile("|".join(f"(?P<{key}>{key}|{others})" for key, others in (_TYPES | _CONDITIONS).items()))
_WEAPON_TYPES = frozenset(("bludgeoning", "piercing", "slashing"))

_OUT_OF_BRACKETS = r"(?![^()]{0,200}\))"
_CLAUSE_END = re.compile(f";{_OUT_OF_BRACKETS}")
_ITEM_END = re.compile(rf"((?:[,/&]|\b(?:and|or|et|ou)\b){_OUT_OF_BRACKETS})", re.I)
_FILLER = re.compile(r"\b(?:damages?|d[ée]g[âa]ts?|dommages?|[ée]tats?|des?|du|aux?|les?|la|to)\b|\b[dl]['’]", re.I)
_NOTHING = re.compile(r"\W*(?:none|aucune?s?|n/a)?\W*", re.I)
_QUALIFIER = re.compile(
    r"\W*(?:from|while|when|if|that|except|unless|against|with|in|non|not|sauf|si|quand|lorsqu\w*|tant|contre|issus"
    r"|provenant|inflig\w+|par|qui|hormis|except[ée]"
    r"|d['’](?:attaques?|armes?|origine)|des (?:attaques|armes))(?:\b|magi)",
    re.I,
)
_EXCEPTION = re.compile(r"\b(?:except[ée]?|but|other than|sauf|hormis|exception|autres? que|one of|choi\w+)\b", re.I)


class Defences(Struct, frozen=True, kw_only=True):
    """What a line gives."""

    types: tuple[str, ...]
    conditions: tuple[str, ...]
    caveats: tuple[str, ...]
    """The parts of the line that are conditional or unknown, as they were written."""


class _Item(Struct, frozen=True, kw_only=True):
    """What stands between two commas."""

    text: str
    joint: str
    """The comma or the conjunction before it."""
    term: str | None
    """The type or the condition, if that is all that it says."""
    mentions: tuple[str, ...]


def term_of(text: str) -> str | None:
    """Return the key of a damage type or of a condition, from its English or French name."""
    found = _TERM.fullmatch(kit.fold(_FILLER.sub(" ", text)))
    return found.lastgroup if found else None


def read_defences(text: str) -> Defences:
    """Read what follows the label of a line, such as `cold; piercing and slashing from nonmagical attacks`."""
    terms: list[str] = []
    caveats: list[str] = []
    for clause in _clauses(kit.plain_signs(text)):
        items = _items(clause)
        doubtful = _doubtful(items)
        terms += [item.term for index, item in enumerate(items) if item.term and index not in doubtful]
        if doubtful:
            first, *others = (items[index] for index in sorted(doubtful))
            caveats.append((first.text + "".join(item.joint + item.text for item in others)).strip(" ."))
    return Defences(
        types=tuple(term for term in dict.fromkeys(terms) if term in _TYPES),
        conditions=tuple(term for term in dict.fromkeys(terms) if term in _CONDITIONS),
        caveats=tuple(caveats),
    )


def _clauses(text: str) -> list[str]:
    """Cut a line at its semicolons, but for those that stand where a comma or a space should."""
    clauses: list[str] = []
    for clause in _CLAUSE_END.split(text):
        items = _items(clause)
        if not items:
            continue
        is_only_qualifier = _QUALIFIER.match(clause) and not any(item.mentions for item in items)
        if clauses and is_only_qualifier:
            clauses[-1] += f" {clause.strip()}"
            continue
        is_qualified = any(not item.term and _WEAPON_TYPES.intersection(item.mentions) for item in items)
        while is_qualified and clauses and term_of(clauses[-1]) in _WEAPON_TYPES:
            clause = f"{clauses.pop()},{clause}"
        clauses.append(clause)
    return clauses


def _items(clause: str) -> list[_Item]:
    items: list[_Item] = []
    joint = ""
    for index, piece in enumerate(_ITEM_END.split("" if _NOTHING.fullmatch(clause) else clause)):
        if index % 2 or _NOTHING.fullmatch(piece):
            joint += piece
            continue
        term = term_of(piece)
        words = re.findall(r"[àa] terre|[^\W\d]+", piece, re.I)
        mentions = (term,) if term else tuple(filter(None, map(term_of, words)))
        items.append(_Item(text=piece, joint=joint, term=term, mentions=mentions))
        joint = ""
    return items


def _doubtful(items: list[_Item]) -> set[int]:
    """Return the places of the items that are no plain terms, and of those that their words may bear on."""
    doubtful: set[int] = set()
    for index, item in enumerate(items):
        if item.term:
            continue
        is_the_rest_of_one = index - 1 in doubtful and not item.mentions
        doubtful.add(index)
        if _EXCEPTION.search(item.text.partition("(")[0]):  # all damage but force, psychic and radiant
            doubtful.update(range(index, len(items)))
        mentions = item.mentions
        if not mentions and index and not is_the_rest_of_one and _QUALIFIER.match(item.text):
            mentions = items[index - 1].mentions
            doubtful.add(index - 1)
        if mentions and not (mentions[0] in _CONDITIONS and "(" in item.text):
            doubtful.update(_reach(items, index, mentions[0]))
    return doubtful


def _reach(items: list[_Item], index: int, term: str) -> list[int]:
    """Return the places of the items that share the qualifier of a term."""
    if term in _WEAPON_TYPES and not re.search(r"\b(?:while|when|tant|quand|lorsqu\w*)\b", items[index].text, re.I):
        return [place for place, item in enumerate(items) if item.term in _WEAPON_TYPES]
    family = _TYPES if term in _TYPES else _CONDITIONS
    if _QUALIFIER.match(items[index].text) and items[index].mentions:  # it comes first: nonmagical fire and cold
        return list(takewhile(lambda place: items[place].term in family, range(index + 1, len(items))))
    return [place for place in range(index) if items[place].term in family]
