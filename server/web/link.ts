// One socket.io connection: checks and counts what it sends, and carries a session's events to it.
import type { Socket } from "socket.io";
import { LIMITS } from "../config/limits.ts";
import type { ServerEvents } from "../protocol.ts";
import { newToken } from "../runtime/tokens.ts";
import type { Peer } from "../sessions/peer.ts";
import type { Session } from "../sessions/session.ts";
import type { Admission } from "./admission.ts";
import type { Metrics } from "./metrics.ts";
import { preferencesSchema, shareSchema, sizeSchema } from "./payloads.ts";
import { TokenBucket } from "./token-bucket.ts";

const COST = LIMITS.keystrokeCost;
/** Flow control keeps an honest client well below this. One that acknowledges without reading is cut off. */
const MOST_UNSENT = 8 * LIMITS.unacknowledgedOutput;
/** What an event other than output counts as, in characters. */
const EVENT_SIZE = 200;
const NOTICE_MS = 2000;

export class Link implements Peer {
  /** None for a watcher, whose messages are only counted. */
  session: Session | undefined;
  onClose: (() => void) | undefined;
  private readonly keystrokes = new TokenBucket(LIMITS.keystrokes.perSecond, LIMITS.keystrokes.burst);
  private refused = 0;
  private noticedAt = 0;
  private unsent = 0;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly admission: Admission,
    private readonly metrics: Metrics,
  ) {
    socket.onAny((event: unknown, payload: unknown) => this.receive(event, payload));
    // engine.io hands its queue on only when the network has taken the last lot.
    socket.conn.on("flush", () => {
      this.unsent = 0;
    });
    socket.on("disconnect", () => {
      // A client that leaves the namespace would otherwise keep its connection, with no session to count it by.
      socket.conn.close();
      this.session?.detach(this);
      this.onClose?.();
    });
  }

  emit<Event extends keyof ServerEvents>(event: Event, ...payload: Parameters<ServerEvents[Event]>): void {
    const { conn } = this.socket;
    this.unsent += typeof payload[0] === "string" ? payload[0].length : EVENT_SIZE;
    if (this.unsent <= MOST_UNSENT) this.socket.emit<string>(event, ...payload);
    else if (conn.readyState === "open") {
      this.metrics.refused("output");
      conn.close(true);
    }
  }

  close(reason: string): void {
    this.emit("closed", { text: reason });
    this.socket.disconnect(true);
  }

  private receive(event: unknown, payload: unknown): void {
    const cost = costOf(event, payload);
    if (!this.keystrokes.spend(cost) || !this.admission.mayType(this.address, cost)) {
      this.refuse("keystrokes", "That was too much typing at once, and some of it was dropped.");
    } else if (this.session?.peer === this && !deliver(this.session, event, payload)) {
      this.refuse("payload", "The server did not understand a message from this page.");
    }
  }

  private refuse(reason: "keystrokes" | "payload", text: string): void {
    this.metrics.refused(reason);
    if (++this.refused > LIMITS.refusedMessages)
      return this.close("This page sent too many messages that were refused.");
    if (Date.now() - this.noticedAt < NOTICE_MS) return;
    this.noticedAt = Date.now();
    this.emit("notice", { text });
  }
}

function costOf(event: unknown, payload: unknown): number {
  if (event !== "input" || typeof payload !== "string") {
    return event === "restart" ? COST.restart : event === "share" ? COST.share : COST.redraw;
  }
  const lines = payload.match(/\r\n?|[\n\x03\x04]/g)?.length ?? 0;
  return Math.max(1, payload.length) + lines * (COST.line - 1);
}

/** False if the message is not one of the protocol's. */
function deliver(session: Session, event: unknown, payload: unknown): boolean {
  switch (event) {
    case "input":
      if (typeof payload === "string") session.input(payload);
      return typeof payload === "string";
    case "restart":
      session.restart();
      return true;
    case "resize":
    case "preferences": {
      const { data } = (event === "resize" ? sizeSchema : preferencesSchema).safeParse(payload);
      if (data) session.resize(data);
      return data !== undefined;
    }
    case "share": {
      const { data } = shareSchema.safeParse(payload);
      if (data) session.share(data.on ? (data.key ?? newToken()) : undefined);
      return data !== undefined;
    }
    default:
      return false;
  }
}
