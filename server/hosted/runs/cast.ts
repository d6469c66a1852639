// A recording is an asciicast of version 2: a line of JSON for the header, and then one for each event.
import { z } from "zod";
import { LIMITS } from "../../config/limits.ts";
import { OperatorError } from "../../config/operator-error.ts";
import type { Size } from "../../protocol.ts";
import { readJson } from "../../store/json.ts";

/** The labels of the markers that Termcade writes. A player shows them as dots on its time line. */
export const MARKS = {
  /** Something was typed and not shown, and so it was left out. */
  hidden: "hidden typing",
  /** The run went on, but the recording had reached its limit. */
  cut: "recording stopped",
  /** The exit code follows. */
  exit: "exit ",
};

const { maxCols, maxRows } = LIMITS.terminal;

const headerShape = z.object({
  version: z.literal(2),
  width: z.int().min(1).max(maxCols),
  height: z.int().min(1).max(maxRows),
  timestamp: z.number().optional(),
  title: z.string().optional(),
  env: z.record(z.string(), z.string().nullable()).optional(),
  /** This is what a replay needs. Other tools ignore it. */
  termcade: z
    .object({
      program: z.string(),
      /** The seed of Python's `random`, in hexadecimal. */
      seed: z
        .string()
        .regex(/^[\da-f]{1,64}$/)
        .optional(),
      /** Python's PYTHONHASHSEED, which decides the order of a set. */
      hashSeed: z
        .string()
        .regex(/^\d{1,10}$/)
        .optional(),
    })
    .optional(),
});

/** An event has its time in seconds, a kind, and text. The kinds are `o`utput, `i`nput, `r`esize and `m`arker. */
const eventShape = z.tuple([z.number(), z.string(), z.string()]);

export type CastHeader = z.infer<typeof headerShape>;
export type CastEvent = z.infer<typeof eventShape>;
export type Seeds = Omit<NonNullable<CastHeader["termcade"]>, "program">;

export interface Cast {
  header: CastHeader;
  events: CastEvent[];
}

/** Throws an `OperatorError` that says what is wrong. */
export function parseCast(text: string): Cast {
  const [first = "", ...lines] = text.trimEnd().split("\n");
  const header = readJson(first, headerShape);
  if (!header)
    throw new OperatorError("it is not an asciicast of version 2, such as /owner gives for download.");
  const events = lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    const event = readJson(line, eventShape);
    if (!event) throw new OperatorError(`line ${index + 2} is damaged.`);
    return [event];
  });
  return { header, events };
}

/** Reads the text of a resize, such as `80x24`. Returns undefined if no terminal can have that size. */
export function sizeOf(text: string): Size | undefined {
  const [width, height] = text.split("x").map(Number);
  const { data } = headerShape.safeParse({ version: 2, width, height });
  return data && { cols: data.width, rows: data.height };
}

/** Returns undefined unless the recording goes as far as the program's own end. */
export function exitCodeOf({ events }: Cast): number | undefined {
  const exit = events.findLast(([, kind, label]) => kind === "m" && label.startsWith(MARKS.exit));
  return exit && Number(exit[2].slice(MARKS.exit.length));
}
