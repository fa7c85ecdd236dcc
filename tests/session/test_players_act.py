"""What a player may do, what becomes a proposal, and what the GM makes of it."""

from io import BytesIO

import pytest
from inside import session_of
from plain_sheets import SHEETS

from veilleur import Campaign, Conflict, InvalidInput, NotAllowed, Refused, play, restore

ORDER = {"Lyra": 20, "Orso": 15, "Ogre": 10}


def seated(path=None):
    campaign = Campaign.create("anderia", path, lang="fr", seed=1)
    heroes = [{"name": name, "level": 2, "max_hp": 22} for name in ("Lyra", "Orso")]
    campaign.do("add_all", characters=[*heroes, {"name": "Ogre", "level": 2, "max_hp": 29, "foe": True}])
    campaign.configure(players_act="own")
    return campaign


@pytest.fixture
def gm():
    return seated()


@pytest.fixture
def lyra(gm):
    return gm.as_player("Lyra")


@pytest.fixture
def on_file(tmp_path):
    with seated(tmp_path / "table.veilleur") as campaign:
        yield campaign


def hp(campaign, name="Lyra"):
    return campaign.status()["characters"][name]["hp"]


def turn(campaign):
    world = campaign.status()["world"]
    return world["round"], world["turn"]


def test_players_only_look_until_the_gm_says_otherwise(maelle):
    assert maelle.configure()["players_act"] == "no"
    with pytest.raises(NotAllowed):
        maelle.as_player("Maëlle").apply("roll 1d6")
    maelle.configure(players_act="propose")
    player = maelle.as_player("Maëlle")
    assert [player.apply(line).kind for line in ("damage 3", "roll 1d6")] == ["proposed", "played"]
    for nobody in (None, "players"):
        with pytest.raises(NotAllowed):
            maelle.as_player(nobody).apply("damage maelle 1")


@pytest.mark.parametrize(
    ("game", "sheet", "lines"),
    [
        (
            "vitality",
            "level 3 con 12 max-vitality 20",
            ["damage 5", "heal 2", "bolster 3", "afflict prone", "relieve prone"],
        ),
        ("anderia", "level 2 hp 20", ["damage 5", "heal 1d4", "afflict prone 1r", "end-ailment prone"]),
        (
            "espri",
            "season spring spring 4 summer 4 autumn 4 winter 4",
            ["resist wound 20", "spell wound 1", "harmony 1"],
        ),
        ("reve", "will 10 vigilance 0 endurance 24 max-life 12", ["damage total 12", "heal 1", "exert 2", "tire 2"]),
    ],
)
def test_a_player_keeps_their_own_sheet_in_every_game(game, sheet, lines):
    gm = Campaign.create(game, lang="en", dice="auto", seed=1)
    gm.apply(f"add Ada {sheet}")
    gm.configure(players_act="own")
    for line in (*lines, "count potions 2", "count potions -1", "effect Blessed 1min", "end-effect blessed"):
        assert gm.as_player("Ada").apply(line).kind == "played", line
        assert gm.log()[-1].by == "Ada"


@pytest.mark.parametrize(
    "step",
    [
        *(f"damage 1 {flag}" for flag in ("--secret", "--force success", "--dice table", "--shared", "--rolls 1")),
        *("damage 1 --modifier 5", "damage 2 --half lyra", "effect X --each 'heal 1'", "effect X 1r --then 'heal 9'"),
        *("wait 1h", "rest", "rest --no-advance", "camp", "travel 1d", "start-fight", "end-fight", "edit hp 99"),
        *("reveal lyra", "use x", "define x heal 1", "note x", "end-count x", "roll ogre 1d20"),
        {"action": "series", "steps": [{"action": "heal", "amount": 1}]},
        {"action": "heal", "amount": 1, "secret": True},
        {"action": "own_ailment", "name": "x"},
        {"action": "start_fight", "initiative": {"Ogre": 1}},
    ],
)
def test_no_argument_is_a_way_round(gm, lyra, step):
    with pytest.raises(NotAllowed):
        lyra.apply(step)
    assert gm.check() == 1 and gm.proposals == []


