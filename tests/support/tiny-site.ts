// A real server round a program that the test writes itself.
import { onTestFinished } from "vitest";
import { readSettings } from "../../server/config/settings.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { createLog } from "../../server/runtime/log.ts";
import { startServer } from "../../server/web/server.ts";
import { TestClock } from "./clock.ts";

/** The program echoes and notes its input. `changes(port)` gives the methods in which it differs. */
export async function tinySite(changes = (_port) => ({}), mode = "arcade", env = {}) {
  const server = { logs: [], clock: new TestClock(), bus: new Bus(), ports: [], received: "", url: "" };
  const launch = (_, port) => {
    server.ports.push(port);
    return {
      keepMs: 1000,
      start: () => port.write("ready "),
      input(keys) {
        server.received += keys;
        port.write(keys.replaceAll("\r", "|"));
      },
      resize() {},
      redraw: async () => port.write("again "),
      snapshot: async () => ({ cols: 80, rows: 24, text: "watched" }),
      setPaused() {},
      stop: async () => {},
      ...changes(port),
    };
  };
  const style = {
    name: "Tiny",
    description: "",
    navigation: {},
    command: "tiny",
    terminal: { mode },
  };
  const running = await startServer(
    {
      launch,
      clock: server.clock,
      catalogue: new Catalogue([]),
      hasLobby: true,
      styles: { main: () => style, ofProgram() {}, file() {} },
      async close() {},
    },
    readSettings({ PORT: "0", HOST: "127.0.0.1", ...env }, 100),
    server.bus,
    createLog({ write: (line) => server.logs.push(line) }),
  );
  onTestFinished(() => running.stop());
  return Object.assign(server, running, { url: `http://127.0.0.1:${running.port}` });
}

/** Serves that program with these settings. It has no database, and so starts much sooner than the arcade. */
export function tinySiteWith(env, changes) {
  return tinySite(changes, "arcade", env);
}
