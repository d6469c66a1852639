// Games of a few lines, for tests of the arcade itself.
import { z } from "zod";
import { Catalogue } from "../../server/games/catalogue.ts";
import { arrive } from "./player.ts";
import { arcade } from "./servers.ts";

export const tinyGame = (id, play, more = {}) => ({
  id,
  title: id,
  tagline: "",
  background: [],
  rules: ["No rules."],
  farewell: "Bye.",
  boards: [],
  schema: z.unknown(),
  play,
  ...more,
});

/** A prompt that takes any line. */
export const anyLine = (label = "Say") => ({ label, parse: (line) => line });

/** A player in such a game, on a server of its own. */
export async function playing(play, auth = {}, env = {}) {
  return arrive(await arcade(env, new Catalogue([tinyGame("tiny", play)])), { game: "tiny", ...auth });
}
