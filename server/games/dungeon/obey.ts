// What a line of commands does. It is pure: the game prints the blocks and saves the round.

import { type Command, type CommonVerb, findNoun, isMentioned } from "../adventure/index.ts";
import { type Block, blue, count, grey, red, yellow } from "../api/index.ts";
import { absent } from "./absent.ts";
import { CHARACTERS, characterIn } from "./characters.ts";
import { hint } from "./clues.ts";
import { PARSER } from "./commands.ts";
import { confront } from "./confronting.ts";
import type { Feature } from "./features.ts";
import { mapOf } from "./map.ts";
import { type Action, improvise, meddle, takeAll } from "./meddling.ts";
import { MONSTERS } from "./monsters.ts";
import { exitsOf, isDirection, roomAt, roomTowards } from "./rooms.ts";
import { FULL_HEALTH, isOver, type Round, thingHere } from "./rules.ts";
import { type Reply, type Scene, said, sights, thingsAtHand } from "./scene.ts";
import { describeRoom, inventory, QUEST } from "./screens.ts";
import { ask, talk } from "./talking.ts";
import { THINGS, thingNamed } from "./things.ts";
import { featureNamed, isAddress, understand } from "./understand.ts";
import { exitList, exits, goTo, leave, lookTowards, placeNamed, walk } from "./walking.ts";

export interface Turn {
  scene: Scene;
  blocks: Block[];
  wantsHelp: boolean;
}

const SPEAKING: CommonVerb[] = ["talk", "ask", "greet", "say", "question"];
const WANTING: CommonVerb[] = ["take", "give", "buy"];
const WALKING: CommonVerb[] = [
  "go",
  "enter",
  "climb",
  "take",
  "use",
  "open",
  "leave",
  "cross",
  "push",
  "flee",
  "follow",
];
/** What follows these need not be in the room: "wish for a pony", "sing a song". */
const NEEDING_NOTHING: CommonVerb[] = [
  "question",
  "ask",
  "listen",
  "make",
  "fish",
  "wish",
  "think",
  "sing",
  "shout",
  "write",
  "solve",
  "magic",
  "wait",
  "pray",
  "insult",
  "yes",
  "no",
  "cough",
  "laugh",
  "cry",
  "dance",
  "time",
  "blink",
  "rest",
  "greet",
  "thank",
  "joke",
  "boast",
  "wince",
  "tumble",
  "surrender",
  "coo",
  "pretend",
  "ring",
];
const ABOUT_THE_PROGRAM: CommonVerb[] = ["quit", "save", "restart", "undo", "settings"];

export function obeyLine(start: Scene, commands: Command[]): Turn {
  const blocks: Block[] = [];
  let scene = start;
  for (const [index, typed] of commands.entries()) {
    const { command, target, note } = understand(typed, scene);
    if (index < commands.length - 1 && isAddress(typed, scene)) {
      const character = characterIn(scene.round.room);
      if (scene.round.monster && character && target === character) blocks.push(blue(character.staysOut));
      continue;
    }
    if (note) blocks.push(grey(note));
    if (command.verb === "help") return { scene, blocks, wantsHelp: true };
    const reply =
      command.verb === "unknown"
        ? puzzled(target, scene.round)
        : obey({ ...command, verb: command.verb }, target, scene);
    // "Order! Order!" is answered once.
    const repeated = !reply.round && reply.blocks.length === 1 && reply.blocks[0] === blocks.at(-1);
    if (!repeated) blocks.push(...reply.blocks);
    scene = after(scene, command, target, reply.round ?? scene.round);
    if (isOver(scene.round)) break;
    if (reply.failed && index < commands.length - 1) {
      blocks.push(grey("(The rest of that line can wait.)"));
      break;
    }
  }
  return { scene, blocks, wantsHelp: false };
}

function after(scene: Scene, last: Command, target: Feature | undefined, round: Round): Scene {
  const browsing = isBrowse(last) || (scene.browsing && last.verb === "examine");
  if (round.room === scene.round.room) return { ...scene, round, last, it: target ?? scene.it, browsing };
  return {
    round,
    last,
    back: exitsOf(round.room).find((way) => roomTowards(round.room, way) === scene.round.room),
  };
}

/** "Examine", with nothing named. */
function isBrowse({ verb, said, direction }: Command): boolean {
  return verb === "look" && !direction && /^(?:x|ex|inspect|look at)/.test(said);
}

function obey(command: Action, target: Feature | undefined, scene: Scene): Reply {
  const { round } = scene;
  const report = reportOn(command, scene);
  if (report) return report;
  if (round.monster) return confront(command, target, scene, round.monster);
  return (
    travel(command, target, scene) ??
    explain(command, target, round) ??
    converse(command, target, scene) ??
    act(command, target, scene)
  );
}

/** What can be asked at any time. */
function reportOn(command: Action, scene: Scene): Reply | undefined {
  const { round } = scene;
  switch (command.verb) {
    case "look":
      return look(command, scene);
    case "map":
      return { blocks: mapOf(round) };
    case "exits":
      return exits(round);
    case "inventory":
      return { blocks: inventory(round) };
    case "score":
      return {
        blocks: [...inventory(round), "The board ranks those who get out: most coins, then fewest moves."],
      };
    case "quest":
      return { blocks: [blue(QUEST), ...inventory(round)] };
    case "health":
      return said(
        `You have ${round.health} health of ${FULL_HEALTH}, and ${count(round.coins, "coin")}. A monster has 5 health. A move that meets no monster heals 2.`,
      );
    case "hint":
      return { blocks: [yellow(hint(round))] };
    case "again":
      return said("You have not done anything yet, but you do it again.");
    default:
      return ABOUT_THE_PROGRAM.includes(command.verb) ? said(PARSER.reply(command)) : undefined;
  }
}

