"""A beat that changes nothing sleeps, and all comes out as if each one had been played."""

from contextlib import contextmanager
from random import Random

import pytest
from inside import session_of

from veilleur import Campaign, Refused
from veilleur.engine import orders
from veilleur.engine.play import PlayTable
from veilleur.game.answers import Answer
from veilleur.game.questions import Spend
from veilleur.odds.budget import Budget
from veilleur.odds.exact import chain
from veilleur.odds.exact.memory import forget_everything
from veilleur.odds.forecast import forecast
from veilleur.odds.sampled import outlines
from veilleur.odds.sampled.memory import SampleMemory
from veilleur.odds.sampled.sampler import Sampler
from veilleur.session.advice.outlook import Outlook

SHEETS = {
    "vitality": "--level 5 --max-vitality 40 --con 14 --fortitude 6",
    "d20": "--level 5 --max-hp 40 --con 14",
    "fifth": "--max-hp 40",
    "anderia": "--level 5 --max-hp 40 --con 1",
    "reve": "--will 15 --vigilance -4 --endurance 24 --max-life 12 --constitution 12",
    "espri": "--season spring --winter 2 --spring 3 --summer 2 --autumn 2",
    "simple": "--max hp=40",
}
GAMES_THAT_HEAL = [game for game in SHEETS if game != "espri"]
HEROES = ("Ada", "Bo", "Cy")
OWN_TROUBLES = {
    "vitality": ("poison {who} arsenic", "infect {who} filth_fever", "stun {who} 3r", "bolster {who} 5 --for 4min"),
    "d20": ("poison {who} arsenic", "afflict {who} sickened --for 5min", "damage {who} 42"),
    "fifth": ("afflict {who} poisoned --for 3min", "damage {who} 41", "bolster {who} 5"),
    "anderia": ("afflict {who} bleeding d4", "afflict {who} burning"),
    "reve": ("poison {who} --malignity 3 --period 2min", "damage {who} --total 17", "sleep {who}"),
    "espri": ("edit {who} --afflictions disease:2", "edit {who} --afflictions poison:3"),
    "simple": ("damage {who} 41",),
}
TROUBLES = (
    'effect {who} Ring --each "{mend}"',
    'effect {who} Ring {minutes}min --each "{mend}"',
    'effect {who} Ring {seconds}s --every 7s --each "{mend_by_dice}" --then "{harm}"',
    'effect {who} Charm --every 2r --each "{mend_by_dice}" --secret',
    'effect {who} Troll --at turn_start --each "{mend}"',
    'effect {who} Seesaw {minutes}min --each "{harm}; {mend}"',
    'effect {who} Curse --every {minutes}min --each "{harm_by_dice}"',
    'effect {who} Hex {seconds}s --then "{harm}" --secret',
    'effect {who} Aura --each "{mend}" --by {other} --concentration',
    'effect {other} Doom {minutes}min --then "edit --offstage"',
    "{harm_him}",
    "end-effect {who} Ring",
    "remind Bell {seconds}s",
)
MOVES = (
    "wait {minutes}min",
    "wait 6min",
    "wait {seconds}s",
    "wait 8min --stop-if-worse",
    "wait 5min --secret",
    "start-fight",
    "next-turn",
    "undo",
)


def party_of(game, *commands, heroes=HEROES, lang="en", dice="auto"):
    campaign = Campaign.create(game, dice=dice, seed=1, lang=lang)
    for command in (*(f"add {hero} {SHEETS[game]}" for hero in heroes), *commands):
        campaign.apply(command)
    return campaign


def drawn(templates, game, dice):
    who, other = dice.sample(HEROES, 2)
    steps = {"mend": "heal 1", "mend_by_dice": "heal 1d4", "harm": "damage 1", "harm_by_dice": "damage 1d6"}
    if game == "reve":
        steps |= {"harm": "damage --total 3", "harm_by_dice": "tire 1"}
    if game == "espri":
        steps = dict.fromkeys(steps, "resist --type poison --intensity 1") | {
            "mend": "spell poison 1",
            "mend_by_dice": "isolate",
        }
    harm_him = steps["harm_by_dice"].replace(" ", f" {who} ", 1)
    times = {"minutes": dice.randint(1, 7), "seconds": dice.randint(130, 400)}
    return dice.choice(templates).format(who=who, other=other, harm_him=harm_him, **steps, **times)


def evening(game, seed):
    dice = Random(f"{game}/{seed}")
    troubles = (*TROUBLES, *OWN_TROUBLES[game])
    return [drawn(kind, game, dice) for kind in (TROUBLES[:5], troubles, troubles, MOVES, MOVES) * 3]


