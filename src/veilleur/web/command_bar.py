"""The routes of the page's command bar."""

from collections.abc import Sequence
from urllib.parse import urlencode

from msgspec import json
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput
from veilleur.parsing.words import quote, split_command, split_unfinished
from veilleur.session.commands.help import Manual
from veilleur.session.commands.runner import CommandRunner, TypedCommand, read_line
from veilleur.session.controls.secrets import reveals_several
from veilleur.session.controls.suggestions import with_suggested_flags
from veilleur.session.declarations import PLAY_COMMANDS, find_command
from veilleur.session.session import Session
from veilleur.views.html import render
from veilleur.views.writer import TextWriter
from veilleur.web.context import RequestContext, text_of

_MOST_COMPLETIONS = 8


async def typing(context: RequestContext) -> object:
    """Return what can come next, and the help of a line that is no action and so has no preview."""
    line = text_of(await context.json(), "command")

    def work() -> object:
        manual = Manual(context.say(), PLAY_COMMANDS, context.session)
        words, start = split_unfinished(line)
        first = manual.reader.with_command_joined(words, PLAY_COMMANDS)[0] if manual.reader else words[0]
        adviser = manual.reader.find_adviser(first) if manual.reader else None
        if adviser:
            name: str | None = adviser.name
        else:
            name = find_command(first, PLAY_COMMANDS, manual.say)
        offered = manual.complete(words)[:_MOST_COMPLETIONS]
        return {
            "completions": [{"label": word, "line": f"{line[:start]}{quote(word)} "} for word in offered],
            "help": manual.say(f"help.{name}") if name else "",
        }

    return await context.run(work)


def typed_step(session: Session, line: str, targets: Sequence[str]) -> dict[str, object]:
    """Return the step of an action that is typed in the bar. A blow gets the flags that the hit bar would tick."""
    with session.explaining():
        session.viewer.require_gm()
        reader = session.reader()
        return with_suggested_flags(reader, reader.read_words(split_command(line), targets))


def _read(session: Session, line: str, targets: Sequence[str]) -> TypedCommand:
    command = read_line(session, split_command(line), targets)
    if command.kind != "action":
        return command
    step = typed_step(session, line, targets)
    if reveals_several(session, step):
        return TypedCommand("command", "secrets", step)
    return replace(command, arguments=step)


def _dialog_for(command: TypedCommand) -> str | None:
    """Return the address of the dialog that shows a command's answer better than text would."""
    arguments = command.arguments
    if command.kind == "adviser" and not command.plays_advice:
        return f"form/{command.name}?{urlencode({'given': json.encode(arguments).decode()} if arguments else {})}"
    if command.kind != "command":
        return None
    if command.name == "odds":
        query = {
            "who": arguments.get("subject") or "",
            "for": arguments.get("duration", ""),
            "if": arguments.get("plans", ()),
        }
        return f"panel/odds?{urlencode(query, doseq=True)}"
    if command.name == "remedies" and not (arguments.get("play") or arguments.get("assume")):
        return f"panel/odds?{urlencode({'who': arguments['who'], 'for': arguments.get('duration', '')})}"
    if command.name == "bestiary" and not arguments.get("undo"):
        return f"panel/bestiary?{urlencode(arguments)}"
    if command.name == "secrets":
        return f"panel/secrets?{urlencode({'who': arguments.get('who', ())}, doseq=True)}"
    if command.name == "summary":
        return "panel/summary"
    if command.name == "options":
        return "form/options"
    return None


async def run(context: RequestContext) -> object:
    """Run a line. The reply names a dialog to `open`, or has the `html` to show in one, or tells of a change."""
    body = await context.json("command", "targets")
    session, targets = context.session, body.get("targets", [])
    if not isinstance(targets, list):
        raise InvalidInput("not_a_section", key="targets")
    command = await context.run(_read, session, text_of(body, "command"), targets)
    dialog = _dialog_for(command)
    if dialog:
        return {"open": dialog}

    def work() -> object:
        guard = context.guard(body)
        if command.kind == "action":  # it names its targets, so it does not depend on what the page showed
            guard = guard._replace(revision=None)
        out = TextWriter()
        outcome = CommandRunner(session, out, guard=guard, stop_if_worse=True).run(command)
        if outcome:
            return {"revision": session.revision(), "warnings": outcome.warnings}
        return {"html": render("panel_text.html", session.translator(), name=command.name, text="\n".join(out.lines))}

    if command.kind == "adviser" or command.name == "remedies":
        try:  # the browser edition can wait for odds only in this way
            return await context.odds(lambda outlook: work())
        finally:
            context.broadcaster.notify()
    return await context.change(work)
