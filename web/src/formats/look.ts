import type { ComponentChildren, ComponentType } from "preact";
import type { Board, Prompt, TableInfo, View } from "../protocol";
import type { TableDraft } from "../setup/useTableDraft";
import type { Phase } from "../table/menu/steps";
import type { Commands } from "../table/state/commands";
import type { Drawing } from "../ui/Icon";

export interface Emblem {
  readonly name: string;
  readonly icon: Drawing;
}

/**
 * How a format is presented, where `B` is the board that its tables send. Whether it can be played
 * is for the server's catalogue to say.
 */
export interface FormatLook<B extends Board = Board> {
  readonly id: string;
  readonly title: string;
  readonly sentence: string;
  readonly Cover: ComponentType;
  /** The strip between the two battlefields. */
  Centre?(props: { board: B }): ComponentChildren;
  /** All of the table's ground, in place of the two battlefields and the strip. */
  Ground?(props: { view: View; board: B }): ComponentChildren;
  /** The badge of a permanent that has a part to play in the format. */
  emblemOf?(board: B, id: number): Emblem | undefined;
  /** What an attack's arrow points at, where that is not the foe itself. */
  aimOf?(board: B, attacker: number, foe: number): number | undefined;
  /** The parts of a turn, as the top bar shows them. */
  readonly phases?: readonly Phase[];
  /** Whether the ground itself takes the answer to a prompt, so that no sheet is laid over it. */
  answers?(board: B, asked: Prompt): boolean;
  /** Words on what the player has selected on the ground, in place of the prompt's. */
  remark?(board: B): string | undefined;
  /** The buttons for a prompt, given the `usual` ones. */
  commands?(board: B, asked: Prompt, usual: Commands): Commands;
  /** More of a finished game's summary, below its figures. */
  Epilogue?(props: { table: TableInfo }): ComponentChildren;
  /** How many seats the set-up form starts with, where that is more than the fewest. */
  readonly usualSeats?: number;
  /** The seats of the set-up form, in place of the usual panel for each. */
  SetupSeats?(props: { draft: TableDraft }): ComponentChildren;
  /** More fields for the set-up form, below the seats. */
  SetupFields?(props: { draft: TableDraft }): ComponentChildren;
  /** The house rules that those fields set, which the usual form then leaves out. */
  readonly ownRules?: readonly string[];
}
