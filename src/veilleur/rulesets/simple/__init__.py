"""Up to four pools that the GM names, for any game whose rules the table applies itself."""

from collections.abc import Iterator, Mapping, Sequence

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.rulesets.simple import display, nights, points
from veilleur.rulesets.simple.character import Action, Character, Due, State, Table
from veilleur.rulesets.simple.import_words import IMPORT_WORDS
from veilleur.rulesets.simple.options import Options
from veilleur.rulesets.simple.secrets import Secrets
from veilleur.rulesets.simple.sheet import HouseRules, Sheet, create, edit
from veilleur.rulesets.simple.variants import VARIANTS
from veilleur.rulesets.simple.words import WORDS


class Fights(kit.Fights[Character, Options, kit.Nothing]):
    """A character acts at their initiative, plus the dice of the house rules."""

    def initiative(self, character: Character, table: Table) -> int:
        dice, own = table.options.initiative_dice or 0, character.current_initiative
        roll = kit.roll_of("initiative", dice, (("initiative", own),) if own else ())
        return table.ask(roll, character) if roll else own + table.roll("initiative", character, dice)

    def tie_break(self, character: Character) -> int:
        return character.current_initiative


class Effects(kit.Effects[Character, Options, kit.Nothing]):
    """The game has no conditions of its own: any is an effect, by whatever name the GM gives it."""

    modifiable = ("defense", "initiative")


class Ailments(kit.Ailments[Character, Options, kit.Nothing]):
    """The GM writes them all, and their saves are plain dice."""

    harm = points.Harm
    has_own_rests = True


class Risk(kit.Risk[Character]):
    """Only the GM can say that a hero dies, so the odds are those of a fall."""

    outcome = ("state", State.DOWN.value)


class Remedies(kit.Remedies[Character, Options, kit.Nothing]):
    """A healing for the first pool. What ends an ailment is offered in every game."""

    treatments = {"heal": ("harm",)}

    def can_act(self, character: Character, options: Options) -> bool:
        return character.state is State.UP

    def offer(self, bedside: kit.Bedside[Character, Options, kit.Nothing]) -> Iterator[kit.Remedy]:
        if bedside.patient.first and bedside.patient.first.missing:
            yield from hit_points.remedies(bedside, points.Heal, ("harm",))


class Importer(kit.Importer):
    """Its readers are loaded only when something is imported."""

    def read_actor(self, actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
        from veilleur.rulesets.simple.importer import read_actor

        return read_actor(actor)

    def read_text(self, text: str) -> Sequence[kit.ImportedCharacter]:
        from veilleur.rulesets.simple.importer import read_text

        return read_text(text)


class Simple(kit.RuleSet[Character, Options, kit.Nothing]):
    """Declares the game to Veilleur. The rules themselves are in the modules that it calls."""

    name = "simple"
    words = {**hit_points.WORDS, **IMPORT_WORDS, **WORDS}
    character = Character
    sheet = Sheet
    options = Options
    variants = VARIANTS
    actions: tuple[type[Action], ...] = (points.Damage, points.Heal, nights.Rest, nights.Wake)
    common_actions = ("damage", "heal")
    secrets = Secrets()
    sight = display.Sight()
    house_rules = HouseRules()
    risk = Risk()
    importer = Importer()
    blocks = kit.Blocks(test_die="1d20")
    effects = Effects()
    ailments = Ailments()
    fights = Fights()
    journeys = nights.Journeys()

    def gauge_names(self, options: Options) -> kit.GaugeNames:
        return options.names

    def create(self, sheet: Sheet, table: Table) -> Character:
        return create(sheet, table)

    def edit(self, character: Character, changes: kit.Edits, table: Table) -> Character:
        return edit(character, changes, table)

    def status(self, character: Character, options: Options) -> dict[str, object]:
        return super().status(character, options) | {"gauges": dict(character.gauges), "max": dict(character.max)}

    def flat_status(self, character: Character, options: Options) -> dict[str, object]:
        pools = {f"gauges{kit.OF_GAUGE}{name}": left for name, left in character.gauges}
        return super().status(character, options) | pools

    def card(self, character: Character, options: Options) -> kit.Card:
        return display.card_of(character)

    def due(self, character: Character, options: Options) -> list[Due]:
        return nights.rest_dues(character)

    def is_worse(self, before: Character, after: Character, options: Options) -> bool:
        if before.dead or after.dead:
            return not before.dead
        had = dict(before.gauges)
        return any(left < had.get(name, 0) for name, left in after.gauges)

    def remedies(self) -> Remedies:
        return Remedies()


RULES = Simple()

__all__ = ["RULES"]
