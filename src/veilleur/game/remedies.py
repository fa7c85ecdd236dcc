"""The optional part of a rule set that says what could be done for a character. The session ranks it by the odds."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Phrase, Words, phrase
from veilleur.base.text import fold
from veilleur.game.actions import BaseAction, Order, Targets
from veilleur.model.ailments import AilmentKind
from veilleur.model.party import Character, H, Opt, Party, W
from veilleur.model.provisions import stores_of
from veilleur.model.scene import Need


class Guess(Struct, frozen=True, kw_only=True):
    """A figure that the campaign does not hold. It is shown beside the remedy, and the GM can give another.

    The remedy's actions hold the figure that the game assumes.
    """

    name: Phrase | str
    """What the GM calls it when giving another. Remedies that rest on the same figure use the same name."""
    label: Phrase
    argument: str
    """The field that holds it, in each of the remedy's actions."""
    is_asked_in_play: bool = False
    """It is a total that the table will roll. Play leaves that field at None, so that the true one is asked for."""


class Supply(Struct, frozen=True):
    """A counter that has something left, and is within a patient's reach."""

    name: str
    left: int
    holder: int | None
    """The id of the character who carries it, or None if it is the party's."""


class Remedy(Struct, frozen=True, kw_only=True):
    """One thing that could be done now."""

    label: Phrase
    orders: tuple[Order, ...]
    """Its actions with their targets, as `Bedside.order` makes them. None of them moves the clock."""
    treats: tuple[str, ...]
    """The dangers that it is for, in any words. Remedies for different dangers are also tried together."""
    guesses: tuple[Guess, ...] = ()
    uses: tuple[Supply, ...] = ()
    """One is taken off each of these counters."""
    needs: Phrase | None = None
    """What it takes that the party is not known to have, such as a spell. It is then never the advised one."""
    note: Phrase | None = None
    """What else its figure takes for granted."""
    priority: int = 0
    """Among remedies that are played together, the lowest goes first."""
    only_if_it_helps: bool = False
    """It is not listed unless it lowers the risk."""


class SupplyKind(Struct, frozen=True, kw_only=True):
    """How the counters that hold one kind of thing are known by their names, whatever the case and the accents."""

    containing: Collection[str] = ()
    """A name that has one of these among its words is of this kind."""
    along_with: Collection[str] = ()
    """If there are any, it must have one of these too: "trousse de soins", and not "trousse de déguisement"."""
    exactly: Collection[str] = ()
    """So is a name that is one of these and no more: "potion" heals, and "potion de force" does not."""
    unless: Collection[str] = ()
    """A name that has one of these among its words never is."""

    def includes(self, name: str) -> bool:
        """Tell whether a counter of this name is of this kind."""
        words = [fold(word) for word in re.findall(r"\w+", name)]
        if any(word in self.unless for word in words):
            return False
        is_qualified = not self.along_with or any(word in self.along_with for word in words)
        return fold(name) in self.exactly or (is_qualified and any(word in self.containing for word in words))


HEALING_SUPPLIES = SupplyKind(
    containing=("healing", "heal", "soin", "soins", "guerison"),
    exactly=("potion", "potions", "potiondevie", "potionsdevie", "healthpotion", "healthpotions"),
    unless=("kit", "kits", "trousse", "trousses", "materiel", "sacoche", "sacoches", "necessaire"),
)
ANTIDOTES = SupplyKind(containing=("antidote", "antidotes", "contrepoison", "contrepoisons"))
MEDICINES = SupplyKind(containing=("remedy", "remedies", "medicine", "medicines", "remede", "remedes"))


class Bedside(Struct, Generic[H, Opt, W], frozen=True, kw_only=True):
    """A patient, with the people and the things that are within their reach."""

    party: Party[H, Opt, W]
    patient: H
    helpers: tuple[H, ...]
    """Those of the patient's side and group who are on stage and able to act. The patient may be one of them."""
    supplies: tuple[Supply, ...]
    """It is empty if there is no helper. A counter that has a preset of its name is left out: the preset says all."""

    @property
    def companions(self) -> list[H]:
        """Return the helpers other than the patient."""
        return [helper for helper in self.helpers if helper.id != self.patient.id]

    def order(
        self, action: BaseAction[H, Opt, Any] | BaseAction[Character, Any, Any], *targets: H, secret: bool = False
    ) -> Order:
        """Return the order that plays an action on these characters, or else on the patient."""
        if action.targets is not Targets.NAMED:
            return Order(action=action, secret=secret)
        return Order(action=action, who=tuple(each.id for each in targets or (self.patient,)), secret=secret)

    def supplies_of(self, kind: SupplyKind) -> list[Supply]:
        """Return the supplies of one kind."""
        return [supply for supply in self.supplies if kind.includes(supply.name)]

    def supplies_for(self, need: Need) -> list[Supply]:
        """Return the supplies from which a journey would take food, or water."""
        carried = [counter for character in self.party.characters for counter in character.counters]
        names = {counter.name for counter in stores_of((*self.party.scene.counters, *carried), need)}
        return [supply for supply in self.supplies if supply.name in names]

    def from_supplies(self, kind: SupplyKind, remedy: Remedy) -> Iterator[Remedy]:
        """Yield a remedy as each supply of this kind would give it. Its one guess, if any, takes the supply's name."""
        for supply in self.supplies_of(kind):
            guesses = tuple(replace(guess, name=supply.name) for guess in remedy.guesses)
            label = phrase("remedy.supply", name=supply.name, remedy=remedy.label)
            yield replace(remedy, label=label, guesses=guesses, uses=(supply,), needs=None)


AnyBedside = Bedside[Any, Any, Any]


class Remedies(Generic[H, Opt, W]):
    """What can be done for a character in this game. By default, nothing is offered."""

    words: ClassVar[Words] = {}
    """The sentences of its labels and notes."""
    treatments: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The names of the actions whose presets are tried as remedies, each with the dangers that it treats."""
    treated_kinds: ClassVar[tuple[AilmentKind, ...]] = ()
    """The kinds of ailment that `offer` treats by the game's rules. Any other gets the remedies of every game."""

    def can_act(self, character: H, options: Opt) -> bool:
        """Tell whether a living character is able to do something for someone now."""
        return True

    def offer(self, bedside: Bedside[H, Opt, W]) -> Iterable[Remedy]:
        """Return what could be done for the patient, the likeliest to work first. What the rules refuse is dropped."""
        return ()
