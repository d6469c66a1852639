// Playing Fleet against the computer.
import {
  type Board,
  Complaint,
  chooseAgain,
  fewest,
  type GameIo,
  heading,
  type Io,
  listed,
  type Option,
  type Prompt,
  playRounds,
  playTurns,
} from "../../api/index.ts";
import { shotPrompt } from "../grid.ts";
import { captain, SHIP } from "../welcome.ts";
import { placingPrompt } from "./placing.ts";
import { type Battle, exchangeFire, isOver, type Level, newBattle, OPPONENTS } from "./rules.ts";
import { battleEnding, battleScreen } from "./screens.ts";
import { confirmed, isDefeated, isPlaced, nextToPlace, SIZE } from "./waters.ts";

const LABELS: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const LEVELS: Option<Level>[] = (["easy", "medium", "hard"] as const).map((level, index) => ({
  key: String(index + 1),
  label: LABELS[level],
  detail: `${OPPONENTS[level].name} ${OPPONENTS[level].manner}`,
  value: level,
}));

function boardFor(level: Level): Board {
  return {
    id: `battleships-${level}`,
    title: `Battleships Fleet, ${LABELS[level]}`,
    shown: 10,
    heading: "Shots",
    merit: fewest,
  };
}

export const FLEET_BOARDS = LEVELS.map(({ value }) => boardFor(value));

export function chooseLevel(io: Io): Promise<Level> {
  io.show(() => [heading("Fleet: choose your enemy"), "", SHIP, "", ...listed(LEVELS)]);
  return chooseAgain(io, "battleships-level", "Opponent", LEVELS);
}

/** Plays against one opponent until the captain has had enough. */
export function playBattles(io: GameIo<unknown>, level: Level, saved?: Battle): Promise<void> {
  return playRounds(io, saved, {
    board: boardFor(level),
    deal: () => newBattle(level, io.random()),
    playRound: (battle) => playBattle(io, battle),
    score: ({ enemy }) => (isDefeated(enemy) ? { score: enemy.shots.length } : undefined),
    won: ({ enemy }) => isDefeated(enemy),
    ending: (battle, name) => (display) => battleEnding(battle, `Captain ${name}`, display),
  });
}

function playBattle(io: GameIo<unknown>, start: Battle): Promise<Battle> {
  const title = heading(`${captain(io)} against ${OPPONENTS[start.level].name}`);
  return playTurns(io, start, isOver, (battle) => {
    io.show((display) => [title, "", ...battleScreen(battle, display)]);
    return io.ask(battlePrompt(io, battle));
  });
}

/** Its answer is the battle after the captain's order. A shot also confirms a fleet that is complete. */
export function battlePrompt(io: Io, battle: Battle): Prompt<Battle> {
  const { own, enemy } = battle;
  const shot = shotPrompt(SIZE, enemy.shots);
  const placing = isPlaced(own) ? undefined : placingPrompt(io, own);
  return {
    ...(placing ?? shot),
    parse(line, typed) {
      if (line === "resign") return { ...battle, resigned: true };
      const cell = shot.parse(line, typed);
      if (placing && (cell instanceof Complaint || nextToPlace(own) !== -1)) {
        const waters = placing.parse(line, typed);
        return waters instanceof Complaint ? waters : { ...battle, own: waters };
      }
      return cell instanceof Complaint ? cell : exchangeFire({ ...battle, own: confirmed(own) }, cell);
    },
  };
}
