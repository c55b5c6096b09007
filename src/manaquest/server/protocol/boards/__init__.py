"""What each format puts at the centre of the table: a module here, and a member of `Board`."""

from manaquest.server.protocol.boards.challenge import ChallengeBoard
from manaquest.server.protocol.boards.cube_quest import AnteBoard
from manaquest.server.protocol.boards.duel import DuelBoard
from manaquest.server.protocol.boards.dungeon import DungeonBoard
from manaquest.server.protocol.boards.encounter import EncounterBoard
from manaquest.server.protocol.boards.raid import RaidBoard
from manaquest.server.protocol.boards.territory import TerritoryBoard

Board = (
    AnteBoard
    | ChallengeBoard
    | DuelBoard
    | DungeonBoard
    | EncounterBoard
    | RaidBoard
    | TerritoryBoard
)
