"""Untidy tables in every game, drawn from a seed: heroes with several ailments and effects, secrets, stocks, a fight.

A table is a list of commands. For the first four games, they are ones that the release `BASELINE` takes too.

python benchmarks/untidy_tables.py SEED [--large]    prints a table's commands
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from veilleur import Campaign

BASELINE = "1b0fee2"
TUNING_SEEDS = range(1_000)
REPORTING_SEEDS = range(7_000, 8_000)
"""Nothing is tuned on these."""

HEROES = ("Ada", "Bram", "Cleo", "Dara", "Egon", "Fay")
PATIENT = HEROES[0]
FOES = 3
LARGER = 10


@dataclass(frozen=True)
class Game:
    """What can be dealt in one game. In a command, `{who}` stands for its target and `{1-4}` for a number drawn."""

    sheet: Callable[[Random], str]
    wound: str
    ailments: tuple[str, ...]
    effects: tuple[str, ...]
    blow: str
    """It is a small one, to play or to preview once the table is set."""


def _seasons(dice: Random) -> str:
    season = dice.choice(("winter", "spring", "summer", "autumn", "time"))
    talents = dice.choice(("", "", " --talents medicine", " --talents pharmacopoeia", " --talents surgery"))
    return f"--season {season} --winter {{2-4}} --spring {{1-3}} --summer {{1-3}} --autumn {{1-3}}{talents}"


_CURSE = 'effect {who} Curse {1-3}d --every {1-6}h --each "damage 1d6"'
_HEX = 'effect {who} Hex {2-6}d --every 1d --each "damage 2d6"'
_RING = 'effect {who} Ring --every {1-4}h --each "heal 1"'
_BLESSING = "effect {who} Blessing {1-8}h --modify attack=1"
_RAGE = 'effect {who} Rage {5-9}r --modify con=4,will=2 --then "{after}"'
_SRD_AILMENTS = (
    "poison {who} arsenic --force failure",
    "poison {who} greenblood_oil --force failure",
    "poison {who} large_scorpion_venom --force failure",
    "infect {who} filth_fever --force failure",
    "infect {who} red_ache --force failure",
    "infect {who} slimy_doom --force failure",
    "infect {who} shakes --force failure",
    "afflict {who} sickened --for {1-12}h",
)
_SRD_SHEET = "--level {3-7} --con {12-16} --fortitude {3-7} --wis {10-14}"

GAMES = {
    "vitality": Game(
        sheet=lambda _: f"{_SRD_SHEET} --max-vitality {{32-48}}",
        wound="damage {who} {10-30}",
        ailments=_SRD_AILMENTS,
        effects=(_CURSE, _HEX, _RING, _BLESSING, _RAGE.replace("{after}", "tire")),
        blow="damage {who} 2d6",
    ),
    "anderia": Game(
        sheet=lambda _: "--level {3-7} --max-hp {32-48} --con {0-3} --str {0-3} --int {0-2}",
        wound="damage {who} {5-20}",
        ailments=(
            'infect {who} 1d4 --disease "marsh fever"',
            "infect {who} 1d8 --disease plague --grave",
            'infect {who} 1d6 --disease "grey rot"',
            "afflict {who} bleeding --die 6",
            "afflict {who} poison_medium --damage 1d4",
            "afflict {who} weakened",
            "supplies {who} --food no",
        ),
        effects=(_CURSE, _HEX, _RING, _BLESSING),
        blow="damage {who} 2d6",
    ),
    "espri": Game(
        sheet=_seasons,
        wound="harmony {who} {1-2}",
        ailments=("disease:{1-4}", "poison:{1-3}", "wound:{1-4}", "trauma:{1-3}"),  # boxes: see `_troubles`
        effects=(
            'effect {who} Curse {2-4}d --every 1d --each "resist wound 2"',
            'effect {who} Prayer {2-4}d --every 12h --each "harmony 1"',
            "effect {who} Blessing {1-8}h",
        ),
        blow="resist {who} wound 2",
    ),
    "reve": Game(
        sheet=lambda _: "--will {10-15} --vigilance {0-3} --size {10-14} --constitution {10-14} --fatigue {0-12}",
        wound="damage {who} --total {11-17}",
        ailments=(
            "poison {who} {2-5} 1d --name fever",
            "poison {who} {1-4} 12h --name flux",
            "poison {who} {1-4} 1h --name venom",
            "tire {who} {3-8}",
        ),
        effects=(
            'effect {who} Curse {1-3}d --every {2-6}h --each "exert 1d6"',
            'effect {who} Hex {2-4}d --every 1d --each "damage 0"',
            'effect {who} Ring --every 1d --each "heal --life 1"',
            "effect {who} Blessing {1-8}h --modify general_state=1",
        ),
        blow="damage {who} 2",
    ),
    "d20": Game(
        sheet=lambda _: f"{_SRD_SHEET} --max-hp {{32-48}}",
        wound="damage {who} {10-25}",
        ailments=_SRD_AILMENTS,
        effects=(_CURSE, _HEX, _RING, _BLESSING, _RAGE.replace("{after}", "tire")),
        blow="damage {who} 2d6",
    ),
    "fifth": Game(
        sheet=lambda _: "--level {3-7} --max-hp {36-52} --con {12-16} --wis {10-14}",
        wound="damage {who} {5-20}",
        ailments=(
            "poison {who} pale_tincture --force failure",
            "poison {who} assassins_blood --force failure",
            "poison {who} torpor --force failure",
            "infect {who} sewer_plague --force failure",
            "infect {who} cackle_fever --force failure",
            "infect {who} sight_rot --force failure",
            "exhaust {who} {1-2}",
        ),
        effects=(_CURSE, _HEX, _RING, "effect {who} Blessing {1-8}h --modify ac=1"),
        blow="damage {who} 2d6",
    ),
    "simple": Game(
        sheet=lambda _: "hp {32-48} defense {10-16}",
        wound="damage {who} {5-20}",
        ailments=tuple(f"ailment {{who}} {name} --force failure" for name in ("Fever", "Rot", "Venom")),
        effects=(_CURSE, _HEX, _RING, "effect {who} Blessing {1-8}h --modify defense=1"),
        blow="damage {who} 2d6",
    ),
}
_OWN_AILMENTS = (
    'define-ailment Fever --save-dice 1d20+3 --dc 14 --delay "1d3 days" --every 1d --each amount=1d6 --successes 2',
    "define-ailment Rot --save-dice 1d20+3 --dc 16 --every 12h --each amount=1d4 --successes 3",
    "define-ailment Venom --kind poison --save-dice 1d20+3 --dc 13 --every 1r --each amount=1d4 --beats 6",
)


@dataclass(frozen=True)
class Table:
    """A table in the middle of an evening. `PATIENT` is the hero in most trouble."""

    game: str
    seed: int
    in_fight: bool
    commands: tuple[str, ...]

    @property
    def blow(self) -> str:
        return GAMES[self.game].blow.format(who=PATIENT)

    def set_up(self, path: Path | None = None) -> Campaign:
        """Return the campaign, in memory or in a new file."""
        campaign = Campaign.create(self.game, path, dice="auto", seed=self.seed, lang="en")
        for command in self.commands:
            campaign.apply(command)
        return campaign


def _filled(command: str, who: str, dice: Random) -> str:
    """Put a target, and a number for each range, into a command."""
    text, *fields = command.replace("{who}", who).split("{")
    for field in fields:
        bounds, rest = field.split("}")
        text += f"{dice.randint(*map(int, bounds.split('-')))}{rest}"
    return text


def _troubles(name: str, ailments: int, effects: int, dice: Random) -> list[str]:
    """Return what one character bears. About a quarter of it is secret."""
    game = GAMES[name]
    borne = dice.sample(game.ailments, min(ailments, len(game.ailments)))
    if name == "espri" and borne:  # there, ailments fill boxes, of which a fourth is death
        borne = [f"edit {{who}} --afflictions {','.join(borne[:2])}"]
    borne += dice.sample(game.effects, effects)
    return [game.wound, *(f"{command} --secret" if dice.random() < 0.25 else command for command in borne)]


def untidy_table(seed: int, *, large: bool = False, game: str | None = None, alone: bool = False) -> Table:
    """Return the table of this seed. Seeds go through the games in turn, unless `game` is given.

    It has six heroes, and three foes if it is in a fight. A `large` one has ten times as many of each, of whom the
    first six are the small one's. With `alone` there is only the patient, and no fight.
    """
    name = game or list(GAMES)[seed % len(GAMES)]
    dice = Random(f"{name} {seed}")
    in_fight = dice.random() < 0.5 and not alone
    times = LARGER if large else 1
    heroes = [*HEROES, *(f"Hero{number}" for number in range(len(HEROES) + 1, len(HEROES) * times + 1))]
    commands = list(_OWN_AILMENTS) if name == "simple" else []
    commands += [f"count {stock} {dice.randint(1, 3)}" for stock in ("potions", "antidote", "remedy")]
    commands.append(f"count rations {dice.randint(20, 60) * times}")

    def add(who: str, more: str, troubles: list[str]) -> None:
        sheet = f"add {{who}} {GAMES[name].sheet(dice)}{more}"
        commands.extend(_filled(command, who, dice) for command in (sheet, *troubles))

    add(PATIENT, "", _troubles(name, dice.randint(2, 3), dice.randint(1, 2), dice))
    for hero in [] if alone else heroes[1:]:
        is_troubled = dice.random() < 0.5
        add(hero, "", _troubles(name, dice.randint(0, 2), dice.randint(0, 1), dice) if is_troubled else [])
    if in_fight:
        for number in range(1, FOES * times + 1):
            add(f"Foe{number}", " --foe", _troubles(name, dice.randint(0, 1), 0, dice))
        commands.append("start-fight")
    return Table(name, seed, in_fight, tuple(commands))


if __name__ == "__main__":
    table = untidy_table(int(sys.argv[1]), large="--large" in sys.argv)
    print(f"new untidy --ruleset {table.game} --dice auto", *table.commands, sep="\n")
