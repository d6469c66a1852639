// Reads a command's options, and turns a mistake in them into one clear line.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { suggestion } from "../config/suggest.ts";

/** A mistake on the command line. It is printed with a pointer to the command's help. */
export class UsageError extends OperatorError {}

export function readOptions<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const problem = messageOf(error).split(/\.\s/)[0];
    const [, unknown] = /^Unknown option '(--.+?)'/.exec(messageOf(error)) ?? [];
    const known = [...Object.keys(config.options ?? {}), "help", "version"].map((name) => `--${name}`);
    throw new UsageError(`${problem}.${unknown ? suggestion(unknown, known) : ""}`);
  }
}

/** The word after a command such as `scores`, which must be one of `actions`. */
export function readAction<Action extends string>(word: string | undefined, actions: Action[]): Action {
  const action = actions.find((each) => each === word);
  if (action) return action;
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(actions);
  throw new UsageError(`Say what to do: ${choices}.${word ? suggestion(word, actions) : ""}`);
}
