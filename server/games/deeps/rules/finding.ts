// "Where is" and "look for": a search, a quest's next step, or the way to a place.
import { THINGS, type ThingId } from "../world/things.ts";
import { directions } from "./going.ts";
import { search, tryAction } from "./looking.ts";
import type { Play } from "./play.ts";
import { questList } from "./quests.ts";
import { question } from "./talking.ts";
import type { Order } from "./verbs.ts";

export function find(play: Play, order: Order): void {
  const { noun = "" } = order;
  if (/^(?:monsters?|fight)$/.test(noun)) return question(play, { ...order, noun: "monster" });
  if (/^(?:marbles?|coins?|money|gold|treasure|secrets?)$/.test(noun))
    return search(play, { verb: "search", said: "search" });
  const name = noun.replace(/^(?:missing|lost|last) /, "");
  const lost = (Object.keys(THINGS) as ThingId[]).find(
    (thing) =>
      THINGS[thing].kind === "keepsake" &&
      `${THINGS[thing].name}/${THINGS[thing].names}`.split("/").includes(name),
  );
  if (!lost || play.hero.pack[lost]) directions(play, order);
  else if (order.said.startsWith("where") || !tryAction(play, { ...order, verb: "search" }))
    play.say(...questList(play.hero));
}
