"""A GM at the page, whose gestures are counted."""

from collections import Counter

from browsing import card, pause
from playwright.sync_api import expect


class Gm:
    """Counts a click, a key, or a value typed into one field as one gesture."""

    def __init__(self, page):
        self.page, self.gestures, self.part = page, Counter(), ""

    def click(self, target):
        self.gestures[self.part] += 1
        pause(self.page)
        (self.page.locator(target) if isinstance(target, str) else target).click()

    def fill(self, target, text):
        self.gestures[self.part] += 1
        (self.page.locator(target) if isinstance(target, str) else target).fill(text)

    def press(self, *keys):
        for key in keys:
            self.gestures[self.part] += 1
            self.page.keyboard.press(key)

    def confirm(self):
        self.click("dialog .dialog-foot .primary")
        expect(self.page.locator("dialog")).to_be_hidden()

    def tick(self, *names):
        for name in names:
            self.click(card(self.page, name).locator("h3 span").first)

    def hit(self, amount):
        self.fill(".hit form:not([hidden]) [data-name=amount]", amount)
        self.press("Enter")
        expect(self.page.locator("[name=target]:checked")).to_have_count(0)
        expect(self.page.locator("#last .what")).to_contain_text(amount)

    def play_proposal(self, words):
        proposal = self.page.locator(".proposal:not([inert])", has_text=words)
        self.click(proposal.get_by_role("button", name="Jouer"))
        expect(proposal).to_have_count(0)

    def on_to(self, round_, name, players):
        """Pass the turns until this one. `players` end those of their own characters, by name."""
        heading = self.page.locator(".turn b")
        expect(self.page.locator("dialog")).to_be_hidden()
        while f"Round {round_}" not in (before := heading.inner_text()) or name not in before:
            player = next((player for who, player in players.items() if who in before), None)
            if player:
                player.end_turn()
            else:
                self.page.locator("main").focus()
                self.press("Shift+T" if self.page.locator("[data-pass-pack]").count() else "t")
            expect(heading).not_to_have_text(before)
