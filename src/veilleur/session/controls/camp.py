"""What the GM is asked as camp is made: the game's own questions about the night, the meal, and an ambush."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur.base.calendar import DAY
from veilleur.base.errors import Refused
from veilleur.builtin.journeys import Camp, Travel
from veilleur.builtin.nights import NightAhead, ambush_of, night_ahead
from veilleur.campaign.store import Store
from veilleur.engine.meals import Meal, lacks
from veilleur.game.actions import AnyParty
from veilleur.model.params import Kind, params_of
from veilleur.model.party import Character
from veilleur.model.presence import companies
from veilleur.model.provisions import stores_of
from veilleur.model.scene import Need
from veilleur.session.controls.fields import Field
from veilleur.session.controls.forms import FormMaker
from veilleur.session.session import Session
from veilleur.values.reader import Choice
from veilleur.wording.translator import capital

_ENTRIES_LOOKED_AT = 300
_REMEMBERED_KINDS = (Kind.FLAG, Kind.WORD, Kind.NUMBER)
"""A roster is made afresh each night, since it depends on who is fit."""


class CampPanel(Struct, frozen=True, kw_only=True):
    """The whole panel."""

    goes_on: bool
    """The night has been stopped, and the panel is for the rest of it."""
    in_fight: bool
    campers: list[str]
    hours: str
    questions: list[Field]
    """The game's own, then the meal if there is anything to ask about it. A night that goes on keeps its answers."""
    needs: Mapping[str, str]
    """For a question that is put only while a box is ticked, the name of that box."""
    is_remembered: bool
    """Some answer is last night's, and not the usual one."""
    ambush: Field
    has_ambush: bool
    """One has been set, and is still to come."""
    roster_adviser: str | None
    other_rests: dict[str, str]
    """The label of each action that camp stands in for, by its name."""


def camp_panel(session: Session) -> CampPanel:
    """Return the panel for the night to come, or for the one that has been stopped."""
    maker = FormMaker(session)
    say, journeys = maker.say, session.rules.journeys
    with session.reading() as now:
        party = now.party
        goes_on = party.scene.is_night_stopped(party.elapsed)
        last = _last_camp(session.service.store, now.head, party.elapsed)
        campers = _campers(party, last if goes_on else {})
    night = night_ahead(journeys.night(journeys.night_arguments(), say.calendar), party)
    ready = journeys.night_arguments()
    if not goes_on:
        hours = ceil((night.ends - night.begins) / say.calendar.hour)
        ready = journeys.ready_answers(companies(campers)[0], hours * say.calendar.hour)
        night = night_ahead(journeys.night(ready, say.calendar), party)
    remembered = _remembered(last, session)
    questions = _own_questions(maker, ready, remembered, companies(campers)[0], night)
    if goes_on:  # the roster that was set still runs
        questions = [each for each in questions if each.control != "roster"]
    else:
        questions += _meal_question(maker, remembered, campers)
    return CampPanel(
        goes_on=goes_on,
        in_fight=party.scene.fight is not None,
        campers=[each.name for each in campers],
        hours=say("camp.hours", first=party.start + night.begins, last=party.start + night.ends),
        questions=questions,
        needs=journeys.night_needs,
        is_remembered=not goes_on and any(each.name in remembered and each.value != each.default for each in questions),
        ambush=_ambush_question(maker, party, night),
        has_ambush=ambush_of(party.scene) is not None,
        roster_adviser=journeys.roster_adviser,
        other_rests={name: say.first(f"camp.instead.{name}", f"action.{name}") for name in journeys.replaced},
    )


def _last_camp(store: Store, head: int, elapsed: int) -> Mapping[str, object]:
    """Return the step of this night's camp or of last night's, unless the party has travelled since."""
    for number in range(head, max(0, head - _ENTRIES_LOOKED_AT), -1):
        entry = store.entry(number)
        if entry.step.get("action") == Travel.name or entry.elapsed <= elapsed - DAY:
            break
        if entry.step.get("action") == Camp.name:
            return entry.step
    return {}


