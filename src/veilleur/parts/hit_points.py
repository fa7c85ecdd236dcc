"""Hit points are one pool that blows empty and healing fills. What happens at 0 is each game's own rule."""

from collections.abc import Callable, Iterator
from typing import Annotated, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit

MOST_POINTS = 1_000_000
USUAL_HEALING = kit.Formula("1d8")
"""Advice assumes that a potion or a spell gives this much, until the GM says otherwise."""

Points = Annotated[int, kit.between(0, MOST_POINTS)]
MaxPoints = Annotated[int, kit.between(1, MOST_POINTS)]


class Character(kit.Character, frozen=True, kw_only=True):
    """The base of a character who has hit points."""

    hp: Annotated[int, kit.SEEN_BY_PLAYERS]
    max_hp: Annotated[int, kit.SEEN_BY_PLAYERS]

    @property
    def missing_hp(self) -> int:
        """How many points the character lacks to be at the maximum."""
        return self.max_hp - self.hp

    @property
    def is_bloodied(self) -> bool:
        """Whether half the maximum, or less, is left."""
        return 2 * self.hp <= self.max_hp


H = TypeVar("H", bound=Character)
B = TypeVar("B", bound=kit.Character)
Opt = TypeVar("Opt", bound=Struct)
W = TypeVar("W", bound=Struct)


def lose(character: H, amount: int, table: kit.Table[H, Opt, W], *, lowest: int = 0) -> H:
    """Take hit points off, down to `lowest`, and say so in the journal."""
    table.tell("hit" if amount else "unharmed", character, amount=amount)
    return replace(character, hp=max(lowest, character.hp - amount))


def tell_healing(character: H, amount: int, table: kit.Table[H, Opt, W]) -> None:
    """Say how much of a healing that is about to be given is of use."""
    if not character.missing_hp:
        table.tell("healed_at_full", character, amount=amount)
    elif amount > character.missing_hp:
        table.tell("healed_to_full", character, amount=amount, gained=character.missing_hp)
    else:
        table.tell("healed", character, amount=amount)


def heal(character: H, amount: int, table: kit.Table[H, Opt, W]) -> H:
    """Give hit points back by magic, up to the maximum, and say how many were of use."""
    tell_healing(character, amount, table)
    return replace(character, hp=min(character.hp + amount, character.max_hp))


def edited(character: H, changes: kit.Edits) -> H:
    """Return the character with the `hp` and `max_hp` that the GM has set. An empty `hp` means the maximum."""
    max_hp = changes.value("max_hp", character.max_hp)
    hp: int | None = changes.value("hp", min(character.hp, max_hp))
    if hp is not None and hp > max_hp:
        raise kit.Refused("hp_above_max", hp=hp, max_hp=max_hp)
    return replace(character, hp=max_hp if hp is None else hp, max_hp=max_hp)


def gauge(character: Character) -> kit.Gauge:
    """Return the bar of hit points for a card."""
    return kit.Gauge(kit.phrase("field.hp"), character.hp, character.max_hp, vital=True)


