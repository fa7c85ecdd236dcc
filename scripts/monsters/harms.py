"""Reads what a hit or a failed save inflicts, sentence by sentence, and notices what it leaves unread."""

import re
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from veilleur.rulesets.fifth.bestiary.powers import Damage, Harm

TYPES = "Acid|Bludgeoning|Cold|Fire|Force|Lightning|Necrotic|Piercing|Poison|Psychic|Radiant|Slashing|Thunder"
_PART = rf"(\d+)(?: \((\d+d\d+[^)]*)\))? (?:({TYPES}) damage|damage of the type)"
DAMAGE = rf"{_PART}(?: plus {_PART})*"
_ALTERNATIVE = re.compile(rf"(?:, |-)or (?P<damage>{_PART}) (?P<if>if .*?)(?:-(?=plus)|$)")
_EXTRA = re.compile(rf", plus (?P<damage>{_PART}) (?P<if>if .*)")
_EACH_TURN = re.compile(
    rf"takes (?P<damage>{DAMAGE}) at the (?:start|end) of each of [\w' ]+? turns"
    r"|loses \d+ \((?P<dice>[^)]*)\) Hit Points at the start of each of its turns"
)
_CONDITIONS = r"(?:has|have|give it) the (\w+)(?: and (\w+))? conditions?"
_OPENING = re.compile(r"(?:If|While|Until|Whenever|Otherwise|It otherwise)\b.*?(?:, |(?<=otherwise) )")
_WHEN = {
    **{size.lower(): rf"{size} or smaller" for size in ("Small", "Medium", "Large", "Huge")},
    "charge": r"moved \d+\+ feet straight toward .* before the hit",
    "advantage": "had Advantage on the attack roll|attack roll had Advantage",
    "bloodied": "swarm is Bloodied",
    "target_bloodied": "target is Bloodied",
    "grappled": "target is Grappled",
    "prone": "has the Prone condition",
    "humanoid": "is a Humanoid",
    "not_undead": "non-Undead|isn't an Undead",
    "not_elf": "or elf",
    "meanwhile": r"^While \w+|^Until the \w+ ends|^Until this poison ends",
}
_LASTS = {
    "target_turn_start": "until the start of its next turn",
    "target_turn_end": "until the end of its (?:next )?turn",
    "own_turn_start": r"until the start of the [\w -]+'s next turn",
    "own_turn_end": r"until the end of the [\w -]+'s next turn",
    "minute": "for 1 minute",
    "ten_minutes": "for 10 minutes",
    "hour": "for 1 hour",
    "day": "for 24 hours",
}
_NOTES = {
    "repeats": "repeats the save at the end of each of its turns"
    "|At the end of each of its turns, the target repeats the save",
    "repeats_once": "repeats the save at the end of its next turn|(?:at which point|when) it repeats the save",
    "minute_at_most": "After 1 minute, it succeeds automatically",
    "drains": r"Hit Point maximum decreases by an amount equal to the (?=damage)",
    "drains_necrotic": "Hit Point maximum decreases by an amount equal to the Necrotic",
    "drains_acid": "Hit Point maximum decreases by an amount equal to the Acid",
    "drains_strength": "Strength score decreases by 1d4",
    "dies": "^The target dies(?=, and)",
    "no_healing": "can't regain Hit Points",
    "cursed": r"(?:target|it) is cursed",
    "swallowed": "is swallowed|swallows the target",
    "pushed": "is pushed",
    "pulled": "pulls the target",
    "burning": "starts burning",
    "suffocating": "is suffocating(?! unless)",
    "slowed": "Speed (?:decreases|is halved)",
    "exhaustion": "gains 1 Exhaustion level",
}
_ENDINGS = ("repeats", "repeats_once", "minute_at_most")
_SAYS_NOTHING = """a also an and by creature damage effect ending ends extra following grapple if is it itself must
    make on saving subjected success taken takes target target's that the throw to until"""


