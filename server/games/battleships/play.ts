// Battleships: the welcome, and the choice of mode.
import { chooseAgain, type Game, type Io, listed, type Option, z } from "../api/index.ts";
import { TO_QUICK_MATCH } from "./duel/play.ts";
import { chooseLevel, FLEET_BOARDS, playBattles } from "./fleet/play.ts";
import { battleSchema } from "./fleet/rules.ts";
import { beginHunt, CLASSIC_BOARD, chooseSetup, playHunts } from "./hunt/play.ts";
import { CLASSIC, huntSchema } from "./hunt/rules.ts";
import { BACKGROUND, captain, comeAboard, RULES, welcomeScreen } from "./welcome.ts";

const roundSchema = z.discriminatedUnion("mode", [huntSchema, battleSchema]);
type Round = z.infer<typeof roundSchema>;

type Mode = "classic" | "fleet" | "custom" | "duel" | "quick";

const MODES: Option<Mode | "background">[] = [
  { key: "1", label: "Classic", detail: "one ship, 12 turns", value: "classic" },
  { key: "2", label: "Fleet", detail: "five ships a side", value: "fleet" },
  { key: "3", label: "Custom", detail: "your own hunt", value: "custom" },
  { key: "4", label: "Duel", detail: "Fleet, with a friend", value: "duel" },
  { key: "5", label: "Background", value: "background" },
  { key: "6", label: "Quick match", detail: "a rated duel", value: "quick", aliases: ["quick"] },
];
const MODE = "battleships-mode";

export const battleships: Game<Round> = {
  id: "battleships",
  title: "Battleships",
  tagline: "one ship or a fleet, and all at sea",
  background: BACKGROUND,
  rules: RULES,
  farewell: "Fair winds, Captain!",
  boards: [CLASSIC_BOARD, ...FLEET_BOARDS],
  schema: roundSchema,
  async play(io, saved) {
    if (saved) await (saved.mode === "fleet" ? playBattles(io, saved.level, saved) : playHunts(io, saved));
    else {
      const mode = await chooseMode(io);
      if (mode === "duel") return { game: "duel" };
      if (mode === "quick") return TO_QUICK_MATCH;
      if (mode === "fleet") await playBattles(io, await chooseLevel(io));
      else await playHunts(io, beginHunt(io, mode === "classic" ? CLASSIC : await chooseSetup(io)));
    }
    return { farewell: `Goodbye, ${captain(io)}, and fair winds!` };
  },
};

async function chooseMode(io: Io): Promise<Mode> {
  await comeAboard(io, "Ahoy! A fine day for sinking things. Who has the helm?");
  for (;;) {
    const last = io.recall(MODE) ?? "classic";
    io.remember(MODE, last);
    io.show((display) => [...welcomeScreen(io, display), ...listed(MODES)]);
    const mode = await chooseAgain(io, MODE, "Mode", MODES);
    if (mode !== "background") return mode;
    io.remember(MODE, last);
    await io.read("Where Battleships comes from", BACKGROUND);
  }
}
