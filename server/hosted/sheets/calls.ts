// Answers the calls that one program's runs make: it applies their limits, and turns a fault into an error of Google's.
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import type { Log } from "../../runtime/log.ts";
import { Outage } from "../../runtime/outage.ts";
import { readJson } from "../../store/json.ts";
import { KB, MB } from "../limits.ts";
import { jsonPieces } from "./api/reply.ts";
import { answer } from "./api/routes.ts";
import { withBlanks } from "./blanks.ts";
import { ApiError, count, type Reply, Unsupported } from "./errors.ts";
import { SHEET_LIMITS } from "./limits.ts";
import { type Sheets, Unconfirmed } from "./sheets.ts";
import type { SheetUse } from "./source.ts";

const requestShape = z.object({ method: z.string(), url: z.string(), body: z.string().nullish() });

const TOO_LARGE = `Request payload size exceeds the limit of ${SHEET_LIMITS.requestCharacters / MB} MB.`;
const TOO_MANY = `Quota exceeded: a player can make ${count(SHEET_LIMITS.callsPerMinute)} calls a minute.`;
const DOWN = "The service is currently unavailable: the database is not answering. Nothing was changed.";
const IN_DOUBT =
  "The service is currently unavailable: the database went down, and may have stored this change.";
/** A program may swallow its errors, so the log names the first few things that it asked for in vain. */
const LOGGED_REFUSALS = 20;
const PIECE_CHARACTERS = 64 * KB;

/** The run that makes a call. */
export interface Caller {
  player: string;
  /** What its code says about the sheets that it expects. */
  use: () => SheetUse;
  /** Resolves once its project's starting files are stored. */
  ready: () => Promise<void>;
}

export class SheetCalls {
  private readonly rate = new RateLimiterMemory({ points: SHEET_LIMITS.callsPerMinute, duration: 60 });
  private readonly logged = new Set<string>();

  constructor(
    private readonly sheets: Sheets,
    private readonly log: Log,
  ) {}

  /** Gives the reply in pieces: its HTTP status, a space, its JSON and a newline. `line` is undefined if it was too long. */
  async *answer(line: string | undefined, caller: Caller): AsyncGenerator<string> {
    const { status, body } = await this.reply(line, caller).catch(
      (error: unknown) => this.refusal(error).reply,
    );
    // Short pieces are sent together.
    let text = `${status} `;
    for await (const piece of body ? jsonPieces(body) : []) {
      text += piece;
      if (text.length < PIECE_CHARACTERS) continue;
      yield text;
      text = "";
    }
    yield `${text}\n`;
  }

  private async reply(line: string | undefined, { player, use, ready }: Caller): Promise<Reply> {
    await this.rate.consume(player).catch(() => {
      throw new ApiError(TOO_MANY, 429);
    });
    if (line === undefined) throw new ApiError(TOO_LARGE);
    const request = readJson(line, requestShape);
    if (!request) throw new ApiError("Send one line of JSON, with a method, a url and a body.");
    await ready();
    return withBlanks(this.sheets, use, this.log, () => answer(this.sheets, request));
  }

  private refusal(error: unknown): ApiError {
    const { program } = this.sheets;
    if (error instanceof Unsupported || error instanceof OperatorError) this.warnOnce(error.message);
    if (error instanceof ApiError) return error;
    if (error instanceof OperatorError) return new ApiError(error.message);
    if (error instanceof Outage) return new ApiError(error instanceof Unconfirmed ? IN_DOUBT : DOWN, 503);
    this.log.error({ err: error, program }, "A program's call to its sheets failed");
    return new ApiError("Internal error encountered.", 500);
  }

  private warnOnce(message: string): void {
    if (this.logged.size >= LOGGED_REFUSALS || this.logged.has(message)) return;
    this.logged.add(message);
    this.log.warn({ program: this.sheets.program }, message);
  }
}
