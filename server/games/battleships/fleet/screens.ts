// The screens of a battle against the computer, and the news of the latest shots, which a duel shows too.
import { type Block, blue, bold, count, type Display, green, red, yellow } from "../../api/index.ts";
import { battleChart, finalChart, nameOf, type Sides } from "./charts.ts";
import { placingScreen } from "./placing.ts";
import { type Battle, type Level, OPPONENTS } from "./rules.ts";
import { isDefeated, isPlaced, lastSplash, type Waters } from "./waters.ts";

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

export function ourShot(enemy: Waters): string[] {
  const splash = lastSplash(enemy);
  if (!splash) return [];
  const lead = `You fire at ${nameOf(splash.cell)}:`;
  if (splash.result === "sunk") return [bold(green(`${lead} you sank the ${splash.ship}!`))];
  return [splash.result === "hit" ? green(`${lead} hit!`) : `${lead} miss.`];
}

export function theirShot(own: Waters, who: string): string[] {
  const splash = lastSplash(own);
  if (!splash) return [];
  const lead = `${who} fires at ${nameOf(splash.cell)}`;
  if (splash.result === "sunk") return [bold(red(`${lead} and sinks your ${splash.ship}!`))];
  return [splash.result === "hit" ? yellow(`${lead}: hit!`) : `${lead}: miss.`];
}

/** A computer captain speaks on losing a ship, on sinking one, and between times. Each line fits a phone. */
const LINES: Record<Level, { lost: string[]; sank: string[]; idle: string[] }> = {
  easy: {
    lost: ["My sandwiches were on that one!", "Was that important?"],
    sank: ["Oh! Sorry. Was that me?", "I was aiming at a gull."],
    idle: ["Which end does it come out of?", "Can I open my eyes yet?", "Eeny, meeny, miny, boom."],
  },
  medium: {
    lost: ["Blast! I'd just had her painted.", "Lucky shot. Look lively, lads!"],
    sank: ["That's how it's done. Next!", "Down she goes, and no dawdling."],
    idle: ["I can smell you out there.", "Load, fire, repeat. Chop chop!", "Nowhere to hide, Captain."],
  },
  hard: {
    lost: ["An acceptable rounding error.", "Improbable. I shall recalculate."],
    sank: ["As my tables predicted.", "Subtract one ship."],
    idle: ["Every miss tells me something.", "Carry the one...", "The odds are narrowing nicely."],
  },
};

function banter(level: Level, { own, enemy }: Sides): string[] {
  const { lost, sank, idle } = LINES[level];
  const turn = enemy.shots.length;
  const quiet = turn % 4 === 1 ? idle : [];
  const lines =
    lastSplash(enemy)?.result === "sunk" ? lost : lastSplash(own)?.result === "sunk" ? sank : quiet;
  return lines.length > 0 ? [blue(`"${lines[turn % lines.length]}"`)] : [];
}
