"""Most days of a long journey are alike. Where no journal is kept, a stretch of time that comes again is not replayed.

A stretch is *quiet* if nothing was rolled in it, no rule read the date, and nothing stopped the clock. What it makes of
the party then follows from the party alone.
"""

from collections.abc import Callable, Hashable

from veilleur.engine.table import EngineTable

_MOST_REMEMBERED = 1_000


def pass_stretch(table: EngineTable, end: int, run_clock: Callable[[], None]) -> None:
    """Take a table to an instant as `run_clock` does, without it if the same quiet stretch has been seen."""
    known, scene = table.quiet_stretches, table.scene
    is_watched = scene.fight or scene.forewarning or (scene.reminders and scene.reminders[0].at <= end)
    if known is None or is_watched:
        run_clock()
        return
    start = _start_of(table, end)
    if start in known:
        characters, world = known[start]
        table.characters.update(characters)
        table.restore_shared((world, (), scene))
        table.move_to(end)
        return
    readings = table.readings
    run_clock()
    world, signals, scene_after = table.shared()
    if table.readings == readings and scene_after is scene and not (signals or table.worsened):
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        known[start] = dict(table.characters), world


def _start_of(table: EngineTable, end: int) -> Hashable:
    """Return all that a quiet stretch can depend on. Of the scene, the steps of an effect can read the counters."""
    characters = tuple(table.characters.values())
    world, signals, scene = table.shared()
    plays_steps = any(each.record.keeps_orders for character in characters for each in character.ailments)
    manner = table.options, table.stops_when_worse, table.longest_idle_period, table.secret
    return end - table.elapsed, characters, world, signals, scene.counters if plays_steps else (), manner
