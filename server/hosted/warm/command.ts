// Recognises the commands that can start warm.
import { basename } from "node:path";

const PYTHON = /^python(?:3(?:\.\d+)?)?$/;
/** Other options take a value, run no file, or keep Python from loading our sitecustomize. */
const HARMLESS_OPTIONS = /^-[uBObqs]+$/;

export function isPython([program = ""]: string[]): boolean {
  return PYTHON.test(basename(program));
}

/** Returns the place of FILE in `python3 [OPTIONS] FILE [ARGUMENTS]`, or undefined for any other command. */
export function scriptPlace(command: string[]): number | undefined {
  const place = command.findIndex((word, index) => index > 0 && !HARMLESS_OPTIONS.test(word));
  return isPython(command) && command[place]?.startsWith("-") === false ? place : undefined;
}

/** Tells whether the command is one that can start warm. */
export function pythonCommand(command: string[]): boolean {
  return scriptPlace(command) !== undefined;
}
