"""An evening of 5E compatible in French, with the table's own dice. The GM types nothing but four heroes."""

import os

import pytest
from browsing import accessible, apply, card, field, from_menu, pause, roll
from phone_player import Player
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TV = {"width": 1920, "height": 1080}
HEROES = {
    "Maëlle": {"max_hp": "28", "ac": "18", "con": "14", "hit_dice": "3d10"},
    "Côme": {"max_hp": "24", "ac": "16", "con": "14", "wis": "16"},
    "Iseult": {"max_hp": "14", "ac": "12", "hit_dice": "3d6"},
    "Tobin": {"max_hp": "21", "ac": "14", "dex": "16"},
}
INITIATIVE = {"Côme": 20, "Goule 1": 18, "Goule 2": 18, "Sectateur": 15, "Maëlle": 12, "Iseult": 8, "Tobin": 5}


class Evening:
    """Each method is a part of the evening, in the order in which they are played."""

    def __init__(self, server, gm, visit):
        self.server, self.gm, self.visit = server, gm, visit
        self.pages = {"gm": gm}

    def look(self, moment):
        """Take every screen's picture in both themes, for whoever wants to see them."""
        folder = os.environ.get("VEILLEUR_PICTURES")
        for name, page in self.pages.items() if folder else ():
            for theme in ("light", "dark"):
                page.emulate_media(color_scheme=theme)
                page.wait_for_timeout(300)
                page.screenshot(path=f"{folder}/fifth-{moment}-{name}-{theme}.png")

    def tick(self, name):
        pause(self.gm)
        card(self.gm, name).locator("h3 label").click()

    def attack(self, name):
        return self.gm.locator("#hand .attacks li", has_text=name)

    def deal(self, *rolls):
        self.gm.keyboard.press("Enter")
        for face in rolls:
            roll(self.gm, face)

    def pass_turn_to(self, name):
        self.gm.locator("main").focus()
        self.gm.keyboard.press("t")
        expect(self.gm.locator("#hand h2")).to_have_text(name)

    def play_proposal(self, words):
        proposal = self.gm.locator(".proposal:not([inert])", has_text=words)
        pause(self.gm)
        proposal.get_by_role("button", name="Jouer").click()
        expect(proposal).to_have_count(0)

    def gather(self):
        for (name, sheet), gender in zip(HEROES.items(), ("feminine", "masculine") * 2, strict=True):
            self.gm.click("nav [data-form=add]")
            field(self.gm, "gender").select_option(gender)
            for key, value in {"name": name, "level": "3", **sheet}.items():
                if not field(self.gm, key).is_visible():
                    self.gm.locator(f"dialog details:has([data-name={key}]) > summary").first.click()
                field(self.gm, key).fill(value)
            apply(self.gm)
            expect(card(self.gm, name)).to_be_visible()

    def hand_out_links(self):
        """The browser edition has no panel for phones, so its players are windows that the API lets in."""
        self.server.send("PATCH", "api/settings", {"players_act": "own"})
        self.maelle, self.come, self.iseult = (Player(self.visit, self.server, name) for name in list(HEROES)[:3])
        self.tv = self.visit(f"{self.server.address}/?key={self.server.seat(None)}", TV)
        self.pages |= {"come": self.come.page, "iseult": self.iseult.page, "tv": self.tv}

    def summon(self):
        for typed, name, count in (("goule", "Goule", "2"), ("cultiste", "Sectateur", "1")):
            self.gm.click("nav [data-panel=bestiary]")
            self.gm.fill("dialog [name=search]", typed)
            self.gm.fill("dialog [name=count]", count)
            self.gm.click(f"dialog [data-do=summon][value={name}]")
            expect(self.gm.locator("dialog")).to_be_hidden()
        self.gm.click("#scene [data-do=fight]")
        for name, total in INITIATIVE.items():
            self.gm.locator("dialog .initiatives li", has_text=name).locator("[type=number]").fill(str(total))
        apply(self.gm)
        expect(self.come.page.locator("#turn")).to_contain_text("à vous")

    def bless(self):
        self.come.aim("Maëlle", "Côme", "Iseult")
        self.come.tap("État ou effet")
        self.come.page.locator("dialog").get_by_role("button", name="Bénédiction").click()
        self.play_proposal("Bénédiction")
        expect(card(self.iseult.page, "Iseult")).to_contain_text("+1d4")
        self.come.end_turn()
        expect(self.gm.locator("#hand h2")).to_have_text("Goule 1")

    def lose_the_blessing(self):
        bite = self.attack("Morsure")
        bite.locator(".attack").click()
        roll(self.gm, 15)
        expect(bite.locator(".totals")).to_contain_text("19")
        self.tick("Côme")
        bite.locator(".blow").click()
        self.deal(4, 3)
        expect(self.come.page.locator(".question")).to_contain_text("Concentration")
        self.look("concentration")
        roll(self.come.page, 3)
        roll(self.come.page, 2)
        expect(self.come.page.locator("#receipt")).to_contain_text("ne se concentre plus")
        expect(self.gm.locator("#party")).not_to_contain_text("Bénédiction")
        expect(card(self.gm, "Côme")).to_contain_text("15/24")

    def paralyse(self):
        self.pass_turn_to("Goule 2")
        self.tick("Iseult")
        self.attack("Griffe").locator(".blow").click()
        self.deal(4)
        self.tick("Iseult")
        self.attack("Griffe").get_by_role("button", name="paralysé").click()
        apply(self.gm)
        roll(self.iseult.page, 4)
        expect(card(self.iseult.page, "Iseult").locator(".word")).to_have_text("Paralysée")

    def fell_her(self):
        """The page says that she is attacked with advantage, and offers the critical."""
        self.pass_turn_to("Sectateur")
        self.tick("Iseult")
        expect(self.gm.locator("#hand .beside")).to_contain_text("on l'attaque avec avantage")
        self.gm.check("#hand [name=advantage]")
        self.gm.locator("#hand .attacks .attack").first.click()
        roll(self.gm, "3 16")
        self.gm.locator("#hand .attacks .blow").first.click()
        expect(self.gm.locator(".hit form:visible [data-name=critical]")).to_be_checked()
        self.look("critical")
        self.deal(7)
        expect(self.tv.locator("#others li", has_text="Iseult")).to_contain_text("Mourante")

    def save_her(self):
        self.pass_turn_to("Maëlle")
        self.maelle.aim("Goule 1", "Goule 2", "Sectateur")
        self.maelle.send("damage", amount="22 tranchants")
        self.play_proposal("22 tranchants")
        self.maelle.end_turn()
        roll(self.iseult.page, 6)
        expect(self.iseult.page.locator("#receipt")).to_contain_text("1 échec")
        expect(card(self.gm, "Iseult").locator(".risk")).to_contain_text("58")
        self.look("dying")
        accessible(self.gm)
        accessible(self.iseult.page)
        card(self.gm, "Iseult").locator(".risk").click()
        advised = self.gm.locator(".remedy", has_text="Conseillé")
        expect(advised).to_contain_text("Test de Médecine par Côme")
        advised.get_by_role("button", name="Jouer").click()
        roll(self.come.page, 7)
        roll(self.iseult.page, 2)
        expect(card(self.gm, "Iseult")).to_contain_text("Stabilisée")

    def rest(self):
        self.gm.click("[data-panel=end_fight]")
        apply(self.gm)
        self.gm.get_by_role("button", name="Échéance").click()
        expect(card(self.gm, "Iseult")).to_contain_text("1/14")
        self.iseult.tap("À terre")
        self.gm.click("#scene [data-form=rest]")
        apply(self.gm)
        self.iseult.tap("Dépenser un dé de vie (d6)")
        expect(self.iseult.page.locator(".question")).to_be_visible()
        self.come.tap("Dépenser un dé de vie (d8+2)")  # it waits for her die, and needs no GM
        self.look("hit-dice")
        roll(self.iseult.page, 5)
        roll(self.come.page, 4)
        for name, points in (("Iseult", "6/14"), ("Côme", "21/24")):
            expect(card(self.gm, name)).to_contain_text(points)
            expect(card(self.gm, name)).to_contain_text("DV 2/3")

    def march_without_water(self):
        """The clock stops at each day's thirst, and the form comes back with the days that are left."""
        self.gm.click("#scene [data-form=travel]")
        field(self.gm, "days").fill("3")
        field(self.gm, "meal").select_option(label="Sans eau")
        apply(self.gm)
        for days_left in ("2", "1"):
            pause(self.gm)
            self.gm.get_by_role("button", name="Reprendre la route").click()
            expect(field(self.gm, "days")).to_have_value(days_left)
            expect(field(self.gm, "meal")).to_have_value("dry")
            apply(self.gm)
        for name in HEROES:
            expect(card(self.gm, name)).to_contain_text("Épuisement 3/6")
        expect(self.gm.locator("#scene [data-form=travel]")).to_have_text("Voyager")
        expect(self.gm.locator("#journal")).to_contain_text("Maëlle, Côme, Iseult et Tobin : chacun a passé")
        expect(self.tv.locator("#clock")).to_contain_text("Jour 4")
        self.look("thirst")

    def read_the_summary(self):
        from_menu(self.gm, "summary")
        expect(self.gm.locator("dialog .summary")).to_contain_text("Goule × 2")
        self.look("summary")
        for page in (self.come.page, self.iseult.page, self.tv):
            assert "Morsure" not in page.content()

    PARTS = (
        gather,
        hand_out_links,
        summon,
        bless,
        lose_the_blessing,
        paralyse,
        fell_her,
        save_her,
        rest,
        march_without_water,
        read_the_summary,
    )


@pytest.mark.both_editions
def test_ghouls_a_fall_a_rest_and_a_dry_march(new_table, visit):
    evening = Evening(*new_table("fifth", own_dice=True), visit)
    for part in Evening.PARTS:
        part(evening)
