// Battleships: the welcome, and the choice of mode.
import { z } from "zod";
import { chooseAgain, type Game, type GameIo, listed, type Option } from "../api/index.ts";
import { beginBattle, FLEET_BOARDS, playBattles } from "./fleet/play.ts";
import { battleSchema } from "./fleet/rules.ts";
import { beginClassic, beginCustom, CLASSIC_BOARD, playHunts } from "./hunt/play.ts";
import { huntSchema } from "./hunt/rules.ts";
import { BACKGROUND, captain, comeAboard, RULES, welcomeScreen } from "./welcome.ts";

const roundSchema = z.discriminatedUnion("mode", [huntSchema, battleSchema]);
type Round = z.infer<typeof roundSchema>;

const MODES: Option<"classic" | "fleet" | "custom" | "duel" | "background">[] = [
  { key: "1", label: "Classic", detail: "one ship, 12 turns", value: "classic" },
  { key: "2", label: "Fleet", detail: "five ships a side", value: "fleet" },
  { key: "3", label: "Custom", detail: "your own hunt", value: "custom" },
  { key: "4", label: "Duel", detail: "Fleet, with a friend", value: "duel" },
  { key: "5", label: "Background", value: "background" },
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
    const round = saved ?? (await chooseMode(io));
    if (!round) return { game: "duel" };
    await (round.mode === "fleet" ? playBattles(io, round) : playHunts(io, round));
    return { farewell: `Goodbye, ${captain(io)}, and fair winds!` };
  },
};

/** The new round, or undefined for a duel, which is a game of its own. */
async function chooseMode(io: GameIo<Round>): Promise<Round | undefined> {
  await comeAboard(io, "Ahoy! A fine day for sinking things. Who has the helm?");
  for (;;) {
    const last = io.recall(MODE) ?? "classic";
    io.remember(MODE, last);
    io.show((display) => [...welcomeScreen(io, display), ...listed(MODES)]);
    const mode = await chooseAgain(io, MODE, "Mode", MODES);
    if (mode === "classic") return beginClassic(io);
    if (mode === "fleet") return beginBattle(io);
    if (mode === "custom") return beginCustom(io);
    if (mode === "duel") return undefined;
    io.remember(MODE, last);
    await io.read("Where Battleships comes from", BACKGROUND);
  }
}
