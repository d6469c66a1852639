// What a program may ask of its leaderboard, and the answers.

import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import { LIMITS } from "../../config/limits.ts";
import type { Board } from "../../games/api/leaderboard.ts";
import { NOT_PUBLIC, namePrompt } from "../../games/api/names.ts";
import { within } from "../../runtime/clock.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { scoreJson } from "../../runtime/standing.ts";
import { idOf } from "../../runtime/tokens.ts";
import { readJson } from "../../store/json.ts";
import type { Store } from "../../store/store.ts";
import { Complaint } from "../../terminal/prompts.ts";
import type { HostingParts, LaunchRequest } from "../launch.ts";
import { SCORE_LIMITS } from "../limits.ts";
import { LARGEST_SCORE, rounded } from "./board.ts";

const requestShape = z.union([
  z.strictObject({ record: z.strictObject({ name: z.string(), score: z.number() }) }),
  z.strictObject({ top: z.number() }),
]);

const USAGE = 'Send one short line: {"record": {"name": "Ada", "score": 12}} or {"top": 10}.';
const WAITING = "Your score is waiting: the database is not answering. It will be written when it returns.";

export class ScoreRequests {
  private readonly records = new RateLimiterMemory({ points: SCORE_LIMITS.recordsPerMinute, duration: 60 });
  private readonly reads = new RateLimiterMemory({ points: SCORE_LIMITS.readsPerMinute, duration: 60 });
  /** Anyone can be a new player at will, so an address has the limit that it has on rounds. */
  private readonly fromAddress = new RateLimiterMemory({
    points: LIMITS.newRounds.perAddress,
    duration: LIMITS.newRounds.windowMs / 1000,
  });

  constructor(
    private readonly board: Board,
    private readonly store: Store,
    private readonly parts: HostingParts,
  ) {}

  /** The player is the run's own, whatever the line says. */
  async answer(line: string | undefined, from: LaunchRequest): Promise<object> {
    const request = line === undefined ? undefined : readJson(line, requestShape);
    if (!request) return refusal("request", USAGE);
    try {
      return await ("top" in request ? this.top(request.top, from) : this.record(request.record, from));
    } catch (error) {
      this.parts.log.error({ err: error, program: this.board.id }, "A program's request for scores failed");
      return refusal("unavailable", "Something went wrong in the server.");
    }
  }

  private async top(count: number, { session }: LaunchRequest): Promise<object> {
    if (!Number.isInteger(count) || count < 1 || count > SCORE_LIMITS.top)
      return refusal("request", `The count must be a whole number from 1 to ${SCORE_LIMITS.top}.`);
    if (!(await allows(this.reads, session.player)))
      return refusal("limit", `The board can be read ${SCORE_LIMITS.readsPerMinute} times a minute.`);
    const standing = await unlessOutage(this.store.boards.standing(this.board.id, count));
    if (standing) return { scores: standing.entries.map(scoreJson) };
    return refusal("unavailable", "The database is not answering, so the board cannot be shown now.");
  }

  private async record(
    given: { name: string; score: number },
    { session, port }: LaunchRequest,
  ): Promise<object> {
    if (Math.abs(given.score) > LARGEST_SCORE)
      return refusal("request", "The score must be from -10**12 to 10**12.");
    if (!(await allows(this.records, session.player)) || !(await allows(this.fromAddress, session.address)))
      return refusal("limit", "Too many scores were recorded in a short time. This one was not.");
    const typed = given.name.trim().replace(/ +/g, " ").normalize();
    const name = namePrompt("").parse(typed.toLowerCase(), typed);
    if (name instanceof Complaint) return refusal("name", name.text);
    if (this.store.bans.has(name)) return refusal("name", NOT_PUBLIC);

    const { board, store } = this;
    const [player, score] = [idOf(session.player), rounded(given.score)];
    const row = { board: board.id, player, name, score, merit: board.merit(score, {}), details: "{}" };
    const recording = store.outbox.record({
      round: undefined,
      score: { ...row, recorded_at: this.parts.clock.now() },
      summary: null,
      shown: board.shown,
    });
    if (!recording) return refusal("unavailable", "The database is down and this score could not be kept.");
    const outcome = await within(SCORE_LIMITS.confirmMs, recording);
    if (outcome === "rejected" || outcome === "forgotten")
      return refusal("unavailable", "The database would not take this score.");
    if (outcome === "banned") return refusal("name", NOT_PUBLIC);
    if (outcome && store.wiped) port.notify(`Your score lasts only until ${store.wiped}.`);
    const standing = outcome && (await unlessOutage(store.boards.standing(board.id, 1, { player, name })));
    if (standing?.own) return { rank: standing.own.rank };
    if (outcome) return refusal("unavailable", "The score is recorded, but its rank cannot be read now.");
    port.notify(WAITING);
    void recording.then((late) =>
      port.notify(
        late === "recorded" || late === "personal-record"
          ? "Score recorded."
          : "Sorry: the database would not take your score.",
      ),
    );
    return refusal("waiting", WAITING);
  }
}

function refusal(error: "name" | "request" | "limit" | "waiting" | "unavailable", message: string): object {
  return { error, message };
}

function allows(limiter: RateLimiterMemory, key: string): Promise<boolean> {
  return limiter.consume(key).then(
    () => true,
    () => false,
  );
}
