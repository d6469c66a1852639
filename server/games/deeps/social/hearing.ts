// Which events one player is shown, so that a crowded room stays readable.
import { type Block, cyan, green, grey } from "../../api/index.ts";
import type { Event } from "./events.ts";
import { partyLine } from "./party.ts";

/** How many lines may come at once, and how soon each is made up for. */
const PACES = {
  bustle: { burst: 12, everyMs: 500 },
  speech: { burst: 4, everyMs: 3000 },
  friends: { burst: 20, everyMs: 250 },
};
const STYLES = { move: grey, deed: grey, speech: cyan, personal: green, party: partyLine };
const TOO_BUSY = grey("It is too busy here to notice every coming and going.");

export class Hearing {
  /** The player's party and leader, who are heard above any crowd. */
  known: readonly string[] = [];
  ignored: readonly string[] = [];
  /** For each pace, the time by which the lines so far are made up for. */
  private readonly owedUntil = { bustle: 0, speech: 0, friends: 0 };
  private deafened = false;

  /** Undefined if the event is not shown. */
  lineFor({ kind, text }: Event, from: string, now: number): Block | undefined {
    if (this.ignored.includes(from)) return undefined;
    if (kind === "personal" || kind === "party" || this.known.includes(from))
      return this.spend("friends", now) ? STYLES[kind](text) : undefined;
    if (kind === "speech") return this.spend("speech", now) ? STYLES[kind](text) : undefined;
    // Once there has been too much, none is shown until the room has really calmed down.
    const wasDeafened = this.deafened && this.owedUntil.bustle > now;
    this.deafened = !this.spend("bustle", now) || wasDeafened;
    if (!this.deafened) return STYLES[kind](text);
    return wasDeafened ? undefined : TOO_BUSY;
  }

  private spend(pace: keyof typeof PACES, now: number): boolean {
    const { burst, everyMs } = PACES[pace];
    const until = Math.max(this.owedUntil[pace], now) + everyMs;
    if (until > now + burst * everyMs) return false;
    this.owedUntil[pace] = until;
    return true;
  }
}
