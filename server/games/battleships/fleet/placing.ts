// Placing a fleet, by hand or at random.
import { Complaint, type Io, type Prompt } from "../../api/index.ts";
import { cellButtons, readCell } from "../grid.ts";
import { berth, FLEET, isFree, placeAtRandom, SIZE, type Waters, withShip } from "./waters.ts";

const ORDER = /^(.*\d)[ ,]*(?:(a|across|h|horizontal|r|right)|(d|down|v|vertical))$/;

/** Its answer is the waters with one ship more, one fewer, or all of them. */
export function placingPrompt(io: Io, waters: Waters): Prompt<Waters> {
  const { name = "", length = 0 } = FLEET[waters.ships.length] ?? {};
  return {
    label: `${name} (${length})`,
    secret: true,
    choices: [
      ...cellButtons(SIZE).map((choice) => ({ part: 1, ...choice })),
      { label: "Across", value: " across" },
      { label: "Down", value: " down" },
      { label: "Random", value: "random" },
      ...(waters.ships.length > 0 ? [{ label: "Undo", value: "undo" }] : []),
    ],
    parse(line) {
      if (/^r$|random$/.test(line)) return placeAtRandom(waters, io.random());
      if (line.endsWith("undo")) return { ...waters, ships: waters.ships.slice(0, -1) };
      const [, place, , down] = ORDER.exec(line) ?? [];
      if (!place) return new Complaint("Type a cell and a way, like B2 across or B2 down. Or type random.");
      const start = readCell(place, SIZE);
      if (start instanceof Complaint) return start;
      const cells = berth(start, length, down !== undefined);
      if (!cells) return new Complaint(`She'd hang off the board! She needs ${length} cells.`);
      return isFree(waters, cells)
        ? withShip(waters, cells)
        : new Complaint("Another ship is in the way. Pick clear water.");
    },
  };
}
