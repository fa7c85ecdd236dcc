"""Reads one trait or action of the English document: its limit, attack, saves, multiattack and spells."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from monsters.harms import DAMAGE, HarmReader, damage_in, sentences
from monsters.source import Block, Passage
from veilleur.rulesets.fifth.bestiary.powers import Harm, Power, Save, Spell, Use

_ATTACK = re.compile(r"[\w ]*Attack Roll: ([-+]\d+)(?: to hit)?( \([^)]*\))?, (.*?)Hit: ")
_SAVE = re.compile(r"(\w+) Saving Throw: DC (\d+)([^.]*)\.")
_OUTCOME = re.compile(r"((?:First |Second |Subsequent )?Failures?(?: or Success| by 5 or More)?|Success|Hit or Miss): ")
_FAILURES = {
    "Failure": (),
    "First Failure": (),
    "Second Failure": ("second_failure",),
    "Failure by 5 or More": ("failure_by_5",),
}
_AREAS = {
    "cone": r"(\d+)- ?foot Cone",
    "line": r"(\d+)- ?foot- ?long",
    "emanation": r"(\d+)- ?foot Emanation",
    "sphere": r"(\d+)- ?foot- ?radius",
    "cube": r"(\d+)- ?foot Cube",
    "within": r"within (\d+) feet",
}
_CHOSEN_TARGET = re.compile(
    r"Grappled|Prone|Frightened|Charmed|or smaller|Humanoid|Hit Points|willing|starts its|space"
)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_HEADS = 5
_MORE_SPELLS = {
    "Augury": "Augure",
    "Calm Emotions": "Apaisement des émotions",
    "Command": "Injonction",
    "Cone of Cold": "Cône de froid",
    "Fly": "Vol",
    "Gaseous Form": "Forme gazeuse",
    "Harm": "Contamination",
    "Healing Word": "Mot de guérison",
    "Legend Lore": "Mythes et légendes",
    "Longstrider": "Grande foulée",
    "Mage Hand": "Main du mage",
    "Pass without Trace": "Passage sans trace",
    "Shield": "Bouclier",
    "Sleep": "Sommeil",
    "Telekinesis": "Télékinésie",
    "Wall of Ice": "Mur de glace",
    "Water Breathing": "Respiration aquatique",
    "Web": "Toile d'araignée",
    "Wish": "Souhait",
}
"""The spells that `names.csv` lacks."""


def read_power(passage: Passage, twin: Passage, block: Block, spells: Mapping[str, str]) -> Power:
    """Return a trait or an action as figures."""
    per_day, recharge = re.match(r"(\d+)/Day", passage.brackets), re.match(r"Recharge (\d)", passage.brackets)
    power = Power(
        name=(passage.name, twin.name),
        section=passage.section,
        per_day=int(per_day[1]) if per_day else None,
        recharge=int(recharge[1]) if recharge else None,
        per_rest="Short or Long Rest" in passage.brackets,
    )
    others = sorted((each.name for each in block.passages() if each != passage), key=len, reverse=True)
    if passage.name == "Multiattack":
        power = _multiattack(power, passage.text, others)
    elif _ATTACK.match(passage.text) or _SAVE.search(passage.text):
        power = _with_rolls(power, passage.text, HarmReader(block.name))
    elif re.search(r"\b(?:casts|Spellcasting to cast|can cast)\b", passage.text):
        power = _with_spells(power, passage.text, {**spells, **_MORE_SPELLS})
    else:
        power = _without_roll(power, passage.text, others)
    return replace(power, has_more=True) if re.search("Only|Requires", passage.brackets) else power


def _with_rolls(power: Power, text: str, reader: HarmReader) -> Power:
    start, *found = _SAVE.split(text)
    # The sentence that leads from a hit to its save says who must make that save.
    lead = re.search(r"(If [^.]*), it (?:is subjected to|must make) the following [\w ]+\.\s*$", start)
    when = reader.circumstances(lead[1]) if lead else ()
    if attack := _ATTACK.match(start):
        reach, ranges = re.search(r"reach (\d+)", attack[3]), re.search(r"range ([\d/]+)", attack[3])
        hit, *others = _OUTCOME.split(start[attack.end() : lead.start() if lead else None])
        reader.skip(" ".join((attack[2] or "", *others)))
        if re.search(r"Whenever .* following effect", hit):
            when = ("other",)
        power = replace(
            power,
            to_hit=int(attack[1]),
            reach=int(reach[1]) if reach else None,
            range=tuple(map(int, ranges[1].split("/"))) if ranges else (),
            harms=tuple(reader.harms(hit)),
        )
    else:
        reader.skip(start)
    saves = [_save(*found[at : at + 4], when=when, reader=reader) for at in range(0, len(found), 4)]
    return replace(power, saves=tuple(saves), has_more=reader.has_more)


def _save(ability: str, dc: str, targets: str, text: str, *, when: tuple[str, ...], reader: HarmReader) -> Save:
    before, *outcomes = _OUTCOME.split(text)
    reader.skip(before)
    reader.has_more |= bool(_CHOSEN_TARGET.search(targets))
    failure: list[Harm] = []
    halves = False
    for label, result in zip(outcomes[::2], outcomes[1::2], strict=True):
        if label in _FAILURES:
            failure += reader.harms(result, _FAILURES[label])
        else:
            halves |= label == "Success" and result.startswith("Half damage")
            reader.skip(re.sub("^Half damage(?: only)?", "", result))
    areas = ((shape, int(size[1])) for shape, pattern in _AREAS.items() if (size := re.search(pattern, targets)))
    return Save(
        ability=ability[:3].lower(),
        dc=int(dc),
        when=when,
        area=next(areas, None),
        failure=tuple(failure),
        halves=halves,
    )


def _without_roll(power: Power, text: str, others: Sequence[str]) -> Power:
    """Keep the dice of an aura and the like, or the attack that a legendary action makes. The book says when."""
    damage = (damage_in(found[0]) for found in re.finditer(DAMAGE, text) if "(" in found[0])
    harms = tuple(Harm(when=("other",), damage=each) for each in dict.fromkeys(damage))
    attack = re.search(r"makes? (?:one|two) [^.]*attacks?", text)
    uses = tuple(_uses(attack[0], others)) if attack else ()
    is_whole = bool(attack and re.fullmatch(rf"The \w+ {attack[0]}\.", text))
    return replace(power, harms=harms, routines=(uses,) if uses else (), has_more=bool(harms or uses) and not is_whole)


def _uses(text: str, names: Sequence[str]) -> Iterator[Use]:
    """Read `two Claw attacks and uses Roar or Bite`: each count, or each `uses`, starts a new part."""
    for part in re.split(rf"\b(?=(?:{'|'.join(_COUNTS)}|uses?)\b)", text):
        found = re.findall(rf"\b(?:{'|'.join(map(re.escape, names))})\b", part)
        if found:
            count = 2 if "twice" in part else _COUNTS.get(part.split()[0], 1)
            yield Use(count, tuple(dict.fromkeys(found)))


def _multiattack(power: Power, text: str, others: Sequence[str]) -> Power:
    if "as it has heads" in text:
        return replace(power, routines=((Use(_HEADS, ("Bite",)),),), has_more=True)
    first, *rest = sentences(text)
    ways = re.split(r",? or (?=it makes|uses)", re.sub(r" if it used .*", "", first))
    routines = tuple(tuple(_uses(way, others)) for way in ways)
    assert all(routines), text
    power = replace(
        power, routines=routines, has_more=bool(re.search(" if it used |to cast|replace (?:the|two)", text))
    )
    if rest:
        swapped, _, taken = rest[0].partition(" with ")
        names = tuple(name for use in _uses(taken.replace("use of", ""), others) for name in use.names)
        power = replace(power, swap=Use(routines[0][0].count if " any " in swapped else 1, names))
    return power


def _with_spells(power: Power, text: str, spells: Mapping[str, str]) -> Power:
    dc, to_hit = re.search(r"spell save DC (\d+)", text), re.search(r"([-+]\d+) to hit", text)
    names = "|".join(map(re.escape, sorted(spells, key=len, reverse=True)))
    # After its list or its first sentence, a text names only the spells that bear on the one that is cast.
    listed = (
        text
        if re.search(r"At Will:|/Day( Each)?:", text)
        else re.split(r"(?<=[a-z)])\.\s", text[text.index("cast") :])[0]
    )
    cast, per_day = [], None
    for found in re.finditer(rf"(\d)/Day(?: Each)?:|\b({names})\b(?! Speed)(?: \(([^)]*)\))?", listed):
        if found[1]:
            per_day = int(found[1])
        else:
            level = re.search(r"level (\d)", found[3] or "")
            name = (found[2], spells[found[2]])
            cast.append(Spell(name=name, level=int(level[1]) if level else None, per_day=per_day))
    return replace(
        power,
        spell_dc=int(dc[1]) if dc else None,
        spell_to_hit=int(to_hit[1]) if to_hit else None,
        spells=tuple(cast),
        has_more=listed != text,
    )
