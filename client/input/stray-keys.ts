// Keeps keys that were meant for one question from answering the next: the second of a double Enter, and the rest of
// a line whose question was withdrawn.
import type { Click, PromptHints } from "../../server/protocol.ts";
import { sendClick, sendKeys, store } from "../session/index.ts";
import { terminal } from "../terminal/terminal.ts";
import { REPEAT_MS } from "./shield.ts";

/** After a pause this long, the visitor has seen that the question is gone. */
const PAUSE_MS = 1000;
/** The text field erases a game's line before it sends its own. */
const BARE_ENTER = /^\x15?\r$/;
/** Enter, Ctrl-C, Ctrl-D and Ctrl-U each end a line. */
const ENDS_LINE = /[\r\x03\x04\x15]$/;
/** These are the terminal's own replies to a program's queries, which nobody typed. */
const REPORT = /^\x1b(?:\[[?>]?[\d;]*(?:\$y|[IORcnt])$|[P\]].)/;
/** A prompt whose only button is one of these comes before a round, so Enter there wipes no result. */
const BEGINS = /^(?:Start|Play as .*|Skip)$/;
/** For this long after a key, Enter belongs to the answer that was being typed, though the program has ended. */
const ANSWER_MS = 5000;

/** A line has been begun, and has not been ended. */
let midLine = false;
/** Until then, keys belong to the answer that is being typed, even if the program ends. */
let answeringUntil = 0;
/** `endedText` is false for an Enter on an empty line. */
let lastEnter = { at: -Infinity, endedText: false };
/** These Enters look like repeats. They were type-ahead after all if more keys follow at once. */
let held = "";
/** At the present prompt, Enter begins a round. */
let enterBegins = false;
/** The last key of a game that reads single keys was sent at this time. No such key is stray. */
let liveKeyAt = -Infinity;
/** Until then, the player may still be steering in a round that has ended. */
let steeringUntil = 0;
/** Until then, typing belongs to a withdrawn question. */
let dropUntil = 0;

export function watchForStrayKeys(): void {
  store.watch("prompt", prompted);
  for (const key of ["starts", "program", "link"] as const) store.watch(key, () => (held = ""));
  store.watch("withdrawals", () => {
    if (store.state.prompt.live) steeringUntil = liveKeyAt + PAUSE_MS;
    else if (midLine) dropUntil = performance.now() + PAUSE_MS;
    held = "";
  });
  // A phone's line stays in the text field until it is sent.
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) isRestOfLine(target.value !== "");
  });
}

/** Returns false if the keys could not be sent. Dropped ones count as sent, and a `tapped` button's are never stray. */
export function type(keys: string, tapped = false): boolean {
  const { link, program, prompt } = store.state;
  if (link !== "connected" || REPORT.test(keys)) return sendKeys(keys);
  const bare = !midLine && BARE_ENTER.test(keys);
  const now = performance.now();
  if (prompt.live) {
    liveKeyAt = now;
    return sendKeys(keys);
  }
  const late = now < steeringUntil || (program === "exited" && now < answeringUntil);
  if ((isRestOfLine(!ENDS_LINE.test(keys)) || late) && !tapped && keys !== "\x03") return true;
  const soon = now - lastEnter.at < REPEAT_MS;
  if (bare && soon && !tapped && (program === "exited" || mayWipeResult())) {
    if (program !== "exited") held += keys;
    return true;
  }
  const typedAhead = soon && !tapped && keys !== "\x03" ? held : "";
  held = "";
  if (!sendKeys(typedAhead + keys)) return false;
  if (keys.endsWith("\r")) {
    lastEnter = { at: now, endedText: !bare };
    enterBegins = false;
  }
  return true;
}

/** A click on the screen takes the place of whatever was being typed. Returns false if it was not sent. */
export function click(target: Click): boolean {
  midLine = false;
  held = "";
  return sendClick(target);
}

/** An Enter that follows a bare Enter is no repeat: the visitor is paging, or holds the key down. */
function mayWipeResult(): boolean {
  return lastEnter.endedText && !enterBegins && terminal.buffer.active.type === "normal";
}

/** Notes some typing, and says whether it goes on with a line whose question was withdrawn. */
function isRestOfLine(lineGoesOn: boolean): boolean {
  const now = performance.now();
  const rest = now < dropUntil;
  midLine = lineGoesOn;
  answeringUntil = lineGoesOn && !store.state.prompt.keys ? now + ANSWER_MS : 0;
  dropUntil = rest && lineGoesOn ? now + PAUSE_MS : 0;
  return rest;
}

function prompted({ choices, live }: PromptHints): void {
  if (live) held = "";
  else liveKeyAt = -Infinity;
  enterBegins = choices.length === 1 && BEGINS.test(choices[0]?.label ?? "");
  if (!enterBegins || !held) return;
  sendKeys("\r");
  held = "";
  enterBegins = false;
}
