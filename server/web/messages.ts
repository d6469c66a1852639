// What each message from a page costs, and what it does to the session.
import { LIMITS } from "../config/limits.ts";
import { schedule } from "../runtime/scheduler.ts";
import type { Session } from "../sessions/session.ts";
import { clickSchema, placeSchema, preferencesSchema, shareSchema, sizeSchema } from "./payloads.ts";

const COST = LIMITS.keystrokeCost;

export interface Message {
  event: unknown;
  payload: unknown;
  /** The callback that came with it, if any. */
  answer: ((result: boolean | string) => void) | undefined;
}

/** Returns how many keystrokes the message counts as. */
export function costOf({ event, payload }: Message, session: Session | undefined): number {
  if (event === "paste" && session?.pacesPastes) return COST.pacedPiece;
  if ((event === "input" || event === "paste") && typeof payload === "string") {
    const lines = payload.match(/\r\n?|[\n\x03\x04]/g)?.length ?? 0;
    return Math.max(1, payload.length) + lines * (COST.line - 1);
  }
  if (event === "restart" || event === "open" || event === "download") return COST.restart;
  if (event === "click") return COST.line + COST.redraw;
  return event === "share" ? COST.share : COST.redraw;
}

/** Hands a message to its session. Returns false if the protocol has no such message. */
export function deliver(
  { event, payload, answer }: Message,
  session: Session,
  hasGame: (id: string) => boolean,
): boolean {
  switch (event) {
    case "input":
      if (typeof payload !== "string") return false;
      answer?.(true);
      if (payload) session.input(payload);
      return true;
    case "paste":
      if (typeof payload !== "string" || !answer) return false;
      void session.paste(payload).then((accepted) => schedule(() => answer(accepted)));
      return true;
    case "click": {
      const { data } = clickSchema.safeParse(payload);
      if (!data) return false;
      answer?.(true);
      session.click(data);
      return true;
    }
    case "download":
      if (typeof payload !== "string" || !answer) return false;
      void session.download(payload).then((content) => answer(content?.toString("base64") ?? false));
      return true;
    case "restart":
      session.restart();
      return true;
    case "open": {
      const { data } = placeSchema.safeParse(payload);
      if (!data || (data.game && !hasGame(data.game))) return false;
      session.open(data);
      return true;
    }
    case "resize":
    case "preferences": {
      const { data } = (event === "resize" ? sizeSchema : preferencesSchema).safeParse(payload);
      if (data) session.resize(data);
      return data !== undefined;
    }
    case "share": {
      const { data } = shareSchema.safeParse(payload);
      if (!data) return false;
      if (!data.on) session.watchingLink.stop();
      else if (data.key) session.watchingLink.resume(data.key);
      else session.watchingLink.start();
      return true;
    }
    default:
      return false;
  }
}
