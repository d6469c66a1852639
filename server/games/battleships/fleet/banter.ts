// What the computer captains have to say for themselves.
import { blue } from "../../api/index.ts";
import type { Sides } from "./charts.ts";
import type { Level } from "./opponents.ts";
import { lastSplash } from "./waters.ts";

/** On losing a ship, on sinking one, and between times. Each fits one row of a phone. */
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

export function banter(level: Level, { own, enemy }: Sides): string[] {
  const { lost, sank, idle } = LINES[level];
  const turn = enemy.shots.length;
  const quiet = turn % 4 === 1 ? idle : [];
  const lines =
    lastSplash(enemy)?.result === "sunk" ? lost : lastSplash(own)?.result === "sunk" ? sank : quiet;
  return lines.length > 0 ? [blue(`"${lines[turn % lines.length]}"`)] : [];
}
