"""A hero, a monster or a vehicle of the `dnd5e` system becomes a sheet."""

import math

from veilleur import kit
from veilleur.parts.importing.active_effects import changes_of, is_temporary, name_of_effect
from veilleur.parts.importing.foundry import ActorReader, Document
from veilleur.parts.importing.prose import one_line
from veilleur.parts.importing.records import member, text_of, texts_of
from veilleur.rulesets.fifth.bestiary.ratings import xp_of
from veilleur.rulesets.fifth.importer.features import REGENERATION, Features, shortened
from veilleur.rulesets.fifth.importer.foundry.actor import Actor
from veilleur.rulesets.fifth.importer.foundry.armor import armor_class
from veilleur.rulesets.fifth.importer.foundry.block import ActorBlock
from veilleur.rulesets.fifth.importer.foundry.counters import resources_of, spell_slots_of, uses_of_item
from veilleur.rulesets.fifth.importer.foundry.defences import take_defences
from veilleur.rulesets.fifth.importer.foundry.effects import statuses_of
from veilleur.rulesets.fifth.importer.foundry.hit_points import take_hit_points
from veilleur.rulesets.fifth.importer.written import is_french
from veilleur.rulesets.fifth.terms import ABILITIES

_SYSTEM = "dnd5e"
_CREATURES = ("character", "npc", "vehicle", "")
_ALERT_2014 = 5
_FIGURES_KEPT = ("attributes.ac.", "attributes.hp.", "abilities.", "traits.d", "traits.ci")
_STATES_READ_ELSEWHERE = {"exhaustion", "bloodied", "dead"}
_MOST_ITEMS = 2_000


