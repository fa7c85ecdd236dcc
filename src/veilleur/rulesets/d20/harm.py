"""What a blow takes: hit points or nonlethal damage, and sometimes life itself at once."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.damage_types import is_immune
from veilleur.parts.srd35 import blows
from veilleur.parts.srd35.boons import absorb
from veilleur.parts.srd35.checks import saves
from veilleur.parts.srd35.creature import MOST_POINTS
from veilleur.parts.srd35.game import Blow
from veilleur.rulesets.d20.character import Action, Character, Edition, Options, State, Table
from veilleur.rulesets.d20.counts import fight
from veilleur.rulesets.d20.dying import aftermath, die

MASSIVE_DAMAGE = 50
MASSIVE_DAMAGE_DC = 15


def strike(character: Character, blow: Blow, table: Table, *, nonlethal: bool = False) -> Character:
    """Deal a blow through the character's protections, and resolve what follows."""
    if is_immune(character, blow.damage_type, character.traits.immune, table):
        return character
    if nonlethal and character.con is None:
        table.tell("nonlethal_ignored", character)
        return character
    blow = _multiplied(character, blow, table)
    amount = blow.amount - blows.reduction_of(character, blow, table)
    if amount <= 0:
        table.tell("unharmed", character)
        return character
    if nonlethal:
        return _subdue(character, amount, table)
    table.tell("hit", character, amount=amount)
    if character.traits.regenerates_from(blow.damage_type):
        return _regenerate(character, amount, table)
    return _wound(character, character, amount, table)


def _multiplied(character: Character, blow: Blow, table: Table) -> Blow:
    if not blow.critical:
        return blow
    if character.con is None:
        table.tell("critical_ignored", character)
        return blow
    total = blow.amount * blow.critical
    table.tell("critical_hit", character, amount=blow.amount, factor=blow.critical, total=total)
    return replace(blow, amount=total)


def _with_nonlethal(character: Character, amount: int) -> Character:
    return replace(character, subdual=min(character.subdual + amount, MOST_POINTS))


def _subdue(character: Character, amount: int, table: Table) -> Character:
    """Add nonlethal damage. In PF1, what goes past the maximum of hit points is lethal, but for regeneration."""
    table.tell("nonlethal_hit", character, amount=amount)
    lethal = min(amount, character.subdual + amount - character.most_points)
    if lethal > 0 and table.options.edition is Edition.PF1 and not character.traits.regeneration:
        table.tell("turns_lethal", character, amount=lethal)
        return _wound(character, _with_nonlethal(character, amount - lethal), lethal, table)
    return aftermath(character, _with_nonlethal(character, amount), table)


def _regenerate(character: Character, amount: int, table: Table) -> Character:
    cushioned, left = absorb(character, amount, table)
    if left:
        table.tell("subdued", character, amount=left)
    return aftermath(character, _with_nonlethal(cushioned, left), table)


def _wound(before: Character, character: Character, amount: int, table: Table) -> Character:
    """Take lethal damage from the temporary points and then from hit points. A massive blow asks for a save."""
    cushioned, left = absorb(character, amount, table)
    struck = replace(cushioned, hp=max(-MOST_POINTS, character.hp - left))
    struck = aftermath(before, struck, table, is_struck=left > 0)
    if struck.dead or not _is_massive(amount, struck, table.options):
        return struck
    if saves(struck, table, code="massive_save", dc=MASSIVE_DAMAGE_DC):
        table.tell("survives", struck)
        return struck
    table.tell("dies", struck)
    return die(struck)


def _is_massive(amount: int, character: Character, options: Options) -> bool:
    if amount < MASSIVE_DAMAGE or character.con is None:
        return False
    if options.edition is Edition.PF1:
        return options.massive_damage is True and 2 * amount >= character.most_points
    return options.massive_damage is not False


class Damage(blows.Damage[Character, Options], frozen=True, kw_only=True):
    """A blow, which may be nonlethal."""

    quick = pencil = ("amount", "critical", "type", "nonlethal", "bypass", "save", "dc")
    nonlethal: bool = False

    def deal(self, character: Character, blow: Blow, table: Table) -> Character:
        return strike(character, blow, table, nonlethal=self.nonlethal)


class Strain(Action, frozen=True, kw_only=True):
    """The point that the disabled lose by doing anything strenuous. No protection stops it."""

    name = "strain"
    pencil = ()

    def check(self, character: Character, table: Table) -> None:
        if character.state is not State.DISABLED:
            raise kit.Refused("not_disabled", who=character.name)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("strains", character)
        return _wound(character, fight(character), 1, table)
