// What the latest shots of a fleet battle did, in words.
import { bold, green, red, yellow } from "../../api/index.ts";
import { nameOf } from "./charts.ts";
import { lastSplash, type Waters } from "./waters.ts";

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