class Damage(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """Deal a blow. A game extends it with its own arguments, and with what follows from the loss."""

    name = "damage"
    positional = ("amount",)
    quick: ClassVar[tuple[str, ...]] = ("amount",)
    pencil: ClassVar[tuple[str, ...] | None] = ("amount",)
    amount: kit.Amount

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        return lose(character, table.roll("damage", character, self.amount), table)


class Heal(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """Heal by magic. A game extends it with all else that magic mends."""

    name = "heal"
    positional = quick = pencil = ("amount",)
    amount: kit.Amount

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        return heal(character, table.roll("heal", character, self.amount), table)


def remedies(
    bedside: kit.Bedside[B, Opt, W],
    action: Callable[..., kit.Action[B, Opt, W]],
    treats: tuple[str, ...],
    dice_of: Callable[[kit.Supply | None], kit.Formula] = lambda _: USUAL_HEALING,
) -> Iterator[kit.Remedy]:
    """Yield a healing from each counter that holds some, and then one that needs a caster, which has no supply."""
    points = kit.Guess(name=kit.phrase("guess.healing"), label=kit.phrase("guess.hit_points"), argument="amount")
    orders = (bedside.order(action(amount=dice_of(None))),)
    healing = kit.Remedy(label=kit.phrase("remedy.heal"), orders=orders, treats=treats, guesses=(points,))
    for potion in bedside.from_supplies(kit.HEALING_SUPPLIES, healing):
        yield replace(potion, orders=(bedside.order(action(amount=dice_of(potion.uses[0]))),))
    yield replace(healing, needs=kit.phrase("remedy.magic"))


WORDS: kit.Words = {
    "action.damage": ("Damage", "Dégâts"),
    "alias.action.damage": ("hit|hurt|dmg", "dégât|dommages|coup|frapper|blesser|dm"),
    "action.heal": ("Heal", "Soigner"),
    "alias.action.heal": ("healing", "soin|soins"),
    "action.stabilize": ("Stabilise", "Stabiliser"),
    "alias.action.stabilize": ("stab", "stabilisation"),
    "action.first_aid": ("First aid", "Premiers secours"),
    "alias.action.first_aid": ("bandage", "secours|secourir|premier secours|premiers soins|panser"),
    "field.max_hp": ("Max HP", "PV max"),
    "alias.field.max_hp": (
        "HP max|maximum HP|max hit points|hit points max|maximum hit points|hit point maximum|total HP|HP total",
        "max PV|PV maximum|PV maxi|PV maximaux|PV total|PV totaux|total PV|PdV max|max PdV|PdV maximum|PdV total|"
        "PdV totaux|points de vie max|points de vie maximum|points de vie totaux|pts de vie max|vie max",
    ),
    "field.hp": ("HP", "PV"),
    "alias.field.hp": (
        "hit points|current HP|current hit points|HP left|health",
        "PdV|points de vie|point de vie|pts de vie|PV actuels|PV actuel|PV courants|PV restants|PdV actuels|"
        "PdV restants|points de vie actuels|points de vie restants|vie",
    ),
    "help.add.hp": ("Left out: the maximum.", "Par défaut : le maximum."),
    "field.critical": ("Critical", "Critique"),
    "alias.field.critical": ("crit", "coup critique"),
    "value.up": ("up", "debout"),
    "alias.value.up": ("alive", "vivant|vivante"),
    "value.dying": ("dying", "mourant{e}"),
    "ask.damage": ("Damage to {who:and}", "Dégâts pour {who:and}"),
    "ask.heal": ("Healing for {who:and}", "Soins pour {who:and}"),
    "event.unharmed": ("{who} takes no damage.", "{who} ne subit aucun dégât."),
    "event.hit": ("{who} takes {amount} damage.", "{who} subit {amount:#dégât|dégâts}."),
    "event.critical_hit": (
        "A critical hit on {who}: {amount} × {factor} = {total}.",
        "Coup critique sur {who} : {amount} × {factor} = {total}.",
    ),
    "event.healed": ("{who} gets {amount} HP of magical healing.", "{who} reçoit {amount} PV de soins magiques."),
    "event.healed_at_full": (
        "{who} is at full HP already: the magical healing ({amount}) gives none back.",
        "{who} a déjà tous ses PV : les soins magiques ({amount}) n'en rendent aucun.",
    ),
    "event.healed_to_full": (
        "{who} gets {gained} HP back from the magical healing ({amount}), and is at full HP.",
        "{who} regagne {gained} PV par les soins magiques ({amount}), et atteint son maximum.",
    ),
    "event.stabilised": ("{who} is stabilised.", "{who} est stabilisé{e}."),
    "event.foe_dies": ("{who} dies.", "{who} meurt."),
    "error.not_dying": (
        "{who} is not dying; name only the dying.",
        "{who} n'est pas mourant{e} ; ne nommez que les mourants.",
    ),
    "error.hp_above_max": (
        "{hp} HP is above the maximum of {max_hp}; give fewer, or raise the maximum.",
        "{hp} PV dépassent le maximum de {max_hp} ; donnez-en moins, ou relevez le maximum.",
    ),
    "help.options.foes_die_at_zero": (
        "A foe at 0 hp is dead, with no roll.",
        "Un adversaire à 0 PV est mort, sans jet.",
    ),
    "remedy.heal": ("magical healing", "soins magiques"),
    "guess.hit_points": ("Hit points given back", "PV rendus"),
    "guess.healing": ("healing", "soins"),
}
