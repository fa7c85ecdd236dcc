"""The commands that look after campaigns and their files."""

import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from veilleur.base import limits
from veilleur.base.errors import StorageError
from veilleur.base.paths import is_file
from veilleur.campaign.home import kept_campaigns, last_used, locate
from veilleur.cli import declarations
from veilleur.cli.console import Console
from veilleur.session.library.backups import EVERYTHING, export_everything, list_bestiary_backups, write_everything
from veilleur.session.library.bestiary import Bestiary
from veilleur.session.library.campaigns import is_kept
from veilleur.session.library.files import Files, Joining, Request, is_archive, opened
from veilleur.views.cards import Advice
from veilleur.views.text import print_advice

_STANDARD_STREAM = "-"


def run_new(console: Console, command: declarations.New) -> None:
    """Make a campaign, and use it from now on."""
    path = locate(command.path, new=True)
    title = command.title or (command.path if is_kept(path) else path.stem)[: limits.NAME_LENGTH]
    settings = {"title": title, "dice": command.dice.value}
    session = console.library.create(command.ruleset, path, settings, start=command.start, seed=command.seed)
    console.use(session)
    if console.wants_data:
        console.data({"path": str(path), **session.status()})
    else:
        console.print(console.say("cli.created", path=str(path), game=console.say("title")))


def run_settings(console: Console, changes: dict[str, object]) -> None:
    """Change the settings that are given, and print them all."""
    settings, say = console.session.configure(changes), console.say
    if console.wants_data:
        console.data(settings)
    else:
        shown = settings | {key: say.word(settings[key]) for key in ("dice", "players_act")}
        console.table([(say.label(key), say.render(value)) for key, value in shown.items()])


def run_import(console: Console, command: declarations.Import) -> None:
    """Import a file, or standard input."""
    joining = {key: getattr(command, key) for key in Joining.__struct_fields__}
    if command.file == _STANDARD_STREAM:
        piped = BytesIO(sys.stdin.buffer.read(limits.FILE_BYTES + 1))
        preview = Files(console.session).bring_in(piped, joining, dry_run=console.dry_run)
    else:
        as_new = _import_as_new_campaign(console, command.file)
        preview = as_new or Files(console.session).bring_in_path(command.file, joining, dry_run=console.dry_run)
    if console.wants_data:
        console.data({"imported": not console.dry_run, "preview": preview})
    else:
        print_advice(preview, console)
        console.print(console.say("cli.not_imported" if console.dry_run else "cli.imported"))


def _import_as_new_campaign(console: Console, source: str) -> Advice | None:
    """Make the campaign that was named from a whole one, if it does not exist yet and the file is one."""
    if not console.named or is_file(console.path()):
        return None
    with opened(source) as file:
        if not is_archive(file.read(1_000)):
            return None
        file.seek(0)
        path = None if console.dry_run else locate(console.named, new=True)
        session = console.use(console.library.from_export(file, path, dry_run=console.dry_run))
    with session.reading() as now:
        return Advice(title=console.say("import.archive", count=now.last), columns=(), rows=())


def run_export(console: Console, command: declarations.Export) -> None:
    """Export to a file, or to standard output."""
    files, path = Files(console.session), Path(command.file)
    is_piped = command.file == _STANDARD_STREAM
    if command.what in (EVERYTHING, *console.say.spellings(f"value.{EVERYTHING}")):
        if is_piped:
            write_everything(console.session, sys.stdout.buffer)
        else:
            export_everything(console.session, path, overwrite=command.overwrite)
            _report(console, "cli.written", path=command.file)
        return
    kind, extension = files.export_kind(command.what or ("campaign" if is_piped else None), path.suffix.lower()[1:])
    request = Request(
        what=kind, extension=extension, who=command.who, blank=command.blank, first=command.first, last=command.last
    )
    if is_piped:
        files.export(request, sys.stdout.buffer)
    else:
        files.export_to(request, path, overwrite=command.overwrite)
        _report(console, "cli.written", path=command.file)
    left_out = files.left_out(kind)
    if left_out:
        console.warn(left_out)


def run_backup(console: Console, command: declarations.Backup) -> None:
    """Make a copy that is never pruned."""
    backup = Files(console.session).back_up(None if command.file is None else Path(command.file))
    _report(console, "cli.written", path=str(backup))
    try:
        Bestiary(console.session).back_up()
    except StorageError as error:  # the campaign's backup is made all the same
        console.warn(console.say.explain(error))


def run_restore(console: Console, command: declarations.Restore) -> None:
    """Put a backup in the campaign's place, and say what that drops; or list the backups."""
    if command.bestiary:
        _restore_bestiary(console, command)
        return
    path = console.path()
    if command.listing:
        _list(console, "backups", console.library.backups(path))
        return
    console.close()
    restored = console.library.restore(path, None if command.file is None else Path(command.file))
    kept = str(restored.kept) if restored.kept else None
    code = "cli.restored_over" if kept else "cli.restored"
    _report(console, code, path=str(restored.backup), kept=kept, dropped=restored.dropped)
    if not console.wants_data:
        if restored.dropped is None:
            code = "cli.actions_unknown"
        else:
            code = "cli.actions_dropped"
        console.print(console.say(code, count=restored.dropped))


def _restore_bestiary(console: Console, command: declarations.Restore) -> None:
    bestiary = Bestiary(console.session)
    if command.listing:
        _list(console, "backups", [backup.path for backup in list_bestiary_backups(bestiary.game)])
        return
    used, kept = bestiary.restore(None if command.file is None else Path(command.file))
    if console.wants_data:
        console.data({"path": used and str(used), "kept": kept and str(kept)})
        return
    console.print(console.say("bestiary.restored" if used else "bestiary.started_again"))
    if kept:
        console.print(console.say("bestiary.file_kept", path=str(kept)))


def run_check(console: Console, _: object) -> None:
    """Read the whole campaign, and its game's bestiary."""
    actions = Files(console.session).check()
    _report(console, "cli.sound", actions=actions, backups=len(console.library.backups(console.path())))


def run_campaigns(console: Console, _: object) -> None:
    """List the campaigns, the last one used first."""
    paths = [path for path in (last_used(), *kept_campaigns()) if path and is_file(path)]
    _list(console, "campaigns", list(dict.fromkeys(paths)))


def _list(console: Console, key: str, paths: Sequence[Path]) -> None:
    if console.wants_data:
        console.data({key: [str(path) for path in paths]})
    else:
        console.print("\n".join(console.say.render(str(path)) for path in paths) or console.say("cli.none"))


def _report(console: Console, code: str, **values: object) -> None:
    if console.wants_data:
        console.data(values)
    else:
        console.print(console.say(code, **values))
