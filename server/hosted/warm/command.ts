// Recognises the commands that can start warm.
import { basename } from "node:path";

const PYTHON = /^python(?:3(?:\.\d+)?)?$/;
/** Other options take a value, run no file, or keep Python from loading our sitecustomize. */
const HARMLESS_OPTIONS = /^-[uBObqs]+$/;

/** Returns undefined unless the command is `python3 [OPTIONS] FILE [ARGUMENTS]`. */
export function pythonCommand([python = "", ...words]: string[]):
  | { python: string; options: string[]; script: string }
  | undefined {
  const place = words.findIndex((word) => !HARMLESS_OPTIONS.test(word));
  const script = words[place];
  if (!PYTHON.test(basename(python)) || !script || script.startsWith("-")) return undefined;
  return { python, options: words.slice(0, place), script };
}