@contextmanager
def playing_every_beat():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(orders, "FEWEST_BEATS_SLEPT", 10**12)
        patch.setattr(chain, "LONGEST_PERIOD_IN_ODDS", 0)
        patch.setattr(outlines, "LONGEST_PERIOD_IN_ODDS", 0)
        forget_everything()
        yield
    forget_everything()


@pytest.fixture
def dice_of_the_moment(monkeypatch):
    """Have each roll hang on its question and its instant, so that dice which are not thrown shift no others."""

    def next_answer(table, asked):
        if isinstance(asked.question, Spend):
            return Answer()
        earlier = len(table.answers) - table._answers_before_rule
        return Answer(roll=asked.question.throw(Random(f"{asked.key}/{earlier}")), by_program=True)

    monkeypatch.setattr(PlayTable, "next_answer", next_answer)


def story(game, commands):
    """Return the party after each command with the beats that it had, and how many beats slept in all."""
    campaign, told, slept = party_of(game), [], 0
    store = session_of(campaign).service.store
    for command in commands:
        try:
            campaign.undo() if command == "undo" else campaign.apply(command)
        except Refused as refusal:
            told.append((command, refusal.code))
            continue
        events = store.entry(store.snapshot().head).events
        beats = {}
        for event in events:
            if event.code in ("effect_acts", "effect_idle", "effect_idle_once"):
                key = event.who, event.values["name"], event.secret
                beats[key] = beats.get(key, 0) + event.values.get("times", 1)
        slept += sum(event.values["times"] for event in events if event.code == "effect_idle")
        changes = [(event.at, event.who, event.values) for event in events if event.code == "changed"]
        told.append((command, store.snapshot().party, beats, changes))
    return told, slept


def assert_same_story(game, seeds):
    slept = 0
    for seed in seeds:
        commands = evening(game, seed)
        with playing_every_beat():
            naive, none_slept = story(game, commands)
        told, beats = story(game, commands)
        assert not none_slept
        for step, naive_step in zip(told, naive, strict=True):
            assert step == naive_step, (seed, commands)
        slept += beats
    assert slept


@pytest.mark.parametrize("game", SHEETS)
def test_an_evening_comes_out_as_if_every_beat_were_played(game, dice_of_the_moment):
    assert_same_story(game, range(1))


@pytest.mark.slow
@pytest.mark.parametrize("game", SHEETS)
def test_many_evenings_do(game, dice_of_the_moment):
    assert_same_story(game, range(1, 12))


def assert_same_odds(game, seed):
    dice = Random(f"odds/{game}/{seed}")
    troubles = (*TROUBLES[:9], *OWN_TROUBLES[game][:1])
    commands = [drawn(kind, game, dice) for kind in (TROUBLES[:5], troubles, troubles, troubles)]
    campaign = party_of(game, *commands)
    query = Outlook(session_of(campaign)).situation().query(times=(61, 120, 200))

    def answers():
        sampled = Sampler(query, SampleMemory(query.rules, seed)).batch(range(8)).forecast(query)
        return forecast(query, budget=Budget(states=20_000, samples=1)), sampled

    with playing_every_beat():
        naive = answers()
    found = answers()
    assert found[1] == naive[1], commands
    assert found[0].exact or not naive[0].exact
    assert found[0].stops == naive[0].stops or not naive[0].exact, commands


@pytest.mark.parametrize("game", SHEETS)
def test_exact_odds_and_samples_are_those_of_playing_every_beat(game):
    assert_same_odds(game, 0)


@pytest.mark.parametrize("samples", [None, 1])
def test_a_beat_that_sleeps_on_the_last_instant_of_a_wait_does_not_come_again(samples):
    campaign = party_of("simple", 'effect Ada Ring --each "heal 1"', heroes=["Ada"])
    plan = "wait 10r; damage Ada 40"
    states = campaign.odds("Ada", "65s", plans=[plan], samples=samples).curves[1].states
    for command in (*plan.split("; "), "wait 5s"):
        campaign.apply(command)
    state = campaign.status()["characters"]["Ada"]["state"]
    assert state == "down" and states[state][-1] == 1


@pytest.mark.parametrize("game", GAMES_THAT_HEAL)
def test_a_week_of_rounds_has_exact_odds(game):
    campaign = party_of(game, 'effect Ada Ring --each "heal 1d4"', heroes=["Ada"])
    assert campaign.odds("Ada", "7d").curves[0].exact


@pytest.mark.parametrize("step", ["heal 1", "; ".join(["heal 1d4"] * 10)], ids=["fixed", "ten with dice"])
@pytest.mark.parametrize("game", GAMES_THAT_HEAL)
def test_a_ring_on_the_unhurt_has_a_line_each_for_a_day_of_travel(game, step):
    campaign = party_of(game, f'effect heroes Ring --each "{step}"')
    rounds = 8_640 if game == "anderia" else 14_400
    lines = [line.text for line in campaign.apply("travel 1").lines if "Ring" in line.text]
    assert lines == [f"“Ring” acts on {hero} {rounds} times, and changes nothing." for hero in HEROES]