class HarmReader:
    """Reads the text of one trait or action."""

    def __init__(self, monster: str) -> None:
        self.has_more = False
        """Some of what it was given is in none of the figures."""
        self._empty_words = {*_SAYS_NOTHING.split(), *monster.lower().replace("warhorse", "horse").split()}

    def skip(self, text: str) -> bool:
        """Leave a text unread, and tell whether it said anything."""
        says_more = bool(set(re.findall(r"[\w']+", text.lower())) - self._empty_words)
        self.has_more |= says_more
        return says_more

    def circumstances(self, text: str) -> tuple[str, ...]:
        """Return what an `if` asks for. One that is not wholly understood is `other` as well."""
        words, rest = _taken(_WHEN, text)
        return (*words, "other") if self.skip(rest) else words

    def harms(self, text: str, when: tuple[str, ...] = ()) -> list[Harm]:
        """Return what the first paragraph of a text inflicts. The others are about getting free, and the like."""
        first, _, others = text.strip().partition("\n")
        self.skip(others)
        harms = [harm for sentence in sentences(first) for harm in self._of_sentence(sentence, when)]
        return _with_ends_beside_conditions([harm for harm in harms if harm.damage or harm.conditions or harm.notes])

    def _of_sentence(self, text: str, when: tuple[str, ...]) -> Iterator[Harm]:
        if opening := _OPENING.match(text):
            when, text = (*when, *self.circumstances(opening[0])), text[opening.end() :]
        elif re.match(r"An? (?:swallowed|engulfed) ", text):
            when = (*when, "meanwhile")
        text = re.sub(r"\((?:AC \d+)[^)]*\)", "(an object)", text)
        if extra := _EXTRA.search(text):
            yield from self._of_sentence(text[: extra.start()], when)
            yield Harm(when=(*when, *self.circumstances(extra["if"]), "extra"), damage=damage_in(extra["damage"]))
            return
        alternative, each_turn = _ALTERNATIVE.search(text), _EACH_TURN.search(text)
        yield self._harm(_EACH_TURN.sub("", _ALTERNATIVE.sub(" ", text)).replace("  ", " ").strip(), when)
        if alternative:
            # What follows the alternative is dealt either way.
            damage = damage_in(alternative["damage"] + text[alternative.end() :])
            yield Harm(when=(*when, *self.circumstances(alternative["if"]), "instead"), damage=damage)
        if each_turn:
            damage = damage_in(each_turn["damage"]) if each_turn["damage"] else (Damage(each_turn["dice"]),)
            yield Harm(when=("each_turn",), damage=damage)

    def _harm(self, text: str, when: tuple[str, ...]) -> Harm:
        damage = re.search(DAMAGE, text)
        conditions = [name.lower() for names in re.findall(_CONDITIONS, text) for name in names if name]
        escape = re.search(r"escape DC (\d+)", text)
        rest = re.sub(rf"{_CONDITIONS}|escape DC \d+", "", re.sub(DAMAGE, "", text, count=1))
        notes, rest = _taken(_NOTES, rest)
        lasts, rest = _taken(_LASTS, rest) if conditions else ((), rest)
        self.skip(rest)
        return Harm(
            when=(*when, "extra") if damage and "an extra" in text else when,
            damage=damage_in(damage[0]) if damage else (),
            conditions=tuple(conditions),
            escape_dc=int(escape[1]) if escape else None,
            lasts=lasts[0] if lasts else "",
            notes=notes,
        )


def _with_ends_beside_conditions(harms: list[Harm]) -> list[Harm]:
    """Give what a later sentence says of a new save to the first condition, which is the one that it ends."""
    first = next((index for index, harm in enumerate(harms) if harm.conditions), None)
    if first is None:
        return harms
    endings = tuple(note for note in _ENDINGS if any(note in harm.notes for harm in harms[first:]))
    kept = [replace(harm, notes=tuple(note for note in harm.notes if note not in endings)) for harm in harms]
    kept[first] = replace(kept[first], notes=(*endings, *kept[first].notes))
    return [harm for harm in kept if harm.damage or harm.conditions or harm.notes]


def sentences(text: str) -> list[str]:
    """Return the sentences of a text, without their full stops."""
    return [each.strip(" .") for each in re.split(r"\.\s+", text) if each.strip(" .")]


def damage_in(text: str) -> tuple[Damage, ...]:
    """Return each part of damage that a text gives."""
    return tuple(Damage(dice.replace(" ", "") or flat, kind.lower()) for flat, dice, kind in re.findall(_PART, text))


def _taken(patterns: Mapping[str, str], text: str) -> tuple[tuple[str, ...], str]:
    """Return the words whose pattern a text holds, and the rest of the text."""
    words = tuple(word for word, pattern in patterns.items() if re.search(pattern, text))
    for word in words:
        text = re.sub(patterns[word], "", text)
    return words, text
