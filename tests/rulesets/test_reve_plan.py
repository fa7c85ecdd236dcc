"""The adviser against brute force: every roster, played whole by the real `night` action."""

from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest
from msgspec.structs import replace

from veilleur import kit
from veilleur.game.rosters import Shift
from veilleur.model.params import params_of
from veilleur.odds.oracle import ExactOracle
from veilleur.odds.rosters import camp, search
from veilleur.odds.rosters.search import shifts_of
from veilleur.parsing.steps import StepReader, new_party
from veilleur.rulesets.reve import RULES
from veilleur.rulesets.reve.hours import CALENDAR, HOUR, Hour
from veilleur.rulesets.reve.night import Night, Watches
from veilleur.rulesets.reve.plan import Pin, Plan
from veilleur.views.cards import advice_of
from veilleur.wording.translator import LANGUAGES, Translator

WEARY = [(12, 0, 9, 7), (9, 2, 8, 9), (14, -3, 7, 4)]


def play(party, step):
    reader = StepReader(RULES, party, "en")
    return reader.finish(reader.read(step)).party


def party_of(start, sheets, *steps):
    party = new_party(RULES, "en", start)
    for name, sheet in zip("ABCDEF", sheets, strict=False):
        values = dict(zip(("will", "vigilance", "endurance", "fatigue"), sheet, strict=True))
        party = play(party, {"action": "add", "name": name, **values})
    for step in steps:
        party = play(party, step)
    return party


class Referee:
    def __init__(self, party):
        self.party, self.oracle, self.known = party, ExactOracle(RULES), {}

    def night(self, character, shifts, hours_gone=0):
        own = tuple(replace(shift, who=tuple({character.id} & set(shift.who))) for shift in shifts)
        if (character, own, hours_gone) not in self.known:
            alone = replace(self.party, characters=(character,), elapsed=self.party.elapsed + hours_gone * HOUR)
            self.known[character, own, hours_gone] = self.oracle.outcomes(alone, Night(shifts=own), character.id)
        return self.known[character, own, hours_gone]

    def histories(self, character, shifts):
        """The chance of each list of whether they were awake to the end of each shift."""
        paths, gone = {(character, ()): Fraction(1)}, 0
        for shift in shifts:
            after = {}
            for (state, held), chance in paths.items():
                for end, share in self.night(state, (shift,), gone).items():
                    key = replace(end, dozed_at=None), (*held, character.id in shift.who and not end.dozed)
                    after[key] = after.get(key, 0) + chance * share
            paths, gone = after, gone + shift.hours
        totals = {}
        for (_, held), chance in paths.items():
            totals[held] = totals.get(held, 0) + chance
        return totals.items()

    def risk(self, shifts):
        return sum(
            prod(chance for _, chance in nights)
            for nights in product(*(self.histories(character, shifts) for character in self.party.characters))
            if not all(map(any, zip(*(held for held, _ in nights), strict=True)))
        )

    def least_risk(self, hours, watchers=1, allowed=lambda grid: True):
        teams = list(combinations([character.id for character in self.party.characters], watchers))
        return min(self.risk(shifts_of(grid)) for grid in product(teams, repeat=hours) if allowed(grid))


def advise(party, **arguments):
    return Plan(**arguments).advise(party, ExactOracle(RULES))


def shown(row):
    return row.cells[-1].values["p"]


def shifts_in(party, row):
    return StepReader(RULES, party, "en").read(row.step).order.action.shifts


@pytest.mark.parametrize(
    ("start", "sheets", "hours"),
    [
        ("lyre", WEARY, 4),
        ("roseau", WEARY[:2], 5),
        ("lyre", [(18, 4, 12, 7), (6, -5, 6, 11), (8, -4, 6, 2)], 4),
        ("epees", [(6, -4, 12, 1), (12, 0, 12, 5)], 6),
        ("dragon", [(8, -2, 12, 1), (16, 2, 6, 4)], 7),
        ("lyre", [(10, 0, 6, 11)], 2),
    ],
)
def test_one_watcher_at_a_time_is_the_true_optimum(start, sheets, hours):
    party = party_of(start, sheets)
    summary, _ = advise(party, hours=hours, first_hour=Hour(start))
    referee = Referee(party)
    assert shown(summary.rows[0]) == referee.risk(shifts_in(party, summary.rows[0])) == referee.least_risk(hours)
    assert summary.notes[0].code == "plan.proven"


