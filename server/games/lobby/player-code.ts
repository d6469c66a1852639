// The player code, which makes another device the same player.
import { LIMITS } from "../../config/limits.ts";
import {
  blue,
  bold,
  Complaint,
  green,
  heading,
  type Io,
  type Prompt,
  red,
  yellow,
  yesNo,
} from "../api/index.ts";

const CODE_PROMPT: Prompt<string> = {
  label: "A code, or Enter to go back",
  secret: true,
  choices: [{ label: "Back", value: "" }],
  parse(line) {
    // Codes have no O, I or L, so those were meant as digits.
    const token = line.toUpperCase().replace(/[ -]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
    return /^(?:[0-9A-Z]{20})?$/.test(token) ? token : new Complaint("A code is 20 letters and digits.");
  },
};

export async function playerCode(io: Io): Promise<void> {
  const code = io.visit.token.replace(/.{4}(?!$)/g, "$&-");
  const copy = io.name ? { label: "Copy code", text: code } : undefined;
  io.show(({ watcher }) => [
    heading("Player code"),
    "",
    ...(copy
      ? [
          blue("Enter this on another device to be the same player there:"),
          "",
          watcher ? "(hidden from watchers)" : bold(yellow(code)),
          "",
          blue("Keep it to yourself: whoever has it can play as you."),
        ]
      : [blue("You get a code of your own once you have played a round.")]),
    "",
    blue("If you have a code from another device, type it here."),
  ]);
  for (;;) {
    const token = await io.ask({ ...CODE_PROMPT, copy });
    if (token === "") return;
    const refusal = await switchTo(io, token);
    if (!refusal) return;
    io.remark(red(refusal));
  }
}

/** Returns why not, if the code was refused. */
async function switchTo(io: Io, token: string): Promise<string | undefined> {
  const { visit } = io;
  const { services } = visit;
  if (token === visit.token) return "That is this device's own code.";
  if (++visit.codeGuesses > LIMITS.codeGuesses.perSession || !(await services.mayGuessCode(visit.address))) {
    return "Too many tries at a code. Come back in ten minutes.";
  }
  const profile = await services.store.players.profile(services.idOf(token)).catch(() => undefined);
  if (!profile) return "The database is not answering. Try again in a while.";
  if (Object.keys(profile).length === 0) return "No player has that code.";
  const name = profile.name ?? "that player";
  if (io.name) {
    io.remark(yellow(`This device will stop being ${io.name}. Note the code above to come back.`));
    if (!(await io.ask(yesNo(`Become ${name}?`)))) return undefined;
  }
  visit.become(token, profile);
  io.remark(green(`This device now plays as ${name}.`));
  return undefined;
}
