"""Two campaigns that differ only by secrets must send a player the very same bytes."""

import json

import pytest

from veilleur import Campaign

pytestmark = pytest.mark.same_on_every_system

SEASONS = "season=time winter=2 spring=2 summer=2 autumn=2"
# The sheet, a public blow, and a secret that moves none of the player's own figures.
GAMES = {
    "d20": ("con=12 max_hp=300", "damage {} 3", "stun bo 900 --secret"),
    "fifth": ("max_hp=300", "damage {} 3", "afflict bo charmed 900r --secret"),
    "simple": ("max_hp=300", "damage {} 3", "effect bo Charme 900r --secret"),
    "vitality": ("con=12 max_vitality=300", "damage {} 3", "stun bo 900 --secret"),
    "anderia": ("level=1 max_hp=300", "damage {} 3", "infect bo 1d6 --secret"),
    "espri": (SEASONS, "harmony {} 1", "resist bo trauma 3 --secret --force failure"),
    "reve": ("will=12 vigilance=0 endurance=18", "tire {} 1", "edit astral_number=7"),
}


def evening(path, game, *, with_secrets):
    sheet, blow, secret = GAMES[game]
    with Campaign.create(game, path, title="Thursday", dice="auto") as campaign:
        campaign.configure(player_odds=True, players_act="own")

        def secretly(*commands):
            for command in commands if with_secrets else ():
                campaign.apply(command)

        secretly(f"add Assassin {sheet} --hidden")
        campaign.apply(f"add Ada {sheet}"), campaign.apply(f"add Bo {sheet}")
        secretly(f"add Orc {sheet} --count 2 --hidden")
        campaign.apply(f"add Orc {sheet} --count 2")
        campaign.apply(blow.format("ada"))
        secretly(secret, "note the assassin waits", f"define trap {blow.format('')}", *[blow.format("assassin")] * 35)
        secretly("count ada doom 3 --secret", "count omens 2 --secret", "define_ailment Rot --kind condition")
        campaign.apply(blow.format("ada assassin" if with_secrets else "ada"))
        campaign.wait("30min")


def all_that_is_sent(server, who):
    key = server.seat(who)
    phone = server.client()
    page = phone.get(f"/?key={key}", follow_redirects=True)
    base = page.url.path
    sent = {"page": page.text}
    for path in ("api/status", "api/journal", "api/journal?limit=2", "api/questions", "panel/odds"):
        sent[path] = phone.get(base + path).text
    for name in ("Ada", "Bo", "Assassin"):
        for panel in ("take", "dice", "own_initiative"):
            sent[f"{panel} {name}"] = phone.get(f"{base}panel/{panel}", params={"who": name}).text
        sent[f"odds {name}"] = phone.post(base + "api/odds", json={"who": name, "for": "1d"}).text
    for path in ("stream", "api/events"):
        with phone.stream("GET", base + path) as reply:
            sent[path] = next(line for line in reply.iter_lines() if line.startswith("data:"))
    return sent


def test_a_secret_leaves_no_trace_in_the_html_the_json_or_the_stream(serve, tmp_path, game):
    sent = []
    for with_secrets in (False, True):
        evening(path := tmp_path / f"{with_secrets}.veilleur", game, with_secrets=with_secrets)
        server = serve(path)
        assert ("Assassin" in server.gm.get("/", follow_redirects=True).text) == with_secrets
        sent.append([all_that_is_sent(server, who) for who in ("Ada", None)])
    assert "Orc 2" in sent[1][0]["page"] and "Ada" in sent[1][0]["api/journal"]
    assert sent[0] == sent[1]


@pytest.mark.parametrize(
    ("game", "secret", "words", "figure"),
    [("anderia", "infect ada 1d6 --secret", ("disease", "sick"), "d14"), ("espri", "resist ada disease 2 --secret --force failure", ("disease",), "−1")],
)  # fmt: skip
def test_a_player_sees_only_what_a_secret_ill_does_to_their_figures(serve, tmp_path, game, secret, words, figure):
    with Campaign.create(game, tmp_path / "c.veilleur", dice="auto", seed=3) as campaign:
        campaign.configure(player_odds=True)
        campaign.apply(f"add Ada {GAMES[game][0]}"), campaign.apply(secret)
        server = serve(campaign.path)
        assert campaign.wait("1d", dice="table").question.secret
        sent = all_that_is_sent(server, "Ada")
        assert figure in sent["page"] and json.loads(sent["api/questions"]) == {"questions": []}
        assert set(json.loads(sent["odds Ada"])["curves"][0]["risk"]) == {"0"}
        assert [word for word in words if word in str(sent).lower()] == []
        campaign.cancel(), campaign.apply("reveal ada")
        assert "disease" in all_that_is_sent(server, "Ada")["page"].lower()


def test_a_secret_action_sends_nothing_down_a_players_stream(serve, maelle):
    maelle.add("Assassin", con=10, max_vitality=20, hidden=True)
    server = serve(maelle.path)
    table = server.gm.get("/").headers["location"]
    with (
        server.client(server.seat("Maëlle")).stream("GET", table + "stream") as hers,
        server.gm.stream("GET", table + "stream") as gms,
    ):
        hers, gms = ((line for line in reply.iter_lines() if line.startswith("data:")) for reply in (hers, gms))
        next(hers), next(gms)
        maelle.do("damage", "Assassin", amount=3)
        assert "17" in next(gms)
        maelle.do("damage", "Maëlle", amount=3)
        assert "37" in next(hers)


def test_a_secret_roll_hides_what_follows_from_it_but_not_the_figures(maelle):
    maelle.do("damage", amount=40, rolls=[{"roll": 17, "secret": True}])
    assert "17" in str(maelle.log()) and "17" not in str(maelle.log(player="maelle"))
    assert maelle.status(player="maelle")["characters"]["Maëlle"]["vitality"] == 0


def test_a_name_in_a_players_journal_has_no_gap_in_its_numbering():
    campaign = Campaign.create("espri")
    campaign.apply(f"add Tao {SEASONS} afflictions=trauma:2")
    campaign.apply(f"add Guard {SEASONS} talents=psychology count=2")
    campaign.apply('hide "Guard 1"'), campaign.apply('attend tao --by "Guard 2" --total 9')
    told = str(campaign.log(player="tao")) + str(campaign.status(player="tao"))
    assert "Guard 1" in str(campaign.log(player="tao")) and "Guard 2" not in told
