// What a command prints.
import { once } from "node:events";
import { OperatorError } from "../config/operator-error.ts";

/** Waits for a slow reader, so that a long list is never held in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function giveUp(error: unknown): never {
  console.error(error instanceof OperatorError ? `termcade: ${error.message}` : error);
  process.exit(1);
}
