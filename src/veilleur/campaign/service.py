"""The changes that can be made to a campaign. Each is one transaction, and is on disk before it is confirmed."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from veilleur.campaign.asking import store_question
from veilleur.campaign.database import Database, staged
from veilleur.campaign.records import Entry, Pending, Receipt, Settings, Snapshot
from veilleur.campaign.store import Store
from veilleur.core.actions import AnyParty, Step
from veilleur.core.answers import Answer, Dice, Reply
from veilleur.core.errors import Conflict, Phrase, Refused, StorageError, phrase
from veilleur.core.play import POLICY_OF_DICE, Finished, NeedsAnswer, Policy, RandomSource, play_order, system_random
from veilleur.core.ruleset import AnyRules
from veilleur.parsing.steps import StepReader

if TYPE_CHECKING:
    from random import Random

MOST_UNDONE_DROPPED_IN_SILENCE = 3


class IdempotencyKey(NamedTuple):
    """A request's key, and a digest of its content. Sent again, the request is not done again."""

    key: str
    digest: str


class Guard(NamedTuple):
    """What keeps a request from landing twice, or on another state than the one that its sender saw."""

    once: IdempotencyKey | None = None
    revision: str | None = None


UNGUARDED = Guard()


class CampaignService:
    """Changes one campaign. It does not know who asks: that is the session's business."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.rules = store.rules
        self.path = store.database.shown_path
        self.backs_up = store.database.path is not None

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

        def change(now: Snapshot) -> Receipt:
            _check_nothing_waits(now)
            step = read(now.party)
            dice = step.dice or now.settings.dice
            # Rolls that are given with the program's dice are all the rolls, as in a scenario.
            is_whole = step.rolls is not None and dice is not Dice.TABLE
            policy = Policy.GIVEN_ONLY if is_whole else POLICY_OF_DICE[dice]
            return self._play(now, step, step.rolls or (), policy, dice)

        return self._write(change, guard)

    def answer(
        self, reply: Reply, question: str | None, remaining_dice: Dice | None = None, guard: Guard = UNGUARDED
    ) -> Receipt:
        """Answer the waiting question, if it has this id. `remaining_dice` says who rolls from then on."""

        def change(now: Snapshot) -> Receipt:
            pending = _waiting(now, question)
            dice = remaining_dice or pending.dice
            given: list[Reply | Answer] = [*pending.answers, replace(reply, direct=True)]
            return self._play(now, self.step_of(pending.step, now.party), given, POLICY_OF_DICE[dice], dice)

        return self._write(change, guard)

    def step_back(self, guard: Guard = UNGUARDED) -> Receipt:
        """Take back the latest answer, of the waiting action or else of the last one, and ask its question again."""

        def change(now: Snapshot) -> Receipt:
            action = now.pending or self.store.entry(now.head)
            dice = now.pending.dice if now.pending else now.settings.dice
            position = latest_answer(action.answers, dice)
            if position is None:
                raise Refused("no_answer_to_take_back")
            if now.pending is None:
                self.store.move_head(now.head - 1)
                now = self.store.snapshot()
            receipt = self._play(
                now, self.step_of(action.step, now.party), action.answers[:position], Policy.ASK_ALL, dice
            )
            return replace(receipt, events=[])

        return self._write(change, guard)

    def cancel(self, question: str | None = None, guard: Guard = UNGUARDED) -> Receipt:
        """Drop the waiting action, as if it had not begun."""
        return self._write(lambda now: self._drop(_waiting(now, question)), guard)

    def undo(self, guard: Guard = UNGUARDED) -> Receipt:
        """Drop the waiting action, or else go back one entry."""

        def change(now: Snapshot) -> Receipt:
            if now.pending:
                return self._drop(now.pending)
            if not now.head:
                raise Refused("nothing_to_undo")
            self.store.move_head(now.head - 1)
            entry = self.store.entry(now.head)
            stopped = [event for event in entry.events if event.code == "clock_stopped"]  # it says how long it lasted
            return Receipt(kind="undone", step=entry.step, events=stopped)

        return self._write(change, guard)

    def redo(self, guard: Guard = UNGUARDED) -> Receipt:
        """Go forward one entry that was undone."""

        def change(now: Snapshot) -> Receipt:
            _check_nothing_waits(now)
            if now.head == now.last:
                raise Refused("nothing_to_redo")
            entry = self.store.entry(now.head + 1)
            self.store.move_head(entry.number)
            return Receipt(kind="redone", step=entry.step, events=entry.events)

        return self._write(change, guard)

    def change_outside_journal(self, work: Callable[[Snapshot], None], guard: Guard) -> None:
        """Make a change that is no action, such as one of the settings."""

        def change(now: Snapshot) -> Receipt:
            work(now)
            return Receipt(kind="cancelled", step={})  # it only marks the key as used

        self._write(change, guard)

    def step_of(self, written: dict[str, object], party: AnyParty) -> Step:
        """Return the step that the journal has stored. Its written form reads the same in any language."""
        return StepReader(self.rules, party, "en").read(written)

    def _write(self, change: Callable[[Snapshot], Receipt], guard: Guard) -> Receipt:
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
            if error.code in ("damaged", "not_a_campaign"):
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
        self.store.set_pending(None)
        return Receipt(kind="cancelled", step=pending.step)

    def _play(self, now: Snapshot, step: Step, given: Sequence[Reply | Answer], policy: Policy, dice: Dice) -> Receipt:
        played = play_order(self.rules, now.party, step.order, given, policy, _dice_for(now, len(given)))
        already_told = len(now.pending.events) if now.pending else 0
        news = played.events[already_told:]
        if isinstance(played, NeedsAnswer):
            question = store_question(played, self.rules, now.party, step.order)
            pending = Pending(
                step=step.written, dice=dice, answers=played.answers, events=played.events, question=question
            )
            self.store.set_pending(pending)
            return Receipt(kind="asked", step=step.written, events=news, question=question)
        warnings = self._save_undone(now)
        self._append(now, step, played)
        # Stopping the clock takes back what the interrupted rule had told, and then says so.
        return Receipt(kind="played", step=step.written, events=news or played.events[-1:], warnings=warnings)

    def _append(self, now: Snapshot, step: Step, played: Finished) -> None:
        entry = Entry(
            number=now.head + 1,
            elapsed=played.party.elapsed,
            step=step.written,
            answers=played.answers,
            events=played.events,
        )
        self.store.append(entry, played.party)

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


def latest_answer(answers: Sequence[Answer], dice: Dice) -> int | None:
    """Return the position of the latest answer that somebody gave, which with the table's dice is the very last."""
    for position in reversed(range(len(answers))):
        if dice is Dice.TABLE or not answers[position].by_program:
            return position
    return None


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


def _waiting(now: Snapshot, question: str | None) -> Pending:
    if now.pending is None or question not in (None, now.pending.question.id):
        raise Conflict("no_question" if question is None else "already_answered")
    return now.pending
