// A line reader with no server around it.
import { schedule } from "../../server/runtime/scheduler.ts";
import { LineReader } from "../../server/terminal/line-reader.ts";
import { Screen } from "../../server/terminal/screen.ts";

/** Resolves once the turns that are waiting now have been taken. */
export function turnsTaken() {
  return new Promise((resolve) => schedule(() => schedule(resolve)));
}

export function readerShowing(blocks, viewport = {}) {
  const terminal = { output: "" };
  const outlet = {
    write: (text) => (terminal.output += text),
    hint() {},
    fail(error) {
      throw error;
    },
  };
  const reader = new LineReader(outlet, { cols: 80, rows: 24, ...viewport });
  const screen = new Screen();
  screen.show(() => blocks);
  const read = async (label) =>
    (await reader.read({ screen, prompt: { label } }, new AbortController().signal)).line ?? "^C";
  return Object.assign(terminal, { reader, read });
}
