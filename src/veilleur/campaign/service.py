"""The changes that can be made to a campaign. Each is one transaction, and is on disk before it is confirmed."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from veilleur.base.errors import Conflict, Phrase, Refused, StorageError, VeilleurError, phrase
from veilleur.campaign.answering import early_answers, without_latest_answer
from veilleur.campaign.asking import store_questions
from veilleur.campaign.database import UNREADABLE, Database, staged
from veilleur.campaign.proposals import with_last_accepted_reopened, without_undone
from veilleur.campaign.records import Entry, Pending, Receipt, Settings, Snapshot, StoredQuestion
from veilleur.campaign.store import Store
from veilleur.engine.play import POLICY_OF_DICE, Finished, NeedsAnswer, Policy, RandomSource, play_order, system_random
from veilleur.game.actions import AnyParty, Step
from veilleur.game.answers import Answer, Dice, EarlyAnswer, Reply
from veilleur.game.ruleset import AnyRules
from veilleur.parsing.forms import traits_of
from veilleur.parsing.steps import PLAYED_BY, PROPOSED_BY, StepReader
from veilleur.parsing.stored_durations import with_days_apart

if TYPE_CHECKING:
    from random import Random

MOST_UNDONE_DROPPED_IN_SILENCE = 3
_MOST_SHOWN_KEPT = 256


class IdempotencyKey(NamedTuple):
    """A request's key, and a digest of its content. Sent again, the request is not done again."""

    key: str
    digest: str


class Guard(NamedTuple):
    """What keeps a request from landing twice, or on another state than the one that its sender saw."""

    once: IdempotencyKey | None = None
    revision: str | None = None
    is_blind: bool = False
    """It comes from a key or a typed word, so its sender need not have looked at what that revision showed."""


UNGUARDED = Guard()


class UnseenAction(Conflict):
    """An undo would take back a player's action, which the GM may not know of."""

    def __init__(self, step: dict[str, Any], mark: str) -> None:
        super().__init__("player_acted")
        self.step = step
        self.mark = mark


