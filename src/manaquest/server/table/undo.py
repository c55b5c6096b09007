"""Taking a decision back: freely, or with the others' consent."""

from collections.abc import Set

from msgspec import Struct

from manaquest.engine.match import Moment
from manaquest.server.table.seating import Member, Refused, Seating
from manaquest.server.table.session import Session
from manaquest.server.table.sight import Sight


class Request(Struct):
    """A wish to keep only `pages` pages. It lapses once the game is no longer at `moment`."""

    member: Member
    pages: int
    moment: Moment
    why: str
    agreed: set[str]
    responds: bool = False
    """Whether a paper seat wants a chance that was passed for it."""

    def missing(self, seating: Seating) -> list[Member]:
        """Those whose consent is needed, and has not been given."""
        others = (each for each in seating.playing if each.id != self.member.id)
        return [each for each in others if self.why and each.id not in self.agreed]

    def spoken_for(self, member: Member, seating: Seating, present: Set[str]) -> list[Member]:
        """Those of the missing for whom a member answers. The host does for any who are away."""
        missing = self.missing(seating)
        return [e for e in missing if e == member or (member.host and e.id not in present)]


def request_undo(session: Session, member: Member) -> Request:
    page = session.history.last_by(member.id)
    if page is None:
        raise Refused("You have nothing to take back.")
    then, now, why = session.match_at(page - 1).now, session.match.now, ""
    players = tuple(seat for seat in member.seats if now.game.players[seat].is_player)
    if any(leaf.by not in ("", member.id) for leaf in session.history.leaves[page:]):
        why = "Others have played since."
    elif was_shown_since(then, now, players):
        why = "Hidden cards have been seen since."
    return Request(member, page, now, why, set())


def was_shown_since(then: Moment, now: Moment, seats: tuple[int, ...]) -> bool:
    """Whether chance has had its say, or a card that the seats did not know has moved or shown."""
    if then.game.state.seed != now.game.state.seed:
        return True
    face_down = then.game.format.uncontrolled(then.game)
    if any(each.id not in now.game.objects for each in face_down):
        return True
    before, after = (Sight(each.game, seats, each.decision) for each in (then, now))
    for old in then.game.objects.values():
        new = now.game.objects.get(old.id)
        if not before.knows(old) and (new is None or after.knows(new)):
            return True
        if old.concealed and old.controller not in seats and not (new and new.concealed):
            return True
    return False
