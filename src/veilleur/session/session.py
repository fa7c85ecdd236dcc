"""A session is one campaign, one viewer and one language. Everything that a front end does goes through it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur.base.errors import Conflict, NotAllowed, VeilleurError, Words
from veilleur.base.jobs import JobRunner
from veilleur.base.text import fold
from veilleur.builtin.fights import NextTurn
from veilleur.campaign.records import Entry, Receipt, Snapshot
from veilleur.campaign.service import UNGUARDED, CampaignService, Guard, IdempotencyKey, UnseenAction
from veilleur.game.actions import AnyParty, Step
from veilleur.game.answers import ANYONES_KEYS, Dice
from veilleur.model.params import params_of
from veilleur.model.players import PlayersAct
from veilleur.parsing.settings import read_settings
from veilleur.parsing.steps import PLAYED_BY, RawStep, StepReader
from veilleur.session.gm_steps import read_gm_step
from veilleur.session.proposals import proposals_for
from veilleur.session.screens import screen as screens
from veilleur.session.situation import party_on_screen
from veilleur.session.viewer import GM, PLAYERS, Role, Viewer, player_of
from veilleur.values.names import Names
from veilleur.values.replies import read_reply
from veilleur.values.scalars import read_flag
from veilleur.views.cards import Upcoming
from veilleur.views.journal import EntryView
from veilleur.views.proposals import ProposalView, sentence_of
from veilleur.views.questions import Outcome, Question, outcome_view
from veilleur.views.screen import Span, View
from veilleur.views.steps import describe_played
from veilleur.wording.journal import Line
from veilleur.wording.translator import Translator

if TYPE_CHECKING:  # most commands involve no player, and start sooner without these
    from veilleur.session.acting import Acting
    from veilleur.session.rights import RequestReader

__all__ = ["UNGUARDED", "Changes", "Guard", "IdempotencyKey", "Session"]


class Changes(Struct, frozen=True, kw_only=True):
    """What has happened since a cursor."""

    cursor: str
    """Give it to the next call."""
    lines: tuple[Line, ...]
    undone: bool
    """Lines that were given before have been taken back. `lines` is then empty: read the journal again."""


class Session:
    """Runs commands, answers and views for one viewer. Its errors are worded in its language, and change nothing."""

    def __init__(
        self,
        service: CampaignService,
        lang: str,
        viewer: Viewer = GM,
        runner: JobRunner | None = None,
        words: Sequence[Words] = (),
    ) -> None:
        """`words` are the front end's own catalogues."""
        self.service = service
        self.rules = service.rules
        self.lang = lang
        self.viewer = viewer
        self.runner = runner or JobRunner()
        self.words = words

    def for_viewer(self, viewer: Viewer, lang: str | None = None) -> "Session":
        """Return a session on the same campaign for another viewer. Only the GM can look through other eyes."""
        with self.explaining():
            is_narrower = viewer.role is Role.PLAYER and all(map(self.viewer.holds, viewer.character_ids))
            if viewer != self.viewer and not is_narrower:
                self.viewer.require_gm()
        return Session(self.service, lang or self.lang, viewer, self.runner, self.words)

    def for_player(self, name: str | None, *others: str) -> "Session":
        """Return a session for these characters' player, for all the `players`, or this very one if nobody is named."""
        if name is None:
            return self
        with self.explaining():
            names = self.known_names()
            is_for_all = fold(name) in map(fold, self.translator().spellings("value.players"))
            if is_for_all and not others and all(fold(each.name) != fold(name) for each in names.characters):
                return self.for_viewer(PLAYERS)
            held = [names.one(each).id for each in (name, *others)]
        return self.for_viewer(player_of(*held))

    @property
    def path(self) -> Path | None:
        return self.service.path

    @property
    def campaign_id(self) -> str:
        return self.service.store.campaign_id

    def close(self) -> None:
        """Close the campaign, for every session that shares it."""
        self.service.store.database.close()

    @contextmanager
    def explaining(self, *, of_whole_action: bool = False) -> Iterator[None]:
        """Give the errors that pass through their sentence, and hold back what this viewer may not be told."""
        try:
            yield
        except VeilleurError as error:
            told = self.viewer.safe_error(error, of_whole_action=of_whole_action)
            told.message = Translator(self.lang, self.rules, None, *self.words).explain(told)
            if told is error:
                raise
            raise told from None

    @contextmanager
    def reading(self) -> Iterator[Snapshot]:
        """Give the campaign as it stands. It does not change within the block."""
        with self.explaining(), self.service.store.transaction():
            now = self.service.store.snapshot()
            if not self.viewer.is_seated(now.party):
                raise NotAllowed("not_seated")
            yield now

    def translator(self) -> Translator:
        """Return what words things in this session's language, by the campaign's calendar."""
        with self.reading() as now:
            return Translator(self.lang, self.rules, now.party.options, *self.words)

    def reader(self) -> StepReader:
        """Return a reader of steps and commands, for the party as this viewer knows it."""
        with self.reading() as now:
            return StepReader(self.rules, self.viewer.believed_party(self.rules, now.party), self.lang, *self.words)

    def request_reader(self) -> "RequestReader":
        """Return a reader of what a player asks to do, or raise if this viewer is no player who may act."""
        from veilleur.session.rights import RequestReader

        with self.reading() as now:
            return RequestReader(self.viewer, self.rules, now, self.lang, *self.words)

    def known_names(self) -> Names:
        """Return the characters whom this viewer knows of, under the names that they know."""
        with self.reading() as now:
            names = self.viewer.names(now.party)
            return Names([replace(each, name=names[each.id]) for each in now.party.characters if each.id in names])

    # Playing.

    def apply(
        self, raw: RawStep, *, targets: Sequence[str] = (), guard: Guard = UNGUARDED, stop_if_worse: bool = False
    ) -> Outcome:
        """Play a step, or an action as typed. `targets` are for a typed action in which nobody is named.

        With `stop_if_worse`, any time that it passes stops for the heroes' sake, unless the step says otherwise.
        A player's step may become a proposal: see `rights.py`.
        """
        if not self.viewer.is_gm:
            with self.explaining(), self.without_interruption():
                self._require_seat()
                return self._told_to_player(self._acting().request(raw, targets, guard))

        def read(party: AnyParty) -> Step:
            reader = StepReader(self.rules, party, self.lang, *self.words)
            return read_gm_step(reader, raw, targets, stop_if_worse=stop_if_worse)

        return self._as_gm(lambda: self.service.apply(read, guard))

    def answer(self, given: Mapping[str, object], question: str | None = None, *, guard: Guard = UNGUARDED) -> Outcome:
        """Answer the open question with this id, or else the first. A player gives a `roll` alone, to their own.

        Anyone may give a `bare_total` in place of the roll, or add `advantage` or `disadvantage`. The GM may add
        `modifier`, `force`, `secret` or `stop`, `by` for a helper who replaces the test, `dice` for who rolls the rest
        of the action, and `all` to have the other open questions of that kind rolled, or nothing spent for them.
        """
        if not self.viewer.is_gm:
            return self._answer_as_player(given, question, guard)

        def request() -> Receipt:
            values = self.reader().values
            rest = Dice(values.word(list(Dice), given["dice"])) if given.get("dice") else None
            own = {key: given[key] for key in given.keys() - {"dice", "all"}}
            reply = read_reply({"roll": None} | own, values.say, values.names)
            return self.service.answer(reply, question, rest, guard, and_others=read_flag(given.get("all", False)))

        return self._as_gm(request)

    def _answer_as_player(self, given: Mapping[str, object], question: str | None, guard: Guard) -> Outcome:
        with self.explaining(of_whole_action=True), self.service.store.database.lock:
            if self.viewer.role is not Role.PLAYER or given.keys() - set(ANYONES_KEYS):
                raise NotAllowed("gm_only")
            with self.reading() as now:
                own = [each.id for each in self.viewer.questions(now)]
            if not own and question is None:
                raise Conflict("no_question")
            if now.pending and question not in own and any(each.id == question for each in now.pending.questions):
                raise Conflict("already_answered")
            reply = replace(read_reply({"roll": None, **given}, self.translator(), self.known_names()), dice_only=True)
            receipt = self.service.answer(reply, question or own[0], None, guard)
            return self._told_to_player(receipt, is_answer=True)

    def _told_to_player(self, receipt: Receipt, *, is_answer: bool = False) -> Outcome:
        """Return what a player's request did. A question that is not theirs may be a secret, so it reads as played."""
        self._acting().play_held()
        # How far the end of a turn has gone depends on who is hidden, so only the journal tells what it brought.
        events = [] if receipt.step.get("action") == NextTurn.name and not is_answer else receipt.events
        with self.reading() as now:
            say = self.translator()
            if receipt.kind in ("proposed", "declined"):
                return outcome_view(receipt, now.party.start, say)
            told = screens.entry_for(self.viewer, Entry(number=0, elapsed=0, events=events), now.party, say)
            then = next(iter(screens.questions_for(self.viewer, now, say)), None)
            own = [each.name for each in now.party.characters if self.viewer.holds(each.id)]
        author = receipt.step.get(PLAYED_BY, "")
        action = sentence_of(author, receipt.step, say) if author in own else ""
        return Outcome(
            kind="asked" if then and receipt.kind == "asked" else "played",
            action=action,
            lines=told.lines,
            question=then,
        )

    def _require_seat(self) -> None:
        with self.reading():
            if self.viewer.role is not Role.PLAYER:
                raise NotAllowed("gm_only")

    def _acting(self) -> "Acting":
        from veilleur.session.acting import Acting

        return Acting(self.service, self.viewer, self.lang, self.words)

    def accept(self, proposal: int | None = None, altered: RawStep | None = None, guard: Guard = UNGUARDED) -> Outcome:
        """Play the proposal with this number, or else the oldest. A stale one must be `altered`.

        That is another step, which keeps the targets unless it names some, or only the keys that change.
        """
        return self._as_gm(lambda: self._acting().accept(proposal, altered, guard))

    def decline(self, proposal: int | None = None, guard: Guard = UNGUARDED) -> Outcome:
        """Drop the proposal with this number, or else the oldest. A player withdraws one of their own."""
        if self.viewer.is_gm:
            return self._as_gm(lambda: self._acting().decline(proposal, guard))
        with self.explaining(), self.without_interruption():
            self._require_seat()
            return self._told_to_player(self._acting().decline(proposal, guard))

    def step_back(self, guard: Guard = UNGUARDED) -> Outcome:
        """Take back the latest answer, and ask its question again."""
        return self._as_gm(lambda: self.service.step_back(guard))

    def cancel(self, question: str | None = None, guard: Guard = UNGUARDED) -> Outcome:
        """Drop the waiting action, as if it had not begun."""
        return self._as_gm(lambda: self.service.cancel(question, guard))

    def undo(self, guard: Guard = UNGUARDED) -> Outcome:
        """Drop the waiting action, or else take back the last one."""
        return self._as_gm(lambda: self.service.undo(guard))

    def redo(self, guard: Guard = UNGUARDED) -> Outcome:
        """Bring back what was undone, with the same dice."""
        return self._as_gm(lambda: self.service.redo(guard))

    def _as_gm(self, request: Callable[[], Receipt]) -> Outcome:
        with self.explaining():
            self.viewer.require_gm()
            try:
                receipt = request()
            except UnseenAction as unseen:
                raise Conflict(unseen.code, action=describe_played(unseen.step, (), self.translator())) from None
            held = self._acting().play_held() if self.service.snapshot().proposals.items else []
            start, say = self.service.snapshot().party.start, self.translator()
            outcome = outcome_view(receipt, start, say)
            for after in (outcome_view(each, start, say) for each in held):
                outcome = replace(outcome, lines=outcome.lines + after.lines, question=after.question)
            return outcome

    @contextmanager
    def without_interruption(self) -> Iterator[None]:
        """Keep this process's other threads off the campaign, so that what is read next is what was just written."""
        with self.service.store.database.lock:
            yield

    # Looking.

    def status(self) -> dict[str, Any]:
        """Return the status as `status --json` prints it."""
        with self.reading() as now:
            self._note_shown()
            return screens.status_for(self.viewer, now, self.translator())

    def view(self, lines: int = 0) -> View:
        """Return the whole screen, with about so many lines of the journal."""
        with self.reading() as now:
            party = party_on_screen(self.viewer, self.service, now)
            return screens.view_for(self.viewer, self.service.store, party, self.translator(), lines)

    def proposals(self) -> list[ProposalView]:
        """Return the proposals that wait, oldest first: all of them for the GM, and for a player their own."""
        with self.reading() as now:
            return proposals_for(self.viewer, now, self.translator())

    def _note_shown(self) -> None:
        if self.viewer.is_gm:
            self.service.note_shown()

    def question(self) -> Question | None:
        """Return the first open question that is this viewer's."""
        return next(iter(self.questions()), None)

    def questions(self) -> list[Question]:
        """Return the open questions that are this viewer's, in party order. They can be answered in any order."""
        with self.reading() as now:
            return screens.questions_for(self.viewer, now, self.translator())

    def revision(self) -> str:
        """Return a mark that is different after every change. It would tell a player of secrets: do not send it."""
        with self.explaining():
            return self.service.snapshot().revision

    def has_just_stopped(self) -> bool:
        """Tell whether the last action stopped the clock for a hero's sake."""
        with self.reading() as now:
            self.viewer.require_gm()
            return now.pending is None and bool(screens.reasons_to_stop(self.service.store.entry(now.head)))

    def digest_of_request(self, key: str) -> str | None:
        """Return the digest of the request that came to this campaign with this idempotency key, if one did."""
        with self.reading():
            earlier = self.service.store.recall(key)
        return earlier[0] if earlier else None

    def note_request(self, guard: Guard) -> None:
        """Remember a request that changed nothing in the campaign, such as the one that made it."""
        with self.explaining():
            self.viewer.require_gm()
            self.service.change_outside_journal(lambda now: None, guard)

    def journal(self, lines: int | None = None, numbers: range | None = None) -> Iterator[EntryView]:
        """Yield the journal oldest first: its last lines, or these entries, or all of it."""
        store = self.service.store
        with self.reading() as now:
            self._note_shown()
            say = self.translator()
            latest = screens.latest_entries(self.viewer, store, say, max(0, lines or 0))
            party = screens.party_of_journal(self.viewer, store)
        if lines is not None:
            yield from reversed(latest)
            return
        for number in range(1, now.head + 1) if numbers is None else numbers:
            with self.reading():  # one at a time, so that a slow reader does not hold the file
                entry = store.entry(number)
            yield screens.entry_for(self.viewer, entry, party, say)

    def changes(self, since: str | None = None) -> Changes:
        """Return the journal's lines since a cursor. Without one, only the cursor of the present is returned."""
        from veilleur.session.cursors import Cursors  # hashlib is slow to import

        with self.reading() as now:
            cursors = Cursors(self.viewer, self.service.store, now.head)
            if since is None:
                first_new: int | None = now.head + 1
            else:
                first_new = cursors.first_entry_after(since)
            entries = self.journal(numbers=range(first_new or now.head + 1, now.head + 1))
            lines = tuple(line for entry in entries for line in entry.lines)
            return Changes(cursor=cursors.present(), lines=lines, undone=first_new is None)

    def coming(self) -> list[Upcoming]:
        """Return all that is in store, soonest first."""
        with self.reading() as now:
            return screens.coming_for(self.viewer, now.party, self.translator())

    def recap(self, duration: str = "1d") -> list[Span]:
        """Return who was in which state when, over the last `duration`."""
        from veilleur.session.screens.recap import recap

        with self.reading() as now:
            self.viewer.require_gm()
            return recap(
                self.service.store, now.head, now.party, self.translator().calendar.read_duration(str(duration))
            )

    # Settings.

    def options(self) -> dict[str, Any]:
        """Return the house rules in their written form."""
        reader = self.reader()
        return reader.values.written_fields(params_of(self.rules.options), asdict(reader.party.options))

    def configure(self, raw: Mapping[str, object], guard: Guard = UNGUARDED) -> dict[str, Any]:
        """Change the settings that are given, and return them all."""
        with self.explaining():
            self.viewer.require_gm()
            changes = read_settings(raw, self.translator())
            if changes:
                store = self.service.store
                self.service.change_outside_journal(
                    lambda now: store.set_settings(replace(now.settings, **changes)), guard
                )
            settings = self.service.snapshot().settings
        return {
            "title": settings.title,
            "dice": settings.dice.value,
            "player_odds": settings.player_odds,
            "players_act": (settings.players_act or PlayersAct.NO).value,
        }
