import pytest
from browsing import accessible
from playwright.sync_api import expect

from veilleur import Campaign

TV = {"width": 1920, "height": 1080}
IS_ANYTHING_CUT = """() => document.documentElement.scrollHeight > innerHeight || [...document.querySelectorAll(
    '.standing, .who, .looks, .whose-turn h2')].some((each) => each.scrollWidth > each.clientWidth + 1)"""


@pytest.mark.slow
def test_the_shared_screen_follows_a_fight_of_thirty_with_nothing_cut(serve, visit, tmp_path):
    with Campaign.create("anderia", path=tmp_path / "fight.veilleur", dice="auto", seed=1) as campaign:
        campaign.do("add", name="Maëlle de Brocéliande", gender="feminine", level=1, max_hp=20)
        campaign.do("add", name="Ogre", foe=True, level=40, max_hp=29)
        server = serve(campaign.path)
        screen = visit(f"{server.address}/?key={server.seat(None)}", TV)
        campaign.do("add", name="Squelette archer", count=28, level=1, max_hp=5)
        for command in ("initiative", "damage Ogre 19", "afflict Ogre prone"):
            campaign.apply(command)
        expect(screen.locator(".standing.foe", has_text="Ogre")).to_contain_text("Mal en point Renversé")
        expect(screen.locator(".line").last).to_have_text("Ogre est renversé.")
        expect(screen.locator(".standing[aria-current] .rank")).to_have_text("1")
        expect(screen.locator(".standing.hero")).to_have_count(1)
        assert not screen.evaluate(IS_ANYTHING_CUT)
        accessible(screen)