def test_a_player_cannot_sign_for_another(lyra):
    with pytest.raises(InvalidInput):
        lyra.do("heal", amount=1, played_by="Orso")


def test_what_touches_anyone_else_is_proposed(gm, lyra):
    gm.apply("count rations 3")
    lines = ("damage ogre 9", "damage heroes 1", "heal orso 1d8", "effect Peur --by ogre", "count rations +2")
    assert {lyra.apply(line).kind for line in lines} == {"proposed"} and gm.check() == 2
    assert [each.sentence for each in gm.proposals[:3]] == [
        "Lyra : 9 dégâts à Ogre",
        "Lyra : 1 dégât à Lyra et Orso",
        "Lyra : 1d8 soins à Orso",
    ]
    assert gm.as_player("Orso").proposals == [] and "proposals" not in gm.as_player(None).status()


def test_the_gm_plays_a_proposal_once_alters_it_or_drops_it(gm, lyra):
    numbers = [lyra.apply("damage ogre 4").proposal for _ in range(5)]
    assert gm.accept().action == "Dégâts · Ogre · 4 · proposé par Lyra"
    gm.accept(numbers[1], amount=2)
    gm.command(f"accepter {numbers[2]} dégâts 1")
    assert gm.command(f"refuser {numbers[3]}").text == "Écarté : Lyra : 4 dégâts à Ogre."
    with pytest.raises(Conflict):
        gm.as_player("Orso").decline(numbers[4])
    with pytest.raises(NotAllowed):
        lyra.accept(numbers[4])
    lyra.decline()
    assert hp(gm, "Ogre") == 22
    assert [each.fate for each in lyra._session.view().proposals] == ["altered", "altered", "declined"]
    gm.undo()
    for number in numbers:
        with pytest.raises(Conflict):
            gm.accept(number)


def test_ten_proposals_of_one_player_can_wait(gm, lyra):
    for _ in range(10):
        lyra.apply("damage ogre 1")
    with pytest.raises(Refused):
        lyra.apply("damage ogre 1")
    assert gm.as_player("Orso").apply("damage ogre 1").kind == "proposed"


@pytest.mark.parametrize(
    ("change", "for_gm", "for_player"),
    [
        ("remove ogre", "Ogre n'est plus là.", "Ogre n'est plus là."),
        ("edit ogre --state dead", "Ogre est mort.", "Ogre est mort."),
        ("edit ogre --name Chef", "Ogre s'appelle maintenant Chef.", "Ogre s'appelle maintenant Chef."),
        ("hide ogre", "", "Ogre n'est plus là."),
    ],
)
def test_a_stale_proposal_says_so_and_must_be_altered(gm, lyra, change, for_gm, for_player):
    lyra.apply("damage ogre 2")
    gm.apply(change)
    assert (gm.proposals[0].stale, lyra.proposals[0].stale) == (for_gm, for_player)
    if for_gm:
        with pytest.raises(Conflict, match=for_gm):
            gm.accept()
    assert gm.accept(who="Orso").kind == "played"


def test_a_proposed_end_of_turn_is_stale_once_the_turn_has_passed(gm, lyra):
    gm.configure(players_act="propose")
    gm.do("start_fight", initiative=ORDER)
    lyra.do("next_turn")
    lyra.do("next_turn")
    assert [each.stale for each in gm.proposals] == [""]
    gm.do("next_turn")
    assert gm.proposals[0].stale == "Ce n'est plus le tour de Lyra."


def test_a_name_means_whom_the_player_knows_by_it(gm, lyra):
    gm.add("Garde", max_hp=9, count=3)
    gm.apply("hide garde 1")
    assert lyra.apply("damage garde 1 3").action == "Lyra : 3 dégâts à Garde 1"
    assert gm.proposals[0].sentence == "Lyra : 3 dégâts à Garde 2"


