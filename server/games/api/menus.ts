// The menus that games open and close with.
import type { View } from "../../terminal/blocks.ts";
import { listed, menu, type Option } from "../../terminal/prompts.ts";
import type { Io } from "./io.ts";
import type { Board } from "./leaderboard.ts";

/** A numbered menu on which Enter takes what the player chose the last time, as kept under `key`. */
export async function chooseAgain<Value extends string>(
  io: Io,
  key: string,
  label: string,
  options: Option<Value>[],
): Promise<Value> {
  const last = options.find((option) => option.value === io.recall(key));
  const prompt = menu(last ? `${label} (Enter for ${last.label})` : label, options, last?.value);
  const value = await io.ask({ ...prompt, numeric: true });
  io.remember(key, value);
  return value;
}

type WayOn = "again" | "board" | "exit" | "other";

const AFTERWARDS: Option<WayOn>[] = [
  { key: "A", label: "Play again", value: "again", aliases: ["again", "y", "yes"] },
  { key: "B", label: "Leaderboard", value: "board" },
  { key: "C", label: "Exit", value: "exit", aliases: ["n", "no"] },
];

/** Shows a round's ending with the three ways on. True to play again. */
export async function playAgain(io: Io, ending: View, board: Board): Promise<boolean> {
  return (await chooseWayOn(io, ending, board)) === "again";
}

/** The same, with a fourth way on if it is given the label for one. */
export async function chooseWayOn(
  io: Io,
  ending: View,
  board: Board,
  other?: string,
): Promise<Exclude<WayOn, "board">> {
  const options = other ? [...AFTERWARDS, { key: "D", label: other, value: "other" as const }] : AFTERWARDS;
  for (;;) {
    io.show((display) => [...ending(display), "", ...listed(options)]);
    const choice = await io.ask(menu(other ? "A, B or C, or D" : "A, B or C", options));
    if (choice !== "board") return choice;
    await io.showBoard(board);
  }
}
