// Chooses the code that answers a command.
import type { Command } from "./parser.ts";
import type { Verb, VerbName } from "./verbs.ts";

export type Handler<Context, Result> = (context: Context, command: Command) => Result;

/** What one game adds to a verb's entry in verbs.ts: its handlers, and any words or answers of its own. */
export interface GameVerb<Context, Result> extends Partial<Verb> {
  /** Answers the verb outside a fight. */
  inPeace?: Handler<Context, Result>;
  /** Answers the verb in a fight. */
  inFight?: Handler<Context, Result>;
  /** Answers the verb in both cases, unless one of those does. */
  always?: Handler<Context, Result>;
}

export interface Mode<Context, Result> {
  /** These rules are tried in order, whatever the verb. The first that returns a truthy result has answered. */
  first: Handler<Context, Result | undefined>[];
  /** Answers a verb that has no handler. */
  otherwise: Handler<Context, Result>;
}

export interface Rules<Context, Result> {
  verbs: Partial<Record<VerbName, GameVerb<Context, Result>>>;
  isFighting(context: Context): boolean;
  inPeace: Mode<Context, Result>;
  inFight: Mode<Context, Result>;
}

export function dispatch<Context, Result>(
  rules: Rules<Context, Result>,
  context: Context,
  command: Command,
): Result {
  const mode = rules.isFighting(context) ? "inFight" : "inPeace";
  for (const rule of rules[mode].first) {
    const result = rule(context, command);
    if (result) return result;
  }
  const verb = rules.verbs[command.verb];
  return (verb?.[mode] ?? verb?.always ?? rules[mode].otherwise)(context, command);
}
