// Playing Classic and Custom.
import {
  type Board,
  blue,
  boardBlocks,
  buttons,
  Complaint,
  type GameIo,
  heading,
  type Io,
  isYes,
  most,
  outcomeLine,
  type Prompt,
  playTurns,
  wholeNumber,
  wholeNumberIn,
  YES_NO,
} from "../../api/index.ts";
import { buttonRow } from "../chart.ts";
import { REPEATED, range, shotPrompt } from "../grid.ts";
import { captain, SHIP } from "../welcome.ts";
import {
  CLASSIC,
  fire,
  firedAt,
  type Hunt,
  type HuntSetup,
  isOver,
  isWon,
  newHunt,
  passSecond,
} from "./rules.ts";
import { huntEnding, huntScreen } from "./screens.ts";

export const CLASSIC_BOARD: Board = {
  id: "battleships-classic",
  title: "Battleships Classic",
  shown: 10,
  heading: "Wins",
  merit: most,
};

const LONGEST_TIMER = 300;
const AGAIN: Prompt<boolean> = {
  label: "Play again? (y/n)",
  choices: YES_NO,
  parse: (line) => (line === "" ? new Complaint("Type y to play again, or n to leave.") : isYes(line)),
};

/** Each name has its own run of wins, as it has its own row on the board. */
function streakKey(io: Io): string {
  return `battleships-streak:${io.name}`;
}

/** In Classic the streak moves into the round, and only a win brings it back: walking away ends it too. */
export function beginHunt(io: GameIo<unknown>, setup: HuntSetup): Hunt {
  const isClassic = setup.mode === "classic";
  const hunt = newHunt(setup, io.random(), isClassic ? Number(io.recall(streakKey(io)) ?? 0) : 0);
  io.begin(hunt);
  if (isClassic) {
    io.remember(streakKey(io), "0");
    io.save(hunt);
  }
  return hunt;
}

function askSetting(io: Io, prompt: Prompt<number>): Promise<number> {
  io.show(({ clicks, reader }) => [
    heading("Custom: chart your own waters"),
    "",
    SHIP,
    "",
    blue("Each ship is one cell. This hunt is not ranked."),
    ...(clicks && !reader ? ["", buttonRow(prompt.choices ?? [])] : []),
  ]);
  return io.ask(prompt);
}

export async function chooseSetup(io: Io): Promise<HuntSetup> {
  const size = await askSetting(io, wholeNumber("Board size (4 to 10)", 4, 10));
  const ships = await askSetting(io, wholeNumber("Ships (1 to 5)", 1, 5));
  const shares = range(4, 1).map((quarters) => Math.round((size ** 2 * quarters) / 4));
  const turns = await askSetting(io, {
    ...wholeNumber(`Turns (${ships} to ${size ** 2})`, ships, size ** 2),
    choices: buttons(shares.filter((share) => share >= ships)),
  });
  const timer = await askSetting(io, {
    label: "Seconds a turn (Enter for no timer)",
    numeric: true,
    choices: [{ label: "No timer", value: "" }, ...buttons([5, 10, 30])],
    parse: (line) =>
      /^(?:no?)?$/.test(line)
        ? 0
        : (wholeNumberIn(line, 0, LONGEST_TIMER) ??
          new Complaint(`Type 1 to ${LONGEST_TIMER} seconds, or just Enter.`)),
  });
  return { mode: "custom", size, ships, turns, timer };
}

/** Plays this hunt, and more like it until the captain has had enough. */
export async function playHunts(io: GameIo<unknown>, first: Hunt): Promise<void> {
  for (let hunt = first; ; ) {
    await conclude(io, await playTurns(io, hunt, isOver, (each) => playTurn(io, each)));
    if (!(await io.ask(AGAIN))) return;
    hunt = beginHunt(io, hunt.mode === "classic" ? CLASSIC : { ...hunt, ships: hunt.ships.length });
  }
}

function playTurn(io: Io, hunt: Hunt): Promise<Hunt> {
  io.show((display) => huntScreen(hunt, captain(io), display));
  return hunt.mode === "classic" ? classicStep(io, hunt) : customStep(io, hunt);
}

/** Takes a shot, or lets one second of the timer pass. */
async function customStep(io: Io, hunt: Hunt): Promise<Hunt> {
  const prompt = shotPrompt(hunt.size, firedAt(hunt));
  const cell = await (hunt.timer > 0 ? io.askUntil(prompt, io.countdown(1000)) : io.ask(prompt));
  return cell === undefined ? passSecond(hunt) : fire(hunt, cell);
}

/** Takes a row, a column, or both. A row alone is kept in the round, so that it outlasts a restart. */
async function classicStep(io: Io, { row: chosen, ...hunt }: Hunt): Promise<Hunt> {
  const typed = await io.ask({
    label: chosen === undefined ? "Guess a row (0-4)" : `Row ${chosen}. Guess a column (0-4)`,
    numeric: true,
    choices: buttons(range(hunt.size)),
    parse: readNumbers,
  });
  const [row = 0, column] = chosen === undefined || typed.length > 1 ? typed : [chosen, ...typed];
  if (column === undefined) return { ...hunt, row };
  const cell = row * hunt.size + column;
  if (!hunt.shots.includes(cell)) return fire(hunt, cell);
  io.complain(REPEATED);
  return hunt;
}

function readNumbers(line: string): number[] | Complaint {
  const parts = line.split(/ ?, ?| /);
  if (parts.length > 2 || !parts.every((part) => /^-?\d+$/.test(part)))
    return new Complaint("Type a number from 0 to 4.");
  const numbers = parts.map(Number);
  return numbers.every((number) => number >= 0 && number < CLASSIC.size)
    ? numbers
    : new Complaint("That's off the board! Keep to 0 to 4.");
}

async function conclude(io: GameIo<unknown>, hunt: Hunt): Promise<void> {
  const ending = huntEnding(hunt, captain(io));
  if (hunt.mode === "custom" || !isWon(hunt)) {
    io.discard({ won: isWon(hunt) });
    return io.show(() => ending);
  }
  io.remember(streakKey(io), String(hunt.streak + 1));
  const outcome = await io.finish({ board: CLASSIC_BOARD, score: hunt.streak + 1, won: true });
  io.show(({ cols }) => [
    ...ending,
    outcomeLine(outcome, CLASSIC_BOARD),
    "",
    ...(outcome.status === "recorded" ? boardBlocks(CLASSIC_BOARD, outcome.standing, cols) : []),
  ]);
}
