// One socket.io connection: checks and counts what it sends, and carries a session's events to it.
import type { Socket } from "socket.io";
import { LIMITS } from "../config/limits.ts";
import type { Peer, ServerEvents } from "../protocol.ts";
import type { Session } from "../sessions/session.ts";
import type { AddressLimits } from "./address-limits.ts";
import { costOf, deliver, type Message } from "./messages.ts";
import type { Metrics } from "./metrics.ts";
import { TokenBucket } from "./token-bucket.ts";

/** Flow control keeps an honest client well below this. One that acknowledges without reading is cut off. */
const MOST_UNSENT = 8 * LIMITS.unacknowledgedOutput;
/** An event other than output counts as this many characters. */
const EVENT_SIZE = 200;
const NOTICE_MS = 2000;

/** What all of a server's connections share. */
export interface PeerParts {
  addressLimits: AddressLimits;
  metrics: Metrics | undefined;
  hasGame: (id: string) => boolean;
}

export class SocketPeer implements Peer {
  /** A watcher has no session, and its messages are only counted. */
  session: Session | undefined;
  onClose: (() => void) | undefined;
  private readonly keystrokes = new TokenBucket(LIMITS.keystrokes.perSecond, LIMITS.keystrokes.burst);
  private refused = 0;
  private noticedAt = 0;
  private unsent = 0;
  /** How many `exit` and `withdrawn` events the page has yet to confirm. */
  private unconfirmed = 0;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly confirms: boolean,
    private readonly parts: PeerParts,
  ) {
    socket.onAny((event: unknown, payload: unknown, callback: unknown) => {
      const answer: Message["answer"] = (result) => {
        if (typeof result === "boolean" || this.hasRoomFor(result.length))
          (callback as Message["answer"])?.(result);
      };
      this.receive({ event, payload, answer: typeof callback === "function" ? answer : undefined });
    });
    // engine.io flushes its queue only when the network has taken what it flushed before.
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
    if (!this.hasRoomFor(typeof payload[0] === "string" ? payload[0].length : EVENT_SIZE)) return;
    if (this.confirms && (event === "exit" || event === "withdrawn")) {
      this.unconfirmed++;
      this.socket.emit<string>(event, ...payload, () => this.unconfirmed--);
    } else this.socket.emit<string>(event, ...payload);
  }

  close(reason: string): void {
    this.emit("closed", { text: reason });
    this.socket.disconnect(true);
  }

  /** Counts what is about to be sent, and cuts off a client that is not reading. */
  private hasRoomFor(size: number): boolean {
    const { conn } = this.socket;
    this.unsent += size;
    if (this.unsent <= MOST_UNSENT) return true;
    if (conn.readyState === "open") {
      this.parts.metrics?.refused("output");
      conn.close(true);
    }
    return false;
  }

  private receive(message: Message): void {
    const { session, parts } = this;
    const cost = costOf(message, session);
    if (!this.keystrokes.spend(cost) || !parts.addressLimits.mayType(this.address, cost)) {
      this.refuse("keystrokes", "That was too much typing at once, and some of it was dropped.");
    } else if (session?.peer === this && !this.isStale(message)) {
      if (deliver(message, session, parts.hasGame)) return;
      this.refuse("payload", "The server did not understand a message from this page.");
    }
    message.answer?.(false);
  }

  /** Keys that crossed an `exit` or a `withdrawn` on the network were meant for a question that is gone. */
  private isStale({ event }: Message): boolean {
    return this.unconfirmed > 0 && (event === "input" || event === "paste");
  }

  private refuse(reason: "keystrokes" | "payload", text: string): void {
    this.parts.metrics?.refused(reason);
    if (++this.refused > LIMITS.refusedMessages)
      return this.close("This page sent too many messages that were refused.");
    if (Date.now() - this.noticedAt < NOTICE_MS) return;
    this.noticedAt = Date.now();
    this.emit("notice", { text });
  }
}
