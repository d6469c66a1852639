// The words and pictures that all of Battleships shares.
import {
  art,
  type Block,
  blue,
  cyan,
  type Display,
  framed,
  heading,
  type Io,
  identify,
  LETTERS_ONLY,
  logo,
  picture,
} from "../api/index.ts";
import { gridLines, symbolOf } from "./chart.ts";

export const BACKGROUND = [
  "Battleships began as a pencil-and-paper game around the time of the First World War. Two players hid fleets on squared paper and called out shots. Printed pads followed in the 1930s, and plastic pegs in 1967.",
  "It has always been one part luck and two parts bookkeeping. Here the ship's cook keeps the books, so that you can get on with the shouting.",
];

export const FLEET_RULES =
  "Fleet: each side hides ships of 5, 4, 3, 3 and 2 cells on a 10x10 board. They may touch. You fire in turn, typing shots like B7. The first to sink all five wins.";

export const SYMBOL_RULES =
  "In every mode X is a miss and * a hit. A fleet's ships are C, B, R (the Cruiser), S and D, in small letters once sunk.";

export const RULES = [
  "Classic: one ship of one cell hides on a 5x5 board. Give a row, then a column, each from 0 to 4. You have 12 turns, and only a new shot on the board uses one. The board ranks wins in a row; a loss or a quit ends your run.",
  `${FLEET_RULES} Wins rank by fewest shots, and resign gives up.`,
  "Custom: a hunt like Classic, with shots like B3. You pick the board, the ships, the turns and a timer, which uses a turn when it runs out. It is not ranked.",
  SYMBOL_RULES,
];

export const SHIP = art(
  picture`
          |>     |>
        __|__  __|__
       (_____)(_____)
   ___ ___|______|___ __
   \  o   o   o   o    /
~~~~\_________________/~~~~
`.map(cyan),
  "A ship under sail.",
);

export function captain(io: Io): string {
  return `Captain ${io.name}`;
}

export async function comeAboard(io: Io, greeting: string): Promise<void> {
  io.show(({ cols }) => [
    ...(cols >= 44 ? [logo("Battleships", cyan)] : [logo("Battle", cyan), logo("ships", cyan)]),
    SHIP,
    "",
    blue(greeting),
  ]);
  await identify(io, LETTERS_ONLY);
}

export function welcomeScreen(io: Io, { cols, rows, reader }: Display): Block[] {
  const [water, miss, hit] = [symbolOf("water"), symbolOf("miss"), symbolOf("hit")];
  const board = gridLines(Array(25).fill(water), { pitch: 2, fromZero: true });
  const legend = ["", `${water} open water`, `${miss} a miss`, `${hit} a ship, hit`];
  const chart = board.map((line, row) => `${line}    ${legend[row] ?? ""}`.trimEnd());
  return [
    framed(
      [
        heading(`Welcome aboard, ${captain(io)}!`),
        blue(
          "Somewhere out there is a ship. Call a row and a column, and we fire. Hit her before your turns run out!",
        ),
        ...(reader
          ? ["The board is empty: five rows and five columns, 0 to 4."]
          : rows >= 22
            ? ["", ...chart]
            : []),
      ],
      Math.min(cols, 64),
      cyan,
    ),
  ];
}
