import { CATALOGUE } from "../../server/games/list.ts";
import { serveHosted } from "../support/servers.ts";

/** Serves the arcade in this process, with a clock that runs by itself, as a server's own process would. */
export function arcadeInRealTime(env) {
  return serveHosted({ games: CATALOGUE, programs: [] }, undefined, env);
}