def test_proposals_last_through_a_restart_a_backup_and_an_export(on_file, tmp_path):
    on_file.as_player("Lyra").apply("damage ogre 9")
    waiting, backup = on_file.proposals, on_file.backup()
    for name in ("copy.json", "copy.veilleur"):
        on_file.export(tmp_path / name)
        assert Campaign.from_export(tmp_path / name, lang="fr").proposals == waiting
    on_file.decline()
    on_file.close()
    restore(on_file.path, backup)
    with Campaign.open(on_file.path, lang="fr") as again:
        assert again.proposals == waiting and again.accept().kind == "played"


def test_the_exports_say_who_did_it(gm, lyra, tmp_path):
    lyra.apply("damage 3")
    lyra.apply("damage ogre 2")
    gm.accept()
    chronicle = BytesIO()
    gm.export(chronicle, "chronicle")
    assert "— par Lyra" in chronicle.getvalue().decode() and "proposé par Lyra" in chronicle.getvalue().decode()
    gm.export(tmp_path / "story.toml", "scenario")
    assert 'played_by = "Lyra"' in (tmp_path / "story.toml").read_text("utf-8")
    assert not any(step.failures or step.refused for step in play(tmp_path / "story.toml"))


def test_a_hidden_author_is_not_named_to_the_others(gm, lyra):
    gm.apply("hide lyra")
    cursor = gm.as_player("Orso").changes().cursor
    lyra.apply("heal orso 2")
    gm.accept()
    assert "Lyra" not in repr(gm.as_player("Orso").changes(cursor).lines)


def test_an_action_is_held_while_a_question_waits_and_then_plays_itself(gm, lyra):
    gm.apply("damage orso 1d4 --dice table")
    assert [lyra.apply(line).kind for line in ("damage 3", "damage ogre 1", "roll 1d6")] == [
        "proposed",
        "proposed",
        "played",
    ]
    assert [each.is_held for each in gm.proposals] == [True, False]
    with pytest.raises(Conflict):
        gm.accept(2)
    assert gm.answer(2).lines[-1].by == "Lyra"
    assert (hp(gm), hp(gm, "Orso"), len(gm.proposals)) == (19, 20, 1)


def test_a_held_action_that_can_no_longer_be_played_is_left_to_the_gm(gm, lyra):
    gm.apply("count lyra potions 1")
    gm.apply("damage orso 1d4 --dice table")
    lyra.apply("count potions -1")
    lyra.apply("count potions -1")
    gm.cancel()
    [left] = gm.proposals
    assert left.stale and not left.is_held


def test_a_players_own_action_may_ask_and_a_dropped_question_gives_a_proposal_back(gm, lyra):
    gm.configure(dice="table")
    assert lyra.apply("damage 1d4").question.dice == "1d4"
    assert lyra.answer(3).kind == "played" and (hp(gm), gm.log()[-1].by) == (19, "Lyra")
    lyra.apply("damage ogre 1d4")
    assert gm.accept().kind == "asked" and gm.proposals == []
    gm.cancel()
    assert len(gm.proposals) == 1


def test_an_initiative_given_early_is_used_by_the_fight_that_follows(gm, lyra):
    lyra.apply("own-initiative 31")
    gm.as_player("Orso").do("start_fight", initiative={"Orso": 40})
    assert gm.status()["world"]["round"] is None
    gm.do("start_fight", initiative={"Orso": 1})
    assert gm.status()["world"]["order"] == ["Lyra", "Ogre", "Orso"]
    gm.do("end_fight")
    lyra.apply("own-initiative 1")
    gm.wait("1h")
    gm.do("start_fight")
    assert turn(gm) == (1, "Lyra")


