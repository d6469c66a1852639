// The games' tests play through `termcade/testing`, with no socket.
import { onTestFinished } from "vitest";
import { testArcade } from "../../server/testing/index.ts";

export async function arcade(options = {}) {
  const opened = await testArcade({ now: Date.now(), ...options });
  onTestFinished(() => opened.close());
  return opened;
}

export const SAM = { name: "Sam", city: "Cork" };

/** Sam, put into a saved round in an arcade of his own. */
export async function resumed(game, round, options = {}) {
  return (await arcade()).join({ game, round, remembered: SAM, ...options });
}
