// "Forget me": erases all that is stored about the player. Their sessions then start again as new players.
import { unlessOutage } from "../../runtime/outage.ts";
import { blue, green, heading, red, yellow } from "../../terminal/colour.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { yesNo } from "../../terminal/prompts.ts";
import type { ArcadeSession } from "../arcade-session.ts";

const NO_DATABASE = red("The database is not answering, so that cannot be done now. Try again in a while.");

/** It returns only if the player is still there. */
export async function forgetMe(dialogue: Dialogue, { player, services }: ArcadeSession): Promise<void> {
  const { forgotten, outbox } = services.store;
  await outbox.flush();
  const stored = await unlessOutage(forgotten.isStored(player.id));
  if (!stored) return dialogue.remark(stored === false ? green("Nothing is stored about you.") : NO_DATABASE);
  dialogue.screen.show(() => [
    heading("Forget me"),
    "",
    blue(
      "This erases your name and city, your scores, streaks and rating, your saved rounds, characters and files.",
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