def _campers(party: AnyParty, begun_by: Mapping[str, object]) -> list[Character]:
    """Return the heroes, or of those who began the night the ones who are still there."""
    on_stage = [each for each in party.characters if each.is_in_play]
    names = begun_by.get("who")
    began = [each for each in on_stage if isinstance(names, list) and each.name in names]
    campers = began or [each for each in on_stage if not each.foe]
    if not campers:
        raise Refused("nobody_to_camp")
    return campers


def _remembered(last: Mapping[str, object], session: Session) -> dict[str, object]:
    """Return the answers that are likely to hold again. Going without a meal is never taken for granted."""
    own = params_of(session.rules.journeys.night_arguments)
    answers = {each.name: last[each.name] for each in own if each.kind in _REMEMBERED_KINDS and each.name in last}
    if last.get("meal") == Meal.PROVIDED:
        answers["meal"] = Meal.PROVIDED.value
    return answers


def _field(maker: FormMaker, name: str, written: Mapping[str, object]) -> Field:
    return next(each for each in maker.fields_of(Camp.name, written) if each.name == name)


def _own_questions(
    maker: FormMaker, ready: Struct, remembered: Mapping[str, object], company: Sequence[Character], night: NightAhead
) -> list[Field]:
    """Return the game's questions. A roster has the hours of this night, and those who camp together."""
    own = params_of(type(ready))
    maker.roster_start = maker.reader.party.start + night.begins
    written = {**maker.reader.values.written_fields(own, asdict(ready)), **remembered}
    questions = [_field(maker, param.name, written) for param in own]
    for question in questions:
        if question.control == "roster":
            question.hours = question.hours[: ceil((night.ends - night.begins) / maker.say.calendar.hour)]
            question.choices = [(each.name, each.name) for each in company]
    return questions


def _meal_question(maker: FormMaker, remembered: Mapping[str, object], campers: Sequence[Character]) -> list[Field]:
    """Return the question of the meal, or nothing if no stock is counted and nobody goes without."""
    say = maker.say
    counters = [*maker.reader.party.scene.counters, *(counter for each in campers for counter in each.counters)]
    left: dict[str, int] = {}
    for need in Need:
        for store in stores_of(counters, need):
            left[store.name] = left.get(store.name, 0) + store.value
    if not left and not any(lacks(each, need, say.game) for each in campers for need in Need):
        return []
    # With no counter of food, no later meal would end the hunger of one that was skipped.
    meals = [meal for meal in Meal if meal is not Meal.SKIPPED or stores_of(counters, Need.FOOD)]
    stocks = [say("journey.left", name=name, value=value) for name, value in left.items()]
    question = _field(maker, "meal", remembered)
    question.choices = [(meal.value, say(f"camp.meal_{meal}")) for meal in meals]
    question.help = say("journey.stock", left=stocks).strip() if left else say("camp.no_stocks")
    return [question]


def _ambush_question(maker: FormMaker, party: AnyParty, night: NightAhead) -> Field:
    """Offer each hour of the night, and the middle of each."""
    say, calendar = maker.say, maker.say.calendar
    first, last, half_hour = party.start + night.begins, party.start + night.ends, calendar.hour // 2
    times = set(range(first - first % half_hour + half_hour, last, half_hour))
    coming = ambush_of(party.scene)
    if coming:
        times.add(party.start + coming.at)
    choices: list[Choice] = [] if coming else [("", say("camp.no_ambush"))]
    choices += [(calendar.write_time(each % DAY), capital(say.render(calendar.time(each)))) for each in sorted(times)]
    return replace(
        _field(maker, "ambush", {}),
        control="select",
        choices=choices,
        value=calendar.write_time((party.start + coming.at) % DAY) if coming else "",
        default=None,
        help=say("camp.ambush_hint"),
    )