class Reader(ActorReader):
    """Reads an actor of any version of the system."""

    def __init__(self, actor: Document) -> None:
        super().__init__(actor)
        self.features = Features(is_french(" ".join(text_of(each.at("description.value")) for each in actor.items())))

    @staticmethod
    def recognises(actor: Document) -> bool:
        if actor.system:
            return actor.system == _SYSTEM
        has_saves = any("proficient" in actor.keys_at(f"abilities.{ability}") for ability in ABILITIES)
        has_armor = bool(actor.keys_at("attributes.ac") & {"calc", "calcs"})
        return (has_saves or has_armor) and actor.has_section("attributes.hp")

    def read_figures(self) -> None:
        if self.actor.type not in _CREATURES:
            self.report(kit.phrase("actor.no_creature", kind=self.actor.type[:40]))
            return
        if len(self.actor.items()) > _MOST_ITEMS:
            self.report(kit.phrase("actor.too_many_items", most=_MOST_ITEMS))
            return
        actor = Actor(self, self.features)
        self.values["foe"] = not actor.is_hero
        take_hit_points(actor)
        self.values["ac"] = armor_class(actor)
        scores = self._take_scores(actor)
        saves = self._take_saves(actor)
        self._take_initiative(actor)
        take_defences(actor)
        if actor.is_hero:
            if actor.has("details.gender"):
                self.take_gender("details.gender")
        else:
            self._take_what_monsters_have(actor)
        self._recall_rolls(actor)
        self._recall_passing_effects(actor)
        self.block = self._take_items(actor).lines(actor.name, scores, saves)
        self.features.give_to(self)

    def _take_scores(self, actor: Actor) -> dict[str, int]:
        if missing := [ability for ability in ABILITIES if not actor.has(f"abilities.{ability}.value")]:
            self.note(kit.phrase("record.average_scores", keys=missing))
        scores = {ability: actor.score(ability) for ability in ABILITIES}
        self.values.update(scores)
        return scores

    def _take_saves(self, actor: Actor) -> dict[str, int]:
        saves = {}
        for ability in ABILITIES:
            is_proficient = actor.figure("saves", f"abilities.{ability}.proficient") > 0 or actor.flag("diamondSoul")
            bonus = actor.bonus("saves", f"abilities.{ability}.save.roll.bonus", "rolls.ability.save.bonus")
            if more := bonus + is_proficient * actor.proficiency:
                saves[ability] = actor.modifier(ability) + more
        if saves:
            self.values["saves"] = saves
        return saves

    def _take_initiative(self, actor: Actor) -> None:
        ability = actor.word("attributes.init.ability") or "dex"
        total = actor.check_bonus("initiative", ability) + actor.bonus("initiative", "attributes.init.roll.bonus")
        if not isinstance(actor.at("attributes.init.bonus"), str):  # the oldest sheets have the bonus here
            total += actor.figure("initiative", "attributes.init.value")
        if actor.plays_2024:
            total += actor.proficiency * actor.flag("initiativeAlert")
        else:
            total += _ALERT_2014 * actor.flag("initiativeAlert")
            if actor.flag("remarkableAthlete"):
                total += math.ceil(actor.proficiency / 2)
            elif actor.flag("jackOfAllTrades"):
                total += actor.proficiency // 2
        if total != actor.modifier("dex"):
            self.values["initiative"] = total

    def _take_what_monsters_have(self, actor: Actor) -> None:
        if (xp := xp_of(actor.word("details.cr"))) is not None:
            self.values["xp"] = xp
        if actor.at("traits.important") is True:
            self.values["death_saves"] = True

    def _recall_rolls(self, actor: Actor) -> None:
        """Recall the advantages and the bonuses for which a sheet has no place."""
        rolls = {f"abilities.{key}.save": kit.phrase("caveat.save", ability=key) for key in ABILITIES}
        rolls["attributes.init"] = kit.phrase("field.initiative")
        for name in ("death", "concentration"):
            rolls[f"attributes.{name}"] = roll = kit.phrase(f"caveat.{name}")
            for source, formula in actor.terms(f"attributes.{name}.roll.bonus"):
                if (amount := str(actor.amount(formula) or formula)) != "0":
                    values = {"amount": shortened(amount, 40), "source": shortened(source, 50)}
                    self.features.recall(kit.phrase("caveat.bonus", roll=roll, **values))
        has_quick_start = actor.flag("initiativeAdv") or (actor.plays_2024 and actor.flag("remarkableAthlete"))
        for path, roll in rolls.items():
            if mode := actor.figure("", f"{path}.roll.mode") + (path == "attributes.init" and has_quick_start):
                self.features.recall(kit.phrase("caveat.advantage" if mode > 0 else "caveat.disadvantage", roll=roll))

    def _recall_passing_effects(self, actor: Actor) -> None:
        """A spell or a condition is no part of a sheet. The card names those that would change its figures."""
        others = []
        for effect in filter(is_temporary, actor.effects):
            name = shortened(name_of_effect(effect), 60)
            if statuses_of(effect) & _STATES_READ_ELSEWHERE:
                continue
            if any(change.path.startswith(_FIGURES_KEPT) for change in changes_of(effect)):
                self.features.recall(kit.phrase("caveat.passing_effect", name=name))
            elif name:
                others.append(name)
        if others:
            self.note(kit.phrase("import.not_kept", what=list(dict.fromkeys(others))))

    def _take_items(self, actor: Actor) -> ActorBlock:
        """Take the counters and write the block. A monster's text gives what its figures do not."""
        if texts_of(actor.record.get("items")):  # some packs' sources only name them
            self.features.recall(kit.phrase("caveat.items_apart"))
        block, slots = ActorBlock(actor), list(spell_slots_of(actor))
        for use in (*resources_of(actor), *slots):
            self.features.add_use(use)
        counts_spells, traits = bool(slots), []
        for item in actor.owned_of("weapon", "feat", "spell", "equipment", "consumable"):
            is_copy = bool(member(item.record, "flags.dnd5e.cachedFor"))  # what casts it has the counter
            uses = [] if is_copy or item.is_secret else list(uses_of_item(actor, item))
            for use in uses:
                self.features.add_use(use)
            counts_spells |= bool(uses) and (item.type == "spell" or any("spell" in each for each in item.activities))
            if item.type != "consumable" or uses:
                own = next((use for use in uses if use.name == one_line(item.name)), None)
                traits.append((item, block.add_item(item, own)))
        for item, text in () if actor.is_hero else traits:
            if item.type in ("feat", "weapon"):
                is_read = REGENERATION.search(item.name) or not counts_spells
                self.features.add_trait(one_line(item.name), text if is_read else "")
        return block
