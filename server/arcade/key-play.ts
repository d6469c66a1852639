// Play by single keys and by ticks. Its time stands still while the player is away, has paused or reads the rules,
// unless the game has chosen another kind of pause.

import { LIMITS } from "../config/limits.ts";
import type { TimeOptions } from "../games/api/io.ts";
import { schedule } from "../runtime/scheduler.ts";
import { clickable } from "../terminal/clickable.ts";
import { buttonsFor, type Controls, nameOf } from "../terminal/controls.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { isPrintable, type Typeahead } from "../terminal/keys.ts";
import type { AnyPrompt } from "../terminal/prompts.ts";
import type { ArcadeSession } from "./arcade-session.ts";
import { SharedPause } from "./matches/shared-pause.ts";

/** Fifty frames a second are as many as a page shows, and a loop that asks for no time must not spin. */
const SHORTEST_WAIT_MS = 20;

const PAUSE = { label: "Pause", value: "pause" };
const COMMANDS = [
  { label: "Rules", value: "help" },
  { label: "Quit", value: "quit" },
];
const WHILE_PAUSED = [{ label: "Go on", value: "" }, ...COMMANDS];

/** Time is `held` by another player's pause, and `unstoppable` in a game that has no pause. */
type Pace = "running" | "held" | "unstoppable";

const LABELS: Record<Pace, string> = {
  running: clickable("Esc: pause, rules or quit", PAUSE.value),
  held: `Another player has paused. ${clickable("Esc: more", PAUSE.value)}`,
  unstoppable: `No pause. Type ${clickable("help", "help")} or ${clickable("quit", "quit")}`,
};

/** One call of `key` or `tick`. */
interface Wait extends TimeOptions {
  controls: Controls;
  /** Gives the time at which the wait is over. It is asked afresh after a pause. */
  deadline: (() => number) | undefined;
  /** Gets each key of the controls. It returns true if that key is the answer. */
  onKey: (name: string) => boolean;
}

export class KeyPlay {
  /** When the last tick was due, which is a little before it came. */
  private tickAt = Number.NEGATIVE_INFINITY;
  /** The last few letters, which may spell a command. */
  private letters = "";
  private shared: SharedPause | undefined;

  /** A round that was resumed is `unseen`: the player needs a look at it before its time runs. */
  constructor(
    private readonly dialogue: Dialogue,
    private readonly session: ArcadeSession,
    private unseen: boolean,
  ) {}

  async key(
    controls: Controls,
    ms: number | undefined,
    { pause }: TimeOptions = {},
  ): Promise<string | undefined> {
    let pressed: string | undefined;
    const deadline = ms === undefined ? undefined : () => this.now + waitOf(ms);
    const onKey = (name: string): boolean => {
      pressed = name;
      return true;
    };
    await this.wait({ controls, deadline, onKey, pause });
    return pressed;
  }

  async tick(controls: Controls, ms: number, { pause }: TimeOptions = {}): Promise<string[]> {
    const pressed: string[] = [];
    const deadline = (): number => {
      const steady = this.tickAt + waitOf(ms);
      // Ticks that were missed are not made up for: nobody could steer through a burst of them.
      this.tickAt = steady > this.now ? steady : this.now + waitOf(ms);
      return this.tickAt;
    };
    const onKey = (name: string): boolean => {
      if (pressed.length < LIMITS.typeaheadKeys) pressed.push(name);
      return false;
    };
    await this.wait({ controls, deadline, onKey, pause });
    return pressed;
  }

  /** Waits until `onKey` returns true, or the deadline comes. */
  private async wait(wait: Wait): Promise<void> {
    const { controls, deadline, onKey, pause } = wait;
    const pausesByItself = deadline !== undefined && pause !== "none";
    const shared = this.share(typeof pause === "object" ? pause.invite : undefined);
    let paused = pausesByItself && this.unseen;
    this.unseen = false;
    for (;;) {
      if (paused || (pausesByItself && !this.session.attached)) {
        const asked = this.dialogue.ask(pausePrompt(controls));
        const name = await (shared?.during(asked) ?? asked);
        paused = false;
        if (name && !shared?.isHeld && onKey(name)) return;
      } else {
        const end = await this.listen(
          wait,
          pause === "none" ? "unstoppable" : shared?.isHeld ? "held" : "running",
        );
        if (end === "over") return;
        paused = end === "paused";
      }
      this.tickAt = Number.NEGATIVE_INFINITY;
    }
  }

