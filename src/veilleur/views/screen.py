"""All that one viewer is shown of a campaign, in words."""

from msgspec import Struct

from veilleur.views.cards import CardView, CounterView, Upcoming
from veilleur.views.clock import ClockView, Jump
from veilleur.views.fight import FightView
from veilleur.views.journal import EntryView
from veilleur.views.proposals import ProposalView
from veilleur.views.questions import Question


class Span(Struct, frozen=True, kw_only=True):
    """A stretch that a character spent in one state. Times are elapsed seconds.

    A span of no length is a mishap, such as a doze. Its `state` is the status key that the rule set fears.
    """

    who: str
    state: str
    start: int
    end: int


class View(Struct, frozen=True, kw_only=True):
    """What a viewer is shown. Whatever is not theirs to see is left empty."""

    title: str
    game: str
    start: int
    """The time of day at which the campaign began."""
    clock: ClockView
    cards: list[CardView]
    others: list[CardView] = []
    """The characters who are shown in one word each."""
    world: CardView | None = None
    fight: FightView | None = None
    counters: list[CounterView] = []
    """The party's own."""
    reminders: list[Upcoming] = []
    questions: list[Question] = []
    """Those that this viewer can answer now, in party order."""
    answered: list[str] = []
    """The answers that wait for an earlier one, in words."""
    journal: list[EntryView] = []
    """Newest first."""
    in_progress: EntryView | None = None
    """The action that waits for an answer, as far as it has gone."""
    shows_odds: bool = False
    players_act: str = "no"
    """no, propose or own."""
    proposals: list[ProposalView] = []
    """Those that wait, oldest first. A player gets their own, and after them the last few that were settled."""
    coming: list[Upcoming] = []
    jumps: list[Jump] = []
    is_night_stopped: bool = False
    road_left: dict[str, object] | None = None
    """The arguments that go on with a journey, if the last action was one and the clock has stopped it."""
    """A night in camp has been stopped before its end, and `camp` goes on with it."""
    presets: list[str] = []
    stopped_for: list[str] = []
    """Why the last action stopped the clock, if that was for a hero's sake."""
    newcomers: list[str] = []
    """Those whom the last action has brought into a fight, where they have no turn yet."""
    last: str = ""
    """The action that an undo would take back."""
    redo: str = ""
    can_step_back: bool = False
    """There is an answer that can be taken back by itself."""
    warning: str = ""
    revision: str = ""

    @property
    def question(self) -> Question | None:
        """Return the first of the open questions."""
        return self.questions[0] if self.questions else None
