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

const AFTERWARDS: Option<"again" | "board" | "exit">[] = [
  { key: "A", label: "Play again", value: "again", aliases: ["again", "y", "yes"] },
  { key: "B", label: "Leaderboard", value: "board" },
  { key: "C", label: "Exit", value: "exit", aliases: ["n", "no"] },
];

/** Shows a round's ending with the three ways on. True to play again. */
export async function playAgain(io: Io, ending: View, board: Board): Promise<boolean> {
  for (;;) {
    io.show((display) => [...ending(display), "", ...listed(AFTERWARDS)]);
    const choice = await io.ask(menu("A, B or C", AFTERWARDS));
    if (choice !== "board") return choice === "again";
    await io.showBoard(board);
  }
}