def test_an_initiative_answers_the_question_that_asks_for_it(maelle):
    maelle.apply("edit maelle --initiative 3")
    maelle.configure(players_act="propose", dice="players")
    maelle.do("start_fight")
    player = maelle.as_player("Maëlle")
    with pytest.raises(Conflict):
        player.apply("own-initiative 30")
    assert "initiative 15" in str(player.apply("own-initiative 15")) and maelle.question is None


@pytest.mark.parametrize(
    ("who", "figure", "turns"),
    [
        ("Orso", 25, ["Orso", "Lyra", "Ogre"]),
        ("Lyra", 18, ["Lyra", "Orso", "Ogre"]),
        ("Lyra", 1, ["Orso", "Ogre", "Lyra"]),
    ],
)
def test_an_initiative_given_as_the_fight_opens_gives_everyone_one_turn(gm, who, figure, turns):
    gm.do("start_fight", initiative=ORDER)
    gm.as_player(who).do("own_initiative", initiative=figure)
    for name in turns:
        assert turn(gm) == (1, name)
        gm.do("next_turn")
    assert gm.as_player(who).do("own_initiative", initiative=2).kind == "proposed"


def test_a_player_ends_their_own_turn_and_no_other(gm, lyra):
    with pytest.raises(Refused):
        lyra.do("next_turn")
    gm.do("start_fight", initiative=ORDER)
    lyra.do("next_turn")
    with pytest.raises(NotAllowed):
        lyra.do("next_turn")
    gm.apply("start-fight lyra --after orso")
    gm.do("next_turn")
    assert turn(gm) == turn(lyra) == (1, "Lyra")


@pytest.mark.parametrize("figure", [25, 17, 1])
def test_players_neither_see_nor_skip_a_hidden_foes_turn(gm, lyra, figure):
    gm.add("Spectre", max_hp=9, foe=True, hidden=True)
    gm.do("start_fight", ["Lyra", "Orso", "Spectre"], initiative={"Lyra": 20, "Orso": 15, "Spectre": figure})
    for name in ("Lyra", "Orso", "Lyra"):
        assert turn(lyra)[1] == name and gm.as_player(name).do("next_turn").kind == "played"
        if name == "Orso" and figure != 1:
            assert turn(gm) == (1, "Spectre")
            gm.do("next_turn")
    assert turn(lyra) == (2, "Orso") and turn(gm)[1] == "Spectre"
    gm.do("next_turn")
    assert turn(gm) == (2, "Orso")


def test_a_hidden_hero_still_gets_their_turn(gm, lyra):
    gm.do("start_fight", initiative=ORDER)
    gm.apply("hide orso")
    lyra.do("next_turn")
    assert (turn(lyra)[1], turn(gm.as_player("Orso"))[1]) == ("Ogre", "Orso")


def test_a_player_counts_what_they_believe_they_have(gm, lyra):
    gm.apply("count lyra potions 3")
    gm.apply("count lyra potions -2 --secret")
    assert [str(lyra.apply("count potions -1")) for _ in range(2)] == [
        "Lyra, potions : 3 → 2.",
        "Lyra, potions : 2 → 1.",
    ]
    assert gm.status()["characters"]["Lyra"]["counters"] == {"potions": 0}
    assert "il n'y en avait que 0" in str(gm.log()[-1])


def test_a_player_cannot_end_or_replace_what_they_do_not_know_of(gm, lyra):
    gm.apply("effect lyra Malédiction 3d --secret")
    before = gm.status()["characters"]["Lyra"]
    with pytest.raises(Refused):
        lyra.apply("end-effect malédiction")
    lyra.apply("effect Malédiction 1r")
    lyra.apply("end-effect malédiction")
    assert gm.status()["characters"]["Lyra"] == before


@pytest.mark.parametrize("condition", ["blinded", "bleeding"])
def test_a_secret_condition_outlasts_one_that_the_player_puts_on_and_takes_off(gm, lyra, condition):
    gm.apply(f"afflict lyra {condition} 3d --secret")
    lyra.apply(f"afflict {condition} 1r")
    assert "plus" in lyra.apply(f"relieve {condition}").lines[0].text
    assert condition in gm.status()["characters"]["Lyra"]["conditions"]
    with pytest.raises(Refused):
        lyra.apply(f"relieve {condition}")


