"""People at a table, who know only what they are sent."""

from random import Random

import msgspec

from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.table import Member, Refused, Table

ANN = Member("ann", "Ann", (0,), host=True)
BOB = Member("bob", "Bob", (1,))
EVE = Member("eve", "Eve")
INFO = TableInfo(id="t", format="", title="", players=(), status="", finished=False, played_at=0.0)


class Evening:
    """Does what the server does: thinks, stores and sends after every message."""

    def __init__(self, table):
        self.head, self.pages = b"", []
        self.guests = {}
        self.open(table)

    def __getitem__(self, id):
        return self.guests[id]

    def open(self, table):
        self.table = table
        for id in table.members:
            self.guests.setdefault(id, Guest(self, id)).feed = table.watch(id)
        self.serve()

    def serve(self):
        while True:
            self.table.think(seconds=1)
            if changes := self.table.unsaved():
                self.head, self.pages[changes.first :] = changes.head, changes.pages
                self.table.mark_saved()
            for guest in self.guests.values():
                guest.listen()
            if not self.table.busy:
                return

    def restart_server(self):
        self.open(Table.load(self.head, self.pages))

    def play_until(self, reached):
        """Everyone keeps, passes and takes what is offered first."""
        for _ in range(300):
            if reached():
                return
            next(guest for guest in self.guests.values() if guest.is_waited_for).answer_plainly()
        raise AssertionError("the game never came to that")

    def play_at_random(self, seed, moves=3000, after_each=lambda: None):
        chance = Random(seed)
        for _ in range(moves):
            if self.table.finished:
                return
            asked = [guest for guest in self.guests.values() if guest.is_waited_for]
            if asked:
                chance.choice(asked).answer_at_random(chance)
            else:
                next(iter(self.guests.values())).send(m.Proceed())
            after_each()


class Guest:
    def __init__(self, evening, id):
        self.evening, self.id = evening, id
        self.received, self.entries, self.chat, self.hints = [], [], [], []

    def listen(self):
        if update := self.feed.update(INFO):
            self.received.append(msgspec.json.encode(update))
            self.update = update = msgspec.json.decode(self.received[-1], type=m.Update)
            self.entries[update.log_start :] = [e for frame in update.frames for e in frame.log]
            said = [line.text for line in update.earlier_chat + update.chat]
            self.chat[0 if update.fresh else len(self.chat) :] = said
            self.hints += [hint.rule for frame in update.frames for hint in frame.hints]
            self.view, self.prompt = update.frames[-1].view, update.prompt
            self.company = update.company

    @property
    def log(self):
        return ["".join(getattr(part, "name", part) for part in e.parts) for e in self.entries]

    @property
    def is_waited_for(self):
        return next(each for each in self.company.people if each.you).waited_for

    def seat(self, seat):
        return next(p for side in self.view.sides for p in side.players if p.seat == seat)

    def names(self, seat, zone):
        return [self.view.cards[id].name for id in getattr(self.seat(seat), zone)]

    def id_of(self, name):
        return next(id for id, card in self.view.cards.items() if card.name == name)

    def send(self, message):
        self.evening.table.receive(self.id, message)
        self.evening.serve()

    def respond(self, *picks, pairs=()):
        self.send(m.Respond(self.prompt.id, picks, tuple(pairs)))

    def place_of(self, name):
        plays = ((n, play) for n, play in enumerate(self.prompt.plays) if play.kind != "mana")
        return next(n for n, play in plays if self.view.cards[play.card].name == name)

    def play(self, name):
        self.respond(self.place_of(name))

    def tap(self, name):
        id = next(id for id, c in self.view.cards.items() if c.name == name and not c.tapped)
        self.respond(next(n for n, play in enumerate(self.prompt.plays) if play.card == id))

    def choose(self, *names):
        self.respond(*(self.id_of(name) if isinstance(name, str) else name for name in names))

    def use(self, tool, *subjects, **more):
        self.send(m.UseTool(prompt=self.prompt.id, tool=tool, subjects=subjects, **more))

    def undo(self):
        self.send(m.Undo(self.company.undo))

    def answer_plainly(self):
        match prompt := self.prompt:
            case p.BasePrompt(suggestion=p.Suggestion() as advice):
                self.respond(*advice.picks, pairs=advice.pairs)
            case p.MulliganPrompt() | p.ConfirmPrompt():
                self.respond(1)
            case p.AttackPrompt() | p.BlockPrompt():
                self.respond(pairs=prompt.default)
            case p.ChoosePrompt():
                self.respond(*prompt.options[: prompt.most])
            case p.PickPrompt():
                self.respond(*range(prompt.fewest))
            case p.NumberPrompt():
                self.respond(prompt.high)
            case p.OrderPrompt():
                self.respond(*range(len(prompt.options)))
            case p.DividePrompt():
                self.respond(*prompt.default)
            case _:
                self.respond()

    def answer_at_random(self, chance):
        match prompt := self.prompt:
            case p.BasePrompt(cancellable=True) if chance.random() < 0.1:
                self.send(m.Cancel(prompt.id))
            case p.PriorityPrompt():
                plays = [n for n, play in enumerate(prompt.plays) if play.kind != "mana"]
                self.respond(*chance.sample(plays, bool(plays) and chance.random() < 0.8))
            case p.MulliganPrompt():
                self.respond(int(chance.random() < 0.8))
            case p.ChoosePrompt():
                count = chance.randint(prompt.fewest, prompt.most)
                self.respond(*chance.sample(prompt.options, count))
            case p.AttackPrompt() | p.BlockPrompt():
                able = [id for id in prompt.options if chance.random() < 0.7]
                try:
                    self.respond(pairs=[(id, chance.choice(prompt.options[id])) for id in able])
                except Refused:
                    self.answer_plainly()
            case _:
                self.answer_plainly()
