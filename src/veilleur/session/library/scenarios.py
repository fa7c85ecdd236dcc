"""Scenario files, which need no campaign: their story, and their odds."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from veilleur.base.errors import Refused, VeilleurError
from veilleur.base.jobs import JobRunner, Progress
from veilleur.engine.status import status_of
from veilleur.exchange.files import File, decode, read_bytes
from veilleur.exchange.scenario import Scenario, fixed_party, play_scenario, read_scenario
from veilleur.odds.query import Query, QueryStep
from veilleur.parsing.steps import StepReader
from veilleur.rulesets import load_ruleset, ruleset_names
from veilleur.views.steps import describe_step
from veilleur.wording.journal import Line, lines_of
from veilleur.wording.translator import Translator


class PlayedStep(Struct, frozen=True, kw_only=True):
    """One step of a scenario, once it is played."""

    action: str
    """In words."""
    status: dict[str, Any]
    """`elapsed`, `world` and `characters`, after the step."""
    lines: tuple[Line, ...]
    refused: str | None
    failures: tuple[str, ...]
    """Each expectation that was not met, or why the step failed."""


class ScenarioFile:
    """A scenario, in one language."""

    def __init__(self, scenario: Scenario, lang: str) -> None:
        self.scenario = scenario
        self.say = Translator(lang, scenario.rules, scenario.party.options)

    @classmethod
    def load(cls, path: File, lang: str) -> "ScenarioFile":
        """Read a file, or raise `InvalidInput` if it is unusable."""
        with Translator(lang).explaining():
            return cls(read_scenario(decode(read_bytes(path)), lang), lang)

    def story(self) -> list[PlayedStep]:
        """Play the scenario, up to its first step that fails."""
        say = self.say
        with say.explaining():
            return [
                PlayedStep(
                    action=describe_step(played.step, say),
                    status=status_of(self.scenario.rules, played.party),
                    lines=lines_of(played.events, say, played.party.start),
                    refused=say.explain(played.refusal) if played.refusal else None,
                    failures=tuple(map(say.explain, played.failures)),
                )
                for played in play_scenario(self.scenario, say.lang)
            ]

    def query(self) -> Query:
        """Return the question of how the scenario ends."""
        scenario = self.scenario
        party, raws = fixed_party(scenario, self.say.lang), scenario.actions()
        if party is None:  # the dice in its sheets are left to chance too
            party, raws = scenario.party, [*scenario.joining(), *raws]
        first_number = 1 + len(scenario.steps) - len(raws)
        steps = []
        for number, step in enumerate(StepReader(scenario.rules, party, self.say.lang).read_ahead(raws), first_number):
            raw = scenario.steps[number - 1] if number > 0 else {}
            may_fail = raw.get("refused") is True
            if not isinstance(step, VeilleurError):
                steps.append(QueryStep(step, max(0, number), may_fail))
            elif not (may_fail or isinstance(step, Refused)):  # a step that is refused changes nothing
                raise step.within("in_step", number=number, action=str(raw.get("action", "?")))
        return Query(rules=scenario.rules, party=party.without_blocks(), steps=tuple(steps))

    def odds(
        self, samples: int | None, seed: int | None, progress: Progress | None, runner: JobRunner, quick: bool = False
    ) -> dict[str, Any]:
        """Return the odds at the end of the scenario, as `odds --json` prints them."""
        from veilleur.odds.budget import Budget
        from veilleur.odds.forecast import forecast

        if seed is None:
            seed = self.scenario.seed or 0
        with self.say.explaining():
            budget = Budget(exact_states=Budget().states)  # whoever writes a scenario is after the fractions
            if quick:
                from veilleur.session.advice.risks import FIRST_LOOK

                budget = FIRST_LOOK
            answer = forecast(self.query(), budget=budget, samples=samples, seed=seed, progress=progress, runner=runner)
            return answer.document()


def demo_scenarios(lang: str) -> Iterator[ScenarioFile]:
    """Yield the demo of each game that has one."""
    for rules in map(load_ruleset, ruleset_names()):
        text = rules.demo()
        if text:
            yield ScenarioFile(read_scenario(text, lang), lang)