def test_a_players_spell_passes_over_a_secret_box():
    gm = Campaign.create("espri", lang="en", seed=1)
    gm.apply("add Ada season spring spring 4 summer 4 autumn 4 winter 4")
    gm.configure(players_act="own")
    gm.apply("resist ada poison 9 --force failure --secret")
    gm.apply("resist ada poison 6 --force failure")
    assert "Poison 6" in str(gm.as_player("Ada").apply("spell poison 1"))
    with pytest.raises(Refused):
        gm.as_player("Ada").apply("spell poison 1 --box 2")


def test_an_undo_does_not_take_back_a_players_action_unseen(on_file, cli):
    lyra = on_file.as_player("Lyra")
    lyra.apply("damage 3")
    first = cli("undo --lang fr -c", on_file.path)
    assert first.status == 1 and "Dégâts · Lyra · 3 · par Lyra" in first.err
    lyra.apply("damage 1")
    assert [cli("undo -c", on_file.path).status for _ in range(2)] == [1, 0] and hp(on_file) == 19
    on_file.undo()
    assert hp(on_file) == 22


def test_a_proposal_that_was_undone_no_longer_reads_as_played(gm, lyra):
    def fates():
        return [each.fate for each in session_of(lyra).view().proposals]

    gm.accept(lyra.apply("damage Ogre 3").proposal)
    gm.accept(lyra.apply("damage Ogre 4").proposal, "damage Ogre 2")
    lyra.apply("damage Ogre 5"), gm.apply("damage Ogre 3")
    gm.undo()
    assert sorted(fates()) == ["altered", "played", "waiting"]
    gm.undo()
    assert sorted(fates()) == ["played", "waiting"]
    gm.undo()
    assert fates() == ["waiting"]


def test_an_espri_blow_is_proposed_in_words():
    with Campaign.create("espri", lang="fr") as campaign:
        campaign.apply(f"add Ada {SHEETS['espri']}"), campaign.apply("add Ogre --foe --autumn 3")
        campaign.configure(players_act="own")
        campaign.as_player("Ada").apply("resist Ogre wound 3")
        assert session_of(campaign).view().proposals[0].sentence == "Ada : Blessure 3 contre Ogre"


def test_the_command_line_sets_the_rights_and_settles_proposals(on_file, cli):
    assert cli("settings --players-act propose --json -c", on_file.path).json["players_act"] == "propose"
    on_file.as_player("Lyra").apply("damage 3")
    assert "1  Lyra: 3 damage to Lyra" in cli("status --lang en -c", on_file.path).out
    assert cli("accept 1 --json -c", on_file.path).json["outcome"]["proposal"] == 1
    assert cli("proposals --json -c", on_file.path).json == {"proposals": []}


def test_one_player_holds_two_characters(gm):
    both = gm.as_player("Lyra", "Orso")
    with pytest.raises(InvalidInput, match="Lyra, Orso"):
        both.apply("damage 1")
    assert both.apply("damage heroes 2").kind == "played" and (hp(both), hp(both, "Orso")) == (20, 20)
    assert {line.who for line in both.log(2)} == {"Lyra", "Orso"}
    gm.configure(player_odds=True)
    assert both.odds("Orso", "1h").who == "Orso"
    gm.apply("test heroes con --dice table")
    assert [each.who for each in both.questions] == [("Lyra",), ("Orso",)]
    both.answer(12, question=both.questions[1].id)
    assert both.answer(12).kind == "played"
    gm.do("start_fight", initiative=ORDER)
    both.do("next_turn")
    both.apply("damage ogre 1")
    assert gm.proposals[0].who == "Orso"
    gm.apply("remove lyra")
    assert both.apply("damage 1").kind == "played"
