"""Any typed command, for the terminal, the page's bar and bots: an action, advice, or one of `PLAY_COMMANDS`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct, json
from msgspec.structs import asdict

from veilleur.base.calendar import DAY
from veilleur.base.errors import Conflict, InvalidInput
from veilleur.base.jobs import Progress
from veilleur.campaign.service import UNGUARDED, Guard
from veilleur.model.params import params_of
from veilleur.parsing.commands import read_arguments
from veilleur.parsing.flags import flag_of
from veilleur.parsing.forms import declared_form
from veilleur.parsing.steps import StepReader
from veilleur.session import declarations
from veilleur.session.commands.blocks import print_block
from veilleur.session.declarations import BESTIARY_COMMANDS, PLAY_COMMANDS, find_command, read_command
from veilleur.session.session import Session
from veilleur.values import describe_value
from veilleur.values.time_codecs import read_time
from veilleur.views.cards import alike_as_one
from veilleur.views.proposals import proposal_row
from veilleur.views.questions import Outcome
from veilleur.views.steps import describe_step
from veilleur.views.text import print_advice, print_card, print_lines, print_question, print_scene
from veilleur.views.writer import TextWriter
from veilleur.wording.translator import Translator, capital

if TYPE_CHECKING:
    from veilleur.session.advice.outlook import Outlook

_PLAY_FLAGS = ("--play", "--jouer")
_SUBJECT_OF = {"odds": "subject", "remedies": "who"}


class TypedCommand(Struct, frozen=True):
    """A line that has been read, and not yet run."""

    kind: Literal["action", "adviser", "command"]
    name: str
    arguments: dict[str, Any]
    """The raw step of an action, the raw values of an adviser, or the values of a command by attribute."""
    plays_advice: bool = False


def read_line(
    session: Session, words: Sequence[str], targets: Sequence[str] = (), more: Sequence[str] = ()
) -> TypedCommand:
    """Return what a line asks for. `more` names the front end's own commands, to suggest after a slip."""
    with session.explaining():
        reader = session.reader()
        if not words:
            raise InvalidInput("empty")
        words = reader.with_command_joined(words, PLAY_COMMANDS)
        name = find_command(words[0], PLAY_COMMANDS, reader.say)
        if name:
            arguments = read_command(name, PLAY_COMMANDS[name], words[1:], reader.say)
            if name in _SUBJECT_OF:
                arguments = _with_horizon_apart(arguments, _SUBJECT_OF[name], reader)
            return TypedCommand("command", name, arguments)
        if not session.viewer.is_gm:
            return TypedCommand("action", words[0], session.request_reader().typed(words, targets))
        adviser = reader.find_adviser(words[0])
        if adviser:
            rest = [word for word in words[1:] if word not in _PLAY_FLAGS]
            arguments = read_arguments(reader.values, declared_form(adviser.name, adviser), rest)
            return TypedCommand("adviser", adviser.name, arguments, plays_advice=len(rest) < len(words) - 1)
        if not (reader.find_form(words[0]) or reader.values.find_preset(words[0])):
            raise reader.unknown_action(words[0], *PLAY_COMMANDS, *more)
        step = reader.read_words(words, targets)
        if step == {"action": "options"}:
            return TypedCommand("command", "options", {})
        return TypedCommand("action", str(step["action"]), step)


def _with_horizon_apart(arguments: dict[str, Any], key: str, reader: StepReader) -> dict[str, Any]:
    """Read `odds ada 7d`, whose duration was taken for the end of a name. A bare number stays in it: `goblin 2`."""
    words = str(arguments.get(key) or "").split()
    if "duration" in arguments or reader.values.names.exactly(" ".join(words)):
        return arguments
    for start in reversed(range(len(words))):
        horizon = " ".join(words[start:])
        if horizon[0].isdigit() and not horizon.isdigit():
            with suppress(InvalidInput):
                reader.say.calendar.read_duration(horizon)
                return arguments | {key: " ".join(words[:start]), "duration": horizon}
    return arguments


def print_outcome(outcome: Outcome, session: Session, out: TextWriter, when: str = "") -> str:
    """Write what a request did, and return the last time that was written."""
    say = session.translator()
    if outcome.action and (outcome.kind not in ("played", "asked") or not (outcome.lines or outcome.question)):
        is_unseen = outcome.kind == "played" and not session.viewer.is_gm  # no line for a player is not no change
        out.print(outcome.action if is_unseen else say(f"done.{outcome.kind}", step=outcome.action))
    when = print_lines(outcome.lines, out, when)
    if outcome.question:
        print_question(outcome.question, out, say)
        others = [name for question in session.questions()[1:] for name in question.who]
        if others:
            out.print("  " + say("question.also_awaited", names=list(dict.fromkeys(others))), "dim")
    return when


