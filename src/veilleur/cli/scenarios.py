"""The commands on scenario files: their story, and their odds."""

from collections.abc import Mapping, Sequence

from veilleur.base.accuracy import Accuracy
from veilleur.base.text import read_fraction
from veilleur.cli import declarations
from veilleur.cli.console import Console
from veilleur.processes.runners import ParallelRunner
from veilleur.session.declarations import Odds
from veilleur.session.library.scenarios import PlayedStep, ScenarioFile
from veilleur.views.text import print_lines
from veilleur.wording.journal import show_value
from veilleur.wording.translator import Translator

_JSON_WORDS = {"true": True, "false": False, "null": None}


def print_story(steps: Sequence[PlayedStep], console: Console) -> None:
    """Print each step of a scenario with its lines."""
    when = ""
    for number, step in enumerate(steps, 1):
        console.print(f"{number}. {step.action}", "bold")
        when = print_lines(step.lines, console, when)
        if step.refused and not step.failures:
            console.print("  " + console.say("cli.refused", reason=step.refused), "warn")


def run_play(console: Console, command: declarations.OneFile) -> int:
    """Play a scenario file, and return 1 if a step fails or an expectation is not met."""
    steps = ScenarioFile.load(command.file, console.lang).story()
    if console.wants_data:
        told = [{"refused": step.refused is not None, "story": list(map(str, step.lines))} for step in steps]
        console.data({"steps": [step.status | more for step, more in zip(steps, told, strict=True)]})
    else:
        print_story(steps, console)
    failures = [failure for step in steps for failure in step.failures]
    for failure in failures:
        console.warn(failure)
    return 1 if failures else 0


def run_odds_of_file(console: Console, path: str, command: Odds) -> None:
    """Print the odds at the end of a scenario file."""
    scenario = ScenarioFile.load(path, console.lang)
    with console.progress() as progress:
        answer = scenario.odds(command.samples, command.seed, progress, ParallelRunner(), command.quick)
    if console.wants_data:
        console.data(answer)
        return
    say = scenario.say
    accuracy = Accuracy(samples=answer.get("samples", 0), set_aside=read_fraction(answer.get("set_aside", "0")))
    for name, keys in (*answer["characters"].items(), (say("odds.world"), answer["world"])):
        rows = _rows(keys, accuracy, say, scenario.scenario.party.start)
        if rows:
            console.print(name, "bold")
            console.table(rows)
    console.print(say.method(accuracy), "dim")


def _rows(
    keys: Mapping[str, Mapping[str, str]], accuracy: Accuracy, say: Translator, start: int
) -> list[tuple[str, str, str]]:
    """Return a row for each value of the state, and of each key that is uncertain."""
    rows = []
    for key, chances in keys.items():
        if len(chances) == 1 and key != "state":
            continue
        for index, (text, chance) in enumerate(chances.items()):
            if text.lstrip("-").isdigit():
                value: object = int(text)
            else:
                value = _JSON_WORDS.get(text, text)
            shown = say.chance(read_fraction(chance), accuracy)
            rows.append(("" if index else say.label(key), show_value(key, value, say, start=start), shown))
    return rows
