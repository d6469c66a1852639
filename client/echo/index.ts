// Loads local echo when the link turns out to be slow, and notes what it must know of the time before.
import type { Terminal } from "@xterm/xterm";
import { ECHO_MARK } from "../../server/protocol.ts";
import { config } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import type { History, LocalEcho } from "./local-echo.ts";

export function echoOnSlowLink(session: Session, terminal: Terminal): void {
  let echo: LocalEcho | undefined;
  let history: History = {};
  session.onDisconnect(() => (history = { typed: history.typed }));
  session.watch("starts", () => (history.started = true));
  terminal.parser.registerOscHandler(ECHO_MARK, (mark) => {
    history.mark = mark;
    return true;
  });
  session.beforeSending((keys) => {
    history.typed = true;
    return echo?.typed(keys);
  });

  async function load(): Promise<void> {
    const script: typeof import("./local-echo.ts") = await import(config.localEcho);
    echo ??= new script.LocalEcho(session, terminal, history);
  }
  // If the script fails to load, typing shows with its echo, and the next connection tries again.
  session.watch("slowLink", (slow) => slow && load().catch(() => {}));
}
