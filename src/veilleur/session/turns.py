"""Whose turn the players take it to be. A hidden foe's turn, or a secret roll between two turns, must not show."""

from collections.abc import Container

from veilleur.builtin.fights import NextTurn
from veilleur.campaign.records import Snapshot
from veilleur.engine.fights import fighters_of
from veilleur.game.actions import AnyParty
from veilleur.parsing.steps import PLAYED_BY
from veilleur.session.viewer import Viewer
from veilleur.views.fight import at_coming_turn


def is_passing_turn(now: Snapshot) -> bool:
    """Tell whether the action that waits is on its way to somebody's turn."""
    return now.pending is not None and (now.party.scene.fight is None or now.pending.step["action"] == NextTurn.name)


def at_turn_shown(viewer: Viewer, now: Snapshot) -> AnyParty:
    """Return the party with its fight past every turn that a player has ended, and past the hidden ones between."""
    party = at_coming_turn(now.party) if is_passing_turn(now) else now.party
    ended = set(party.scene.turns_ended)
    if now.pending and is_passing_turn(now) and PLAYED_BY in now.pending.step and now.party.scene.fight:
        ended |= {(now.party.scene.fight.round, each) for each in now.party.scene.fight.acted[-1:]}
    if not ended:
        return party
    hidden = {each.id for each in party.characters if each.hidden and not viewer.holds(each.id)}
    for _ in range(2 * len(fighters_of(party))):
        fight = party.scene.fight
        assert fight is not None
        seen = [each for each in fight.acted if each not in hidden]
        is_over = (fight.round, seen[-1]) in ended if seen else any(number == fight.round for number, _ in ended)
        if not is_over:
            break
        party = at_coming_turn(party)
    return party


def turn_shown(party: AnyParty, known: Container[int]) -> int | None:
    """Return whose turn it is for those who know only of some characters, or None if they know of no fight."""
    fight = party.scene.fight
    fighters = [each.id for each in fighters_of(party) if each.id in known]
    if fight is None or fight.secret or not fighters:
        return None
    return next((each for each in reversed(fight.acted) if each in known), fighters[0])
