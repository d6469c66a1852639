// The dungeon, from the gate to the sunrise.
import {
  type Block,
  type Board,
  count,
  dailyOf,
  type Game,
  identify,
  playRounds,
  red,
  type TurnIo,
  type View,
} from "../api/index.ts";
import { CHARACTERS } from "./characters.ts";
import { type Command, commandPrompt } from "./commands.ts";
import { mapOf } from "./map.ts";
import { ENTRANCE } from "./rooms.ts";
import { fight, flee, isOver, move, newRound, type Round, roundSchema, take, thingHere } from "./rules.ts";
import {
  briefing,
  describeRoom,
  endingScreen,
  inventory,
  RULES,
  STORY,
  speech,
  tell,
  titleScreen,
} from "./screens.ts";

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
  let round = start;
  while (!isOver(round)) {
    const result = obey(round, await io.ask(commandPrompt(round)));
    if (Array.isArray(result)) io.print(result);
    else {
      round = result;
      io.print(tell(round));
      io.save(round);
    }
  }
  return round;
}

/** The next round, or only something to read. */
function obey(round: Round, command: Command): Round | Block[] {
  const thing = thingHere(round);
  const character = CHARACTERS[round.room];
  switch (command) {
    case "look":
      return describeRoom(round);
    case "map":
      return mapOf(round);
    case "inventory":
      return inventory(round);
    case "take":
      return thing ? take(round, thing) : ["Nothing here is worth the carrying."];
    case "talk":
      return character ? speech(character, round) : ["You say a few words. Nobody takes them up."];
    case "fight":
    case "flee":
      return round.monster ? (command === "fight" ? fight : flee)(round, round.monster) : [];
    default: {
      const door =
        round.room === ENTRANCE && command === "south" ? " The door wants all three things first." : "";
      return move(round, command) ?? [red(`You can't go that way.${door}`)];
    }
  }
}
