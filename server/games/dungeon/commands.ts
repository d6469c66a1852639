// What can be typed in the dungeon, and when.
import { buttons, type Choice, Complaint, type Prompt } from "../api/index.ts";
import { CHARACTERS } from "./characters.ts";
import { type Direction, exitsOf } from "./rooms.ts";
import { canLeave, FULL_HEALTH, type Round, thingHere } from "./rules.ts";

export type Command = Direction | "look" | "map" | "inventory" | "take" | "talk" | "fight" | "flee";

const WORDS: [Command, RegExp][] = [
  ["north", /^(?:go )?n(?:orth)?$/],
  ["east", /^(?:go )?e(?:ast)?$/],
  ["south", /^(?:go )?s(?:outh)?$/],
  ["west", /^(?:go )?w(?:est)?$/],
  ["look", /^(?:l|look|examine)(?: |$)/],
  ["map", /^m(?:ap)?$/],
  ["inventory", /^(?:i|inv|inventory)$/],
  ["take", /^(?:take|get|grab|pick up)(?: |$)/],
  ["talk", /^(?:talk|speak|ask)(?: |$)/],
  ["fight", /^(?:fight|attack|kill)(?: |$)/],
  ["flee", /^(?:flee|run)(?: |$)/],
];
const ANY_TIME: Command[] = ["look", "map", "inventory"];

export function commandPrompt(round: Round): Prompt<Command> {
  const health = `Health: ${round.health}/${FULL_HEALTH}`;
  return {
    label: round.monster ? `${health} fight or flee?` : health,
    choices: round.monster ? buttons(["fight", "flee"]) : exploring(round),
    parse(line) {
      const command = WORDS.find(([, pattern]) => pattern.test(line))?.[0];
      if (command && ANY_TIME.includes(command)) return command;
      const warlike = command === "fight" || command === "flee";
      if (round.monster) return warlike ? command : new Complaint("Not with a monster here: fight or flee.");
      if (warlike) return new Complaint("There is no monster here. Try north, east, south or west.");
      return command ?? new Complaint("Try north, east, south, west, look, map, take, talk or inventory.");
    },
  };
}

/** Always the same buttons in the same places, so that a thumb can learn them. */
function exploring(round: Round): Choice[] {
  const open: Command[] = [...exitsOf(round.room), ...ANY_TIME];
  if (canLeave(round)) open.push("south");
  if (thingHere(round)) open.push("take");
  if (CHARACTERS[round.room]) open.push("talk");
  const all: Command[] = ["west", "north", "south", "east", "take", "talk", ...ANY_TIME];
  return all.map((command) => ({ label: command, value: command, disabled: !open.includes(command) }));
}