def test_a_short_wait_still_takes_the_rolls_of_each_beat():
    campaign = party_of("simple", 'effect Ada Ring --each "heal 1d4"')
    assert sum(line.rolled_by == "table" for line in campaign.apply("wait 3r --rolls 1,2,3").lines) == 3


def test_the_table_is_asked_only_for_the_dice_that_count():
    campaign = party_of("simple", "damage Ada 5", 'effect heroes Ring --each "heal 1d4"', dice="table")
    campaign.apply("wait 1h")
    for face in (3, 2):
        assert [question.who for question in campaign.questions] == [("Ada",)]
        outcome = campaign.answer(face)
    assert not campaign.questions
    assert [line.text for line in outcome.lines][-3:] == [
        f"“Ring” acts on {hero} {times} times, and changes nothing."
        for hero, times in zip(HEROES, (598, 600, 600), strict=True)
    ]


def test_players_learn_nothing_of_a_secret_from_a_ring():
    def told(*secrets):
        campaign = party_of("simple", 'effect Ada Ring --each "heal 1"', *secrets, "wait 1h")
        return [str(line) for line in campaign.log(player="Ada")]

    assert told() == told('effect Ada Charm 20min --each "heal 1d4" --secret')


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "“Ring” acts on Ada 25 times over 2 min 24 s. The last time: "),
        ("fr", "« Ring » agit 25 fois sur Ada en 2 min 24 s. La dernière fois : "),
    ],
)
def test_a_run_of_healing_is_one_line_for_the_gm_and_for_the_player(lang, line):
    campaign = party_of("d20", "damage Ada 25", "infect Ada red_ache --force failure", lang=lang)
    campaign.apply('effect heroes Ring --each "heal 1"')
    for lines in (campaign.apply("wait 1h").lines, campaign.log(player="Ada")):
        healing, idle = [each for each in lines if each.who == "Ada" and "Ring" in each.text][-2:]
        assert healing.text.startswith(line) and healing.changes[0].endswith("15 → 40")
        assert "575" in idle.text


def test_a_run_lists_its_dice_and_stops_at_a_change_of_state():
    campaign = party_of("d20", 'effect Ada Burn 14r --each "damage 3d1"', heroes=["Ada"])
    run, *others = [line for line in campaign.apply("wait 14r").lines if line.who == "Ada"]
    assert f"13 times over 12 rounds. Rolls: {', '.join('3' * 13)}." in run.text
    assert run.changes[0].endswith("40 → 1")
    assert any("dying" in change for line in others for change in line.changes)


def test_effects_that_take_turns_share_a_line_with_what_they_did_in_all():
    effects = 'effect Ada Burn --each "damage 2"', 'effect Ada Ring --each "heal 1"'
    _, run = party_of("simple", *effects).apply("wait 1min").lines
    assert "“Burn” acts on Ada 10 times" in run.text and "“Ring” acts on Ada 10 times" in run.text
    assert run.changes[0].endswith("40 → 30")


def test_a_wait_that_cannot_end_is_refused_early_and_changes_nothing(monkeypatch):
    monkeypatch.setattr("veilleur.base.limits.STEPS_BEFORE_LOOKING_AHEAD", 100)
    campaign = party_of(
        "simple", 'effect Ada Mill --each "count flour +1"', 'effect Bo Oven 30min --each "count bread +1"'
    )
    before = campaign.status()
    with pytest.raises(Refused, match="“Mill” would act more than"):
        campaign.apply("wait 3660d")
    assert campaign.status() == before
    campaign.apply("end-effect Ada Mill")
    campaign.apply("wait 3660d")
    assert campaign.status()["characters"]["Bo"]["counters"] == {"bread": 300}


def test_beats_that_only_together_go_over_the_limit_are_refused_early(monkeypatch):
    monkeypatch.setattr("veilleur.base.limits.STEPS_BEFORE_LOOKING_AHEAD", 300)
    with pytest.raises(Refused, match="“Mill” would act more than"):
        party_of("simple", 'effect heroes Mill 2d --each "count flour +1"').apply("wait 3660d")


def test_a_ring_that_wakes_only_now_and_then_is_not_taken_for_endless(monkeypatch):
    monkeypatch.setattr("veilleur.base.limits.STEPS_BEFORE_LOOKING_AHEAD", 50)
    effects = 'effect Ada Curse --every 1d --each "damage 9"', 'effect Ada Ring --each "heal 1"'
    campaign = party_of("simple", *effects, heroes=["Ada"])
    campaign.apply("wait 30d")
    assert campaign.status()["elapsed"] == 30 * 86_400
