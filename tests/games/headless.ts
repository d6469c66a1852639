// The games' tests play through `termcade/testing`, with no socket.
import { onTestFinished } from "vitest";
import { testArcade } from "../../server/testing/index.ts";
import { tinyGame } from "../support/tiny-game.ts";

/** Every arcade's clock starts here, so that no test depends on the day or the hour at which it runs. */
export const NOW = Date.UTC(2030, 0, 1, 12);

export async function arcade(options = {}) {
  const opened = await testArcade({ now: NOW, ...options });
  onTestFinished(() => opened.close());
  return opened;
}

export const SAM = { name: "Sam", city: "Cork" };

/** Sam, put into a saved round in an arcade of his own. */
export async function resumed(game, round, options = {}) {
  return (await arcade()).join({ game, round, remembered: SAM, ...options });
}

/** A player in a game of a few lines, in an arcade of its own. `more` has further fields of the game. */
export async function inGame(play, options = {}, more = {}) {
  return (await arcade({ games: [tinyGame("tiny", play, more)] })).join({ game: "tiny", ...options });
}
