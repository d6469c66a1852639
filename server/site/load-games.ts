// Finds the games that a site lists: built-in ones by id, and outside ones as modules.

import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { messageOf, OperatorError, orUndefined } from "../config/operator-error.ts";
import { suggestion } from "../config/suggest.ts";
import type { Game } from "../games/api/game.ts";
import { Catalogue } from "../games/catalogue.ts";
import { CATALOGUE } from "../games/list.ts";
import { ID_RULE, idShape } from "./options.ts";

const id = z.string("must be text").refine((text) => idShape.safeParse(text).success, `must be ${ID_RULE}`);
const words = z.string("must be text");
const paragraphs = z.array(words, "must be a list of paragraphs");
const callable = z.custom((value) => typeof value === "function", "must be a function");

const gameShape = z.object(
  {
    id,
    title: words.min(1, "must not be empty"),
    tagline: words,
    background: paragraphs,
    rules: paragraphs,
    farewell: words,
    boards: z.array(
      z.object(
        {
          id,
          title: words,
          shown: z.int("must be a whole number").min(1).max(100),
          heading: words,
          merit: callable,
        },
        "must be a board",
      ),
      "must be a list of boards",
    ),
    schema: z.custom(
      (value) => typeof (value as z.ZodType | undefined)?.safeParse === "function",
      "must be a zod schema",
    ),
    help: callable.optional(),
    inviteOf: callable.optional(),
    play: callable,
  },
  "must be a Game",
);

/** Returns all the built-in games if `listed` is undefined. A game brings its daily challenge along. */
export async function loadGames(listed: unknown[] | undefined, folder: string): Promise<Catalogue> {
  if (!listed) return CATALOGUE;
  const games: Game[] = [];
  const dailies: Game[] = [];
  for (const [index, entry] of listed.entries()) {
    const name = `game ${typeof entry === "string" ? JSON.stringify(entry) : ((entry as Partial<Game> | null)?.id ?? index + 1)}`;
    const { game, daily } = await find(entry, folder, name);
    if (games.includes(game)) throw new OperatorError(`${name} is listed twice.`);
    games.push(game);
    if (daily) dailies.push(daily);
  }
  // The menu of Battleships leads to the duel.
  const duel = CATALOGUE.game("duel");
  if (duel && listed.includes("battleships") && !games.includes(duel)) games.push(duel);
  return new Catalogue(games, dailies);
}

async function find(entry: unknown, folder: string, name: string): Promise<{ game: Game; daily?: Game }> {
  if (typeof entry !== "string") return { game: checked(entry, name, "it") };
  const builtIn = CATALOGUE.games.find((game) => game.id === entry);
  if (builtIn) return { game: builtIn, daily: CATALOGUE.game(`daily-${entry}`) };
  const module = await import(pathToFileURL(locate(entry, folder, name)).href).catch((error: unknown) => {
    throw new OperatorError(`${name} could not be loaded: ${messageOf(error).split("\n")[0]}`);
  });
  return {
    game: checked(module.default, name, "its default export"),
    daily: module.daily && checked(module.daily, name, "its export daily"),
  };
}

function locate(specifier: string, folder: string, name: string): string {
  const { resolve } = createRequire(join(folder, "termcade.toml"));
  const path = specifier.replaceAll("\\", "/");
  // A path that lacks its ./ is still a path.
  const found = orUndefined(() => resolve(path)) ?? orUndefined(() => resolve(`./${path}`));
  if (found) return found;
  const ids = CATALOGUE.games.map((game) => game.id);
  const hint = suggestion(specifier, ids) || ` The built-in games are ${ids.join(", ")}.`;
  throw new OperatorError(`${name} is not a built-in game, a file or an installed package.${hint}`);
}

function checked(value: unknown, name: string, what: string): Game {
  const [issue] = gameShape.safeParse(value).error?.issues ?? [];
  if (!issue) return value as Game;
  throw new OperatorError(
    `${name}: ${issue.path.length > 0 ? issue.path.join(".") : what} ${issue.message}.`,
  );
}
