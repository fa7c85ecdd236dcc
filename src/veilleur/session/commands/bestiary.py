"""The commands of the bestiary, for the terminal, the page and bots."""

from msgspec import Struct

from veilleur.campaign.bestiary import Encounter
from veilleur.campaign.service import Guard
from veilleur.session import declarations
from veilleur.session.library.bestiary import Bestiary, BestiaryListing
from veilleur.session.session import Session
from veilleur.views.questions import Outcome
from veilleur.views.writer import TextWriter
from veilleur.wording.translator import Translator


def run_bestiary_command(session: Session, command: Struct, out: TextWriter, guard: Guard) -> Outcome | None:
    """Run one of `BESTIARY_COMMANDS`, and return its outcome if it is one that changes the campaign."""
    bestiary, say = Bestiary(session), session.translator()
    match command:
        case declarations.Summon():
            return bestiary.summon(command, guard)
        case declarations.Start():
            return bestiary.start(command, guard)
        case declarations.Search(undo=True):
            done = say("bestiary.undone", change=bestiary.undo())
        case declarations.Search():
            _print_listing(bestiary.listing(command.search), command.search, out, say)
            return None
        case declarations.Keep():
            kept = bestiary.keep(command.who)
            done = say(
                "bestiary.kept_over" if kept.replaced else "bestiary.kept", names=kept.kept, replaced=kept.replaced
            )
        case declarations.Prepare():
            encounter = bestiary.prepare(command)
            done = _encounter_text(encounter, bestiary.difficulty(encounter), say)
        case _:
            assert isinstance(command, declarations.Discard)
            done = say("bestiary.discarded", name=bestiary.discard(command.name, encounter=command.encounter))
    if out.wants_data:
        out.data({"done": done})
    else:
        out.print(done)
    return None


def _encounter_text(encounter: Encounter, difficulty: str, say: Translator) -> str:
    if not encounter.creatures:
        return say("bestiary.discarded", name=encounter.name)
    members = [
        say("bestiary.allies" if name in encounter.allies else "bestiary.foes", count=count, name=name)
        for name, count in encounter.creatures.items()
    ]
    return f"{say('bestiary.encounter', name=encounter.name, members=members)} {difficulty}".rstrip()


def _print_listing(listing: BestiaryListing, search: str, out: TextWriter, say: Translator) -> None:
    if out.wants_data:
        out.data(listing)
        return
    if listing.has_vanished:
        out.print(say("bestiary.vanished"))
    if listing.size:
        out.print(say("bestiary.found", count=len(listing.creatures), size=listing.size), "bold")
    elif not listing.has_vanished:
        out.print(say("bestiary.empty"))
    if listing.shipped and not (search and listing.creatures):
        out.print(say("bestiary.shipped", count=listing.shipped))
    out.table([(creature.name, creature.summary) for creature in listing.creatures])
    for encounter in listing.encounters:
        out.print(_encounter_text(encounter, listing.difficulties.get(encounter.name, ""), say))
