// Finds out why a run ended badly, from its last output.
import { constants } from "node:os";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { RUN_LIMITS } from "./limits.ts";
import type { CrashRow } from "./tables.ts";

export type Crash = Pick<CrashRow, "name" | "place" | "error" | "details">;

/** How a run ended. `reason` completes the sentence "The program was ended because". */
interface Exit {
  code: number;
  excess: { reason: string } | undefined;
}

const TAIL = 4 * RUN_LIMITS.detailCharacters;
const LAST_LINES = 20;
const LONGEST_LINE = 300;
/** A shorter answer, such as `y` or `12`, is hidden only at the end of a line, where its echo stands. */
const SHORTEST_WORD = 3;
const HIDDEN = "…";

const NEW_ROW = /\x1b\[[\d;]*[Hfd]|\x1b\[\?1049l/g;
const FIRST_COLUMN = /\x1b\[[01]?G/g;
const OTHER_SEQUENCE = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()].|\x1b[=>c]/g;
const PYTHON_FRAME = /^ {2}File "(.+)", line (\d+)/;
const PYTHON_START = "Traceback (most recent call last):";
const PYTHON_CHAIN = /^(?:During handling of the above exception|The above exception was the direct cause)/;
const LIBRARY = /^<|\/(?:lib\/python[\d.]+|site-packages|dist-packages|_termcade|node_modules)\//;
/** This is how Node, Java and Rich begin the line of an error. */
const ERROR_LINE = /^(?:Exception in thread "[^"]*" )?([\w.]*(?:Error|Exception))\b/;
const SOURCE_PLACE = /([^\s():]+\.(?:py|[cm]?js|ts|java|c|cpp|rb|go|rs|sh|lua|php|pl)):(?: line )?(\d+)/g;
const SIGNALS: Record<string, string> = {
  SIGSEGV: "Segmentation fault",
  SIGABRT: "Aborted",
  SIGFPE: "Arithmetic error",
  SIGBUS: "Bus error",
  SIGILL: "Illegal instruction",
};

/** Remembers the end of a run's output. It also remembers the latest answers, so that a crash can be kept without them. */
export class CrashWatch {
  private tail = "";
  private readonly answers: { text: string; shown: boolean }[] = [];

  get wasTypedTo(): boolean {
    return this.answers.length > 0;
  }

  printed(text: string): void {
    this.tail = (text.length < TAIL ? this.tail + text : text).slice(-TAIL);
  }

  typed(keys: string, shown: boolean): void {
    const [first = "", ...later] = keys.slice(-TAIL).split(/[\r\n]/);
    // The first keys continue the latest answer, which counts as shown only if all of it was.
    const open = this.answers.pop() ?? { text: "", shown };
    this.answers.push(
      { text: (open.text + first).slice(-TAIL), shown: shown && (open.shown || !open.text) },
      ...later.map((text) => ({ text, shown })),
    );
    this.answers.splice(0, this.answers.length - LAST_LINES);
  }

  /** Returns undefined if the run ended well. Paths in the result are given from the run's `folder`. */
  crashOf({ code, excess }: Exit, folder: string): Crash | undefined {
    if (code === 0 && !excess) return undefined;
    const answers = this.answers.map(({ text, shown }) => ({ text: plainLine(text).trim(), shown }));
    let output = plainText(this.tail).replaceAll(`${folder}/`, "");
    for (const { text, shown } of answers)
      if (!shown && text.length >= SHORTEST_WORD) output = output.replaceAll(text, HIDDEN);
    const lines = output.trimEnd().split("\n");
    const last = lines.slice(-LAST_LINES);
    const details = last
      .map((line) => answers.reduce((rest, { text }) => without(text, rest), line))
      .join("\n");
    const name = excess ? `Ended because ${excess.reason}` : endingOf(code);
    const found = excess || code > 128 ? undefined : (pythonCrash(lines) ?? otherCrash(last, details));
    return bounded(found ?? { name, error: name, place: "", details });
  }
}

/** Describes an error that a game threw inside the server. */
export function crashOfError(error: unknown): Crash {
  if (!(error instanceof Error))
    return bounded({ name: "Error", error: String(error), place: "", details: "" });
  const details = error.stack ?? "";
  const place = basename(placeIn(details));
  return bounded({ name: error.name, error: `${error.name}: ${error.message}`, place, details });
}

/** Says what an exit code means. */
function endingOf(code: number): string {
  const signal = signalOf(code);
  return signal ? `${SIGNALS[signal] ?? "Killed"} (${signal})` : `Exit code ${code}`;
}

/** Gives the signal behind an exit code, if it is one that a fault in the program itself causes. */
export function crashOf(code: number): { signal: string; name: string } | undefined {
  const signal = signalOf(code);
  return signal && signal in SIGNALS ? { signal, name: endingOf(code) } : undefined;
}

function signalOf(code: number): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
}

function pythonCrash(lines: string[]): Crash | undefined {
  const lastFrame = lines.findLastIndex((line) => PYTHON_FRAME.test(line));
  const end = lines.findIndex((line, at) => at > lastFrame && /^\S/.test(line));
  // A traceback that is far from the end was printed by a program that went on.
  if (lastFrame === -1 || end === -1 || lines.length - end > LAST_LINES) return undefined;
  const error = lines[end] ?? "";
  const start = startOfTraceback(lines, lastFrame);
  const frames = lines.slice(start, end).flatMap((line) => {
    const [, file, number] = PYTHON_FRAME.exec(line) ?? [];
    return file ? `${file}:${number}` : [];
  });
  const place = frames.findLast((frame) => !LIBRARY.test(frame)) ?? frames.at(-1) ?? "";
  // The traceback may begin on the line of a prompt, after the visitor's typing.
  const details = lines
    .slice(start)
    .join("\n")
    .replace(/^.*(?=Traceback \(most)/, "");
  return { name: error.split(":")[0] ?? "", error, place, details };
}

/** A syntax error has no first line of its own, and one error may have led to another. */
function startOfTraceback(lines: string[], frame: number): number {
  const above = lines.findLastIndex((line, at) => at < frame && !line.startsWith(" "));
  if (!lines[above]?.endsWith(PYTHON_START)) return above + 1;
  const earlier = lines.findLastIndex((line, at) => at < above && PYTHON_FRAME.test(line));
  return earlier !== -1 && PYTHON_CHAIN.test(lines[above - 2] ?? "")
    ? startOfTraceback(lines, earlier)
    : above;
}

function otherCrash(lines: string[], details: string): Crash | undefined {
  const error = lines.findLast((line) => ERROR_LINE.test(line));
  const name = error && ERROR_LINE.exec(error)?.[1];
  return name ? { name, error, place: placeIn(lines.join("\n")), details } : undefined;
}

/** Returns the first place that a stack trace names outside any library. */
function placeIn(trace: string): string {
  const own = trace.split("\n").filter((line) => !/\bat java\.base\//.test(line));
  const places = own.flatMap((line) => [...line.slice(0, LONGEST_LINE).matchAll(SOURCE_PLACE)]);
  const [, file, line] = places.find(([place]) => !LIBRARY.test(`/${place}`)) ?? [];
  return file ? `${file.replace(/^\/\//, "")}:${line}` : "";
}

function without(answer: string, line: string): string {
  if (answer.length >= SHORTEST_WORD) return line.replaceAll(answer, HIDDEN);
  return answer && line.endsWith(answer) ? line.slice(0, -answer.length) + HIDDEN : line;
}

function plainText(output: string): string {
  return output
    .replace(NEW_ROW, "\n")
    .replace(FIRST_COLUMN, "\r")
    .replace(OTHER_SEQUENCE, "")
    .split("\n")
    .map(plainLine)
    .join("\n");
}

/** Gives what is left of a line after its carriage returns and backspaces. */
function plainLine(line: string): string {
  const kept: string[] = [];
  for (const character of stripVTControlCharacters(line).trimEnd().split("\r").at(-1) ?? "") {
    if (character === "\b" || character === "\x7f") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

/** Shortens a crash, and takes out the characters that a database or a terminal would not take as plain text. */
function bounded({ name, place, error, details }: Crash): Crash {
  const clean = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "");
  const oneLine = (text: string): string => clean(text.slice(0, LONGEST_LINE)).replace(/\s+/g, " ").trim();
  const lines = details
    .split("\n")
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return {
    name: oneLine(name),
    place: oneLine(place),
    error: oneLine(error),
    details: clean(lines.join("\n").slice(-RUN_LIMITS.detailCharacters)).replace(/^\n+/, ""),
  };
}
