"""The attacks of a D35E actor. Foundry saves no total for them, so they are worked out as the 3.5 rules do."""

import re
from itertools import pairwise

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.prose import one_line
from veilleur.parts.importing.records import number_of, text_of
from veilleur.parts.srd35.traits import DamageType, Size

_SIZE_MODIFIERS = dict(zip(Size, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
_NOT_PROFICIENT, _SECONDARY, _SECONDARY_WITH_MULTIATTACK = -4, -5, -2
_BETWEEN_ATTACKS = 5
_MOST_ATTACKS = 4
_MOST_PARTS = 12
_MELEE, _RANGED = ("mwak", "msak"), ("rwak", "rsak")
_TOUCH = ("msak", "rsak")
_SAVES = {"fort": "fortitude", "ref": "reflex", "will": "will"}

_USUAL_DICE = ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6", "12d6")
_D8_DICE = ("1d8", "1d10", "2d8", "3d8", "4d8", "6d8", "8d8", "12d8")
_LARGER = {"2d4": "2d6", "1d12": "3d6", "2d10": "4d8"} | dict(pairwise(_D8_DICE)) | dict(pairwise(_USUAL_DICE))
_SMALLER = {larger: dice for dice, larger in _LARGER.items()}
_SMALLER |= {"2d4": "1d6", "1d10": "1d8", "1d12": "1d10", "2d6": "1d10", "2d8": "2d6", "2d10": "2d8", "4d8": "3d8"}

_SIZE_ROLL = re.compile(r"sizeRoll\((\d{1,2}),(\d{1,2})(?:,(-?\d|@size))?(?:,(?:(\d)\*)?(?:@critMult|1))?\)")
_PLAIN_DICE = re.compile(r"[0-9d]+(?:[+-][0-9d]+)*")


class AttackWriter:
    """Writes each attack of one actor on a line: `Greatsword +21/+16/+11 (3d6+15/19-20)`."""

    def __init__(self, actor: Document, size: Size, draft: Draft) -> None:
        self.actor = actor
        self.size = size
        self.draft = draft
        self.feats = {kit.fold(feat.name): feat for feat in actor.items("feat")}

    def line(self, attack: Document) -> kit.Phrase | str:
        """Return an attack's line."""
        words: list[kit.Phrase | str] = [one_line(attack.name)]
        kind = text_of(attack.at("actionType"))
        if kind in (*_MELEE, *_RANGED):
            words.append("/".join(f"{bonus:+}" for bonus in self._bonuses(attack)))
        if kind in _TOUCH or attack.at("ability.vsTouchAc"):
            words.append(kit.phrase("written.touch"))
        results = [*self._damage(attack), *self._save(attack)]
        if results:
            words.append(kit.phrase("written.in_brackets", what=results))
        words += filter(None, [one_line(attack.at("effectNotes"))])
        return _in_a_row("written.pair", words)

    def _modifier(self, ability: object) -> int:
        return self.actor.number(f"abilities.{text_of(ability)}.mod") or 0

    def _figure(self, attack: Document, raw: object) -> int:
        """Return a bonus that may be a formula. One that only Foundry can work out counts for 0, with a note."""
        if number_of(raw) is None and text_of(raw):
            self._note_uncounted(attack, text_of(raw))
        return number_of(raw) or 0

    def _note_uncounted(self, attack: Document, formula: str) -> None:
        self.draft.note(kit.phrase("actor.uncounted", key="block", source=attack.name, formula=formula))

    def _has_feat_for(self, attack: Document, feat: str) -> bool:
        """Old records have such a feat's bonus in the attack itself, and recent ones among the feat's changes."""
        weapon = text_of(attack.at("baseWeaponType")) or attack.name
        found = self.feats.get(kit.fold(f"{feat} {weapon}"))
        return bool(found and found.at("combatChanges"))

    def _is_secondary(self, attack: Document) -> bool:
        return attack.at("attackType") == "natural" and attack.at("primaryAttack") is False

    def _bonuses(self, attack: Document) -> list[int]:
        actor, base = self.actor, self.actor.number("attributes.bab.total") or 0
        ability = self._modifier(attack.at("ability.attack"))
        if attack.at("finesseable") and "weaponfinesse" in self.feats:
            ability = max(ability, self._modifier("dex"))
        reach = "melee" if attack.at("actionType") in _MELEE else "ranged"
        first = base + _SIZE_MODIFIERS[self.size] + ability + self._figure(attack, attack.at("attackBonus"))
        first += attack.number("enh") or bool(attack.at("masterwork"))
        first += sum(actor.number(f"attributes.attack.{key}") or 0 for key in ("general", reach))
        first += sum(self._has_feat_for(attack, feat) for feat in ("Weapon Focus", "Greater Weapon Focus"))
        if attack.at("proficient") is False and attack.at("attackType") == "weapon":
            first += _NOT_PROFICIENT
        if self._is_secondary(attack):
            first += _SECONDARY_WITH_MULTIATTACK if "multiattack" in self.feats else _SECONDARY
        further = [self._figure(attack, part[0]) for part in _rows(attack.at("attackParts"))]
        if not further and attack.at("attackType") == "weapon" and attack.at("autoScaleOption") != "never":
            further = [
                -less for less in range(_BETWEEN_ATTACKS, min(base, _BETWEEN_ATTACKS * _MOST_ATTACKS), _BETWEEN_ATTACKS)
            ]
        return [first, *(first + less for less in further)]

    def _damage(self, attack: Document) -> list[kit.Phrase | str]:
        parts: list[kit.Phrase | str] = []
        for formula, *types in _rows(attack.at("damage.parts")):
            dice = self._dice(attack, text_of(formula))
            if not dice:
                continue
            if not parts:
                bonus = self._damage_bonus(attack)
                dice += (f"{bonus:+}" if bonus else "") + _critical(attack)
            kind = _damage_type(types)
            parts.append(kit.phrase("written.typed", dice=dice, kind=kind) if kind else dice)
        return [_in_a_row("written.plus", parts)] if parts else []

    def _damage_bonus(self, attack: Document) -> int:
        ability = self._modifier(attack.at("ability.damage"))
        times = attack.at("ability.damageMult")
        halves = round(2 * times) if isinstance(times, int | float) and 0 <= times < 10 else 2
        if self._is_secondary(attack):
            halves = 1
        bonus = ability * halves // 2 if ability > 0 else ability  # a penalty is never multiplied
        bonus += sum(self.actor.number(f"attributes.damage.{key}") or 0 for key in ("general", "weapon"))
        feats = ("Weapon Specialization", "Greater Weapon Specialization")
        return bonus + (attack.number("enh") or 0) + 2 * sum(self._has_feat_for(attack, feat) for feat in feats)

    def _dice(self, attack: Document, formula: str) -> str:
        dice = _SIZE_ROLL.sub(self._dice_for_size, formula.replace(" ", "")).removesuffix("*@critMult")
        if dice and not _PLAIN_DICE.fullmatch(dice):
            self._note_uncounted(attack, formula)
            return formula
        return dice

    def _dice_for_size(self, found: re.Match[str]) -> str:
        """Foundry gives a Medium creature's dice, and by how many sizes they grow."""
        dice, sizes = f"{found[1]}d{found[2]}", list(Size)
        steps = sizes.index(self.size) - sizes.index(Size.MEDIUM) if found[3] in (None, "@size") else int(found[3])
        for _ in range(abs(steps)):
            dice = (_LARGER if steps > 0 else _SMALLER).get(dice, dice)
        count, letter, sides = dice.partition("d")
        return f"{int(count) * int(found[4] or 1)}{letter}{sides}"

    def _save(self, attack: Document) -> list[kit.Phrase]:
        written = f"{text_of(attack.at('save.type'))} {text_of(attack.at('save.description'))}".strip().lower()
        save = next((save for start, save in _SAVES.items() if written.startswith(start)), None)
        dc = self._figure(attack, attack.at("save.dc")) if save else 0
        if not dc:
            return []
        return [kit.phrase("written.save_for_half" if "half" in written else "written.save", save=save, dc=dc)]


def _rows(raw: object) -> list[list[object]]:
    return [row for row in raw if isinstance(row, list) and row] if isinstance(raw, list) else []


def _in_a_row(code: str, parts: list[kit.Phrase | str]) -> kit.Phrase | str:
    """Join some parts with the sentence that joins two."""
    joined = parts[0]
    for part in parts[1:_MOST_PARTS]:
        joined = kit.phrase(code, first=joined, second=part)
    return joined


def _damage_type(written: list[object]) -> str | None:
    words = {text_of(word).lower().removeprefix("energy-").replace("electricity", "electric") for word in written}
    return next((kind.value for kind in DamageType if kind.value.removesuffix("ity") in words), None)


def _critical(attack: Document) -> str:
    lowest, times = attack.number("ability.critRange") or 20, attack.number("ability.critMult") or 2
    return (f"/{lowest}-20" if lowest < 20 else "") + (f"/×{times}" if times > 2 else "")
