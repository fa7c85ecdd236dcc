"""A short evening in any game, in French, through the pages alone: a GM with no book, three phones and a TV."""

from dataclasses import dataclass

from browsing import apply, card, field, from_menu
from phone_player import Player
from playwright.sync_api import expect

TV = {"width": 1920, "height": 1080}
HEROES = ("Maëlle", "Côme", "Iseult", "Tobin")
FOE = "Troll des ponts"
FOES_SECRET = "Il craint les cloches."


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that the evening needs to know of a game."""

    hero: dict[str, str]
    """What is filled in under Add, by field."""
    foe: dict[str, str]
    attack: str
    """A line of the foe's block."""
    strikes: str
    """The pad's button for a blow."""
    light_blow: dict[str, str]
    falls: tuple[tuple[str, dict[str, str]], ...]
    """The buttons and figures that bring a hero down, whatever the dice say."""


GAMES = {
    "anderia": Game(
        hero={"level": "3", "max_hp": "30"},
        foe={"max_hp": "40"},
        attack="Gaffe +5 · DM 1d4+1",
        strikes="damage",
        light_blow={"amount": "4"},
        falls=(("damage", {"amount": "30"}),),
    ),
    "d20": Game(
        hero={"level": "3", "max_hp": "20", "con": "12"},
        foe={"max_hp": "40"},
        attack="Attaque : gaffe +5 corps à corps (1d4+1)",
        strikes="damage",
        light_blow={"amount": "4"},
        falls=(("damage", {"amount": "23"}),),
    ),
    "fifth": Game(
        hero={"level": "3", "max_hp": "20"},
        foe={"max_hp": "40"},
        attack="Gaffe. Corps à corps : +5, allonge 3 m. Touché : 3 (1d4 + 1) dégâts perforants.",
        strikes="damage",
        light_blow={"amount": "4"},
        falls=(("damage", {"amount": "23"}),),
    ),
    "simple": Game(
        hero={"hp": "20"},
        foe={"hp": "40"},
        attack="Attaque : gaffe +5 (1d4+1)",
        strikes="damage",
        light_blow={"amount": "4"},
        falls=(("damage", {"amount": "23"}),),
    ),
    "vitality": Game(
        hero={"level": "3", "max_vitality": "20", "con": "12"},
        foe={"max_vitality": "40"},
        attack="Attaque : gaffe +5 corps à corps (1d4+1)",
        strikes="damage",
        light_blow={"amount": "4"},
        falls=(("damage", {"amount": "33"}),),
    ),
    "reve": Game(
        hero={"endurance": "30", "will": "11", "vigilance": "0", "max_life": "15"},
        foe={"max_life": "20"},
        attack="Gaffe : 12, niveau +3, init 9, +dom -10",
        strikes="damage",
        light_blow={"bonus": "-10"},
        falls=(("exert", {"amount": "30"}),),
    ),
    "espri": Game(
        hero={"season": "winter", "winter": "2", "spring": "2", "summer": "2", "autumn": "2"},
        foe={"autumn": "4"},
        attack="Gaffe : blessure 1",
        strikes="resist",
        light_blow={"type": "wound", "intensity": "1"},
        falls=(("resist", {"type": "wound", "intensity": "9"}),),
    ),
}


