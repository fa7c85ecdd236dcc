"""An actor as Foundry prepares it: its scores, its levels and its bonuses, and what its formulas refer to."""

import re
from collections.abc import Mapping
from functools import cached_property

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader
from veilleur.parts.importing.records import Record, is_given, member, number_of, records_of, rounded_down, text_of
from veilleur.rulesets.fifth.importer.features import Features, shortened
from veilleur.rulesets.fifth.importer.foundry.effects import Changed, Item, effects_on
from veilleur.rulesets.fifth.importer.foundry.formulas import Amount, amount_of
from veilleur.rulesets.fifth.sheet import AVERAGE_SCORE, modifier_of
from veilleur.rulesets.fifth.terms import ABILITIES

BASE_DC = 8
PASSIVE = 10
SKILLS = {
    "acr": ("acrobatics", "dex"),
    "ani": ("animal_handling", "wis"),
    "arc": ("arcana", "int"),
    "ath": ("athletics", "str"),
    "dec": ("deception", "cha"),
    "his": ("history", "int"),
    "ins": ("insight", "wis"),
    "itm": ("intimidation", "cha"),
    "inv": ("investigation", "int"),
    "med": ("medicine", "wis"),
    "nat": ("nature", "int"),
    "prc": ("perception", "wis"),
    "prf": ("performance", "cha"),
    "per": ("persuasion", "cha"),
    "rel": ("religion", "int"),
    "slt": ("sleight_of_hand", "dex"),
    "ste": ("stealth", "dex"),
    "sur": ("survival", "wis"),
}
"""The name and the usual ability of each skill, by the system's key."""
_LONGEST_QUOTE = 50
_DEEPEST = 12


def identifier_of(item: Item) -> str:
    """Return the word by which formulas refer to a class or to a species."""
    return item.word("identifier") or re.sub(r"\W+", "-", item.name.lower())


def levels_of(item: Item) -> int:
    """Return the levels that were taken in a class."""
    return max(0, item.number("levels") or 0)


def advancements(item: Item, kind: str) -> list[Record]:
    """Return the steps of one kind by which an item grows with levels."""
    return [each for each in records_of(item.at("advancement")) if each.get("type") == kind]


