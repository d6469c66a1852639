// Hangman's title screen: who is playing, from where, and in which mode.
import { Complaint, cityPrompt, type Io, identify, type Option, type Prompt } from "../api/index.ts";
import { MODES, type Mode, titleScreen, welcomeScreen } from "./screens.ts";

const MODE_KEY = "hangman-mode";
const GUEST = { label: "Play as Guest", answer: "Guest" };
const NOWHERE = { label: "From Nowhere", answer: "Nowhere" };

export function modeOf(io: Io): Mode {
  return io.recall(MODE_KEY) === "run" ? "run" : "classic";
}

export function chooseMode(io: Io, mode: Mode): void {
  if (mode !== modeOf(io)) io.remember(MODE_KEY, mode);
}

export async function introduce(io: Io): Promise<void> {
  const returning = io.recall("city") !== undefined;
  let standIn = io.name ? undefined : GUEST;
  io.show((display) => titleScreen({ returning, mode: modeOf(io), standIn }, display));
  const renamed = await identify(io, undefined, (prompt) => askOrChooseMode(io, prompt));
  standIn = NOWHERE;
  if (renamed || !returning) await askCity(io);
}

export async function askCity(io: Io): Promise<void> {
  const { name } = io;
  const city = await askOrChooseMode(io, cityPrompt("And your city?"));
  io.remember("name", name);
  io.remember("city", city);
  io.show(() => welcomeScreen(name, city, modeOf(io)));
  await io.anyKey("Press any key to start", "Start");
}

/** Asks for a name or a city, and also takes a mode's key. That key then does what Enter would do. */
async function askOrChooseMode(io: Io, prompt: Prompt<string>): Promise<string> {
  for (;;) {
    const answer = await io.ask<string | Option<Mode>>({
      ...prompt,
      parse: (line, typed) => MODES.find(({ key }) => key === line) ?? prompt.parse(line, typed),
    });
    if (typeof answer === "string") return answer;
    chooseMode(io, answer.value);
    const onEnter = prompt.parse("", "");
    if (!(onEnter instanceof Complaint)) return onEnter;
  }
}