class CampaignService:
    """Changes one campaign. It does not know who asks: that is the session's business."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.rules = store.rules
        self.path = store.database.shown_path
        self.backs_up = store.database.path is not None
        self._stopped: tuple[str, NeedsAnswer] | None = None
        """The waiting action as it has stopped, with the revision that this holds for."""
        self._shown: deque[str] = deque(maxlen=_MOST_SHOWN_KEPT)

    @classmethod
    def create(cls, path: Path | None, rules: AnyRules, party: AnyParty, settings: Settings) -> "CampaignService":
        """Make a campaign in a new file, or in memory."""
        if path is None:
            return cls(Store.install(Database(None), rules, party, settings))
        with staged(path) as draft, closing(Database(draft, create=True)) as database:
            Store.install(database, rules, party, settings)
        return cls(Store.open(path))

    def snapshot(self) -> Snapshot:
        """Return the campaign as it stands."""
        with self.store.transaction():
            return self.store.snapshot()

    def apply(self, read: Callable[[AnyParty], Step], guard: Guard = UNGUARDED) -> Receipt:
        """Play a step. It is read inside the transaction, for the very party that it is played on."""
        return self.change(lambda now: self.play(now, read), guard)

    def play(self, now: Snapshot, read: Callable[[AnyParty], Step]) -> Receipt:
        """Play a step as a part of a `change`. If it is refused, nothing has been written."""
        step = _step_that_may_cut_in(read, now) if now.pending else read(now.party)
        dice = step.dice or now.settings.dice
        # Rolls that are given with the program's dice are all the rolls, as in a scenario.
        is_whole = step.rolls is not None and not dice.asks_for_rolls
        policy = Policy.GIVEN_ONLY if is_whole else POLICY_OF_DICE[dice]
        given = step.rolls or ()
        played = play_order(self.rules, now.party, step.order, given, policy, _dice_for(now, len(given)))
        if now.pending is None:
            return self._keep(now, step.written, played, dice)
        if not isinstance(played, Finished):  # only one action can wait
            _check_nothing_waits(now)
        receipt = self._keep(replace(now, pending=None), step.written, played, dice)
        self.store.set_pending(now.pending)
        return receipt

    def answer(
        self,
        reply: Reply,
        question: str | None,
        remaining_dice: Dice | None = None,
        guard: Guard = UNGUARDED,
        *,
        and_others: bool = False,
    ) -> Receipt:
        """Answer the open question with this id, or the first. `remaining_dice` says who rolls from then on.

        With `and_others`, the program answers each other open question of the same kind: it rolls, or spends nothing.
        """

        return self.change(lambda now: self.go_on(now, reply, question, remaining_dice, and_others=and_others), guard)

    def go_on(
        self, now: Snapshot, reply: Reply, question: str | None, dice: Dice | None = None, *, and_others: bool = False
    ) -> Receipt:
        """Answer as a part of a `change`."""
        pending, asked = _waiting(now, question)
        replies = [(asked, replace(reply, direct=True))]
        if and_others:
            alike = [each for each in pending.questions if each is not asked and each.kind == asked.kind]
            replies += [(each, Reply(direct=True)) for each in alike]
        return self._resume(now, pending, replies, dice or pending.dice)

    def _resume(
        self, now: Snapshot, pending: Pending, replies: Sequence[tuple[StoredQuestion, Reply]], dice: Dice
    ) -> Receipt:
        in_turn = [reply for question, reply in replies if question is pending.question]
        ahead = [(question, reply) for question, reply in replies if question is not pending.question]
        unused = [each for each in pending.early if each.used_as is None]
        random, policy = _dice_for(now, len(pending.answers) + len(unused) + 1), POLICY_OF_DICE[dice]
        needs = self.stopped_action(now)
        if needs is None:  # the rules have been mended since it stopped, so it goes another way
            order = self.step_of(pending.step, now.party).order
            played = play_order(self.rules, now.party, order, [*pending.answers, *in_turn], policy, random)
            return self._keep(now, pending.step, played, dice)
        played = needs.resume(in_turn, [*pending.early, *early_answers(pending, needs, ahead, random)], policy, random)
        answered = {question.id for question, _ in replies}
        still_open = [question for question in pending.questions if question.id not in answered]
        return self._keep(now, pending.step, played, dice, still_open, is_resumed=True)

    def stopped_action(self, now: Snapshot) -> NeedsAnswer | None:
        """Return the waiting action as it has stopped. It is run from its start only if another process has it."""
        if now.pending is None:
            return None
        if self._stopped is None or self._stopped[0] != now.revision:
            try:
                order = self.step_of(now.pending.step, now.party).order
                played = play_order(self.rules, now.party, order, now.pending.answers)
            except VeilleurError:
                return None
            if isinstance(played, Finished):
                return None
            self._stopped = now.revision, played
        return self._stopped[1]

    def step_back(self, guard: Guard = UNGUARDED) -> Receipt:
        """Take back the latest answer, of the waiting action or else of the last one, and ask its question again."""

        def change(now: Snapshot) -> Receipt:
            action = now.pending or self.store.entry(now.head)
            dice = now.pending.dice if now.pending else now.settings.dice
            kept = without_latest_answer(action.answers, now.pending.early if now.pending else (), dice)
            if kept is None:
                raise Refused("no_answer_to_take_back")
            answers, early = kept
            still_open = now.pending.questions if now.pending else []
            if now.pending is None:
                self.store.move_head(now.head - 1)
                now = self.store.snapshot()
            played = play_order(self.rules, now.party, self.step_of(action.step, now.party).order, answers)
            receipt = self._keep(now, action.step, played, dice, still_open, early=early)
            return replace(receipt, events=[])

        return self._take_back(change, guard)

    def cancel(self, question: str | None = None, guard: Guard = UNGUARDED) -> Receipt:
        """Drop the waiting action, as if it had not begun."""
        return self.change(lambda now: self._drop(_waiting(now, question)[0]), guard)

    def undo(self, guard: Guard = UNGUARDED) -> Receipt:
        """Drop the waiting action, or else go back one entry."""

        def change(now: Snapshot) -> Receipt:
            if now.pending:
                return self._drop(now.pending)
            if not now.head:
                raise Refused("nothing_to_undo")
            self.store.move_head(now.head - 1)
            entry = self.store.entry(now.head)
            if entry.step.keys() & {PLAYED_BY, PROPOSED_BY}:
                was_proposed = PROPOSED_BY in entry.step
                self.store.set_proposals(without_undone(now.proposals, entry.step, was_proposed=was_proposed))
            stopped = [event for event in entry.events if event.code == "clock_stopped"]  # it says how long it lasted
            return Receipt(kind="undone", step=entry.step, events=stopped)

        return self._take_back(change, guard)

    def redo(self, guard: Guard = UNGUARDED) -> Receipt:
        """Go forward one entry that was undone."""

        def change(now: Snapshot) -> Receipt:
            _check_nothing_waits(now)
            if now.head == now.last:
                raise Refused("nothing_to_redo")
            entry = self.store.entry(now.head + 1)
            self.store.move_head(entry.number)
            return Receipt(kind="redone", step=entry.step, events=entry.events)

        return self.change(change, guard)

    def change_outside_journal(self, work: Callable[[Snapshot], None], guard: Guard) -> None:
        """Make a change that is no action, such as one of the settings."""

        def change(now: Snapshot) -> Receipt:
            work(now)
            return Receipt(kind="cancelled", step={})  # it only marks the key as used

        self.change(change, guard)

    def step_of(self, written: dict[str, object], party: AnyParty) -> Step:
        """Return the step that the journal has stored. Its written form reads the same in any language."""
        return StepReader(self.rules, party, "en").read(with_days_apart(written))

    def note_shown(self) -> None:
        """Note that the GM has been shown the last action, so that they can undo it even if it is a player's."""
        with self.store.transaction():
            mark = self.store.last_action_mark()
        if mark not in self._shown:
            self._shown.append(mark)

    def _take_back(self, change: Callable[[Snapshot], Receipt], guard: Guard) -> Receipt:
        """A player may have acted since the GM last looked. The GM is then told of it, and must ask a second time."""

        def if_seen(now: Snapshot) -> Receipt:
            step, mark = (now.pending or self.store.entry(now.head)).step, self.store.last_action_mark()
            has_looked = guard.revision is not None and not guard.is_blind
            if PLAYED_BY in step and not has_looked and mark not in (*self._shown, self.store.warned_of()):
                raise UnseenAction(step, mark)
            return change(now)

        try:
            return self.change(if_seen, guard)
        except UnseenAction as unseen:
            with self.store.transaction(write=True):
                self.store.set_warned_of(unseen.mark)
            raise

    def change(self, change: Callable[[Snapshot], Receipt], guard: Guard) -> Receipt:
        """Make one change, in one transaction."""
        store = self.store
        with store.transaction(write=True):
            earlier = store.recall(guard.once.key) if guard.once else None
            if guard.once and earlier:
                digest, receipt = earlier
                if digest != guard.once.digest:
                    raise Conflict("key_reused")
                return receipt
            now = store.snapshot()
            if guard.revision not in (None, now.revision):
                raise Conflict("moved_on")
            receipt = change(now)
            if guard.once:
                store.note_request(guard.once.key, guard.once.digest, receipt)
            is_backup_due = self.backs_up and receipt.kind == "played" and store.claim_backup()
        trouble = self._back_up() if is_backup_due else now.trouble
        if trouble:
            receipt = replace(receipt, warnings=[*receipt.warnings, phrase(f"warning.{trouble}")])
        return receipt

    def _back_up(self) -> str:
        """Make an automatic backup, and return the trouble if it fails. The action that brought it is safe already."""
        from veilleur.campaign import backups

        trouble = ""
        try:
            backups.back_up_and_prune(self.store.database, backups.AUTOMATIC)
        except StorageError as error:
            if error.code in UNREADABLE:
                trouble = "damaged"
            else:
                trouble = "backup_failed"
        self.note_trouble(trouble)
        return trouble

    def note_trouble(self, trouble: str) -> None:
        """Keep a warning for every screen of the GM's, or clear it."""
        with suppress(StorageError):
            if self.snapshot().trouble != trouble:
                with self.store.transaction(write=True):
                    self.store.set_trouble(trouble)

    def _drop(self, pending: Pending) -> Receipt:
        if PROPOSED_BY in pending.step:
            self.store.set_proposals(with_last_accepted_reopened(self.store.snapshot().proposals))
        self.store.set_pending(None)
        return Receipt(kind="cancelled", step=pending.step)

    def _keep(
        self,
        now: Snapshot,
        step: dict[str, Any],
        played: Finished | NeedsAnswer,
        dice: Dice,
        still_open: Sequence[StoredQuestion] = (),
        *,
        is_resumed: bool = False,
        early: Sequence[EarlyAnswer] | None = None,
    ) -> Receipt:
        """Store what a step has come to: an entry of the journal, or an action that waits."""
        news = played.events[len(now.pending.events) if now.pending else 0 :]
        if isinstance(played, Finished):
            warnings = self._save_undone(now) + _dice_lost(played.early)
            entry = Entry(
                number=now.head + 1,
                elapsed=played.party.elapsed,
                step=step,
                answers=played.answers,
                events=played.events,
            )
            self.store.append(entry, played.party)
            # Stopping the clock takes back what the interrupted rule had told, and then says so.
            return Receipt(kind="played", step=step, events=news or played.events[-1:], warnings=warnings)
        early = [each for each in (played.table.early if early is None else early) if each.is_for(played.elapsed)]
        first, *others = store_questions(played, early, POLICY_OF_DICE[dice], still_open)
        pending = Pending(
            step=step,
            dice=dice,
            answers=played.answers,
            events=played.events,
            question=first,
            others=others,
            early=early,
        )
        if is_resumed:
            self.store.extend_pending(pending, len(played.table.answers), len(played.table.events))
        else:
            self.store.set_pending(pending)
        self._stopped = self.store.snapshot().revision, played
        return Receipt(kind="asked", step=step, events=news, question=first)

    def _save_undone(self, now: Snapshot) -> list[Phrase]:
        """Keep a backup before more than a few undone actions are dropped, and return what to tell the GM."""
        count = now.last - now.head
        if count <= MOST_UNDONE_DROPPED_IN_SILENCE:
            return []
        if self.backs_up:
            from veilleur.campaign import backups

            # Another connection reads the file as it was before this transaction.
            with suppress(StorageError), closing(Database(self.path)) as before:
                kept = backups.back_up_and_prune(before, backups.BEFORE_DROPPING_UNDONE)
                return [phrase("warning.undone_kept", count=count, path=str(kept))]
        return [phrase("warning.undone_dropped", count=count)]


