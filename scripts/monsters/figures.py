"""Reads a monster's own figures from the English document."""

import re
from collections.abc import Mapping

from monsters.harms import TYPES
from monsters.powers import read_power
from monsters.source import Block, Pair, Passage
from veilleur.base.text import plain_signs
from veilleur.rulesets.fifth.bestiary.monsters import Monster, Regeneration
from veilleur.rulesets.fifth.bestiary.ratings import xp_of
from veilleur.rulesets.fifth.bestiary.reminders import reminder_of

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_CAVEATS = {
    "Draconic Origin": "draconic_origin",
    "vampire master": "vampire_master",
    "Mind Blank": "mind_blank",
    "Bless": "blessed_piercing",
}
"""A defence that holds one of these names is not a plain one."""


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, plain_signs(text).replace(",", ""))
    assert found, text
    return int(found[found.lastindex or 0])


def _listed(text: str | None) -> list[str]:
    return [each.strip() for each in re.split("[,;]", text or "") if each.strip()]


def _plain(text: str | None) -> tuple[str, ...]:
    return tuple(each.lower() for each in _listed(text) if " " not in each)


def _caveats(block: Block) -> tuple[str, ...]:
    defences = [*_listed(block.resistances), *_listed(block.immunities), *_listed(block.vulnerabilities)]
    partial = [next(word for name, word in _CAVEATS.items() if name in each) for each in defences if " " in each]
    return (*partial, *filter(None, (reminder_of(each.name) for each in block.passages())))


def _xp(printed: str) -> int:
    """The rating gives the XP, as for a pasted block. At 0 it does not, since a harmless creature is worth none."""
    rating = printed.split()[0]
    return (rating != "0" and xp_of(rating)) or _number(r"XP (\d+)|(\d+) XP", printed)


def _named_figures(text: str | None) -> dict[str, int]:
    """Read `30 ft., Fly 60 ft. (hover)` or `Stealth +4`. What holds in one shape only is left to the book."""
    figures = {}
    for each in _listed(text):
        found = re.match(r"(\D*?) ?\+?(\d+)", each)
        if found and "form only" not in each:
            name = "hover" if "hover" in each else found[1].lower().replace(" ", "_") or "walk"
            figures[name] = int(found[2])
    return figures


def _regeneration(block: Block) -> Regeneration | None:
    text = next((each.text for each in block.passages() if each.name == "Regeneration"), None)
    if text is None:
        return None
    return Regeneration(
        points=_number(r"regains (\d+)", text),
        stopped_by=tuple(kind.lower() for kind in re.findall(TYPES, text)),
        needs_hp="at least 1" in text,
    )


def read_monster(pair: Pair, twins: Mapping[Passage, Passage], spells: Mapping[str, str]) -> Monster:
    """Return a monster, with the French names of its twin."""
    block, french = pair.english, pair.french
    abilities = {key: block.abilities[key] for key in _ABILITIES}
    senses, immunities = _named_figures(block.senses), _plain(block.immunities)
    passive_perception = senses.pop("passive_perception")
    return Monster(
        name=(block.name, french.name),
        page=(_number(r"\d+", block.page), _number(r"\d+", french.page)),
        kind=(block.size_type, french.size_type),
        challenge=block.cr.split()[0],
        xp=_xp(block.cr),
        ac=int(block.ac),
        max_hp=_number(r"\d+", block.hp),
        hit_dice=re.findall(r"\d+d\d+", block.hp)[0],
        initiative=_number(r"[-+]\d+", block.initiative),
        scores=tuple(each.score for each in abilities.values()),
        saves={key: each.save for key, each in abilities.items() if each.save != (each.score - 10) // 2},
        speeds=_named_figures(block.speed),
        senses=senses,
        passive_perception=passive_perception,
        skills=_named_figures(block.skills),
        resist=_plain(block.resistances),
        immune=tuple(each for each in immunities if re.fullmatch(TYPES, each, re.I)),
        vulnerable=_plain(block.vulnerabilities),
        immune_to=tuple(each for each in immunities if not re.fullmatch(TYPES, each, re.I)),
        caveats=_caveats(block),
        regeneration=_regeneration(block),
        legendary_actions=_number(r"\d+", block.legendary_actions.intro) if block.legendary_actions else 0,
        powers=tuple(read_power(passage, twin, block, spells) for passage, twin in twins.items()),
    )
