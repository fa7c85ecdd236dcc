"""The evening with three phones, in the browser edition: one at the table, one far away, and one behind a relay."""

import pytest
from browser_edition import Tab
from browsing import LAPTOP, card, command, pause
from open_table import eventually, is_playing
from phone_player import PlayerAt
from playwright.sync_api import expect
from small_internet import BROKER, HUB, STUN, TURN, connections, is_relayed, wait_until
from whole_evening import FOE, GAMES, TV, Evening

pytestmark = pytest.mark.slow


class GmsPage:
    """The frame that a tab shows at the moment, with that tab's keyboard."""

    def __init__(self, tab):
        self.tab, self.keyboard = tab, tab.page.keyboard

    def __getattr__(self, name):
        return getattr(self.tab.frame, name)


class EveningApart(Evening):
    def __init__(self, tab, device):
        super().__init__(GAMES["vitality"], server=None, gm=GmsPage(tab), visit=None)
        self.tab = tab
        self.devices = {"Maëlle": device("home"), "Côme": device("away"), "Iseult, Tobin": device("walled")}

    def create_the_campaign(self):
        self.gm.fill("[data-send=create] [name=title]", "Jeudi")
        self.gm.set_checked("[name=dice]", False)
        self.gm.click("[name=ruleset][value=vitality]")
        expect(self.gm.get_by_text("Le camp est vide.")).to_be_visible()
        self.gm.wait_for_load_state()

    def let_the_phones_in(self):
        self.gm.click("nav [data-panel=players]")
        self.gm.click(".services summary")
        services = {"broker": BROKER, "stun": STUN["urls"], "turn": TURN["urls"]}
        for name, value in (services | {name: TURN[name] for name in ("username", "credential")}).items():
            self.gm.fill(f".services [name={name}]", value)
        self.gm.get_by_role("button", name="Enregistrer").click()
        told = self.gm.locator("#outside-services")
        expect(told).to_contain_text(HUB)
        assert "peerjs.com" not in told.inner_text() and "google" not in told.inner_text()
        self.gm.click("[data-do=phones][value=in]")
        eventually(self.gm.locator(".phones")).to_have_attribute("data-state", "ready")
        self.gm.keyboard.press("Escape")
        pause(self.gm)

    def sit_down(self):
        links = [field.input_value() for field in self.gm.locator(".seats input[readonly]").all()]
        *phones, self.tv = pages = [
            *(device.visit(link) for device, link in zip(self.devices.values(), links[:-1], strict=True)),
            self.devices["Maëlle"].visit(links[-1], TV),
        ]
        for page in pages:
            is_playing(page)
        self.maelle, self.come, self.iseult = map(PlayerAt, phones)
        assert is_relayed(self.iseult.page)
        expect(self.gm.locator(".seats .is-there")).to_have_count(4)

    def sleep_in_mid_question(self):
        phone, there = self.come.page, self.gm.locator("#presence button")
        command(self.gm, "dégâts côme 22 --dés table")
        phone.fill(".question [name=roll]", "19")
        with self.devices["Côme"].asleep(phone):
            eventually(there).to_have_text("2")
            wait_until(lambda: connections(self.tab.page) == 3, "the table keeps the channel of a sleeping phone")
            expect(self.gm.locator(".question")).to_contain_text("Côme")
        eventually(there).to_have_text("3")
        is_playing(phone)
        expect(phone.locator(".question [name=roll]")).to_have_value("19")
        phone.click(".question .primary")
        expect(self.gm.locator(".question")).to_have_count(0)
        expect(card(phone, "Côme")).to_contain_text("10/12")
        assert self.gm.locator("#journal").text_content().count("1d20 (19)") == 1

    def reload_in_mid_fight(self):
        """Maëlle strikes while there is no table. Her blow arrives once, and nobody else has anything to do."""
        self.maelle.aim(FOE)
        self.maelle.page.fill("#pad form:has([value=damage]) [data-name=amount]", "3")
        self.tab.page.reload(wait_until="commit")
        self.maelle.page.click("#pad [data-do=pad][value=damage]")
        self.tab.wait()
        eventually(self.gm.locator("#presence button")).to_have_text("3")
        eventually(self.gm.locator(".proposal")).to_contain_text(f"3 dégâts à {FOE}")
        self.gm.click(".proposal .primary")
        expect(card(self.gm, FOE)).to_contain_text("33/40")
        for page in self.public:
            is_playing(page)
            expect(page.locator("#turn")).to_contain_text("à vous" if page is self.come.page else "Côme")
        expect(self.gm.locator(".proposal:not([inert])")).to_have_count(0)
        assert is_relayed(self.iseult.page)

    PARTS = (
        create_the_campaign,
        Evening.gather,
        let_the_phones_in,
        Evening.hand_out_links,
        Evening.start_the_fight,
        Evening.play_the_foe_from_its_block,
        Evening.propose_a_blow,
        Evening.accept_it,
        sleep_in_mid_question,
        reload_in_mid_fight,
        Evening.lose_a_hero,
        Evening.end_the_fight,
        Evening.read_the_summary,
        Evening.camp_until_an_ambush,
        Evening.undo_the_night,
    )


def test_an_evening_with_a_relay_a_sleeping_phone_and_a_reload(internet, device):
    evening = EveningApart(Tab(device("home").page(LAPTOP), internet.site, "campaigns"), device)
    for part in EveningApart.PARTS:
        part(evening)
