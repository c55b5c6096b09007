import type { PlayerView, RaidBoard, RaiderView, SideView } from "../../../protocol";

export interface Raider extends RaiderView {
  readonly player: PlayerView;
}

export function raidersOf(side: SideView, board: RaidBoard): Raider[] {
  return board.raiders.flatMap((raider) => {
    const player = side.players.find(({ seat }) => seat === raider.seat);
    return player ? { ...raider, player } : [];
  });
}
