// Finds the answer that has been written for a command that changes nothing.
import { blue } from "../../api/index.ts";
import { ANYWHERE, IN_A_FIGHT, PASTIMES, type Pastimes } from "../world/pastimes.ts";
import type { Play } from "./play.ts";
import { perform } from "./scenes.ts";
import { meaningOf, mentionsAny } from "./scope.ts";
import type { Order } from "./verbs.ts";

/** Returns whether there was one. */
export function tryPastime(play: Play, order: Order): boolean {
  const answer =
    answerAmong(PASTIMES[play.place.id] ?? {}, order) ??
    (order.noun && !meaningOf(play, order.noun) ? answerAmong(ANYWHERE, order) : undefined);
  if (typeof answer !== "string") return answer !== undefined && perform(play, answer);
  play.say(blue(answer));
  return true;
}

/** The same in a fight, where it costs no round. */
export function tryOnMonster(play: Play, order: Order): boolean {
  const answer = play.place.monster && answerAmong(IN_A_FIGHT[play.place.monster] ?? {}, order);
  if (typeof answer !== "string") return false;
  play.refuse(answer);
  return true;
}

function answerAmong(pastimes: Pastimes, order: Order): Pastimes[string] | undefined {
  const { verb, said, noun, second } = order;
  // For an unknown verb, the noun is the whole command.
  const isAlone = noun === undefined ? !order.direction : verb === "unknown" && noun === said;
  // What somebody is asked about is not who is asked.
  const objects = verb === "ask" || verb === "talk" ? (noun ?? "") : `${noun ?? ""} ${second ?? ""}`;
  return Object.entries(pastimes).find(([key]) => {
    const [verbs = "", nouns = ""] = key.split(/\??: /);
    if (!verbs.split("/").some((each) => each === verb || each === said)) return false;
    return (isAlone && key.includes("?")) || mentionsAny(objects, nouns);
  })?.[1];
}
