"""The Python API: one campaign, in memory or on a file."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal, Self

from veilleur.campaign.asking import under_way
from veilleur.campaign.database import staged
from veilleur.campaign.keeper import Keeper
from veilleur.campaign.records import Done, Settings
from veilleur.core.clock import coming
from veilleur.core.errors import InvalidInput
from veilleur.core.params import params_of
from veilleur.exchange.files import File, opened
from veilleur.odds.budget import Progress
from veilleur.orders.settings import read_settings
from veilleur.orders.steps import StepReader, new_party
from veilleur.orders.values import read_number
from veilleur.rulesets import load_ruleset
from veilleur.views.cards import Advice, Upcoming, upcoming
from veilleur.views.passages import Viewer, passage_for
from veilleur.views.questions import Outcome, Question, outcome_view, question_view
from veilleur.views.viewer import status_for, view_for
from veilleur.wording.journal import Line
from veilleur.wording.speaker import Speaker, choose_language

if TYPE_CHECKING:
    from veilleur.views.prognosis import Prognosis
    from veilleur.views.recap import Span
    from veilleur.views.risks import Preview

DiceSetting = Literal["program", "table", "auto"]


class Campaign:
    """Every method that changes it is one transaction. Several programs may hold the same file at once.

    Bad input and refusals raise a `VeilleurError`, worded in `lang`, and change nothing.
    """

    def __init__(self, keeper: Keeper, lang: str) -> None:
        """Not public: use `create`, `open` or `from_export`."""
        self._keeper = keeper
        self.lang = lang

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
        """A new campaign: in memory, or in a file that must not exist yet."""
        lang = choose_language(lang)
        with Speaker(lang).explaining():
            rules = load_ruleset(ruleset)
        with (say := Speaker(lang, rules)).explaining():
            file = None if path is None else Path(path)
            settings = read_settings({"title": title or (file.stem[:60] if file else ""), "dice": dice}, say)
            party = new_party(rules, lang, start, options, world)
            return cls(
                Keeper.create(
                    file, rules, party, Settings(**settings, seed=None if seed is None else read_number(seed))
                ),
                lang,
            )

    @classmethod
    def open(cls, path: File, *, lang: str | None = None) -> Self:
        lang = choose_language(lang)
        with Speaker(lang).explaining():
            return cls(Keeper.open(Path(path)), lang)

    @classmethod
    def from_export(cls, export: File, path: File | None = None, *, lang: str | None = None) -> Self:
        """A new campaign from the JSON that `export` wrote, journal and undo included."""
        from veilleur.exchange.archive import read_archive

        lang = choose_language(lang)
        with Speaker(lang).explaining(), opened(export) as file:
            return cls(Keeper(read_archive(file, None if path is None else Path(path))), lang)

    def close(self) -> None:
        self._keeper.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def ruleset(self) -> str:
        return self._keeper.rules.name

    @property
    def path(self) -> Path | None:
        return self._keeper.path

    def do(self, action: str, /, who: str | Sequence[str] | None = None, **arguments: Any) -> Outcome:
        """Any action, with a scenario step's keys. Write `for_` for `for`."""
        step = {key.removesuffix("_"): value for key, value in arguments.items()}
        return self.apply({"action": action, **step} | ({} if who is None else {"who": who}))

    def apply(self, step: Mapping[str, Any] | str) -> Outcome:
        """A scenario step, or a command as the CLI takes it: `"dégâts maelle 2d6"`."""
        return self._outcome(lambda: self._keeper.apply(step, self.lang))

    def add(self, name: str, **sheet: Any) -> Outcome:
        return self.do("add", name=name, **sheet)

    def wait(self, duration: str | None = None, **arguments: Any) -> Outcome:
        """`wait("1h30")`, `wait(until="dawn")`, `wait(until="next")`."""
        return self.do("wait", **({} if duration is None else {"for_": duration}), **arguments)

    @property
    def question(self) -> Question | None:
        """What an action is waiting for. Until it is answered, the campaign is as it was before that action."""
        with self._explaining():
            now = self._keeper.snapshot()
            return question_view(now.pending.question, now.party, self._say()) if now.pending else None

    def answer(
        self,
        roll: int | str | Sequence[str] | Mapping[str, int] | None = None,
        *,
        modifier: int = 0,
        force: str | None = None,
        secret: bool = False,
        question: str | None = None,
        dice: DiceSetting | None = None,
    ) -> Outcome:
        """None rolls it. With the `question`'s id, no other is answered. `dice`: who rolls from here on."""
        answer = {"roll": roll, "modifier": modifier, "force": force, "secret": secret}
        return self._outcome(lambda: self._keeper.answer(answer, self.lang, question=question, rest=dice))

    def stop(self) -> Outcome:
        """Cut the waiting action short at its question. What was due then still is."""
        return self._outcome(lambda: self._keeper.answer({"stop": True}, self.lang))

    def cancel(self) -> Outcome:
        """Drop the waiting action, as if it had not begun."""
        return self._outcome(self._keeper.cancel)

    def undo(self) -> Outcome:
        return self._outcome(self._keeper.undo)

    def redo(self) -> Outcome:
        return self._outcome(self._keeper.redo)

    def status(self, *, player: str | None = None) -> dict[str, Any]:
        """As `status --json`; with `player`, only what that character's player may know."""
        from msgspec import json

        with self._explaining():
            status = status_for(self._viewer(player), self._keeper.rules, self._keeper.snapshot(), self._say())
        return dict(json.decode(json.encode(status)))

    def log(self, limit: int | None = None, *, player: str | None = None) -> list[Line]:
        """The journal, or its last `limit` lines, oldest first."""
        store = self._keeper.store
        with self._explaining(), store.transaction():
            now, viewer, say = store.snapshot(), self._viewer(player), self._say()
            if limit is None:
                passages = [passage_for(viewer, e, store.rules, now.party, say) for e in store.entries(1, now.head)]
            else:
                passages = view_for(viewer, store, say, max(0, limit)).journal[::-1]
        return [line for passage in passages for line in passage.lines]

    def next(self) -> list[Upcoming]:
        """All that is in store, soonest first."""
        with self._explaining():
            party, say = self._keeper.snapshot().party, self._say()
            return [upcoming(hero, due, party, say) for hero, due in coming(self._keeper.rules, party)]

    def recap(self, duration: str = "1d") -> "list[Span]":
        """Who was in which state when, over the last `duration`."""
        from veilleur.views.recap import recap

        with self._explaining(), self._keeper.store.transaction():
            now = self._keeper.snapshot()
            return recap(self._keeper.store, now.head, now.party, self._say().calendar.read_duration(str(duration)))

    def options(self) -> dict[str, Any]:
        """The house rules. Change them with `do("options", name=value)`."""
        from msgspec.structs import asdict

        with self._explaining():
            reader = self._keeper.reader(self.lang)
            return reader.values.written_fields(params_of(reader.rules.options), asdict(reader.party.options))

    def configure(
        self, *, title: str | None = None, dice: DiceSetting | None = None, player_odds: bool | None = None
    ) -> dict[str, Any]:
        """Change the settings that are given, and return them all."""
        given = {"title": title, "dice": dice, "player_odds": player_odds}
        with self._explaining():
            changes = read_settings({key: value for key, value in given.items() if value is not None}, self._say())
            settings = self._keeper.configure(**changes) if changes else self._keeper.snapshot().settings
        return {"title": settings.title, "dice": settings.dice.value, "player_odds": settings.player_odds}

    def preview(self, step: Mapping[str, Any] | str) -> "Preview":
        """How a step is read and what it risks. Nothing is played."""
        from veilleur.views.risks import preview

        with self._explaining():
            return preview(self._keeper.reader(self.lang), step)

    def odds(
        self,
        who: str,
        duration: str = "7d",
        *,
        plans: Sequence[str | Sequence[Mapping[str, Any]]] = (),
        samples: int | None = None,
        seed: int = 0,
        progress: Progress | None = None,
    ) -> "Prognosis":
        """As things stand, and after each plan (steps, or commands parted by `;`). Raise from `progress` to cancel."""
        from veilleur.views.prognosis import prognosis

        with self._explaining():
            party, begun = under_way(self._keeper.rules, self._keeper.snapshot(), self.lang)
            reader = StepReader(self._keeper.rules, party, self.lang)
            return prognosis(reader, who, duration, plans, begun=begun, samples=samples, seed=seed, progress=progress)

    def advise(self, adviser: str, /, *, progress: Progress | None = None, **arguments: Any) -> list[Advice]:
        """A question that only this game asks of the odds; its page of the manual names them."""
        from veilleur.views.prognosis import advise

        with self._explaining():
            return advise(self._keeper.reader(self.lang), adviser, arguments, progress)

    def import_file(self, path: File, *, dry_run: bool = False) -> Advice:
        """A party or house rules, as one action; or a whole exported campaign, into an empty one.

        Returns how the file was read.
        """
        from veilleur.exchange.importing import bring_in

        with self._explaining(), opened(path) as file:
            return bring_in(self._keeper, file, self.lang, dry_run=dry_run)

    def import_text(self, text: str, *, dry_run: bool = False) -> Advice:
        """The same for pasted text."""
        from io import BytesIO

        from veilleur.exchange.importing import bring_in

        with self._explaining():
            return bring_in(self._keeper, BytesIO(text.encode("utf-8", "replace")), self.lang, dry_run=dry_run)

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
        """`what`: campaign, party, template, chronicle, scenario, sheets or house_rules. By default, by extension."""
        from veilleur.exchange.exporting import Request, export, read_export

        with self._explaining():
            path = Path(target) if isinstance(target, str | PathLike) else None
            extension = path.suffix.lower()[1:] if path else ""
            kind = read_export(what, extension, self._say())
            request = Request(what=kind, extension=extension, who=who, blank=blank, first=first, last=last)
            if not isinstance(target, str | PathLike):
                return export(self._keeper.store, request, self.lang, target)
            with (
                staged(Path(target), overwrite=overwrite and not self._is_own(Path(target))) as draft,
                draft.open("wb") as out,
            ):
                return export(self._keeper.store, request, self.lang, out)

    def backup(self, path: File | None = None) -> Path:
        """A complete copy: at `path`, or among the campaign's backups."""
        from veilleur.campaign import backups

        with self._explaining():
            if path is not None:
                return backups.copy(self._keeper.store.database, Path(path))
            if self.path is None:
                raise InvalidInput("in_memory")
            return backups.back_up(self._keeper.store.database, "manual")

    def check(self) -> int:
        """Read the whole file, and raise `StorageError` if it is damaged. Returns the number of actions."""
        from veilleur.campaign.repair import check

        with self._explaining():
            return check(self._keeper.store)

    def _is_own(self, path: Path) -> bool:
        return self.path is not None and path.resolve() == self.path.resolve()

    def _say(self) -> Speaker:
        return self._keeper.speaker(self.lang)

    def _explaining(self) -> AbstractContextManager[None]:
        return Speaker(self.lang, self._keeper.rules).explaining()

    def _viewer(self, player: str | None) -> Viewer:
        return Viewer(None if player is None else self._keeper.reader(self.lang).values.names.one(player).id)

    def _outcome(self, request: Callable[[], Done]) -> Outcome:
        with self._explaining():
            done = request()
            return outcome_view(done, self._keeper.snapshot().party, self._say())
