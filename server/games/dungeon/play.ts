// The dungeon, from the gate to the sunrise.
import {
  type Board,
  count,
  dailyOf,
  type Game,
  identify,
  playRounds,
  type TurnIo,
  type View,
} from "../api/index.ts";
import { commandPrompt } from "./commands.ts";
import { obeyLine } from "./obey.ts";
import { isOver, newRound, type Round, roundSchema } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { briefing, describeRoom, endingScreen, RULES, STORY, tell, titleScreen } from "./screens.ts";

/** A coin outweighs any number of moves. */
const COIN_WORTH = 1e9;
const ESCAPE_WORTH = 1e13;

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
  let scene: Scene = { round: start };
  while (!isOver(scene.round)) {
    const turn = obeyLine(scene, await io.ask(commandPrompt(scene)));
    io.print(turn.blocks);
    if (turn.scene.round !== scene.round) io.save(turn.scene.round);
    scene = turn.scene;
    if (turn.wantsHelp) await io.help();
  }
  return scene.round;
}