def test_a_change_of_shift_at_nightfall_lets_the_next_watcher_sleep():
    # A cannot sleep by day, and needs an hour of it to watch for six. B is safer than C, but two hours of B are one
    # shift, during which A stays up.
    party = party_of("epees", [(5, -5, 12, 1), (10, 0, 24, 0), (18, 0, 12, 8)])
    pins = (Pin(who=2, hour=Hour.EPEES), *(Pin(who=1, hour=hour) for hour in (*list(Hour)[7:], Hour.VAISSEAU)))
    (row,) = advise(party, hours=8, pins=pins)[0].rows
    assert shown(row) == Referee(party).least_risk(8, 1, lambda grid: grid[0] == (2,) and grid[2:] == ((1,),) * 6)
    assert [shift.who for shift in shifts_in(party, row)] == [(2,), (3,), (1,)]


def test_it_starts_from_the_camp_as_it_is():
    begun = {"action": "night", "shifts": "C:2, A:1", "advance": False}
    party = party_of("lyre", WEARY, begun, {"action": "wait", "for": "50min"})
    assert shown(advise(party, hours=3)[0].rows[0]) == Referee(party).least_risk(3)


def test_pins_and_excuses_are_kept():
    party = party_of("lyre", WEARY)
    summary, _ = advise(party, hours=4, pins=(Pin(who=2, hour=Hour.LYRE),), excused=(3,))
    assert shown(summary.rows[0]) == Referee(party).least_risk(4, 1, lambda grid: grid[0] == (2,) and (3,) not in grid)
    assert shown(summary.rows[0]) > shown(advise(party, hours=4)[0].rows[0])


def test_two_watchers_are_proven_best_where_every_roster_is_tried():
    party = party_of("lyre", WEARY)
    summary, _ = advise(party, hours=3, watchers=2)
    assert shown(summary.rows[0]) == Referee(party).least_risk(3, 2) > 0
    assert summary.notes[0].code == "plan.proven"


def test_a_search_among_pairs_keeps_the_pins_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr(search, "EXHAUSTIVE_ROSTERS", 0)
    party = party_of("lyre", WEARY)
    summary, _ = advise(party, hours=3, watchers=2, pins=(Pin(who=2, hour=Hour.LYRE),))
    assert shown(summary.rows[0]) == Referee(party).least_risk(3, 2, lambda grid: 2 in grid[0])
    assert summary.notes[0].code == "plan.unproven"


def test_the_gms_roster_is_scored_beside_it_with_everyones_fatigue():
    party = party_of("araignee", WEARY)
    own = (Shift(who=(2,)), Shift(who=(2, 3)), Shift(who=(2,)))
    summary, fatigue = advise(party, shifts=own)
    referee = Referee(party)
    assert [row.best for row in summary.rows] == [True, False]
    assert shown(summary.rows[1]) == referee.risk(own)
    for character, row in zip(party.characters, fatigue.rows, strict=True):
        for roster, cell in zip(summary.rows, row.cells[2:], strict=True):
            ends = referee.night(character, shifts_in(party, roster))
            assert cell.values["n"] == pytest.approx(float(sum(end.fatigue * p for end, p in ends.items())))
    for lang in LANGUAGES:
        assert all(advice_of(report, Translator(lang, RULES)).rows for report in (summary, fatigue))


def test_a_rested_party_shares_the_hours_until_dawn_and_foes_keep_none():
    party = party_of("poisson_acrobate", [(10, 0, 24, 0)] * 3, {"action": "edit", "who": "B", "foe": True})
    (row,) = advise(party)[0].rows
    assert shown(row) == 0
    assert sorted((shift.who, shift.hours) for shift in shifts_in(party, row)) == [((1,), 2), ((3,), 2)]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"excused": (1, 2, 3)}, "too_few_watchers"),
        ({"excused": (1, 2), "watchers": 2}, "too_few_watchers"),
        ({"pins": (Pin(who=1, hour=Hour.FAUCON),)}, "pin_outside"),
        ({"pins": (Pin(who=1, hour=Hour.LYRE), Pin(who=2, hour=Hour.LYRE))}, "too_many_pins"),
        ({"pins": (Pin(who=1, hour=Hour.LYRE),), "excused": (1,)}, "pinned_and_excused"),
        ({"hours": 3, "shifts": (Shift(who=(1,), hours=2),)}, "roster_length"),
        ({"shifts": (Shift(who=(1,), hours=13),)}, "roster_length"),
    ],
)
def test_an_impossible_plan_is_refused(arguments, code):
    with pytest.raises(kit.Refused) as caught:
        advise(party_of("lyre", WEARY), **arguments)
    assert caught.value.code == code
    assert all(Translator(lang, RULES).explain(caught.value).endswith(".") for lang in LANGUAGES)


