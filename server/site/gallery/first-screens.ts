// Starts entries with no visitor and on throwaway data, to see what they show first.
import type { Game } from "../../games/api/game.ts";
import type { Picture } from "../../web/entry-routes.ts";
import type { Site } from "../site.ts";
import { pictureOf } from "./picture.ts";

const GAME_SIZE = { cols: 60, rows: 24 };

/** An entry that shows nothing has no picture. */
export type KeepPicture = (id: string, picture: Picture | undefined) => void;

/** The programs run one at a time. They share one throwaway database, which costs more to open than most do to run. */
export async function takePicturesOfPrograms(
  site: Site,
  env: NodeJS.ProcessEnv,
  options: { ids: string[]; signal: AbortSignal },
  keep: KeepPicture,
): Promise<void> {
  const { checkPrograms } = await import("../../owner/check.ts");
  await checkPrograms(site, env, {
    ...options,
    atOnce: 1,
    onChecked: ({ id, screen }) => keep(id, screen && pictureOf(screen)),
  });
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
