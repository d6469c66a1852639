// Playing Fleet against the computer.
import {
  type Block,
  type Board,
  blue,
  bold,
  chooseAgain,
  count,
  type Display,
  fewest,
  type GameIo,
  green,
  heading,
  type Io,
  listed,
  type Option,
  playRounds,
  red,
} from "../../api/index.ts";
import { shotPrompt } from "../grid.ts";
import { captain, SHIP } from "../welcome.ts";
import { banter } from "./banter.ts";
import { type Level, OPPONENTS } from "./opponents.ts";
import { placingPrompt } from "./placing.ts";
import { type Battle, exchangeFire, isOver, newBattle } from "./rules.ts";
import { battleChart, finalChart, ourShot, placingScreen, theirShot } from "./screens.ts";
import { isDefeated, isPlaced, SIZE } from "./waters.ts";

const LABELS: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };
const LEVELS: Option<Level>[] = (["easy", "medium", "hard"] as const).map((level, index) => ({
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
    ending: (battle, name) => (display) => ending(battle, `Captain ${name}`, display),
  });
}

async function playBattle(io: GameIo<unknown>, start: Battle): Promise<Battle> {
  const { name } = OPPONENTS[start.level];
  const title = heading(`${captain(io)} against ${name}`);
  let battle = start;
  while (!isOver(battle)) {
    const { own, enemy } = battle;
    if (isPlaced(own)) {
      const news =
        enemy.shots.length > 0
          ? [...ourShot(enemy), ...theirShot(own, name)]
          : [blue("You fire first. Call a shot, like B7.")];
      io.show((display) => [
        title,
        "",
        ...battleChart({ own, enemy }, display),
        "",
        ...news,
        ...(display.rows >= 22 ? banter(start.level, { own, enemy }) : []),
      ]);
      battle = exchangeFire(battle, await io.ask(shotPrompt(SIZE, enemy.shots)));
    } else {
      io.show((display) => [title, "", ...placingScreen(own, display)]);
      battle = { ...battle, own: await io.ask(placingPrompt(io, own)) };
    }
    io.save(battle);
  }
  return battle;
}

function ending(battle: Battle, who: string, display: Display): Block[] {
  const { name } = OPPONENTS[battle.level];
  const chart = finalChart(battle, display, true);
  if (isDefeated(battle.own))
    return [chart, "", ...theirShot(battle.own, name), bold(red(`Your fleet is sunk, ${who}. You lose!`))];
  return [
    chart,
    "",
    ...ourShot(battle.enemy),
    bold(green(`You win in ${count(battle.enemy.shots.length, "shot")}, ${who}!`)),
  ];
}
