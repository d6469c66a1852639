// Starts an entry with no visitor and on throwaway data, to see what it shows first.
import type { Game } from "../../games/api/game.ts";
import type { Picture } from "../../web/entry-routes.ts";
import type { Site } from "../site.ts";
import { pictureOf } from "./picture.ts";

const GAME_SIZE = { cols: 60, rows: 24 };

export async function pictureOfProgram(
  site: Site,
  id: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Picture | undefined> {
  const { checkPrograms } = await import("../../owner/check.ts");
  const [checked] = await checkPrograms(site, env, { ids: [id], signal });
  return checked?.screen && pictureOf(checked.screen);
}

export async function pictureOfGame(game: Game): Promise<Picture | undefined> {
  const { HeadlessArcade } = await import("../../testing/headless-arcade.ts");
  const arcade = await HeadlessArcade.open({ games: [game] });
  try {
    const { output } = await arcade.join({ game: game.id, ...GAME_SIZE });
    return pictureOf({ ...GAME_SIZE, text: output });
  } finally {
    await arcade.close();
  }
}
