"""The monsters of `monsters.json`, which `scripts/make_monsters.py` writes."""

from functools import cache
from importlib.resources import files

from msgspec import json

from veilleur.rulesets.fifth.bestiary.powers import Figures, Power


class Regeneration(Figures, frozen=True, kw_only=True):
    """What a monster regains as each of its turns starts."""

    points: int
    stopped_by: tuple[str, ...] = ()
    needs_hp: bool = False


class Monster(Figures, frozen=True, kw_only=True):
    """One monster of SRD 5.2.1. Each pair is for the English document, then for the French one."""

    name: tuple[str, str]
    page: tuple[int, int]
    kind: tuple[str, str]
    """Its size and its type."""
    challenge: str
    xp: int
    ac: int
    max_hp: int
    hit_dice: str
    initiative: int
    scores: tuple[int, int, int, int, int, int]
    saves: dict[str, int] = {}
    """Those that are not the modifier."""
    speeds: dict[str, int] = {}
    senses: dict[str, int] = {}
    passive_perception: int
    skills: dict[str, int] = {}
    resist: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    immune_to: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    """What the GM must apply, such as a defence that holds only sometimes. Each is worded as `monster.caveat.WORD`."""
    regeneration: Regeneration | None = None
    legendary_actions: int = 0
    powers: tuple[Power, ...] = ()


@cache
def monsters() -> dict[str, Monster]:
    """Return every monster, by its English name."""
    listed = json.decode(files(__package__).joinpath("monsters.json").read_bytes(), type=list[Monster])
    return {monster.name[0]: monster for monster in listed}
