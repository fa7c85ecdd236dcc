"""The campaigns of this computer: making, opening, listing, putting away and restoring them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import IO, TYPE_CHECKING

from veilleur.base import limits
from veilleur.base.errors import Words
from veilleur.base.jobs import JobRunner
from veilleur.base.text import fold
from veilleur.campaign import home, places
from veilleur.campaign.home import (
    free_path,
    kept_campaigns,
)
from veilleur.campaign.records import Settings
from veilleur.campaign.service import CampaignService
from veilleur.campaign.store import Store, title_and_last_play
from veilleur.parsing.settings import read_settings
from veilleur.parsing.steps import new_party
from veilleur.rulesets import load_game_to_begin, load_ruleset, ruleset_names, variants
from veilleur.session.session import Session
from veilleur.values.scalars import read_number
from veilleur.wording.translator import Translator

if TYPE_CHECKING:
    from veilleur.campaign.repair import Restored
    from veilleur.exchange.everything import Cargo


def is_kept(path: Path) -> bool:
    """Tell whether a campaign is in the data folder, and not at a path of the user's own."""
    return home.home() / "campaigns" in path.parents


def free_title(title: str, taken: Iterable[str]) -> str:
    """Return a title, with a number after it if another campaign has it."""
    folded = set(map(fold, taken))
    unique, number = title, 1
    while fold(unique) in folded:
        number += 1
        unique = f"{title[: limits.NAME_LENGTH - 7]} ({number})"
    return unique


class Library:
    """Opens the GM's sessions, all in one language, and with one runner for their odds."""

    def __init__(self, lang: str, runner: JobRunner | None = None, words: Sequence[Words] = ()) -> None:
        self.lang = lang
        self.runner = runner
        self.words = words
        self.say = Translator(lang, None, None, *words)

    def games(self) -> dict[str, Translator]:
        """Return each installed game by name, with what words its `title`, its `about` and its `credit`."""
        return {name: Translator(self.lang, load_ruleset(name)) for name in ruleset_names()}

    def variants(self) -> dict[str, Translator]:
        """Return each ready-made variant by name, with what words its `title` and its `about`."""
        return {variant.name: Translator(self.lang, None, None, variant.words) for _, variant in variants()}

    def _session(self, service: CampaignService) -> Session:
        if service.backs_up:
            with self.say.explaining():
                places.settle(service.store.database)
        return Session(service, self.lang, runner=self.runner, words=self.words)

    def create(
        self,
        ruleset: str,
        path: Path | None,
        settings: Mapping[str, object],
        *,
        start: object = None,
        options: object = None,
        world: object = None,
        seed: object = None,
    ) -> Session:
        """Make a campaign, in a file that must not exist yet or in memory. `settings` has its title and its dice."""
        with self.say.explaining():
            rules, ready_made = load_game_to_begin(ruleset, self.lang)
        if ready_made and isinstance(options, Mapping | None):
            options = {**ready_made, **(options or {})}
        say = Translator(self.lang, rules)
        with say.explaining():
            stored = Settings(**read_settings(settings, say), seed=None if seed is None else read_number(seed))
            party = new_party(rules, self.lang, start, options, world)
            return self._session(CampaignService.create(path, rules, party, stored))

    def open(self, path: Path, *, backs_up: bool = True) -> Session:
        """Open a campaign's file. One that is only a sample needs no backups."""
        with self.say.explaining():
            service = CampaignService(Store.open(path))
        service.backs_up = service.backs_up and backs_up
        return self._session(service)

    def from_export(self, file: IO[bytes], path: Path | None, *, dry_run: bool = False) -> Session:
        """Make a campaign from a whole one, `.veilleur` or JSON. Whatever else the file carries comes back too."""
        from veilleur.exchange.archive import read_archive
        from veilleur.exchange.everything import Cargo
        from veilleur.session.library.files import writing

        with self.say.explaining(), writing(path):
            cargo = Cargo(file)
            session = self._session(CampaignService(read_archive(file, path)))
            if path and is_kept(path):
                self._make_title_unique(session)
            if not dry_run:
                self._unload(cargo)
        return session

    def bring_back(self, file: IO[bytes], name: str) -> Session:
        """Do as `from_export`, in the data folder. A file of everything doubles no campaign that is here already."""
        from veilleur.exchange.everything import Cargo, already_here
        from veilleur.session.library.files import writing

        with self.say.explaining(), writing(home.home()):
            cargo = Cargo(file)
            here = already_here(file, kept_campaigns()) if cargo.is_everything else None
            if here:
                self._unload(cargo)
            return self.open(here) if here else self.from_export(file, free_path(name))

    def _unload(self, cargo: "Cargo") -> None:
        for path in cargo.bring_back():
            with closing(self.open(path)) as made:
                self._make_title_unique(made)

    def _make_title_unique(self, session: Session) -> None:
        """Number the title of a copy, so that it can be told from its original in the list."""
        taken = [title_and_last_play(path)[0] for path in kept_campaigns() if path != session.path]
        title = session.configure({})["title"]
        unique = free_title(title, taken)
        if unique != title:
            session.configure({"title": unique})

    def set_archived(self, path: Path, *, archived: bool) -> Path:
        """Put a closed campaign away, or bring it back, and return its new path."""
        return self._move(path, home.ARCHIVE) if archived else self._move(path)

    def delete(self, path: Path) -> Path:
        """Take a closed campaign off the list. Its file goes to the folder `deleted`, whose path is returned."""
        return self._move(path, home.DELETED)

    def _move(self, path: Path, *folders: str) -> Path:
        places.note_file(path)
        with self.say.explaining():
            moved = home.move(path, free_path(path.stem, *folders))
        places.note_file(moved)
        return moved

    def backups(self, path: Path) -> list[Path]:
        """Return a campaign's backups, newest first."""
        from veilleur.campaign.backups import backups_of

        return backups_of(path)

    def restore(self, path: Path, backup: Path | None) -> "Restored":
        """Put a backup, by default the latest sound one, in a campaign's place."""
        from veilleur.campaign.repair import restore

        with self.say.explaining():
            return restore(path, backup)
