"""Whether the spender's companions can bear on a risk that was worked out for the spender alone."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur.core.errors import VeilleurError
from veilleur.core.scheduler import next_due
from veilleur.odds.budget import BudgetTracker, OverBudget
from veilleur.odds.spending.openings import Opening
from veilleur.odds.spending.positions import Position, moves_among
from veilleur.odds.spending.tree import Tree

_MOST_RUNS = 4_000


def companions_may_bear(opening: Opening, searched: Tree, tracker: BudgetTracker) -> bool:
    """Tell whether the companions may matter. They do not only if that can be shown, for when they spend nothing."""
    if opening.leaves_out_companions:
        return True
    setting = opening.setting
    companions = [each for each in setting.party.characters if each.id != setting.spender and each.is_in_play]
    if not companions:
        return False
    if searched.table.has_signalled:  # they may catch something, and pass it back
        return True
    if setting.party.signals and any(each.id not in opening.involved for each in companions):
        return True
    for state in (*companions, *searched.left_behind):
        if state.id in searched.table.looked_at:
            is_changing = next_due(setting.rules, state, setting.party.options) is not None
            if is_changing or state != searched.table.onlookers[state.id]:
                return True
    try:
        return _one_may_reach_out(opening, searched, tracker)
    except (OverBudget, VeilleurError):
        return True


def _starts(opening: Opening, searched: Tree) -> Iterator[Position]:
    """Yield each position from which a companion goes on without the spender."""
    whole = opening.whole
    world, _, scene = whole.shared
    alone = Position((), (world, (), scene), override_left=whole.override_left)
    for character in whole.characters:
        if character.id not in opening.involved:
            yield replace(alone, characters=(character,), moves=moves_among(whole.moves, [character.id]))
    for character in searched.left_behind:
        yield replace(alone, characters=(character,))


def _one_may_reach_out(opening: Opening, searched: Tree, tracker: BudgetTracker) -> bool:
    """Follow each companion through all their states, in each world that the spender can bring about."""
    starts: dict[int, list[Position]] = {}
    for start in _starts(opening, searched):
        starts.setdefault(start.characters[0].id, []).append(start)
    runs_left = _MOST_RUNS
    for companion, positions in starts.items():
        tree = Tree(replace(opening.setting, spender=companion), tracker)
        if _may_reach_out(tree, positions, searched, runs_left):
            return True
        runs_left -= tree.runs
    return False


def _may_reach_out(tree: Tree, starts: list[Position], searched: Tree, most_runs: int) -> bool:
    now = tree.setting.party.elapsed
    waiting = [tree.following(start)[1] for start in starts]
    seen = set(waiting)
    while waiting:
        node = waiting.pop()
        if node.position is None:
            continue
        opened = tree.opened(node, now)
        edges = opened.edges[:1] if opened.is_choice else opened.edges
        world, signals, scene = node.position.shared
        changes_world = any(edge.after and edge.after.shared[0] != world for edge in edges)
        # What hangs on the date or on someone else has states that this cannot list.
        is_beyond_listing = opened is not node or tree.table.looked_at or tree.runs > most_runs
        if changes_world or tree.table.has_signalled or is_beyond_listing:
            return True
        following = [edge.node for edge in edges]
        if not node.trail:
            for other in searched.worlds:
                following.append(tree.following(replace(node.position, shared=(other, signals, scene)))[1])
        waiting += [each for each in dict.fromkeys(following) if each not in seen]
        seen.update(following)
    return False
