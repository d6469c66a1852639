// The screens of a battle against the computer.
import { type Block, blue, bold, count, type Display, green, red } from "../../api/index.ts";
import { banter } from "./banter.ts";
import { battleChart, finalChart } from "./charts.ts";
import { ourShot, theirShot } from "./news.ts";
import { OPPONENTS } from "./opponents.ts";
import { placingScreen } from "./placing.ts";
import type { Battle } from "./rules.ts";
import { isDefeated, isPlaced } from "./waters.ts";

export function battleScreen(battle: Battle, display: Display): Block[] {
  const { own, enemy, level } = battle;
  if (!isPlaced(own)) return placingScreen(own, display);
  const news =
    enemy.shots.length > 0
      ? [...ourShot(enemy), ...theirShot(own, OPPONENTS[level].name)]
      : [blue("You fire first. Call a shot, like B7.")];
  return [...battleChart(battle, display), "", ...news, ...(display.rows >= 22 ? banter(level, battle) : [])];
}

export function battleEnding(battle: Battle, who: string, display: Display): Block[] {
  const { own, enemy, level } = battle;
  const news = isDefeated(enemy)
    ? [...ourShot(enemy), bold(green(`You win in ${count(enemy.shots.length, "shot")}, ${who}!`))]
    : isDefeated(own)
      ? [...theirShot(own, OPPONENTS[level].name), bold(red(`Your fleet is sunk, ${who}. You lose!`))]
      : [bold(red(`You strike your colours, ${who}. You lose!`))];
  return [finalChart(battle, display), "", ...news];
}