  /** Joins the pause of the shared round with that invitation, and leaves any other. */
  private share(invite: string | undefined): SharedPause | undefined {
    if (invite === this.shared?.invite) return this.shared;
    this.shared?.scope.close();
    this.shared = invite === undefined ? undefined : new SharedPause(this.dialogue.scope.child(), invite);
    return this.shared;
  }

  /** The end is `changed` when another player has paused or gone on. */
  private async listen(wait: Wait, pace: Pace): Promise<"over" | "paused" | "changed"> {
    const { deadline } = wait;
    const scope = this.dialogue.scope.child();
    let result: "over" | "paused" | "changed" = "over";
    const endAs = (end: typeof result): void => {
      if (pace === "unstoppable" || scope.closed) return;
      result = end;
      scope.close();
    };
    const onPause = (): void => endAs("paused");
    if (this.shared) this.shared.onChange = () => endAs("changed");
    if (deadline) {
      // Many players' ticks may fall due at once, so each waits for its turn.
      if (pace !== "held") scope.after(deadline() - this.now, () => schedule(() => scope.close()));
      this.session.watchAttachment(scope, onPause);
    }
    const ended = new Promise<void>((resolve) => scope.onClose(resolve));
    const prompt = this.keysPrompt(wait, pace, onPause);
    const name = await this.dialogue.askUntil(prompt, ended).finally(() => scope.close());
    return name ? "over" : result;
  }

  /** Its answer is a key's name, or "" for a pause. It calls `onPause` when the player wants that, the rules, or to quit. */
  private keysPrompt({ controls, onKey }: Wait, pace: Pace, onPause: () => void): AnyPrompt<string> {
    const stops = ["help", "quit", "interrupt", ...(pace === "unstoppable" ? [] : ["escape", "pause"])];
    return {
      label: LABELS[pace],
      choices: [...buttonsFor(controls), ...(pace === "unstoppable" ? COMMANDS : [PAUSE])],
      keysOnly: true,
      parse: (line) => (Object.hasOwn(controls, line) ? line : ""),
      takeKeys: (typeahead) => {
        while (typeahead.length > 0) {
          const word = this.nextWord(typeahead);
          if (Object.hasOwn(controls, word)) {
            if (pace !== "held" && onKey(word)) return { kind: "line", line: word };
          } else if (stops.includes(word)) {
            onPause();
            return word === "interrupt" ? { kind: "interrupt" } : { kind: "line", line: word };
          }
        }
        return undefined;
      },
    };
  }

  /** Takes a key's name, a command that was typed blind, or the whole line that a page's button or text field sent. */
  private nextWord(typeahead: Typeahead): string {
    const line = typeahead.first === "<erase-line>" ? typeahead.firstLine : undefined;
    if (line !== undefined) {
      typeahead.take(typeahead.length);
      return line.trim().toLowerCase() || "enter";
    }
    const [key = ""] = typeahead.take(1);
    const { letters } = this;
    this.letters = isPrintable(key) ? (letters + key.toLowerCase()).slice(-4) : "";
    return key === "<enter>" && (letters === "quit" || letters === "help") ? letters : nameOf(key);
  }

  private get now(): number {
    return this.session.services.clock.now();
  }
}

function waitOf(ms: number): number {
  // Node's timers take no more.
  if (!(ms < 2 ** 31)) throw new Error(`${ms} is not a time in milliseconds that can be waited for`);
  return Math.max(SHORTEST_WAIT_MS, ms);
}

/** Its answer is the key with which the player goes on, or "" if that is none of the game's. */
function pausePrompt(controls: Controls): AnyPrompt<string> {
  return {
    label: `Paused: ${clickable("Enter goes on", "")}, or ${clickable("help", "help")} or ${clickable("quit", "quit")}`,
    choices: [...buttonsFor(controls), ...WHILE_PAUSED],
    parse: (line) => (Object.hasOwn(controls, line) ? line : ""),
    takeKeys(typeahead, line) {
      const name = nameOf(typeahead.first ?? "");
      // These begin the two commands, or end the line.
      const isMove = line === "" && Object.hasOwn(controls, name) && !["h", "q", "enter"].includes(name);
      if (!isMove && name !== "escape") return undefined;
      typeahead.take(1);
      return { kind: "line", line: name };
    },
  };
}
