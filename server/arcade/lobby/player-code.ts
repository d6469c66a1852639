// The player code, which makes another device the same player, and "Forget me", which is on the same page.
import { unlessOutage } from "../../runtime/outage.ts";
import { tokenOfCode } from "../../runtime/tokens.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, green, heading, red, yellow } from "../../terminal/colour.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { Complaint, type Prompt, yesNo } from "../../terminal/prompts.ts";
import { type ArcadeSession, OverQuota } from "../arcade-session.ts";
import type { Player } from "../player.ts";

const FORGET = "forget";
const CODE_PROMPT: Prompt<string> = {
  label: `A code, or ${clickable("Enter to go back", "")}`,
  secret: true,
  choices: [
    { label: "Back", value: "" },
    { label: "Forget me", value: FORGET },
  ],
  parse(line) {
    if (/^forget(?: me)?$/.test(line)) return FORGET;
    const token = tokenOfCode(line);
    return /^(?:[0-9A-Z]{20})?$/.test(token) ? token : new Complaint("A code is 20 letters and digits.");
  },
};

export async function playerCode(dialogue: Dialogue, session: ArcadeSession): Promise<void> {
  const code = session.player.token.replace(/.{4}(?!$)/g, "$&-");
  const copy = (await storePlayer(dialogue, session)) ? { label: "Copy code", text: code } : undefined;
  dialogue.screen.show(({ watcher }) => [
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
      : [blue("You get a code of your own once you have given a game your name.")]),
    "",
    blue("If you have a code from another device, type it here."),
    "",
    blue("Forget me: type forget to erase all that is stored about you."),
  ]);
  for (;;) {
    const token = await dialogue.ask({ ...CODE_PROMPT, copy });
    if (token === "") return;
    if (token === FORGET) return forgetMe(dialogue, session);
    const refusal = await switchTo(dialogue, session, token);
    if (!refusal) return;
    dialogue.remark(red(refusal));
  }
}

/** Someone who has only used a site's programs may have files or scores there, and no name. */
async function isKnown({ services }: ArcadeSession, player: Player): Promise<boolean> {
  return player.isStored || ((await unlessOutage(services.store.forgotten.isStored(player.id))) ?? false);
}

/** A code only works for a player whom the store knows. Returns false if there is nothing to store yet. */
async function storePlayer(dialogue: Dialogue, session: ArcadeSession): Promise<boolean> {
  const { player, services } = session;
  await player.arrive();
  if (await isKnown(session, player)) return true;
  if (!player.name) return false;
  try {
    session.spendQuota();
  } catch (error) {
    if (!(error instanceof OverQuota)) throw error;
    dialogue.remark(red(error.message));
    return false;
  }
  player.save();
  await services.store.outbox.flush();
  return true;
}

/** Returns why not, if the code was refused. */
async function switchTo(
  dialogue: Dialogue,
  session: ArcadeSession,
  token: string,
): Promise<string | undefined> {
  const { player, address, services } = session;
  if (token === player.token) return "That is this device's own code.";
  if (
    !services.quotas.codeTriesOfPlayer.spend(player.id) ||
    !services.quotas.codeTriesOfAddress.spend(address)
  ) {
    return "Too many tries at a code. Come back in ten minutes.";
  }
  const other = session.playerWith(token);
  const [{ complete }] = await Promise.all([other.refresh(), player.arrive()]);
  if (!complete) return "The database is not answering. Try again in a while.";
  if (!(await isKnown(session, other))) return "No player has that code.";
  const name = other.name || "that player";
  if (await isKnown(session, player)) {
    dialogue.remark(
      yellow(
        `This device will stop being ${player.name || "who it is"}. Its own code, on this page, is the way back.`,
      ),
    );
    if (!(await dialogue.ask(yesNo(`Become ${name}?`)))) return undefined;
  }
  dialogue.signal.throwIfAborted();
  session.become(other);
  dialogue.remark(green(`This device now plays as ${name}.`));
  return undefined;
}

const NO_DATABASE = red("The database is not answering, so that cannot be done now. Try again in a while.");

/** Erases all that is stored about the player, whose sessions then start again. It returns only if nothing was erased. */
async function forgetMe(dialogue: Dialogue, { player, services }: ArcadeSession): Promise<void> {
  const { forgotten, outbox } = services.store;
  await outbox.flush();
  const stored = await unlessOutage(forgotten.isStored(player.id));
  if (!stored) return dialogue.remark(stored === false ? green("Nothing is stored about you.") : NO_DATABASE);
  dialogue.screen.show(() => [
    heading("Forget me"),
    "",
    blue(
      "This erases your name and city, your scores, streaks and rating, your saved rounds, characters, files and recorded runs.",
    ),
    "",
    blue("Your matches end, and your player code stops working on every device. You go on as a new player."),
    "",
    yellow("It cannot be undone."),
  ]);
  const question = yesNo(player.name ? `Forget ${player.name} for good?` : "Forget you for good?", false);
  if (!(await dialogue.ask({ ...question, fresh: true })))
    return dialogue.remark(green("Nothing was erased."));
  const done = await unlessOutage(forgotten.forget(player.id).then(() => true));
  if (!done) dialogue.remark(NO_DATABASE);
  dialogue.signal.throwIfAborted();
}
