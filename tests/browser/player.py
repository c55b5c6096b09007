"""A person at the page: it sees what is drawn, and clicks, taps and types."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
TABLET = {"width": 1180, "height": 820}
PATIENCE_MS = 20_000
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

HAND = ".hand"
OURS = '.side[data-near="true"]'
THEIRS = '.side[data-near="false"]'

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(
    '.table, .line, .lands, .seats, .hand, .room, .buttons, .top-bar, .sheet-form, .dialog-body'
)].filter(box => box.scrollWidth > box.clientWidth + 8).map(box => box.className || 'page')"""


def seat(deck, played_by="you"):
    """A built-in deck's id, or a list."""
    return {"played_by": played_by, "deck_list" if " " in deck else "deck": deck}


def own_deck(counts, *cards):
    """A deck file with cards of its own, each a dict, so that no built-in card's text matters."""
    tables = ("".join(f"{k} = {json.dumps(v)}\n" for k, v in card.items()) for card in cards)
    head = f'kind = "deck"\nformat_version = 1\ntitle = "Own"\nmain = {json.dumps(counts)}\n'
    return "\n[[cards]]\n".join((head, *tables))


RUNNER = {"name": "Runner", "cost": "{R}", "type": "Creature - Goblin", "power": 1, "toughness": 1}
RUNNERS = own_deck("9 Runner\n7 Mountain", RUNNER | {"text": "Haste"})


class Player:
    def __init__(self, browser, server, screen, pace="instant", motion="reduce"):
        self.server = server
        self.touch = screen in (PHONE, TABLET)
        self.faults = []
        self.clicks = 0
        preferences = {"name": "manaquest.preferences.1", "value": json.dumps({"pace": pace})}
        context = browser.new_context(
            viewport=screen,
            has_touch=self.touch,
            is_mobile=self.touch,
            reduced_motion=motion,
            storage_state={
                "cookies": [],
                "origins": [{"origin": server.rstrip("/"), "localStorage": [preferences]}],
            },
        )
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_breach)
        self.main_button = self.page.locator(".main-button")

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def become_host(self):
        key = json.dumps(self.server.key)
        self.page.add_init_script(f"localStorage.setItem('manaquest.host', {key})")

    def go_home(self, seed=1):
        """A game that is started from the page gets this seed."""

        def with_seed(route):
            wanted = route.request.post_data_json
            route.continue_(post_data=wanted and json.dumps({**wanted, "seed": seed}))

        self.page.route("**/api/tables", with_seed)
        self.become_host()
        self.page.goto(self.server)

    def open_table(
        self, *seats, format="encounter", seed=1, master="bot", adventure="", **house_rules
    ):
        wanted = {"format": format, "seats": seats, "seed": seed, "house_rules": house_rules}
        usual = "goblins-and-dragons" if format == "encounter" else ""
        wanted |= {"adventure": adventure or usual, "master": master}
        headers = {"Authorization": f"Bearer {self.server.key}"}
        response = self.page.request.post(f"{self.server}api/tables", data=wanted, headers=headers)
        assert response.ok, response.text()
        self.become_host()
        self.table = response.json()["id"]
        self.page.goto(f"{self.server}#/table/{self.table}")

    def click(self, target):
        self.clicks += 1
        if self.touch:
            target.first.tap()
        else:
            target.first.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.click(self.button(name))

    def cards(self, where, name="", mark=None):
        marked = f'[data-mark="{mark}"]' if mark else ""
        named = re.compile(f"^{re.escape(name)}")
        return self.page.locator(f"{where} .piece{marked}", has_text=named)

    def asked(self):
        """Waits for the table to ask something, and gives its kind, or "over"."""
        return self.page.locator(".table[data-prompt]").get_attribute("data-prompt")

    def board(self):
        """Everything on the table and in the hand, as a screen reader is told it."""
        self.asked()
        return self.page.locator(".piece > .spoken, .life, .zone, .pool").evaluate_all(
            "all => all.map(one => one.ariaLabel ?? one.textContent)"
        )

    def life(self, where=OURS):
        return int(self.page.locator(f"{where} .life strong").inner_text())

    def answer_plainly(self):
        """Keeps, passes and accepts defaults, and takes an enemy where a choice must be made."""
        if self.main_button.get_attribute("aria-disabled") == "false":
            return self.click(self.main_button)
        enemies = self.page.locator(f'{THEIRS} [data-mark="target"]')
        laid_out = self.page.locator('.sheet :is([data-mark="target"], [data-mark="option"])')
        anything = self.page.locator('[data-mark="target"]')
        return self.click(next((each for each in (laid_out, enemies) if each.count()), anything))

    def play_until(self, reached):
        for _ in range(200):
            kind = self.asked()
            if reached(kind):
                return
            assert kind != "over", "the game ended first"
            self.answer_plainly()
        raise AssertionError("the game never came to that")

    def in_main_phase(self):
        step = self.page.locator('.turn[data-near="true"] [aria-current]')
        return step.all_text_contents() == ["Main"] and not self.page.locator(".stack").count()

    def reach_main_phase(self):
        self.play_until(lambda kind: kind == "priority" and self.in_main_phase())

    def play(self, name):
        self.click(self.cards(HAND, name, "playable"))
        return self.asked()

    def play_eagerly(self):
        """Makes one move: any card in the hand, an attack with everything, or a block."""
        kind = self.asked()
        playable = self.cards(HAND, mark="playable")
        blockers = self.cards(OURS, mark="playable")
        if kind == "priority" and self.page.locator(".choice").count():
            self.click(self.page.locator(".choice"))
        elif kind == "priority" and playable.count():
            self.click(playable)
        elif kind == "attack" and self.button("All attack").count():
            self.press("All attack")
        elif kind == "block" and self.button("Clear").count():
            self._confirm_blocks()
        elif kind == "block" and blockers.count():
            self.click(blockers)
        elif kind != "over":
            self.answer_plainly()
        return kind

    def _confirm_blocks(self):
        """A block that is refused, as of an attacker with menace, is given up."""
        self.click(self.main_button)
        if self.asked() == "block" and self.button("Clear").count():
            self.press("Clear")
            self.click(self.main_button)

    def use_tool(self, name, *subjects, **fields):
        """With the manual tools open. A field is named by the start of its label."""
        sheet = self.page.locator(".sheet")
        self.click(sheet.get_by_role("button", name=name, exact=True))
        for subject in subjects:
            self.click(sheet.get_by_role("button", name=subject, pressed=False))
        for label, value in fields.items():
            field = sheet.locator("input").and_(sheet.get_by_label(re.compile(f"^{label}")))
            field.last.fill(str(value))
            field.last.blur()
        self.press("Apply")
        if self.asked() in ("priority", "reminder"):
            self.press("All tools")

    def open_tools(self):
        self.press("Menu")
        self.press("Manual tools")

    def log(self):
        return self.page.locator(".rail .log p").all_text_contents()

    def expect_main_button(self, pattern):
        expect(self.main_button).to_have_text(re.compile(pattern))

    def check_screen(self):
        """axe-core finds no serious fault, and nothing is wider than its box."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            (fault["id"], [(node["target"], node["failureSummary"]) for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert serious == []
        assert self.page.evaluate(SIDEWAYS) == []
