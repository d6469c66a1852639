// Games of a few lines on a real server, for tests of the arcade itself.
import { Catalogue } from "../../server/games/catalogue.ts";
import { arrive } from "./player.ts";
import { arcade } from "./servers.ts";
import { anyLine, tinyGame } from "./tiny-game.ts";

export { anyLine, tinyGame };

/** A player in such a game, on a server of its own. */
export async function playing(play, auth = {}, env = {}) {
  return arrive(await arcade(env, new Catalogue([tinyGame("tiny", play)])), { game: "tiny", ...auth });
}
