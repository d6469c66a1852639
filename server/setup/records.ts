// The JSON files in which the commands remember what they did.

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { z } from "zod";
import { orUndefined } from "../config/operator-error.ts";

/** A record that is missing or damaged reads as undefined, and is then made anew. */
export function readRecord<Value>(path: string, shape: z.ZodType<Value>): Value | undefined {
  return orUndefined(() => shape.parse(JSON.parse(readFileSync(path, "utf8"))));
}

export function writeRecord(path: string, record: unknown): void {
  writeWhole(path, `${JSON.stringify(record, null, 2)}\n`);
}

/** Writes under another name and then renames, so that a running server never reads half of the file. */
export function writeWhole(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
