"""Who is looking, and so what they may see and do. All of that is decided here, by listing what is allowed."""

from collections.abc import Sequence
from enum import Enum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import BadAnswer, Conflict, NotAllowed, StorageError, VeilleurError
from veilleur.campaign.records import Snapshot, StoredQuestion
from veilleur.engine.status import ailment_status
from veilleur.game.actions import AnyParty
from veilleur.game.questions import ANSWERER_OF_KIND, BLOWS, Answerer
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event
from veilleur.model.party import Character
from veilleur.model.scene import Counter, Scene, counter_values, known_counters
from veilleur.parsing.steps import PLAYED_BY, PROPOSED_BY
from veilleur.session.renumbering import public_names, renumbered_values
from veilleur.session.sight import events_seen, status_in_sight


class Role(Enum):
    """The kinds of viewer."""

    GM = "gm"
    PLAYER = "player"
    SCREEN = "screen"
    """The shared screen, which everyone at the table can see."""
    PLAYERS = "players"
    """The heroes' players taken together. They see the shared screen, and the lines of each one's journal."""


class Viewer(Struct, frozen=True):
    """The GM, a player, or the shared screen."""

    role: Role
    character_ids: tuple[int, ...] = ()
    """The characters whom a player holds, in party order."""

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    def holds(self, character_id: int) -> bool:
        """Tell whether they are this character's player."""
        return character_id in self.character_ids

    # What they may do.

    def require_gm(self) -> None:
        """Raise unless this is the GM, who alone acts, undoes, imports, exports and sets."""
        if not self.is_gm:
            raise NotAllowed("gm_only")

    def is_seated(self, party: AnyParty) -> bool:
        """Tell whether they have a place at the table. A player whose characters were removed has none."""
        return self.role is not Role.PLAYER or any(self.holds(each.id) for each in party.characters)

    def may_answer(self, question: StoredQuestion) -> bool:
        """Tell whether a question is theirs."""
        if self.role is not Role.PLAYER:
            return self.is_gm
        answerer = ANSWERER_OF_KIND.get(question.kind, Answerer.GM)
        if answerer is Answerer.GM or (question.secret and not question.only_owner_hidden):
            return False
        owners = question.mentions if answerer is Answerer.HELPER else question.who
        return bool(owners) and all(map(self.holds, owners))

    def may_see_odds(self, now: Snapshot) -> bool:
        """Tell whether they may ask for odds. A player may if the GM allows it."""
        return self.is_gm or (self.role is Role.PLAYER and now.settings.player_odds)

    def safe_error(self, error: VeilleurError, *, of_whole_action: bool = False) -> VeilleurError:
        """Return what they may be told of an error. A file's path, or what came of an action, is the GM's alone."""
        if self.is_gm:
            return error
        if isinstance(error, StorageError):
            return StorageError("ask_the_gm")
        if of_whole_action and not isinstance(error, BadAnswer | Conflict | NotAllowed):
            return Conflict("ask_the_gm")
        return error

    # What they may see.

    def names(self, party: AnyParty) -> dict[int, str]:
        """Return, by id, the characters whom they know of, under the names that they know."""
        if self.is_gm:
            return {each.id: each.name for each in party.characters}
        return public_names(party, self.character_ids)

    def sees_in_full(self, character: Character) -> bool:
        """Tell whether they get a character's card, and not just one word."""
        return self.is_gm or self.holds(character.id)

    def believed(self, rules: AnyRules, character: Character) -> Character:
        """Return a character as they believe them to be."""
        if self.is_gm:
            return character
        is_own = self.sees_in_full(character)
        return rules.as_players_know(character) if is_own else rules.as_others_see(character)

    def status_of(self, rules: AnyRules, character: Character, options: Struct) -> dict[str, Any]:
        """Return what a player or the screen gets of a status: their own figures, and what is in plain sight."""
        own = rules.status(character, options) if self.sees_in_full(character) else {}
        figures = {key: own[key] for key in rules.player_visible_keys if key in own}
        believed = self.believed(rules, character)
        if self.sees_in_full(character):
            figures["offstage"] = character.offstage
            figures |= ailment_status(believed)
            figures["counters"] = counter_values(believed.counters)
        figures["state"] = rules.status(believed, options)["state"]
        return figures | status_in_sight(rules, character, options)

    def counters(self, party: AnyParty) -> tuple[Counter, ...]:
        """Return the party's counters as they know them."""
        if self.is_gm:
            return party.scene.counters
        return known_counters(party.scene.counters)

    def questions(self, now: Snapshot) -> list[StoredQuestion]:
        """Return the open questions that are theirs to answer."""
        own = [each for each in now.pending.questions if self.may_answer(each)] if now.pending else []
        if self.is_gm:
            return own
        if now.pending and not now.pending.step.keys() & {PLAYED_BY, PROPOSED_BY}:  # else the player typed those dice
            own = [question for question in own if question.title.code.removeprefix("ask.") not in BLOWS]
        return [_as_players_read(question, now.party) for question in own]

    def question(self, now: Snapshot) -> StoredQuestion | None:
        """Return the first open question that is theirs to answer."""
        return next(iter(self.questions(now)), None)

    def events(self, events: Sequence[Event], rules: AnyRules, party: AnyParty) -> list[Event]:
        """Return the events that they may read, without the figures that they may not."""
        if self.is_gm:
            return list(events)
        return events_seen(events, rules, party, self.character_ids, by_all_players=self.role is Role.PLAYERS)

    def believed_party(self, rules: AnyRules, party: AnyParty) -> AnyParty:
        """Return the party as they believe it to be, so that their odds rest on no secret."""
        if self.is_gm:
            return party
        own = tuple(rules.as_players_know(each) for each in party.characters if self.holds(each.id))
        # The fight is there for the places of their own timers. Nothing that is shown of it comes from here.
        scene = Scene(fight=party.scene.fight, counters=self.counters(party))
        world = rules.secrets.player_view_of_world(party.world)
        return replace(party, characters=own, world=world, presets=(), signals=(), scene=scene)


def _as_players_read(question: StoredQuestion, party: AnyParty) -> StoredQuestion:
    title = replace(question.title, values=renumbered_values(question.title.values, party))
    return replace(question, title=title, secret=False, ways=question.ways_as_known or question.ways, ways_as_known=[])


GM = Viewer(Role.GM)
SCREEN = Viewer(Role.SCREEN)
PLAYERS = Viewer(Role.PLAYERS)


def player_of(*character_ids: int) -> Viewer:
    """Return the player who holds these characters."""
    return Viewer(Role.PLAYER, tuple(sorted(set(character_ids))))
