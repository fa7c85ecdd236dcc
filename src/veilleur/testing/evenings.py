"""Random evenings of one game, on which the suite tries what must always hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from random import Random
from typing import ClassVar

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from veilleur.api.campaign import Campaign
from veilleur.base.errors import VeilleurError
from veilleur.engine.play import Finished
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.parsing.steps import StepReader, new_party
from veilleur.rulesets import load_ruleset
from veilleur.testing.strategies import steps_of
from veilleur.wording.translator import Translator

Steps = list[dict[str, object]]


class Evenings:
    """The base of the suite. A game's test class gives `ruleset`, and two or three `sheets`."""

    ruleset: ClassVar[str]
    sheets: ClassVar[Sequence[Mapping[str, object]]]
    options: ClassVar[Mapping[str, object]] = {}
    """The house rules that the evenings begin with."""
    examples: ClassVar[int] = 60

    @property
    def rules(self) -> AnyRules:
        return load_ruleset(self.ruleset)

    @property
    def names(self) -> list[str]:
        return [str(sheet["name"]) for sheet in self.sheets]

    def play(self, party: AnyParty, step: Mapping[str, object], random: Random) -> Finished:
        """Play one step with the program's dice."""
        reader = StepReader(self.rules, party, "en")
        return reader.finish(reader.read(step), lambda: random)

    def first_party(self) -> AnyParty:
        """Return the party of the `sheets`."""
        joining = {"action": "add_all", "characters": list(self.sheets)}
        return self.play(new_party(self.rules, "en", options=self.options), joining, Random(0)).party

    def evening(self, steps: Steps, seed: int) -> Iterator[tuple[AnyParty, Finished | VeilleurError]]:
        """Yield the party after each step, with what was played or the error that stopped it."""
        party, random = self.first_party(), Random(seed)
        for step in steps:
            try:
                played = self.play(party, step, random)
            except VeilleurError as error:
                yield party, error
            else:
                party = played.party
                yield party, played

    def last_party(self, steps: Steps, seed: int) -> AnyParty:
        """Return the party at the end of an evening."""
        parties = [party for party, _ in self.evening(steps, seed)]
        return parties[-1] if parties else self.first_party()

    def campaign(self, seed: int, lang: str = "en") -> Campaign:
        """Return a campaign in memory with the party of the `sheets`."""
        campaign = Campaign.create(self.ruleset, dice="auto", seed=seed, lang=lang, options=self.options)
        campaign.do("add_all", characters=list(self.sheets))
        return campaign

    def for_any_evening(self, check: Callable[[Steps, int], None], share: float = 1) -> None:
        """Call `check` with the steps and the seed of each of many evenings, which are the same at every run."""
        steps = st.lists(steps_of(self.rules, self.names), min_size=3, max_size=14)
        quick = settings(
            max_examples=max(5, int(self.examples * share)),
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        was_strict, Translator.strict = Translator.strict, True
        try:
            quick(given(steps, st.integers(0, 999))(check))()
        finally:
            Translator.strict = was_strict


def party_of(campaign: Campaign) -> AnyParty:
    """Return a campaign's stored party."""
    return campaign._session.service.snapshot().party


def exported(campaign: Campaign, what: str, who: str | None = None) -> str:
    """Return an export as text."""
    file = BytesIO()
    campaign.export(file, what, who=who)
    return file.getvalue().decode()