class Actor(Changed):
    """In its methods, `key` is the public name of the value that is being worked out, or "" if it is only shown."""

    def __init__(self, reader: ActorReader, features: Features) -> None:
        record = reader.actor.record
        self.is_hero = reader.actor.type == "character"
        self.owned = [Item(each, is_a_heros=self.is_hero) for each in records_of(record.get("items"))]
        self.effects = list(effects_on(record, self.owned))
        super().__init__(record, self.effects)
        self.reader = reader
        self.features = features
        self.classes = self.owned_of("class")
        self.level = sum(map(levels_of, self.classes))
        self.rating = rounded_down(self.at("details.cr"))
        self._references: dict[str, str | None] = {}
        self._depth = 0

    def owned_of(self, *types: str) -> list[Item]:
        """Return the items of these types, in their order."""
        return [item for item in self.owned if item.type in types]

    def uncounted(self, key: str, source: str, formula: str) -> None:
        """Recall on the card that a value lacks something which only Foundry can work out."""
        if key:
            source, formula = shortened(source, _LONGEST_QUOTE), shortened(formula, _LONGEST_QUOTE)
            self.features.recall(kit.phrase("caveat.uncounted", key=key, source=source, formula=formula))

    def amount(self, formula: str, known: Mapping[str, object] | None = None) -> Amount | None:
        """Return what a formula comes to. `known` has the references that are not the actor's, such as `mod`."""
        return amount_of(formula, lambda path: str(known[path]) if known and path in known else self.look_up(path))

    def whole(self, formula: str, known: Mapping[str, object] | None = None) -> int | None:
        """Return the number that a formula comes to, or None if it has dice or cannot be worked out."""
        amount = self.amount(formula, known)
        return None if amount is None else amount.whole

    def changed(self, key: str, path: str, number: int, of: Changed | None = None) -> int:
        """Return a figure with what effects do at its path, on the actor or on one of its items."""
        for change in (of or self).changes(path):
            value = self.whole(change.formula)
            changed = None if value is None else change.applied_to(number, value)
            if changed is None:
                self.uncounted(key, change.source, change.formula)
            else:
                number = changed
        return number

    def figure(self, key: str, path: str, default: int = 0, of: Changed | None = None) -> int:
        """Return the number at a path, with effects. What is neither a number nor empty stops the import."""
        saved = (of or self).saved(path)
        number = int(saved) if isinstance(saved, bool) else number_of(saved)
        if number is None and is_given(saved) and key:
            self.reader.report_unreadable(key, path, of)
        return self.changed(key, path, default if number is None else number, of)

    def terms(self, path: str, of: Changed | None = None) -> list[tuple[str, str]]:
        """Return each formula of a bonus with its source: that of the sheet, and those that effects add."""
        holder = of or self
        terms = [(holder.name, text_of(holder.saved(path)))]
        for change in holder.changes(path):
            terms = [*(() if change.overrides else terms), (change.source, change.formula)]
        return [(source, formula) for source, formula in terms if formula]

    def bonus(self, key: str, *paths: str, of: Changed | None = None) -> int:
        """Return the sum of some bonuses. Their dice are left to the GM."""
        total = 0
        for source, formula in (term for path in paths for term in self.terms(path, of)):
            amount = self.amount(formula)
            if amount is None or amount.dice:
                self.uncounted(key, source, formula if amount is None else str(Amount(0, amount.dice)))
            total += int(amount.number) if amount else 0
        return total

    def magic_bonus(self, key: str, item: Item, path: str) -> int:
        """Return what a magic weapon or armour adds."""
        is_magic = "mgc" in item.words("properties") or item.changes(path)
        return self.bonus(key, path, of=item) if is_magic and not item.lacks_attunement else 0

    def score(self, ability: str) -> int:
        """Return the score of an ability."""
        return int(self.look_up(f"abilities.{ability}.value") or AVERAGE_SCORE)

    def modifier(self, ability: str) -> int:
        """Return the modifier of an ability, or 0 for what is none."""
        return modifier_of(self.score(ability)) if ability in ABILITIES else 0

    @cached_property
    def proficiency(self) -> int:
        """The proficiency bonus, from the level or the challenge rating. A summoned creature has none of its own."""
        if self.rating is None and not self.is_hero:
            return 0
        return (max(self.level, self.rating or 0, 1) + 7) // 4

    @cached_property
    def plays_2024(self) -> bool:
        """Whether it was made for the newer rules. The file does not say which its world plays."""
        return any(each.word("source.rules") == "2024" for each in (self, *self.classes))

    @cached_property
    def casting_ability(self) -> str:
        """The ability of its spells, where a spell names neither one nor a class."""
        of_classes = [each.word("spellcasting.ability") for each in self.owned_of("class", "subclass")]
        return self.word("attributes.spellcasting") or max(filter(None, of_classes), key=self.modifier, default="")

    def difficulty(self, ability: str) -> int:
        """Return the DC of a save against something that it does with an ability."""
        return BASE_DC + self.proficiency + self.modifier(ability) + self.bonus("", "bonuses.spell.dc")

    def check_bonus(self, key: str, ability: str) -> int:
        """Return the modifier of an ability, with what is added to all its checks."""
        paths = (f"abilities.{ability}.check.roll.bonus", "rolls.ability.check.bonus")
        return self.modifier(ability) + self.bonus(key, *paths)

    def skill(self, skill: str) -> int:
        """Return the bonus of a skill."""
        share = self.amount(self.word(f"skills.{skill}.value")) or Amount()
        times = self.changed("", f"skills.{skill}.value", int(share.number)) or share.number
        bonus = self.bonus("", f"skills.{skill}.roll.bonus", "rolls.ability.skill.bonus")
        ability = self.word(f"skills.{skill}.ability") or SKILLS[skill][1]
        return self.check_bonus("", ability) + int(times * self.proficiency) + bonus

    def look_up(self, path: str) -> str | None:
        """Return what a formula's reference stands for. One that leads back to itself stands for nothing."""
        if path not in self._references and self._depth < _DEEPEST:
            self._references[path] = None
            self._depth += 1
            found = self._referred_to(path)
            self._depth -= 1
            self._references[path] = None if found is None else str(found)
        return self._references.get(path)

    def _referred_to(self, path: str) -> object:
        match path.split("."):
            case ["prof"] | ["prof", "flat" | "term"] | ["attributes", "prof"]:
                return self.proficiency
            case ["abilities", ability, "value"] if ability in ABILITIES:
                return self.figure(ability, path, AVERAGE_SCORE)
            case ["abilities", ability, "mod"] if ability in ABILITIES:
                return self.modifier(ability)
            case ["abilities", ability, "dc"]:
                return self.difficulty(ability)
            case ["attributes", "spell", "dc"] | ["attributes", "spelldc"]:
                return self.difficulty(self.casting_ability)
            case ["attributes", "spell", "mod"] | ["attributes", "spellmod"]:
                return self.modifier(self.casting_ability)
            case ["attributes", "spell", "attack"]:
                return self.modifier(self.casting_ability) + self.proficiency
            case ["skills", skill, "total" | "passive" as part] if skill in SKILLS:
                return self.skill(skill) + (PASSIVE if part == "passive" else 0)
            case ["details", "level"]:
                return self.level
            case ["classes", name, "levels"]:
                return sum(levels_of(each) for each in self.classes if identifier_of(each) == name)
            case ["scale", owner, name, *part]:
                return self._scale(owner, name, "".join(part))
        return number_of(self.at(path))

    def levels_for(self, item: Item) -> int:
        """Return the level that an item has grown to: that of its class, or else the character's."""
        if item.type not in ("class", "subclass"):
            return self.level
        name = item.word("classIdentifier") or identifier_of(item)
        return sum(levels_of(each) for each in self.classes if identifier_of(each) == name)

    def _scale(self, owner: str, name: str, part: str) -> object:
        """Return a figure of a class's table at the present level, such as a barbarian's rages."""
        for item in (each for each in self.owned if each.has("advancement") and identifier_of(each) == owner):
            for column in advancements(item, "ScaleValue"):
                title = re.sub(r"\W+", "-", text_of(column.get("title")).lower())
                steps = member(column, "configuration.scale")
                if (member(column, "configuration.identifier") or title) == name and isinstance(steps, dict):
                    return _scaled(steps, self.levels_for(item), part)
        return None


def _scaled(steps: Record, level: int, part: str) -> object:
    reached = sorted((at, key) for key in steps if (at := number_of(key)) is not None and at <= level)
    cell: dict[str, str] = {}
    for _, key in reached:  # a step may give only what changes
        step = steps[key]
        cell |= {name: text_of(each) for name, each in step.items() if text_of(each)} if isinstance(step, dict) else {}
    faces, count = cell.get("faces") or cell.get("die"), cell.get("number") or cell.get("n") or "1"
    if not faces:
        return cell.get("value", None if reached else 0)
    return {"faces": faces, "number": count, "die": f"d{faces}", "denom": f"d{faces}"}.get(part, f"{count}d{faces}")
