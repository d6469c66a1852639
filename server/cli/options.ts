// Reads a command's options, and turns a mistake in them into one clear line.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { messageOf, OperatorError } from "../config/operator-error.ts";

export function readOptions<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new OperatorError(`${messageOf(error).split(/\.\s/)[0]}. See termcade --help.`);
  }
}
