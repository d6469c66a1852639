// The dungeon's prompt, and its buttons.

import { type Command, Parser } from "../adventure/index.ts";
import { buttons, type Choice, Complaint, type Prompt } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { exitsOf } from "./rooms.ts";
import { canLeave, FULL_HEALTH, type Round, thingHere } from "./rules.ts";
import { type Scene, sights } from "./scene.ts";

export const PARSER = new Parser({});

const ANY_TIME = ["look", "examine", "map", "inventory", "hint"];

export function commandPrompt({ round, browsing }: Scene): Prompt<Command[]> {
  const health = `Health: ${round.health}/${FULL_HEALTH}`;
  const expected = round.monster
    ? "Type fight or flee."
    : "Type what you want to do, such as north, look or hint.";
  return {
    label: round.monster ? `${health} fight or flee?` : health,
    choices: round.monster ? buttons(["fight", "flee"]) : browsing ? examining(round) : exploring(round),
    parse(_, typed) {
      const commands = PARSER.read(typed);
      return commands.length > 0 ? commands : new Complaint(expected);
    },
  };
}

/** Always the same buttons in the same places, so that a thumb can learn them. */
function exploring(round: Round): Choice[] {
  const open: string[] = [...exitsOf(round.room), ...ANY_TIME];
  if (canLeave(round)) open.push("south");
  if (thingHere(round)) open.push("take");
  if (characterIn(round.room)) open.push("talk");
  const all = ["west", "north", "south", "east", "take", "talk", ...ANY_TIME];
  return all.map((command) => ({ label: command, value: command, disabled: !open.includes(command) }));
}

function examining(round: Round): Choice[] {
  return [
    ...sights(round).map((name) => ({ label: name, value: `x ${name}` })),
    { label: "done", value: "exits" },
  ];
}
