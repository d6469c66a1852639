// Gives the server's output to the terminal. Parsing and drawing a flood take longer than sending it, so a flood is
// gathered, shortened to what can be seen at its end, and drawn a few times a second.
import { withoutUnseen } from "../../server/terminal/unseen.ts";
import { onReset, onSequence, terminal } from "./terminal.ts";

/** More than this in so short a time is a flood. An animation that anybody could follow has far less. */
const FLOOD = { characters: 256 * 1024, withinMs: 200 };
/** A flood is drawn this often, and once it has paused for this long. */
const DRAW_MS = 250;
const PAUSE_MS = 30;
/** What has been gathered is shortened at this size, which is several times what the scrollback holds. */
const MOST_GATHERED = 1024 * 1024;
/** The page can take keys between two pieces of this size. */
const PIECE = 256 * 1024;

let recent = { since: 0, characters: 0 };
let gathered = "";
let drawTimer: number | undefined;
let pauseTimer: number | undefined;
/** This counts the writes that the terminal has not yet parsed. */
let unparsed = 0;
/** xterm.js has no way to ask, so this is true from any setting of a scrolling region until a reset. */
let mayHaveRegion = false;

onSequence({ final: "r" }, () => (mayHaveRegion = true));
onReset(() => (mayHaveRegion = false));

/** `taken` is called when the page is ready for more. */
export function writeOutput(text: string, taken?: () => void): void {
  const now = performance.now();
  if (now - recent.since > FLOOD.withinMs) recent = { since: now, characters: 0 };
  recent.characters += text.length;
  if (drawTimer === undefined && recent.characters < FLOOD.characters) return write(text, taken);
  gathered += text;
  drawTimer ??= setTimeout(writeGathered, DRAW_MS);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(writeGathered, PAUSE_MS);
  // While the terminal is behind, the server must wait.
  if (unparsed > 0) return terminal.write("", taken);
  if (gathered.length > MOST_GATHERED) {
    shorten();
    if (gathered.length > MOST_GATHERED / 2) writeGathered();
  }
  taken?.();
}

/** Calls `act` once the output that has arrived is drawn. An empty write takes a place in xterm.js's queue. */
export function afterOutput(act: () => void): void {
  writeGathered();
  write("", act);
}

/** The terminal's modes are known only when it has parsed all that came before. */
function shorten(): void {
  const { modes, options } = terminal;
  if (unparsed > 0 || mayHaveRegion || modes.insertMode || modes.originMode) return;
  gathered = withoutUnseen(gathered, terminal, options.scrollback ?? 0);
}

function writeGathered(): void {
  clearTimeout(drawTimer);
  drawTimer = undefined;
  shorten();
  for (let at = 0; at < gathered.length; at += PIECE) write(gathered.slice(at, at + PIECE));
  gathered = "";
}

function write(text: string, parsed?: () => void): void {
  unparsed++;
  terminal.write(text, () => {
    unparsed--;
    parsed?.();
  });
}