class Evening:
    """Each method is a part of the evening, in the order in which they are played."""

    def __init__(self, game, server, gm, visit):
        self.game, self.server, self.gm, self.visit = game, server, gm, visit

    def add(self, name, side, sheet):
        self.gm.click("nav [data-form=add]")
        self.gm.check(f"dialog [name=side][value={side}]")
        for key, value in {"name": name, **sheet}.items():
            control = field(self.gm, key)
            (control.select_option if control.evaluate("field => field.matches('select')") else control.fill)(value)
        apply(self.gm)
        expect(card(self.gm, name)).to_be_visible()

    def gather(self):
        for name, gender in zip(HEROES, ("feminine", "masculine") * 2, strict=True):
            self.add(name, "heroes", {**self.game.hero, "gender": gender})
        self.add(FOE, "foes", {**self.game.foe, "block": f"{FOE}\n{self.game.attack}\n{FOES_SECRET}"})

    def hand_out_links(self):
        self.gm.click("nav [data-panel=players]")
        for name in (*HEROES[:3], ""):
            self.gm.click(f"dialog [data-do=link][value='{name}']")
            expect(self.gm.locator(f"dialog [data-do=link][value='{name}']")).to_have_count(0)
        seat = self.gm.locator("[data-send=share-link][data-with=Iseult]")
        seat.locator("select").select_option("Tobin")
        seat.get_by_role("button").click()
        expect(self.gm.locator(".seats h3", has_text="Iseult, Tobin")).to_be_visible()
        self.sit_down()
        self.public = [self.maelle.page, self.come.page, self.iseult.page, self.tv]
        self.gm.keyboard.press("Escape")

    def sit_down(self):
        self.maelle, self.come, self.iseult = (Player(self.visit, self.server, name) for name in HEROES[:3])
        self.tv = self.visit(f"{self.server.address}/?key={self.server.seat(None)}", TV)

    def start_the_fight(self):
        self.gm.click("#scene [data-do=fight]")
        for name, total in zip((FOE, *HEROES), (25, 20, 15, 10, 5), strict=True):
            self.gm.locator("dialog .initiatives li", has_text=name).locator("[type=number]").fill(str(total))
        apply(self.gm)
        for page in self.public:
            expect(page.locator("#turn")).to_contain_text(FOE)

    def play_the_foe_from_its_block(self):
        expect(self.gm.locator("#hand")).to_contain_text(FOES_SECRET)
        if self.gm.locator("#hand .attacks .attack").count():
            self.gm.click("#hand .attacks .attack")
            expect(self.gm.locator("#hand .attacks .totals")).not_to_be_empty()
        card(self.gm, "Maëlle").locator("h3 label").click()
        self.gm.locator("#hand .blow").first.click()
        self.gm.keyboard.press("Enter")
        expect(self.gm.locator("#last .what")).to_contain_text("Maëlle")
        self.gm.locator("main").focus()
        self.gm.keyboard.press("t")
        expect(self.maelle.page.locator("#turn")).to_contain_text("à vous")

    def propose_a_blow(self):
        lists = self.maelle.page.locator(f"#pad form:has([value={self.game.strikes}]) .figures-typed select")
        assert not any(each.input_value() for each in lists.all()), "the kind of a blow is the player's to choose"
        self.maelle.aim(FOE)
        self.maelle.send(self.game.strikes, **self.game.light_blow)
        assert all(each.input_value() for each in lists.all()), "and it stays for the next"
        expect(self.gm.locator(".proposal")).to_contain_text(FOE)

    def accept_it(self):
        self.gm.click(".proposal .primary")
        expect(self.maelle.page.locator("#proposals .played")).to_contain_text(FOE)
        signed = self.gm.locator("#journal .order span", has_text="proposé par Maëlle")
        assert signed.evaluate("words => words.scrollWidth <= words.clientWidth"), "the player's name is cut"
        self.maelle.end_turn()
        expect(self.come.page.locator("#turn")).to_contain_text("à vous")

    def lose_a_hero(self):
        """Tobin is the second character of Iseult's phone."""
        tobin = self.tv.locator("#others li", has_text="Tobin")
        standing = tobin.text_content()
        self.iseult.page.get_by_role("radio", name="Tobin").check()
        for action, figures in self.game.falls:
            self.iseult.send(action, **figures)
        expect(tobin).not_to_have_text(standing)
        for page in self.public:
            expect(page.locator("#journal")).to_contain_text("Tobin")

    def end_the_fight(self):
        self.gm.click("[data-panel=end_fight]")
        self.gm.check("dialog [name=leave]")
        apply(self.gm)
        for page in self.public:
            assert FOES_SECRET not in page.content() and "Gaffe" not in page.content()
            expect(page.locator("#others")).not_to_contain_text(FOE)

    def read_the_summary(self):
        from_menu(self.gm, "summary")
        expect(self.gm.locator("dialog .summary")).to_contain_text("Tobin")
        assert "Tobin" in self.gm.input_value("#for-players")
        apply(self.gm)

    def camp_until_an_ambush(self):
        card(self.gm, "Tobin").locator("h3 label").click()  # or the night would stop for him
        self.gm.click("[data-do=offstage]")
        self.gm.click("#scene [data-panel=camp]")
        field(self.gm, "ambush").select_option(index=3)
        apply(self.gm)
        expect(self.gm.locator("#scene [data-panel=camp]")).to_have_text("Reprendre la nuit")
        for page in self.public:
            expect(page.locator("#clock")).to_contain_text(self.gm.locator("#clock b").inner_text())
            assert "mbuscade" not in page.content()

    def undo_the_night(self):
        self.gm.click("#last [data-do=undo]")
        expect(self.gm.locator("#scene [data-panel=camp]")).to_have_text("Camper")

    PARTS = (
        gather,
        hand_out_links,
        start_the_fight,
        play_the_foe_from_its_block,
        propose_a_blow,
        accept_it,
        lose_a_hero,
        end_the_fight,
        read_the_summary,
        camp_until_an_ambush,
        undo_the_night,
    )
