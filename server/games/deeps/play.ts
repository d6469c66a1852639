// The Deeps, from the title to the last command.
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
import { deeps as BOARD, STORY } from "./rules/index.ts";
import { invitation, RULES, titleScreen } from "./screens.ts";
import { membersOf } from "./social/party.ts";
import { parser, type Request } from "./social/verbs.ts";
import { Stay } from "./stay.ts";
import { enter, join, obey, type Step } from "./steps.ts";

/** A name that could be changed at will would be a way of writing to strangers. */
const RENAME_MS = 24 * 60 * 60_000;

const AT_SOMEBODY = new Set<Request["verb"]>([
  "talk",
  "ask",
  "greet",
  "thank",
  "pet",
  "kiss",
  "fight",
  "give",
]);
const MOVING = new Set<Request["verb"]>(["go", "enter", "climb", "jump", "follow", "unknown"]);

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
    const stay = await Stay.begin(io, io.recall("deeps-name") ?? (await nameHero(io)));
    try {
      if (io.invite) await offerParty(io, stay, io.invite);
      return await converse(io, stay);
    } catch (error) {
      if (error instanceof Quit) stay.announce("wanders off.");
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

async function offerParty(io: Io, stay: Stay, invite: string): Promise<void> {
  if (stay.step.party === invite) return;
  const members = await stay.world.change((state) => membersOf(state, invite));
  if (!members?.length) return io.print([red("The party in that link has broken up.")]);
  const names = stay.world.people().flatMap(({ player, name }) => (members.includes(player) ? name : []));
  const whose = names.length > 0 ? `a party with ${names.join(", ")}` : "a party";
  io.print([
    blue(
      `You are invited to ${whose}. Its members can write to you in their own words, so join only people you know.`,
    ),
  ]);
  if (await io.ask(yesNo("Join the party?"))) await stay.make((scene) => join(scene, invite));
}

function commandPrompt({ hero, maxHealth, choices }: Step): Prompt<Request[]> {
  return { label: `Health: ${hero.health}/${maxHealth}`, choices, parse: (_, typed) => parser.read(typed) };
}

async function converse(io: Io, stay: Stay): Promise<Leaving> {
  let last: Request | undefined;
  let typedAhead: Request[] = [];
  for (;;) {
    const requests =
      typedAhead.length > 0 ? typedAhead : await io.askUntil(commandPrompt(stay.step), stay.stir());
    typedAhead = [];
    if (!requests) await stay.catchUp();
    else if (requests.length === 0) await stay.make(enter);
    for (const typed of requests ?? []) {
      const request = typed.verb === "again" ? (last ?? typed) : withAntecedent(typed, last, stay.step);
      last = request;
      if (request.verb === "rename" && (await rename(io, stay))) return { game: deeps.id };
      if (isInviting(request)) typedAhead = await invite(io, stay);
      if (isInviting(request) || !(await carryOut(io, stay, request))) break;
    }
  }
}

/** "It" is what the last command named. In a fight, or when spoken to, it is whoever is there. */
function withAntecedent(request: Request, last: Request | undefined, { hero }: Step): Request {
  const refersBack = request.noun === "it" && !hero.fight && !AT_SOMEBODY.has(request.verb);
  return refersBack && last?.noun && !MOVING.has(last.verb) ? { ...request, noun: last.noun } : request;
}

function isInviting({ verb, said, speech = "" }: Request): boolean {
  return verb === "party" && (said === "invite" || (said !== "p" && /^(?:link|invite|start)$/i.test(speech)));
}

/** False if the rest of the line should be dropped. */
async function carryOut(io: Io, stay: Stay, request: Request): Promise<boolean> {
  const { verb } = request;
  if (verb === "rename") return false;
  if (verb === "help" && !request.noun) await io.help();
  else if (verb === "board") await io.showBoard(BOARD);
  else return (await stay.make((scene) => obey(scene, request)))?.stop === false;
  if (verb !== "help") await stay.make(enter);
  return false;
}

/** Returns any commands that were typed in place of going back. */
async function invite(io: Io, stay: Stay): Promise<Request[]> {
  const secret = stay.step.party ?? stay.world.newInvite();
  if (!stay.step.party && !(await stay.make((scene) => join(scene, secret)))) return [];
  const url = stay.world.urlOf(secret);
  io.show(invitation(url));
  const requests = await io.ask<Request[]>({
    label: "Enter to go back",
    choices: [{ label: "Back", value: "" }],
    copy: { label: "Copy the link", text: url },
    parse: (_, typed) => (/^\s*(?:b|back|go back|enter)\s*$/i.test(typed) ? [] : parser.read(typed)),
  });
  await stay.make(enter);
  return requests;
}

/** True if the hero has a new name. */
async function rename(io: Io, stay: Stay): Promise<boolean> {
  const old = io.recall("deeps-name");
  const isBanned = stay.world.name !== old;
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