function look(command: Action, scene: Scene): Reply {
  const { round } = scene;
  const { direction } = command;
  if (direction && isDirection(direction)) return said(lookTowards(round, direction));
  if (direction === "up" || direction === "down")
    return said(featureNamed(direction === "up" ? "ceiling" : "floor", scene)?.look ?? "");
  if (direction) return exits(round);
  if (!isBrowse(command)) return { blocks: describeRoom(round) };
  return said(
    round.monster ? MONSTERS[round.monster].look : `You could examine: ${sights(round).join(", ")}.`,
  );
}

function travel(command: Action, target: Feature | undefined, scene: Scene): Reply | undefined {
  const { verb, noun, direction } = command;
  const { round } = scene;
  if (direction && verb === "search") return look(command, scene);
  if (direction && WALKING.includes(verb)) return walk(scene, direction);
  if (/^(?:tiptoe|sneak|creep)/.test(command.said) && /^(?:past\b|by\b|$)/.test(noun ?? ""))
    return said(`You go a few steps on tiptoe, and disturb nobody. Which way now? ${exitList(round)}`);
  if (noun === undefined && (verb === "leave" || command.said === "escape")) return leave(round);
  if (noun === undefined) return verb === "go" ? said(`Which way? ${exitList(round)}`) : undefined;
  const room = verb === "go" || verb === "enter" ? placeNamed(noun) : undefined;
  const nearer = target && (room === round.room || roomAt(round.room).features.includes(target));
  return room === undefined || nearer ? undefined : goTo(room, round);
}

/** "Why", about this room or something in it. Whoever is here answers for themselves. */
function explain(
  { said: asked, noun }: Action,
  target: Feature | undefined,
  round: Round,
): Reply | undefined {
  if (asked !== "why" && asked !== "whys") return undefined;
  const { name, description, why, features } = roomAt(round.room);
  const mentioned = noun
    ?.split(" ")
    .some((word) => word.length > 3 && isMentioned(word, `${name} ${description}`));
  const unnamed = noun === undefined || /\b(?:it|they)\b/.test(noun);
  const local = target ? features.includes(target) : unnamed || mentioned;
  return local ? said(why) : undefined;
}

function converse(command: Action, target: Feature | undefined, { round }: Scene): Reply | undefined {
  const { verb, noun, second, speech } = command;
  const character = characterIn(round.room);
  if (!character) return undefined;
  if (verb === "boast") return talk(character, round);
  const subjects = `${noun ?? ""} ${second ?? ""}`;
  const thing = thingNamed(subjects);
  const begging = thing && WANTING.includes(verb) && !thingsAtHand(round).includes(thing);
  if (begging || (command.said === "show" && noun)) return ask(character, thing ?? subjects, round);
  if (verb === "count" && !target && noun) return ask(character, subjects, round);
  if (!SPEAKING.includes(verb)) return undefined;
  const addressed = noun === undefined || target === character || (second !== undefined && !target);
  const subject = speech || (addressed ? second : noun);
  if (verb !== "ask" && !target && findNoun(noun ?? "", CHARACTERS)?.fit === "whole") return undefined;
  if (!addressed && target && verb !== "ask" && verb !== "question") return undefined;
  // In "ask mole where the teapot is", the question is part of the noun.
  const question = subject ?? (verb === "greet" ? undefined : noun?.split(" ").slice(1).join(" "));
  return question ? ask(character, question, round) : talk(character, round);
}

function act(command: Action, target: Feature | undefined, scene: Scene): Reply {
  const { verb, noun, second } = command;
  const { round } = scene;
  const here = thingHere(round);
  const other = second === undefined ? undefined : featureNamed(second, scene);
  if (target) return meddle(command, target, other, round);
  // "What happened to the knight?" is about the knight.
  if (other && verb === "question") return meddle(command, other, undefined, round);
  if (noun !== undefined && noun !== "all" && !NEEDING_NOTHING.includes(verb))
    return absent(command, noun, round);
  if (verb === "take") return takeAll(round);
  if (verb === "search" && here)
    return said(`You need not search far: ${THINGS[here].the} is right here, for the taking.`);
  if (verb === "search")
    return said(
      `You poke into every corner. None of the three things is here, but you could examine: ${sights(round).join(", ")}.`,
    );
  if (verb === "drop")
    return said(
      round.carried.length + round.coins > 0
        ? "You keep tight hold. Things get lost down here."
        : "You have nothing to drop but your aitches.",
    );
  return improvise(command, round);
}

function puzzled(target: Feature | undefined, round: Round): Reply {
  if (round.monster)
    return { blocks: [red("There is no time to work that out. Type fight or flee, in full.")], failed: true };
  const text = target
    ? `You cannot think how to do that to ${target.the}, so you have a good look instead. ${target.look}`
    : "The Undermuddle turns that over, and can make nothing of it. Try a verb and a thing, or ask for a hint.";
  return { ...said(text), failed: true };
}
