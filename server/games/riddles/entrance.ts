// The mouth of the cave: who is playing, and in which mode.
import { hasName, type Io, identify, listed, menu, type Option, type Prompt } from "../api/index.ts";
import { CAVE_MOUTH, RULES, RUN_RULES, STORY, titleScreen } from "./screens.ts";

export type Mode = "five" | "run";
type Way = Mode | "story" | "rules";

const MODE_KEY = "riddles";
/** Release 1.1.0 had one mode, and remembered it as "played". */
const STORED: Record<Mode, string> = { five: "played", run: "run" };
const WAYS: Option<Way>[] = [
  { key: "1", label: "Play", detail: "five riddles", value: "five" },
  { key: "2", label: "Story", value: "story" },
  { key: "3", label: "Rules", value: "rules" },
  { key: "4", label: "Run", detail: "until you miss three", value: "run" },
];

export function rememberMode(io: Io, mode: Mode): void {
  io.remember(MODE_KEY, STORED[mode]);
}

export async function enterCave(io: Io): Promise<Mode> {
  if (hasName(io) && io.recall(MODE_KEY) !== undefined) return welcomeBack(io);
  io.show(() => titleScreen());
  await identify(io);
  for (;;) {
    io.show(() => [...CAVE_MOUTH, ...listed(WAYS)]);
    const way = await io.ask({ ...menu("A number, or Enter to play", WAYS, "five"), numeric: true });
    if (way === "five" || way === "run") return way;
    await readAbout(io, way);
  }
}

/** The menu's keys are too short for names, so one prompt takes either. */
async function welcomeBack(io: Io): Promise<Mode> {
  let mode: Mode = io.recall(MODE_KEY) === STORED.run ? "run" : "five";
  await identify(io, undefined, async (prompt: Prompt<string>) => {
    for (;;) {
      io.show(() => [...titleScreen(mode === "run" ? "a run" : "five riddles"), "", ...listed(WAYS)]);
      const answer = await io.ask<string | Option<Way>>({
        ...prompt,
        choices: [
          ...(prompt.choices ?? []),
          ...WAYS.map(({ key, label, value }) => ({ label: value === "five" ? "Five" : label, value: key })),
        ],
        parse: (line, typed) => WAYS.find(({ key }) => key === line) ?? prompt.parse(line, typed),
      });
      if (typeof answer === "string") return answer;
      if (answer.value === "five" || answer.value === "run") {
        mode = answer.value;
        return "";
      }
      await readAbout(io, answer.value);
    }
  });
  return mode;
}

function readAbout(io: Io, what: "story" | "rules"): Promise<void> {
  return what === "story" ? io.read("The story", STORY) : io.read("The rules", [...RULES, ...RUN_RULES]);
}
