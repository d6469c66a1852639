// A recorded run of Python is given its randomness, so that a replay can give it the same again.
import { randomBytes, randomInt } from "node:crypto";
import { basename } from "node:path";
import type { Launch } from "../launch.ts";
import type { Seeds } from "./cast.ts";

export function newSeeds(): Seeds {
  return { seed: randomBytes(16).toString("hex"), hashSeed: String(randomInt(1, 2 ** 32)) };
}

/**
 * python/_termcade/seeds.py takes them out of the environment again. A script that starts Python several times
 * would give each the same numbers, so only a command that is Python itself gets them. Returns those that it got.
 */
export function giveSeeds({ command, env }: Launch, { seed, hashSeed }: Seeds): Seeds {
  if (!seed || !/^python[\d.]*$/.test(basename(command[0] ?? ""))) return {};
  env.TERMCADE_SEED = seed;
  // The owner may have chosen an order for sets.
  if (!hashSeed || env.PYTHONHASHSEED) return { seed };
  env.PYTHONHASHSEED = hashSeed;
  env.TERMCADE_HASH_SEED = "1";
  return { seed, hashSeed };
}