class CommandRunner:
    """Runs typed commands. What they show goes to a writer, and what they change is returned for the caller to tell."""

    def __init__(
        self,
        session: Session,
        out: TextWriter,
        progress: Progress | None = None,
        guard: Guard = UNGUARDED,
        *,
        stop_if_worse: bool = False,
    ) -> None:
        self.session = session
        self.out = out
        self.progress = progress
        self.guard = guard
        self.say = session.translator()
        self._apply = partial(session.apply, stop_if_worse=stop_if_worse)

    def run(self, command: TypedCommand, *, dry_run: bool = False) -> Outcome | None:
        """Run a command, and return its outcome if it is one that changes the campaign."""
        with self.session.explaining():
            if command.kind == "adviser":
                return self._advise(command, dry_run)
            if command.kind == "action" and dry_run:
                self._preview(command.arguments)
                return None
            if command.kind == "action":
                return self._apply(command.arguments, guard=self.guard)
            declaration = PLAY_COMMANDS.get(command.name, declarations.Command)
            if command.name in BESTIARY_COMMANDS:
                from veilleur.session.commands.bestiary import run_bestiary_command  # few commands need it

                return run_bestiary_command(self.session, declaration(**command.arguments), self.out, self.guard)
            handler: Callable[[Struct], Outcome | None] = getattr(self, f"_{command.name}")
            return handler(declaration(**command.arguments))

    def _outlook(self) -> "Outlook":
        from veilleur.session.advice.outlook import Outlook  # most commands need no odds

        return Outlook(self.session, self.progress)

    def _preview(self, step: Mapping[str, object]) -> None:
        outlook, out = self._outlook(), self.out
        if outlook.progress and not out.wants_data:  # someone is watching, and the true figures may take time
            rough = outlook.at_first_look().preview(step)
            if rough.warning and not rough.exact:
                out.print(self.say("cli.first_figure", sentence=rough.warning), "dim")
        preview = outlook.preview(step)
        if out.wants_data:
            out.data(preview)
            return
        out.print(preview.action, "bold")
        for test in preview.tests:
            out.print(f"  {test}")
        if preview.question:
            print_question(preview.question, out, self.say)
        out.print(preview.warning or self.say("cli.no_risk"), "bad" if preview.warning else "dim")

    def _advise(self, command: TypedCommand, dry_run: bool) -> Outcome | None:
        advice, out = self._outlook().advice(command.name, command.arguments), self.out
        best = next((each.steps[each.best] for each in advice if each.best is not None), None)
        if command.plays_advice and best is None:
            raise InvalidInput("nothing_to_play")
        if not out.wants_data:
            for each in advice:
                print_advice(each, out)
        if best and command.plays_advice and not dry_run:
            return self._apply(best, guard=self.guard)
        if out.wants_data:
            out.data({"advice": advice})
        elif best:
            out.print(self.say("cli.how_to_play"), "dim")
        return None

    def _undo(self, _: Struct) -> Outcome:
        return self.session.undo(self.guard._replace(is_blind=True))

    def _redo(self, _: Struct) -> Outcome:
        return self.session.redo(self.guard)

    def _back(self, _: Struct) -> Outcome:
        return self.session.step_back(self.guard._replace(is_blind=True))

    def _cancel(self, _: Struct) -> Outcome:
        return self.session.cancel(guard=self.guard)

    def _stop(self, _: Struct) -> Outcome:
        return self.session.answer({"stop": True}, guard=self.guard)

    def _answer(self, command: declarations.Answer) -> Outcome:
        given = {key: value for key, value in asdict(command).items() if value and key != "who"}
        given["bare_total"] = command.bare_total  # which may be 0
        if command.who is None:
            return self.session.answer(given, guard=self.guard)
        name, questions = self.session.known_names().one(command.who).name, self.session.questions()
        for question in questions:
            if name in question.who:
                return self.session.answer(given, question.id, guard=self.guard)
        raise Conflict("not_awaited", who=name)

    def _accept(self, command: declarations.Accept) -> Outcome:
        return self.session.accept(command.proposal, command.instead, self.guard)

    def _decline(self, command: declarations.Decline) -> Outcome:
        return self.session.decline(command.proposal, self.guard)

    def _proposals(self, _: Struct) -> None:
        proposals = self.session.proposals()
        self._list({"proposals": proposals}, [proposal_row(each, self.say) for each in proposals], "proposals.none")

    def _share(self, command: declarations.Share) -> None:
        from veilleur.session.commands.sharing import last_action_as_text, party_as_text

        text = last_action_as_text(self.session) if command.last else party_as_text(self.session)
        if self.out.wants_data:
            self.out.data({"text": text})
        else:
            self.out.print(text)

    def _summary(self, command: declarations.SumUp) -> None:
        from veilleur.session.commands.summing_up import summary_of

        summary = summary_of(self.session, for_players=command.players)
        if self.out.wants_data:
            self.out.data(summary)
        else:
            self.out.print(summary.text)

    def _block(self, command: declarations.ShowBlock) -> None:
        print_block(self.session, command.who, self.out)

    def _help(self, command: declarations.Help) -> None:
        from veilleur.session.commands.help import Manual

        manual = Manual(self.say, PLAY_COMMANDS, self.session)
        if command.command:
            manual.print_one(command.command, self.out)
        else:
            self.out.print(self.say("cli.syntax"))
            manual.print_all(self.out)

    def _status(self, command: declarations.Status) -> None:
        session, out, say = self.session.for_player(command.player), self.out, self.say
        names = session.known_names()
        wanted = {each.name for text in command.who for each in names.several(text)}
        if out.wants_data:
            status = session.status()
            kept = {name: each for name, each in status["characters"].items() if name in wanted or not wanted}
            out.data(status | {"characters": kept})
            return
        view = session.view()
        out.print(" · ".join(filter(None, (view.title, view.game, f"{view.clock.date}, {view.clock.time}"))), "bold")
        print_scene(view, out, say)
        if view.world:
            print_card(view.world, out, say)
        for card in (*view.cards, *view.others):
            if card.name in wanted or not wanted:
                out.print()
                print_card(card, out, say)
        if not names.characters:
            out.print(say("cli.empty_party"))
        waiting = [proposal_row(each, say) for each in view.proposals if each.fate == "waiting"]
        if waiting:
            out.print()
            out.print(say("proposals.title"), "bold")
            out.table(waiting)
        if view.warning:
            out.print(view.warning, "bad")
        for question in view.questions:
            out.print()
            print_question(question, out, say)
        if view.questions and out.program:
            out.print(say("cli.how_to_answer"), "dim")

    def _log(self, command: declarations.Log) -> None:
        entries = self.session.for_player(command.player).journal(None if command.all else command.lines)
        out, when, is_empty = self.out, "", True
        if out.wants_data:
            out.data({"lines": [line for entry in entries for line in entry.lines]})
            return
        for entry in entries:
            is_empty = False
            if entry.action:
                out.print(f"{entry.number}. {entry.action}", "bold")
            if entry.omitted:
                out.print("  " + self.say("cli.omitted", count=entry.omitted), "dim")
            when = print_lines(entry.lines, out, when)
        if is_empty:
            out.print(self.say("cli.empty_journal"))

    def _next(self, _: Struct) -> None:
        coming = self.session.coming()
        rows = [(each.delay, each.when, each.who, each.what) for each in alike_as_one(coming, self.say)]
        self._list({"next": coming}, rows, "cli.nothing_due")

    def _recap(self, command: declarations.Recap) -> None:
        spans, reader, say = self.session.recap(command.duration), self.session.reader(), self.say
        party = reader.party
        if command.at:
            moment = party.elapsed - (party.now - read_time(command.at, reader.values)) % DAY
            spans = [span for span in spans if span.start <= moment < span.end or moment == span.end == party.elapsed]
        genders = {each.name: each.gender for each in party.characters}
        rows = []
        for span in spans:
            times = [say.render(say.calendar.time(party.start + at)) for at in (span.start, span.end)]
            rows.append((span.who, capital(say.word(span.state, genders[span.who])), " → ".join(times)))
        self._list({"recap": spans}, rows, "cli.empty_recap")

    def _presets(self, _: Struct) -> None:
        presets = {preset.name: json.decode(preset.step) for preset in self.session.reader().party.presets}
        rows = [(name, describe_step(step, self.say, targets=False)) for name, step in presets.items()]
        self._list(presets, rows, "cli.no_presets")

    def _list(self, data: object, rows: Sequence[Sequence[str]], if_empty: str) -> None:
        if self.out.wants_data:
            self.out.data(data)
        elif rows:
            self.out.table(rows)
        else:
            self.out.print(self.say(if_empty))

    def _options(self, _: Struct) -> None:
        options, out, say = self.session.options(), self.out, self.say
        if out.wants_data:
            out.data(options)
            return
        values, tables = self.session.reader().values, self._outlook().explain_options()
        for param in (each for each in params_of(say.game.options) if not each.hint.is_unlisted):
            if param.name in tables:
                value = ""
            else:
                value = describe_value(param, options[param.name], say)
            out.print(f"{out.styled(flag_of(values, param, 'options'), 'bold')}  {value}")
            out.print(f"  {say.help(param, 'options')}", "dim")
            if param.name in tables:
                print_advice(tables[param.name], out)
        if not options:
            out.print(say("cli.no_options"))

    def _odds(self, command: declarations.Odds) -> None:
        from veilleur.session.commands.odds import print_odds  # most commands need no odds

        print_odds(command, self._outlook(), self.out)

    def _remedies(self, command: declarations.Remedies) -> Outcome | None:
        from veilleur.session.commands.odds import ranking_asked  # most commands need no odds
        from veilleur.views.remedies import print_ranking
        from veilleur.wording import remedies as wording

        out = self.out
        ranking = ranking_asked(command, self._outlook(), out)
        best = None if ranking.best is None else ranking.remedies[ranking.best].step
        if command.play and best is None:
            raise InvalidInput("nothing_to_play")
        if not out.wants_data:
            print_ranking(ranking, out, Translator(self.say.lang, None, None, wording.WORDS))
        if best and command.play:
            # The campaign may have moved on while the ranking was worked out.
            return self._apply(best, guard=Guard(self.guard.once, self.guard.revision or ranking.revision))
        if out.wants_data:
            out.data(ranking)
        elif best:
            out.print(self.say("cli.how_to_play"), "dim")
        return None
