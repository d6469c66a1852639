// The Deeps, from the title to the last command.

import type { Command, VerbName } from "../adventure/index.ts";
import {
  art,
  type Block,
  blue,
  cyan,
  type Game,
  grey,
  heading,
  type Io,
  identify,
  type Leaving,
  link,
  logo,
  type Prompt,
  picture,
  Quit,
  red,
  TYPEWRITER,
  type View,
  yesNo,
  z,
} from "../api/index.ts";
import { BOARD, enter, moveOf, type Outcome, obey } from "./moves.ts";
import { maxHealthOf } from "./rules/hero.ts";
import { reportAskedFor } from "./rules/understand.ts";
import { Session } from "./session.ts";
import { joinParty, membersOf, setFriends } from "./social/party.ts";
import { PARSER } from "./verbs.ts";

const STORY =
  "Below the Undermuddle lies the town of Settling, where nothing has been finished for eleven years: not a speech, a sum or a sneeze. A dragon called Later has borrowed the End, and has not got round to giving it back.";

const RULES = [
  "Fetch the End back from the bottom of the third floor. It takes about an hour, and your hero keeps: quit only leaves.",
  "Move with n, e, s, w, up and down. You can look, examine anything, search, talk, take, use, wear, buy and sell. Type hint for the next step, and quests, map, stats or inventory to take stock.",
  "In a fight, read what the monster is about to do. Then attack, block, dodge, shout, use something or flee. It only moves when you do.",
  "Walking heals a little, and resting heals all. If you die, you wake at the inn with half your coins, and leave a grave.",
  "Other heroes are real people. Try who, say, wave, give, follow and chalk, or people for the list. Attack a monster that one is fighting to share its reward. Nobody can hurt or rob you.",
  "With strangers you keep to a phrase book. Type party link to invite a friend: a party can write in its own words, with p. Type ignore and a name to hear no more of someone.",
  "The leaderboard ranks by experience, which easy fights soon stop giving. Type rename to change your hero's name, once a day at most.",
];

const TOWN = art(
  picture`
 ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
   '   .    |     '    .    '
   _/\_   __|__   _/\_/\    .
  | [] | | (/) | | [] [] |_/\_
  |_/\_|_|_/ \_|_|__/\___|____|
            \ O /
`.map(grey),
  "A small town, far underground, with a plughole in front of it.",
);

function titleScreen(): Block[] {
  return [logo("Deeps", cyan), "", TOWN, "", TYPEWRITER, blue(STORY)];
}

function invitation(url: string): View {
  return ({ watcher }) => [
    heading("Your party"),
    "",
    blue(
      "Whoever opens this link can join, and write to you in their own words. Send it only to people you know.",
    ),
    "",
    watcher ? grey("(The link is hidden from watchers.)") : link(url),
    "",
    "To write to the party, type p and your words.",
  ];
}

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
  const { party, answered } = session.latest.friends;
  if (party === invite) return;
  if (answered === invite && !party)
    return io.print([grey("To join the party in your link after all, type party join.")]);
  const members = await session.world.change((state) => membersOf(state, invite));
  if (!members?.length) return io.print([red("The party in that link has broken up.")]);
  const names = session.world.people().flatMap(({ player, name }) => (members.includes(player) ? name : []));
  const whose = names.length > 0 ? `a party with ${names.join(", ")}` : "a party";
  io.print([
    blue(
      `You are invited to ${whose}. Its members can write to you in their own words, so join only people you know.`,
    ),
  ]);
  const joins = await io.ask(yesNo("Join the party?"));
  await session.make(
    moveOf((play) => (joins ? joinParty(play, invite) : setFriends(play, { answered: invite }))),
  );
}

function commandPrompt({ hero, choices }: Outcome): Prompt<Command[]> {
  return {
    label: `Health: ${hero.health}/${maxHealthOf(hero)}`,
    choices,
    fromHelp: true,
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
      if (command.verb === "rename") {
        if (await rename(io, session)) return { game: deeps.id };
        break;
      }
      if (isInviting(command)) {
        typedAhead = await invite(io, session);
        break;
      }
      if (!(await carryOut(io, session, command))) break;
    }
  }
}

/** "It" is what the last command named. In a fight, or when spoken to, it is whoever is there. */
function withAntecedent(command: Command, last: Command | undefined, { fighting }: Outcome): Command {
  const refersBack = command.noun === "it" && !fighting && !PARSER.hasTrait(command.verb, "personal");
  return refersBack && last?.noun && !MOVING.has(last.verb) ? { ...command, noun: last.noun } : command;
}

function isInviting({ verb, said, speech = "" }: Command): boolean {
  return verb === "party" && (said === "invite" || (said !== "p" && /^(?:link|invite|start)$/i.test(speech)));
}

/** Returns false if the rest of the line should be dropped. */
async function carryOut(io: Io, session: Session, command: Command): Promise<boolean> {
  const { verb } = command;
  if (verb === "help" && !command.noun) await io.help();
  else if (verb === "board" || reportAskedFor(PARSER, command) === "board") await io.showBoard(BOARD);
  else return (await session.make((context) => obey(context, command)))?.stop === false;
  if (verb !== "help") await session.make(enter);
  return false;
}

/** Returns any commands that were typed in place of going back. */
async function invite(io: Io, session: Session): Promise<Command[]> {
  const { party } = session.latest.friends;
  const secret = party ?? session.world.newInvite();
  if (!party && !(await session.make(moveOf((play) => joinParty(play, secret))))) return [];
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
