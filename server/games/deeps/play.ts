// The Deeps, from the title to the last command.
import type { Command, VerbName } from "../adventure/index.ts";
import {
  blue,
  type Game,
  type Io,
  identify,
  type Leaving,
  type Prompt,
  Quit,
  red,
  yesNo,
  z,
} from "../api/index.ts";
import { BOARD, enter, join, type Outcome, obey } from "./moves.ts";
import { maxHealthOf } from "./rules/hero.ts";
import { invitation, RULES, STORY, titleScreen } from "./screens.ts";
import { Session } from "./session.ts";
import { membersOf } from "./social/party.ts";
import { PARSER } from "./verbs.ts";

/** A name that could be changed at will would be a way of writing to strangers. */
const RENAME_MS = 24 * 60 * 60_000;

const MOVING = new Set<VerbName>(["go", "enter", "climb", "jump", "follow", "unknown"]);

export const deeps: Game<never> = {
  id: "deeps",
  title: "The Deeps",
  tagline: "one world, one hero, other people",
  background: [
    STORY,
    "It is a MUD: one lasting world that everyone on this site shares. You can finish it alone, and it is better with a friend.",
  ],
  rules: RULES,
  farewell: "Your hero sits down to wait. People are good at that here.",
  boards: [BOARD],
  schema: z.never(),
  async play(io) {
    const session = await Session.begin(io, io.recall("deeps-name") ?? (await nameHero(io)));
    try {
      if (io.invite) await offerParty(io, session, io.invite);
      return await converse(io, session);
    } catch (error) {
      if (error instanceof Quit) session.announce("wanders off.");
      throw error;
    }
  },
};

async function nameHero(io: Io): Promise<string> {
  io.show(titleScreen);
  await identify(io);
  io.remember("deeps-name", io.name);
  return io.name;
}

async function offerParty(io: Io, session: Session, invite: string): Promise<void> {
  if (session.latest.friends.party === invite) return;
  const members = await session.world.change((state) => membersOf(state, invite));
  if (!members?.length) return io.print([red("The party in that link has broken up.")]);
  const names = session.world.people().flatMap(({ player, name }) => (members.includes(player) ? name : []));
  const whose = names.length > 0 ? `a party with ${names.join(", ")}` : "a party";
  io.print([
    blue(
      `You are invited to ${whose}. Its members can write to you in their own words, so join only people you know.`,
    ),
  ]);
  if (await io.ask(yesNo("Join the party?"))) await session.make((context) => join(context, invite));
}

function commandPrompt({ hero, choices }: Outcome): Prompt<Command[]> {
  return {
    label: `Health: ${hero.health}/${maxHealthOf(hero)}`,
    choices,
    parse: (_, typed) => PARSER.read(typed),
  };
}

async function converse(io: Io, session: Session): Promise<Leaving> {
  let last: Command | undefined;
  let typedAhead: Command[] = [];
  for (;;) {
    const commands =
      typedAhead.length > 0
        ? typedAhead
        : await io.askUntil(commandPrompt(session.latest), session.untilStale());
    typedAhead = [];
    if (!commands) await session.catchUp();
    else if (commands.length === 0) await session.make(enter);
    for (const typed of commands ?? []) {
      const command = typed.verb === "again" ? (last ?? typed) : withAntecedent(typed, last, session.latest);
      last = command;
      if (command.verb === "rename" && (await rename(io, session))) return { game: deeps.id };
      if (isInviting(command)) typedAhead = await invite(io, session);
      if (isInviting(command) || !(await carryOut(io, session, command))) break;
    }
  }
}

/** "It" is what the last command named. In a fight, or when spoken to, it is whoever is there. */
function withAntecedent(command: Command, last: Command | undefined, { hero }: Outcome): Command {
  const refersBack = command.noun === "it" && !hero.fight && !PARSER.hasTrait(command.verb, "personal");
  return refersBack && last?.noun && !MOVING.has(last.verb) ? { ...command, noun: last.noun } : command;
}

function isInviting({ verb, said, speech = "" }: Command): boolean {
  return verb === "party" && (said === "invite" || (said !== "p" && /^(?:link|invite|start)$/i.test(speech)));
}

/** Returns false if the rest of the line should be dropped. */
async function carryOut(io: Io, session: Session, command: Command): Promise<boolean> {
  const { verb } = command;
  if (verb === "rename") return false;
  if (verb === "help" && !command.noun) await io.help();
  else if (verb === "board") await io.showBoard(BOARD);
  else return (await session.make((context) => obey(context, command)))?.stop === false;
  if (verb !== "help") await session.make(enter);
  return false;
}

/** Returns any commands that were typed in place of going back. */
async function invite(io: Io, session: Session): Promise<Command[]> {
  const secret = session.latest.friends.party ?? session.world.newInvite();
  if (!session.latest.friends.party && !(await session.make((context) => join(context, secret)))) return [];
  const url = session.world.urlOf(secret);
  io.show(invitation(url));
  const commands = await io.ask<Command[]>({
    label: "Enter to go back",
    choices: [{ label: "Back", value: "" }],
    copy: { label: "Copy the link", text: url },
    parse: (_, typed) => (/^\s*(?:b|back|go back|enter)\s*$/i.test(typed) ? [] : PARSER.read(typed)),
  });
  await session.make(enter);
  return commands;
}

/** Returns true if the hero has a new name. */
async function rename(io: Io, session: Session): Promise<boolean> {
  const old = io.recall("deeps-name");
  const isBanned = session.world.name !== old;
  if (!isBanned && io.now() < Number(io.recall("deeps-renamed") ?? 0) + RENAME_MS) {
    io.print([red("The sign-writer is still drying the last one. Try again tomorrow.")]);
    return false;
  }
  await identify(io);
  if (io.name === old) return false;
  io.remember("deeps-name", io.name);
  io.remember("deeps-renamed", String(io.now()));
  return true;
}