def test_by_day_it_plans_the_coming_night_and_its_step_plays_that_night():
    party = party_of("vaisseau", [(10, 0, 24, 0)] * 2)
    assert Plan.roster_start(party) == CALENDAR.night[0] == 6 * HOUR
    summary, fatigue = advise(party)
    assert summary.title.values == {"hours": 6, "now": 6 * HOUR}
    assert fatigue.title.code == "plan.fatigue_at_dawn"
    after = play(party, summary.rows[0].step)
    assert after.now == kit.DAY
    assert [character.fatigue for character in after.characters] == [row.cells[2].values["n"] for row in fatigue.rows]


@pytest.mark.parametrize(
    "before",
    [
        {"action": "sleep", "who": "B"},
        {"action": "sleep", "who": "B", "for": "3h", "advance": False},
        {"action": "watch", "who": "A", "hours": 4, "advance": False},
        {"action": "night", "shifts": "B:1, A:3", "advance": False},
    ],
)
def test_the_risk_of_a_later_night_is_that_of_the_step_that_is_played(before):
    party = party_of("dragon", WEARY[:2], before, {"action": "wait", "for": "50min"})
    summary, fatigue = advise(party, shifts=(Shift(who=(1,), hours=2),))
    night = StepReader(RULES, party, "en").read(summary.rows[1].step).order.action
    assert night.first_hour is Hour.LYRE
    for character, row in zip(party.characters, fatigue.rows, strict=True):
        ends = ExactOracle(RULES).outcomes(replace(party, characters=(character,)), night, character.id)
        assert row.cells[3].values["n"] == pytest.approx(float(sum(end.fatigue * p for end, p in ends.items())))
        if character.id == 1:
            assert shown(summary.rows[1]) == sum(p for end, p in ends.items() if end.dozed) > 0


def test_a_night_whose_first_hour_is_under_way_begins_at_once():
    party = party_of("lyre+10", [(10, 0, 24, 0)])
    assert play(party, {"action": "night", "shifts": "A:1", "first_hour": "lyre"}).elapsed == HOUR


def test_a_night_that_is_only_set_leaves_the_clock_and_the_camp_as_they_are():
    set_night = {"action": "night", "shifts": "A:1", "first_hour": "lyre", "advance": False}
    party = party_of("dragon", [(10, 0, 24, 5)] * 2, set_night)
    assert (party.elapsed, [character.activity for character in party.characters]) == (0, ["awake", "awake"])
    party = play(party, {"action": "wait", "until": "dusk"})
    assert [character.activity for character in party.characters] == ["watching", "asleep"]


def test_the_hour_that_a_form_offers_first_for_a_pin_is_in_a_new_campaigns_plan():
    first = Hour(params_of(Pin)[1].words[0])
    (row,) = advise(party_of("vaisseau", WEARY), hours=2, pins=(Pin(who=2, hour=first),))[0].rows
    assert (row.step["first_hour"], row.step["shifts"][0]["who"]) == ("lyre", ["B"])


def test_the_command_takes_a_number_of_hours(cli):
    cli("new bivouac --ruleset reve")
    cli("add A --will 10 --vigilance 0 --endurance 24")
    ran = cli("planifier 4")
    assert ran.status == 0 and "Watches for 4 hours, from Lyre" in ran.out


@pytest.mark.parametrize(("companion", "is_let_off"), [((14, 0, 16, 2), True), ((9, 2, 8, 12), False)])
def test_a_camper_who_costs_too_much_to_follow_is_let_off_only_if_the_camp_stays_safe(
    companion, is_let_off, monkeypatch
):
    body = {"action": "edit", "who": ["A"], "max_life": 12, "constitution": 12}
    venom = {"action": "poison", "who": ["A"], "malignity": 1, "period": "2h"}
    party = party_of("lyre", [(15, 0, 20, 0), companion], body, venom)
    ailing, sound = (each.id for each in party.characters)

    def safest():
        odds = ExactOracle(RULES).rosters(party, Watches(), party.characters, 0)
        shifts, is_proven = odds.safest([ailing, sound], [(), (), ()], 1)
        return {who for shift in shifts for who in shift.who}, odds.risk(shifts), is_proven

    watchers, least_risk, is_proven = safest()
    assert ailing in watchers and is_proven
    monkeypatch.setattr(camp, "FIRST_ALLOWANCE", 1)
    watchers, risk, is_proven = safest()
    assert (ailing not in watchers) == is_let_off
    assert least_risk <= risk < least_risk + Fraction(1, 100)
    assert risk == least_risk or not is_proven
