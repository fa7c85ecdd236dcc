"""An item's description, whose figures are often only tags such as `[[/damage]]` that Foundry fills in."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.importing.prose import paragraphs_of
from veilleur.parts.importing.records import member, text_of, texts_of
from veilleur.rulesets.fifth.bestiary.lines import Said, figures_of
from veilleur.rulesets.fifth.bestiary.powers import Damage, Harm, Power, Save
from veilleur.rulesets.fifth.importer.foundry.activities import DAMAGE_TYPES, Activity
from veilleur.rulesets.fifth.importer.foundry.actor import SKILLS, Actor
from veilleur.rulesets.fifth.importer.foundry.effects import Item
from veilleur.rulesets.fifth.terms import Ability

_LONGEST = 20_000
_MOST_TAGS = 200
_LABEL = r"(?:\{(?P<label>[^{}]{0,200})\})?"
_TAG = re.compile(
    rf"(?:\[\[(?P<command>/\w+|lookup\b)?(?P<text>(?:[^\[\]]|\[[^\[\]]{{0,40}}\]){{0,300}})\]\]"
    rf"|&(?:amp;)?Reference\[(?P<reference>[^\[\]]{{0,100}})\]){_LABEL}",
    re.I,
)
_ADVICE_ON_FOUNDRY = re.compile(r"<section\b[^<>]*>(?:<[^<>]*>|\s){0,6}Foundry Note.*?(?:</section>|$)", re.S)
_BARE_LINK = re.compile(r"@UUID\[([^\[\]]{1,200})\](?!\{)")
_REFERENCE = re.compile(r"&Reference\[(\w+)[^\[\]]*\]")
_SETTING = re.compile(r"(\w+)=(\"[^\"]*\"|\S*)")
_STYLES = ("average", "extended", "long", "short", "temp", "healing", "temphp")
_WORD_FOR_DAMAGE = re.compile(r"^ (?:damage|dégâts)\b")
_DAMAGE = re.compile("[0-9]d[0-9]|(?:Hit|Touché) ?: ?[0-9]")
_BONUS = re.compile(r"(?<![0-9] )(?<![0-9])[+-][0-9]{1,2}\b")
_DC = re.compile(r"\b(?:DC|DD) ?([0-9]{1,2})\b")
_ABILITIES = {name: ability.value for ability in Ability for name in (ability.value, ability.attribute)}
# A phrase waits under a character of the private area while the HTML is made plain.
_FIRST_MARK = 0xE000
_MARK = re.compile("([\ue000-\uf8ff])")
_UNKNOWN = "…"


class Description:
    """The paragraphs of a description, each in pieces: the file's own words, and our phrases for its figures."""

    def __init__(self, actor: Actor, item: Item, activities: Sequence[Activity]) -> None:
        self._actor, self._item, self._activities = actor, item, activities
        self._phrases: list[Said] = []
        self._told: list[tuple[str, Activity]] = []
        raw = item.at("description.value")
        html = _ADVICE_ON_FOUNDRY.sub("", _MARK.sub("", raw[:_LONGEST] if isinstance(raw, str) else ""))
        html = _BARE_LINK.sub(self._linked, html, count=_MOST_TAGS)
        marked = paragraphs_of(_TAG.sub(self._filled, html, count=_MOST_TAGS))
        self.paragraphs = [pieces for line in marked if line.strip(". ") and (pieces := self._pieces(line))]
        self.text = _MARK.sub("", "\n".join(marked))
        """Its words, without our phrases."""

    def tells(self, activity: Activity) -> bool:
        """Tell whether it gives an activity's figures already, by a tag or in its own words."""
        power, text = activity.power, kit.plain_signs(self.text)
        tags = {tag for tag, told in self._told if told is activity}
        has_damage = "damage" in tags or not activity.damage or bool(_DAMAGE.search(text))
        if power.to_hit is not None:
            return has_damage and ("attack" in tags or power.to_hit in map(int, _BONUS.findall(text)))
        if power.saves:
            return has_damage and ("save" in tags or power.saves[0].dc in map(int, _DC.findall(text)))
        first = activity.healing or "".join(part.dice for part in activity.damage[:1])
        return bool(tags) or first in text.replace(" ", "")

    def _pieces(self, line: str) -> list[Said]:
        pieces: list[Said] = []
        for index, piece in enumerate(_MARK.split(line)):
            if index % 2:
                pieces += self._phrases[ord(piece) - _FIRST_MARK :][:1]
            else:  # our phrase for some damage has the word in it, where one is needed
                pieces.append(_WORD_FOR_DAMAGE.sub("", piece) if index else piece)
        return [piece for piece in pieces if piece]

    def _filled(self, tag: re.Match[str]) -> str:
        if tag["reference"] is not None:
            return tag["label"] or _SETTING.sub("", re.sub(r"^\w+=", "", tag["reference"])).strip()
        settings = {key: value.strip('"') for key, value in _SETTING.findall(tag["text"])}
        words = _SETTING.sub("", tag["text"].partition("#")[0]).split()
        command = (tag["command"] or "").lstrip("/").lower()
        if command == "lookup":
            return self._looked_up(words, settings) or tag["label"] or _UNKNOWN
        said = tag["label"] or self._said(command, words, settings) or _UNKNOWN
        if isinstance(said, str):
            return said
        self._phrases.append(said)
        return chr(_FIRST_MARK + len(self._phrases) - 1)

    def _said(self, command: str, words: list[str], settings: dict[str, str]) -> Said | None:
        given = [word for word in words if word.lower() not in _STYLES]
        given += settings.get("formula", "").split()
        chosen = [each for each in self._activities if settings.get("activity") in (None, each.record.get("_id"))]
        match command:
            case "item":
                return self._item_name(" ".join(words))
            case "attack" if given:
                bonus = self._actor.whole(" ".join(given))
                return None if bonus is None else kit.phrase("power.to_hit", bonus=bonus)
            case "attack":
                attack = self._first("attack", [each for each in chosen if each.power.to_hit is not None])
                return figures_of(replace(attack.power, harms=()), {}) if attack else None
            case "damage" if given:
                return self._typed_damage(" ".join((*given, settings.get("type", ""))))
            case "damage":
                dealer = self._first("damage", [each for each in chosen if each.damage])
                return _damage(dealer.damage) if dealer else None
            case "heal" | "healing" if not given:
                healer = self._first("heal", [each for each in chosen if each.healing])
                return healer.healing if healer else None
            case "save" | "concentration":
                return self._save([*given, *settings.values()], chosen)
            case "check" | "skill" | "tool":
                return self._check([*given, *settings.values()], chosen)
        return self._rolled(" ".join(given))

    def _first(self, tag: str, activities: Sequence[Activity]) -> Activity | None:
        self._told += [(tag, each) for each in activities[:1]]
        return activities[0] if activities else None

    def _rolled(self, formula: str) -> str:
        known = self._activities[0].known if self._activities else None
        amount = self._actor.amount(formula, known) if formula else None
        return formula if amount is None else str(amount)

    def _item_name(self, text: str) -> str:
        if not text.startswith("."):
            return text or self._item.name
        own_id = text.removeprefix(".Item").split(".")[1:2]
        return next((each.name for each in self._actor.owned if [each.id] == own_id), "")

    def _typed_damage(self, text: str) -> Said | None:
        parts = []
        for part in re.split("&(?:amp;)?", text):
            words = part.replace("/", " ").replace("|", " ").split() if "@" not in part else part.split()
            types = [word.lower() for word in words if word.lower() in DAMAGE_TYPES]
            dice = self._rolled(" ".join(word for word in words if word.lower() not in DAMAGE_TYPES))
            parts.append(Damage(dice, types[0] if len(types) == 1 else ""))
        if len(parts) == 1 and not parts[0].type:  # the words that follow give it
            return parts[0].dice
        return _damage(parts)

    def _save(self, words: list[str], chosen: Sequence[Activity]) -> Said | None:
        ability = next((_ABILITIES[word.lower()] for word in words if word.lower() in _ABILITIES), None)
        if ability is None:
            caller = self._first("save", [each for each in chosen if each.power.saves])
            saves = tuple(Save(ability=each.ability, dc=each.dc) for each in caller.power.saves) if caller else ()
        elif dc := next(filter(None, map(self._actor.whole, words)), None):
            self._first("save", [each for each in chosen if any(save.dc == dc for save in each.power.saves)])
            saves = (Save(ability=ability, dc=dc),)
        else:
            return kit.phrase(f"field.{ability}")
        return figures_of(Power(name="", saves=saves), {})

    def _check(self, words: list[str], chosen: Sequence[Activity]) -> Said | None:
        check = next((each.record.get("check") for each in chosen if each.record.get("type") == "check"), None)
        if not set(words) - {"long", *(text_of(each.record.get("_id")) for each in chosen)}:
            basis = text_of(member(check, "dc.calculation"))
            dc = str(self._actor.difficulty(basis)) if basis in _ABILITIES else text_of(member(check, "dc.formula"))
            words = [*texts_of(member(check, "associated")), text_of(member(check, "ability")), dc]
        names = [word.lower() for word in words]
        tested = [kit.phrase(f"monster.skill.{name}") for key, (name, _) in SKILLS.items() if {key, name} & set(names)]
        tested = tested or [kit.phrase(f"field.{_ABILITIES[name]}") for name in names if name in _ABILITIES]
        difficulty = next(filter(None, map(self._actor.whole, words)), None)
        return kit.phrase("written.check", tested=tested or _UNKNOWN, dc=difficulty or _UNKNOWN)

    def _linked(self, link: re.Match[str]) -> str:
        """Foundry shows the name of what a bare link leads to, of which the actor may have a copy."""
        sources = ("_stats.compendiumSource", "flags.core.sourceId", "flags.dnd5e.sourceId")
        copies = (each for each in self._actor.owned if link[1] in (member(each.record, path) for path in sources))
        return next((each.name for each in copies), _UNKNOWN)

    def _looked_up(self, words: list[str], settings: dict[str, str]) -> str:
        path = next((word[1:] for word in words if word.startswith("@")), "")
        activity = next(
            (each for each in self._activities if each.record.get("_id") == settings.get("activity", "")), None
        )
        if path == "name":
            found = self._actor.name
        elif path.startswith("item."):
            found = self._item.word(path.removeprefix("item."))
        else:
            found = (activity and self._of_activity(activity, path)) or self._actor.look_up(path) or ""
        found = _REFERENCE.sub(r"\1", found).replace("<", "&lt;")
        return found.lower() if "lowercase" in words else found.capitalize() if "capitalize" in words else found

    def _of_activity(self, activity: Activity, path: str) -> str:
        match path:
            case "save.dc.value" | "save.dc.formula" if activity.power.saves:
                return str(activity.power.saves[0].dc)
            case "healing.formula":
                return activity.healing
            case "target.affects.labels.statblock":
                return " ".join(text_of(member(activity.record, f"target.affects.{key}")) for key in ("count", "type"))
        text = text_of(member(activity.record, path)) or self._item.word(path)
        return self._rolled(text) if "@" in text else text


def _damage(parts: Sequence[Damage]) -> Said | None:
    return figures_of(Power(name="", harms=(Harm(damage=tuple(parts)),)), {})