def _dice_for(now: Snapshot, answers_given: int) -> RandomSource:
    """With a seed, the dice depend only on where the campaign stands, so that a story can be told again."""

    @cache
    def seeded() -> "Random":
        from random import Random

        return Random(f"{now.settings.seed}/{now.head}/{answers_given}")

    if now.settings.seed is None:
        return system_random
    return seeded


def _check_nothing_waits(now: Snapshot) -> None:
    if now.pending:
        raise Conflict("question_waiting", question=now.pending.question.title)


def _step_that_may_cut_in(read: Callable[[AnyParty], Step], now: Snapshot) -> Step:
    """Return a step that changes nothing, such as a roll of dice. Any other must wait for the open question."""
    try:
        step = read(now.party)
    except VeilleurError:
        _check_nothing_waits(now)
        raise
    if not traits_of(type(step.order.action)).changes_nothing:
        _check_nothing_waits(now)
    return step


def _dice_lost(early: Sequence[EarlyAnswer]) -> list[Phrase]:
    """Return a warning if the clock was stopped before some rolls that had been given were used."""
    unused = [each for each in early if each.used_as is None and each.answer != Answer(by=each.answer.by)]
    names = [each.who for each in unused if not isinstance(each.answer.roll, dict)]
    return [phrase("warning.rolls_unused", who=names)] if names else []


def _waiting(now: Snapshot, question: str | None) -> tuple[Pending, StoredQuestion]:
    """Return the waiting action, and its open question with this id, or else its first."""
    for each in now.pending.questions if now.pending else ():
        if now.pending and question in (None, each.id):
            return now.pending, each
    raise Conflict("no_question" if question is None else "already_answered")
