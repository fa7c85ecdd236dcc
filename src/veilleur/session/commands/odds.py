"""The typed commands `odds` and `remedies`, up to their answers."""

from contextlib import suppress

from veilleur.base.errors import InvalidInput, Refused, VeilleurError
from veilleur.session import declarations
from veilleur.session.advice.outlook import Outlook
from veilleur.views.odds import curves_to_show
from veilleur.views.remedies import Ranking
from veilleur.views.text import print_curve
from veilleur.views.writer import TextWriter


def print_odds(command: declarations.Odds, outlook: Outlook, out: TextWriter) -> None:
    """Write the prognosis of those who are named, or else of every living hero."""
    names, say = outlook.session.reader().values.names, outlook.session.translator()
    if command.subject:
        characters = names.several(command.subject)
    else:
        characters = [each for each in names.characters if each.is_in_play and not each.foe]
    if not characters:
        raise Refused("nobody")
    prognoses = []
    for character in characters:
        if not (command.quick or command.samples):
            _print_first_figure(character.name, command.duration, outlook, out)
        prognosis = outlook.at_first_look(command.quick).prognosis(
            character.name, command.duration, command.plans, samples=command.samples, seed=command.seed or 0
        )
        prognoses.append(prognosis)
        if not out.wants_data:
            for curve in curves_to_show(prognosis):
                print_curve(f"{character.name} · {curve.plan}", curve, character.gender, out, say)
            out.print(prognosis.assumptions, "dim")
    if out.wants_data:
        out.data(prognoses[0] if command.subject and len(prognoses) == 1 else {"prognoses": prognoses})


def ranking_asked(command: declarations.Remedies, outlook: Outlook, out: TextWriter) -> Ranking:
    """Return the ranking that a command asks for. Meanwhile, a first figure may be written."""
    figures = {}
    for text in [part for given in command.assume for part in given.split(",")]:
        name, _, value = text.rpartition("=")
        if not name:
            raise InvalidInput("bad_assumption", text=text)
        figures[name] = value
    if not command.quick:
        _print_first_figure(command.who, command.duration, outlook, out)
    return outlook.at_first_look(command.quick).remedies(command.who, command.duration, figures)


def _print_first_figure(who: str, duration: str, outlook: Outlook, out: TextWriter) -> None:
    """Give someone who is watching the progress a rough risk to go on with, if the true one will take time."""
    if outlook.progress is None or out.wants_data:
        return
    with suppress(VeilleurError):  # the full question gives its own reason
        (curve,) = outlook.at_first_look().prognosis(who, duration).curves
        if curve.samples:
            out.print(outlook.session.translator()("cli.first_figure", sentence=curve.sentence), "dim")
