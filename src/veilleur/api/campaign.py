"""The Python API: one campaign, in memory or on a file."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal, Self

from msgspec import Struct, json

from veilleur.base.jobs import Progress
from veilleur.parsing.words import split_command
from veilleur.processes.runners import ParallelRunner
from veilleur.session.advice.outlook import Outlook
from veilleur.session.commands.blocks import block_of
from veilleur.session.commands.runner import CommandRunner, print_outcome, read_line
from veilleur.session.commands.summing_up import summary_of
from veilleur.session.library.campaigns import Library
from veilleur.session.library.files import Files, Request, opened
from veilleur.session.session import Changes, Session
from veilleur.session.viewer import SCREEN
from veilleur.views.cards import Advice, Upcoming
from veilleur.views.odds import Preview, Prognosis
from veilleur.views.proposals import ProposalView
from veilleur.views.questions import Outcome, Question
from veilleur.views.remedies import Ranking
from veilleur.views.screen import Span
from veilleur.views.summary import Summary
from veilleur.views.writer import TextWriter
from veilleur.wording import terminal
from veilleur.wording.journal import Line
from veilleur.wording.translator import choose_language

if TYPE_CHECKING:
    from veilleur.views.choices import SpendingAdvice

File = str | PathLike[str]
DiceSetting = Literal["program", "table", "auto", "players"]

_LONGEST_TITLE_FROM_FILE = 60


class CommandResult(Struct, frozen=True, kw_only=True):
    """What a typed command gave."""

    text: str
    """What the terminal would print, without colours."""
    outcome: Outcome | None
    """What it did, if it is a command that changes the campaign."""


def _library(lang: str | None) -> Library:
    return Library(choose_language(lang), ParallelRunner(), [terminal.WORDS])


class Campaign:
    """A campaign as the GM sees it, or through `as_player` as one player does.

    Every method that changes it is one transaction, and several programs may hold the same file at once. Bad input and
    refusals raise a `VeilleurError`, worded in `lang`, and change nothing.
    """

    def __init__(self, session: Session) -> None:
        """This is not public: use `create`, `open` or `from_export`."""
        self._session = session

    @classmethod
    def create(
        cls,
        ruleset: str,
        path: File | None = None,
        *,
        title: str = "",
        start: str | None = None,
        options: Mapping[str, Any] | None = None,
        world: Mapping[str, Any] | None = None,
        dice: DiceSetting = "program",
        seed: int | None = None,
        lang: str | None = None,
    ) -> Self:
        """Make a new campaign: in memory, or in a file that must not exist yet."""
        file = None if path is None else Path(path)
        if file and not title:
            title = file.stem[:_LONGEST_TITLE_FROM_FILE]
        settings = {"title": title, "dice": dice}
        return cls(_library(lang).create(ruleset, file, settings, start=start, options=options, world=world, seed=seed))

    @classmethod
    def open(cls, path: File, *, lang: str | None = None) -> Self:
        """Open a campaign's file."""
        return cls(_library(lang).open(Path(path)))

    @classmethod
    def from_export(cls, export: File, path: File | None = None, *, lang: str | None = None) -> Self:
        """Make a new campaign from a whole one that `export` wrote, journal and undo included."""
        library = _library(lang)
        with library.say.explaining(), opened(export) as file:
            return cls(library.from_export(file, None if path is None else Path(path)))

    def close(self) -> None:
        """Close the campaign, and with it those that `as_player` gave."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def lang(self) -> str:
        """Return the language of sentences and errors, which can be changed."""
        return self._session.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._session = self._session.for_viewer(self._session.viewer, choose_language(lang))

    @property
    def ruleset(self) -> str:
        """Return the name of the game."""
        return self._session.rules.name

    @property
    def path(self) -> Path | None:
        """Return the campaign's file, or None for one in memory."""
        return self._session.path

    def as_player(self, who: str | Sequence[str] | None, *others: str) -> Self:
        """Return the campaign as the player of these characters sees it, or with None as the shared screen does.

        It shows no secret, answers only that player's own questions, acts as far as `players_act` allows, and raises
        `NotAllowed` for the rest.
        """
        names = [*([who] if isinstance(who, str) else who or ()), *others]
        return type(self)(self._session.for_player(*names) if names else self._session.for_viewer(SCREEN))

    def do(self, action: str, /, who: str | Sequence[str] | None = None, **arguments: Any) -> Outcome:
        """Play any action, with a scenario step's keys. Write `for_` for `for`."""
        step = {"action": action} | {key.removesuffix("_"): value for key, value in arguments.items()}
        return self.apply(step if who is None else step | {"who": who})

    def apply(self, step: Mapping[str, Any] | str) -> Outcome:
        """Play a scenario step, or an action as the command line takes it: `"dégâts maelle 2d6"`."""
        return self._seen(self._session.apply(step))

    def _seen(self, outcome: Outcome) -> Outcome:
        """A program that plays for a player has the outcome in hand, so its `undo` needs no warning."""
        if outcome.kind in ("played", "asked") and not self._session.viewer.is_gm:
            self._session.service.note_shown()
        return outcome

    def command(self, line: str) -> CommandResult:
        """Run any command of play as typed: an action, advice, or `status`, `odds`, `undo`, `answer`, `help`…"""
        session, out = self._session, TextWriter()
        with session.explaining():
            words = split_command(line)
        outcome = CommandRunner(session, out).run(read_line(session, words))
        if outcome:
            print_outcome(self._seen(outcome), session, out)
            out.lines += outcome.warnings
        return CommandResult(text="\n".join(out.lines).strip("\n"), outcome=outcome)

    def add(self, name: str, **sheet: Any) -> Outcome:
        """Add a character, or with `count` several alike."""
        return self.do("add", name=name, **sheet)

    def wait(self, duration: str | None = None, **arguments: Any) -> Outcome:
        """Let time pass: `wait("1h30")`, `wait(until="dawn")`, `wait(until="next")`."""
        if duration is not None:
            arguments["for_"] = duration
        return self.do("wait", **arguments)

    @property
    def question(self) -> Question | None:
        """Return what an action is waiting for. Until then the campaign is as it was before that action."""
        return self._session.question()

    @property
    def questions(self) -> list[Question]:
        """Return every question that is open, in party order. They can be answered in any order, by their ids."""
        return self._session.questions()

    def answer(
        self,
        roll: int | str | Sequence[str] | Mapping[str, int] | None = None,
        *,
        modifier: int = 0,
        force: str | None = None,
        secret: bool = False,
        question: str | None = None,
        dice: DiceSetting | None = None,
        all: bool = False,
        by: str | None = None,
        bare_total: int | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
    ) -> Outcome:
        """Answer the waiting question, or with None have it rolled.

        With the `question`'s id, no other is answered. `dice` says who rolls for the rest of the action. With `all`,
        the other open questions of the same kind are rolled, or nothing is spent for them.

        `by` names a helper who replaces the test, such as one of the question's `helpers`. A roll that comes with it is
        that helper's total. A total is final, unless it is given as `bare_total`: `added_if_bare` is then added to it.

        `advantage` and `disadvantage` are added to those that the rules give a d20. The roll is then the die that is
        kept, or both faces, as in `"4 17"`.
        """
        more = {"modifier": modifier, "force": force, "secret": secret, "dice": dice, "all": all, "by": by}
        more |= {"advantage": advantage, "disadvantage": disadvantage}
        shown = {"roll": roll, "bare_total": bare_total}
        return self._seen(self._session.answer(shown | {key: value for key, value in more.items() if value}, question))

    def weigh_spending(self, question: str | None = None, *, progress: Progress | None = None) -> "SpendingAdvice":
        """Return the risk of death after each way to answer the open choice with this id, or else the first."""
        from veilleur.session.advice.choices import advice_on_question  # most games never ask what to spend

        return advice_on_question(self._session, question, progress)

    @property
    def proposals(self) -> list[ProposalView]:
        """Return the proposals that wait, oldest first. Through `as_player`, they are that player's own."""
        return self._session.proposals()

    def accept(
        self, proposal: int | None = None, step: Mapping[str, Any] | str | None = None, /, **changes: object
    ) -> Outcome:
        """Play the proposal with this number, or else the oldest. A stale one must be altered.

        `changes` alter some of its keys: `accept(3, amount=4)`. A `step` is played in its place, on the same targets
        unless it names some.
        """
        changed = {key.removesuffix("_"): value for key, value in changes.items()}
        if isinstance(step, str) and changed:
            with self._session.explaining():
                step = self._session.reader().read_words(split_command(step))
        return self._session.accept(proposal, step if isinstance(step, str) else {**(step or {}), **changed} or None)

    def decline(self, proposal: int | None = None) -> Outcome:
        """Drop the proposal with this number, or else the oldest. Through `as_player`, withdraw one's own."""
        return self._session.decline(proposal)

    def step_back(self) -> Outcome:
        """Take back the latest answer alone, and ask its question again."""
        return self._session.step_back()

    def stop(self) -> Outcome:
        """Cut the waiting action short at its question. What was due then still is."""
        return self._session.answer({"stop": True})

    def cancel(self) -> Outcome:
        """Drop the waiting action, as if it had not begun."""
        return self._session.cancel()

    def undo(self) -> Outcome:
        """Drop the waiting action, or else take back the last one."""
        return self._session.undo()

    def redo(self) -> Outcome:
        """Bring back what was undone, with the same dice."""
        return self._session.redo()

    def status(self, *, player: str | None = None) -> dict[str, Any]:
        """Return what `status --json` prints. With `player`, it is only what that character's player may know."""
        return json.decode(json.encode(self._session.for_player(player).status()), type=dict[str, Any])

    def block(self, who: str) -> str | None:
        """Return a character's stat block, or None if they have none. It is the GM's alone."""
        return block_of(self._session, who).block

    def log(self, limit: int | None = None, *, player: str | None = None) -> list[Line]:
        """Return the journal, or its last `limit` lines, oldest first."""
        return [line for entry in self._session.for_player(player).journal(limit) for line in entry.lines]

    def changes(self, since: str | None = None) -> Changes:
        """Return the journal's lines since the cursor that an earlier call gave, whoever played them."""
        return self._session.changes(since)

    def next(self) -> list[Upcoming]:
        """Return all that is in store, soonest first."""
        return self._session.coming()

    def recap(self, duration: str = "1d") -> list[Span]:
        """Return who was in which state when, over the last `duration`."""
        return self._session.recap(duration)

    def summary(self, *, players: bool = False) -> Summary:
        """Return the evening's summary. With `players`, and through `as_player`, it has only what they all know."""
        return summary_of(self._session, for_players=players)

    def options(self) -> dict[str, Any]:
        """Return the house rules. Change them with `do("options", name=value)`."""
        return self._session.options()

    def configure(
        self,
        *,
        title: str | None = None,
        dice: DiceSetting | None = None,
        player_odds: bool | None = None,
        players_act: Literal["no", "propose", "own"] | None = None,
    ) -> dict[str, Any]:
        """Change the settings that are given, and return them all."""
        given = {"title": title, "dice": dice, "player_odds": player_odds, "players_act": players_act}
        return self._session.configure({key: value for key, value in given.items() if value is not None})

    def preview(self, step: Mapping[str, Any] | str, *, quick: bool = False) -> Preview:
        """Return how a step is read and what it risks. Nothing is played. `quick` is as for `odds`."""
        return Outlook(self._session).at_first_look(quick).preview(step)

    def odds(
        self,
        who: str,
        duration: str = "7d",
        *,
        plans: Sequence[str | Sequence[Mapping[str, Any]]] = (),
        samples: int | None = None,
        seed: int = 0,
        quick: bool = False,
        progress: Progress | None = None,
    ) -> Prognosis:
        """Return a character's odds as things stand, and after each plan: steps, or commands with `;` between them.

        A `quick` answer comes at once, and so is more often an estimate. Raise from `progress` to cancel.
        """
        outlook = Outlook(self._session, progress).at_first_look(quick)
        return outlook.prognosis(who, duration, plans, samples=samples, seed=seed)

    def remedies(
        self,
        who: str,
        duration: str = "7d",
        *,
        assume: Mapping[str, int | str] | None = None,
        quick: bool = False,
        progress: Progress | None = None,
    ) -> Ranking:
        """Return what could be done for a character, ranked by the risk that it leaves. `apply` plays a row's `step`.

        `assume` gives your own figures, under the names of the rows' assumptions. `quick` is as for `odds`.
        """
        return Outlook(self._session, progress).at_first_look(quick).remedies(who, duration, assume)

    def advise(self, adviser: str, /, *, progress: Progress | None = None, **arguments: Any) -> list[Advice]:
        """Answer a question that only this game asks of the odds. Its page of the manual names them."""
        return Outlook(self._session, progress).advice(adviser, arguments)

    def import_file(self, path: File, *, dry_run: bool = False, **joining: bool | int | None) -> Advice:
        """Import a party or house rules as one action, or a whole campaign into an empty one, and say how it was read.

        `foe`, `hidden` and `count` apply to every character, and `skip_unreadable` leaves out the unreadable ones.
        With `bestiary`, they go into the game's bestiary and not into the party.
        """
        return Files(self._session).bring_in_path(path, joining, dry_run=dry_run)

    def import_text(self, text: str, *, dry_run: bool = False, **joining: bool | int | None) -> Advice:
        """Import pasted text, as `import_file` does a file."""
        return Files(self._session).bring_in(BytesIO(text.encode("utf-8", "replace")), joining, dry_run=dry_run)

    def export(
        self,
        target: File | IO[bytes],
        what: str | None = None,
        *,
        who: str | None = None,
        blank: bool = False,
        first: int | None = None,
        last: int | None = None,
        overwrite: bool = False,
    ) -> None:
        """Write `what`: campaign, party, template, chronicle, scenario, sheets, house_rules or bestiary.

        By default, the extension of the target says which.
        """
        files = Files(self._session)
        if isinstance(target, str | PathLike):
            suffix = Path(target).suffix.lower()[1:]
        else:
            suffix = ""
        kind, extension = files.export_kind(what, suffix)
        request = Request(what=kind, extension=extension, who=who, blank=blank, first=first, last=last)
        if isinstance(target, str | PathLike):
            files.export_to(request, Path(target), overwrite=overwrite)
        else:
            files.export(request, target)

    def backup(self, path: File | None = None) -> Path:
        """Make a complete copy, at `path` or among the campaign's backups, and return where it is."""
        return Files(self._session).back_up(None if path is None else Path(path))

    def check(self) -> int:
        """Read the whole file, raise `StorageError` if it is damaged, and return the number of actions."""
        return Files(self._session).check()
