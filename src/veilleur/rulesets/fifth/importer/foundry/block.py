"""An actor's stat block. A monster's has its descriptions; a hero's has only figures and names, to stay short."""

from collections.abc import Iterator, Sequence

from veilleur import kit
from veilleur.parts.importing.prose import one_line
from veilleur.parts.importing.records import member, text_of
from veilleur.rulesets.fifth.bestiary.lines import Said, distance, figures_of, title_of
from veilleur.rulesets.fifth.bestiary.powers import Power, Section
from veilleur.rulesets.fifth.bestiary.ratings import rating_of, xp_of
from veilleur.rulesets.fifth.importer.foundry.activities import Activity, feet, read_activities
from veilleur.rulesets.fifth.importer.foundry.actor import PASSIVE, SKILLS, Actor, levels_of
from veilleur.rulesets.fifth.importer.foundry.descriptions import Description
from veilleur.rulesets.fifth.importer.foundry.effects import Item
from veilleur.rulesets.fifth.importer.uses import Use, use_in_name
from veilleur.rulesets.fifth.importer.written import BlockWriter

_SPEEDS = ("walk", "burrow", "climb", "fly", "swim")
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_SECTIONS = {
    "action": Section.ACTION,
    "bonus": Section.BONUS_ACTION,
    "reaction": Section.REACTION,
    "legendary": Section.LEGENDARY,
    "mythic": Section.LEGENDARY,
}


class ActorBlock(BlockWriter):
    """Writes the head of the block at once, and then each item that it is given."""

    def __init__(self, actor: Actor) -> None:
        super().__init__()
        self.actor = actor
        self.kind += [one_line(each.name) for each in actor.owned_of("race")]
        self.kind += [f"{one_line(each.name)} {levels_of(each)}" for each in actor.classes]
        if not actor.is_hero and (xp := xp_of(actor.word("details.cr"))):
            self.kind.append(kit.phrase("written.rating", rating=rating_of(xp)))
        self.add_field("monster.skills", list(self._skills()))
        self.add_field("monster.speeds", self._distances("speed", "movement", "speeds", _SPEEDS))
        passive = kit.phrase("monster.sense.passive", score=PASSIVE + actor.skill("prc"))
        self.add_field("monster.senses", [*self._distances("sense", "senses", "ranges", _SENSES), passive])
        self.add_field("written.features", _names(actor.owned_of("feat") if actor.is_hero else []))
        self.add_field("written.spells", _names(actor.owned_of("spell")))

    def add_item(self, item: Item, use: Use | None) -> str:
        """Write an item that has figures, or any trait or attack of a monster. Return the words of its description."""
        activities = read_activities(self.actor, item)
        is_described = not self.actor.is_hero and item.type in ("feat", "weapon")
        description = Description(self.actor, item, activities) if is_described else None
        untold = [each for each in activities if not (description and description.tells(each))]
        figures = [piece for each in _figures(untold) for piece in (each, ". ")]
        paragraphs = description.paragraphs if description else []
        if figures:
            paragraphs = [[*figures, *(paragraphs[0] if paragraphs else ())], *paragraphs[1:]]
        if figures or description:
            self.add_entry(_section(item, activities), _title(item, use), paragraphs)
        return description.text if description else ""

    def _skills(self) -> Iterator[Said]:
        for key, (name, _) in SKILLS.items():
            if self.actor.figure("", f"skills.{key}.value") > 0:
                bonus = self.actor.skill(key)
                yield kit.phrase("monster.bonus", name=kit.phrase(f"monster.skill.{name}"), bonus=bonus)

    def _distances(self, word: str, group: str, table: str, keys: Sequence[str]) -> list[Said]:
        """Return the speeds or the senses. Where the sheet leaves one empty, the species gives it."""
        actor, found = self.actor, []
        for key in keys:
            path = f"attributes.{group}.{table}.{key}"
            far = feet(actor.saved(path), actor.at(f"attributes.{group}.units"))
            for species in () if far else actor.owned_of("race"):
                far = feet(
                    species.at(f"{group}.{table}.{key}") or species.at(f"{group}.{key}"), species.at(f"{group}.units")
                )
            if (far := actor.changed("", path, far)) > 0:
                found.append(kit.phrase(f"monster.{word}.{key}", far=distance(far)))
        return list(found)


def _names(items: Sequence[Item]) -> list[str]:
    return list(dict.fromkeys(one_line(item.name) for item in items))


def _figures(activities: Sequence[Activity]) -> list[Said]:
    found: list[Said] = []
    for activity in activities:
        said = figures_of(activity.power, {})
        if activity.healing:
            is_temporary = member(activity.record, "healing.types") == ["temphp"]
            said = kit.phrase("written.bolsters" if is_temporary else "written.heals", dice=activity.healing)
        if said and said not in found:
            found.append(said)
    return found


def _section(item: Item, activities: Sequence[Activity]) -> Section:
    if "trait" in item.words("properties"):
        return Section.TRAIT
    kinds = (text_of(member(each.record, "activation.type")) for each in activities)
    kind = item.word("activation.type") or next(filter(None, kinds), "")
    return _SECTIONS.get(kind, Section.TRAIT if item.type == "feat" else Section.ACTION)


def _title(item: Item, use: Use | None) -> Said:
    name = one_line(item.name).strip(" .*_") or "…"
    if use is None or not use.refill or use_in_name(kit.plain_signs(name)):
        return name
    refill = kit.Refill(use.refill)
    per_day = use.most if refill is kit.Refill.LONG_REST else None
    per_rest = refill is kit.Refill.SHORT_REST and use.most == 1
    return title_of(Power(name=name, recharge=refill.lowest_face, per_day=per_day, per_rest=per_rest))
