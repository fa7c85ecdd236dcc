"""A player at their phone."""

from browsing import PHONE, pause
from playwright.sync_api import expect


class Player:
    """Each method is something that a player does with their thumb."""

    def __init__(self, visit, server, who, also=None):
        key = server.seat(who)
        if also:
            server.send("POST", "api/links", {"who": also, "with": who})
        self.page = visit(f"{server.address}/?key={key}", PHONE)

    def tap(self, name):
        pause(self.page)
        self.page.get_by_role("button", name=name).first.click()

    def aim(self, *names):
        self.page.select_option("[name=aim]", names[0] if len(names) == 1 else "")
        for box in self.page.locator("#pad .several input").all() if len(names) > 1 else ():
            box.set_checked(box.get_attribute("value") in names)

    def send(self, action, **figures):
        form = self.page.locator(f"#pad form:has([value={action}])")
        for name, figure in figures.items():
            control = form.locator(f"[data-name={name}]").first
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(figure)
            else:
                control.fill(str(figure))
        pause(self.page)
        form.locator(f"[data-do=pad][value={action}]").click()
        expect(form.locator("input[data-name]").first).to_have_value("")

    def end_turn(self):
        self.tap("Fin de mon tour")


class PlayerAt(Player):
    """One whose page is already open."""

    def __init__(self, page):
        self.page = page
