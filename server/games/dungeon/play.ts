// The dungeon, from the gate to the sunrise.
import type { Command } from "../adventure/index.ts";
import {
  type Board,
  buttons,
  type Choice,
  Complaint,
  count,
  dailyOf,
  type Game,
  identify,
  type Prompt,
  playRounds,
  type TurnIo,
  type View,
} from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { exitsOf } from "./rooms.ts";
import { canLeave, FULL_HEALTH, isOver, newRound, type Round, roundSchema, thingHere } from "./rules.ts";
import { briefing, describeRoom, endingScreen, RULES, STORY, tell, titleScreen } from "./screens.ts";
import { PARSER, type Situation, sights } from "./situation.ts";
import { obeyLine } from "./verbs.ts";

/** A coin outweighs any number of moves. */
const COIN_WORTH = 1e9;
const ESCAPE_WORTH = 1e13;

const ANY_TIME = ["look", "examine", "map", "inventory", "hint"];

const BOARD: Board = {
  id: "dungeon",
  title: "The Dungeon",
  shown: 10,
  heading: "Coins",
  columns: { moves: "Moves" },
  merit: (coins, { moves }) => coins * COIN_WORTH - Number(moves),
};

export const dungeon: Game<Round> = {
  id: "dungeon",
  title: "The Dungeon",
  tagline: "go down and fetch the morning back",
  background: [
    STORY,
    "It is a dungeon in the manner of a MUD, for one: you read, you type, and now and then a goose attacks.",
  ],
  rules: RULES,
  farewell: "You slip out by the coal chute. The Undermuddle will keep.",
  boards: [BOARD],
  schema: roundSchema,
  async play(io, saved) {
    if (!saved) {
      const returning = io.recall("dungeon") !== undefined;
      io.show(() => titleScreen(returning));
      await identify(io);
      io.remember("dungeon", "played");
    }
    await playRounds(io, saved, {
      board: BOARD,
      deal: () => newRound(io.random()),
      playRound: (round) => playRound(io, round),
      won: (round) => round.escaped,
      score: (round) => (round.escaped ? { score: round.coins, details: { moves: round.moves } } : undefined),
      ending,
    });
  },
};

export const dailyDungeon = dailyOf(dungeon, {
  board: {
    ...BOARD,
    columns: { fate: "Fate", moves: "Moves" },
    merit: (coins, details) => (details.fate === "escaped" ? ESCAPE_WORTH : 0) + BOARD.merit(coins, details),
  },
  deal: newRound,
  playRound,
  score: (round) => ({ score: round.coins, details: { fate: fateOf(round), moves: round.moves } }),
  won: (round) => round.escaped,
  summary: (round) =>
    `I ${fateOf(round)} with ${count(round.coins, "coin")} after ${count(round.moves, "move")}`,
  ending,
});

function ending(round: Round, name: string): View {
  return () => [...tell(round), "", ...endingScreen(round, name)];
}

function fateOf(round: Round): string {
  return round.escaped ? "escaped" : round.health === 0 ? "died" : "quit";
}

async function playRound(io: TurnIo<Round>, start: Round): Promise<Round> {
  const arrived = start.events.some((event) => event.kind === "arrived");
  io.print([...briefing(io.name), ...(arrived ? [] : describeRoom(start)), ...tell(start)]);
  let at: Situation = { round: start };
  while (!isOver(at.round)) {
    const { situation, blocks, wantsHelp } = obeyLine(at, await io.ask(commandPrompt(at)));
    io.print(blocks);
    if (situation.round !== at.round) io.save(situation.round);
    at = situation;
    if (wantsHelp) await io.help();
  }
  return at.round;
}

export function commandPrompt({ round, browsing }: Situation): Prompt<Command[]> {
  const health = `Health: ${round.health}/${FULL_HEALTH}`;
  const expected = round.monster
    ? "Type fight or flee."
    : "Type what you want to do, such as north, look or hint.";
  return {
    label: round.monster ? `${health} fight or flee?` : health,
    choices: round.monster ? buttons(["fight", "flee"]) : browsing ? examining(round) : exploring(round),
    fromHelp: true,
    parse(_, typed) {
      const commands = PARSER.read(typed);
      return commands.length > 0 ? commands : new Complaint(expected);
    },
  };
}

/** The buttons are always in the same places, so that a thumb can learn them. */
function exploring(round: Round): Choice[] {
  const open: string[] = [...exitsOf(round.room), ...ANY_TIME];
  if (canLeave(round)) open.push("south");
  if (thingHere(round)) open.push("take");
  if (characterIn(round.room)) open.push("talk");
  const all = ["west", "north", "south", "east", "take", "talk", ...ANY_TIME];
  return all.map((command) => ({ label: command, value: command, disabled: !open.includes(command) }));
}

function examining(round: Round): Choice[] {
  return [
    ...sights(round).map((name) => ({ label: name, value: `x ${name}` })),
    { label: "done", value: "exits" },
  ];
}
