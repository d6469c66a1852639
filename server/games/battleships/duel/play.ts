// Two-player Fleet. The match is a shared round; a captain's saved round only points to it.
import { z } from "zod";
import {
  Complaint,
  type Game,
  type GameIo,
  type Leaving,
  red,
  SharedRound,
  unlessQuit,
} from "../../api/index.ts";
import { comeAboard, FLEET_RULES } from "../welcome.ts";
import { duelPrompt, invitationPrompt, type Move } from "./prompts.ts";
import {
  CLAIM_AFTER_MS,
  captainOf,
  join,
  leave,
  type Match,
  matchSchema,
  mayClaim,
  newMatch,
  rivalOf,
  sign,
} from "./rules.ts";
import { duelScreen, invitationScreen } from "./screens.ts";

const roundSchema = z.object({ version: z.literal(1), invite: z.string() });
type Round = z.infer<typeof roundSchema>;

const NO_DATABASE = { farewell: red("A duel needs the database, which is not answering. Try again soon.") };

export const duel: Game<Round> = {
  id: "duel",
  title: "Battleships Duel",
  tagline: "send a link, sink a friend",
  background: ["Fleet Battleships for two people, wherever they are. All it takes is a link."],
  rules: [
    "You get an invitation link, and the first other player to open it joins you. The one who invites fires first.",
    FLEET_RULES,
    "Type resign to give up; quit does the same. After 5 minutes without your rival's move, type claim to take the match. Afterwards either of you can offer a rematch.",
  ],
  farewell: "Fair winds, Captain!",
  boards: [],
  schema: roundSchema,
  binding: true,
  async play(io, saved) {
    const invite = io.invite ?? saved?.invite ?? (await challenge(io));
    const table = invite ? await SharedRound.open(io, matchSchema, invite).catch(() => null) : null;
    if (table === null) return NO_DATABASE;
    if (!table) {
      if (invite === saved?.invite) io.discard();
      return { farewell: red("That invitation is not known here, or is more than 30 days old.") };
    }
    try {
      return await attend(io, table);
    } finally {
      table.close();
    }
  },
};

async function challenge(io: GameIo<Round>): Promise<string | undefined> {
  await comeAboard(io, "A duel! Give your name, and you get a link to send to a friend.");
  return SharedRound.create(io, newMatch(io.player, io.name, io.now())).catch(() => undefined);
}

async function attend(io: GameIo<Round>, table: SharedRound<Match>): Promise<Leaving | undefined> {
  if (!(await table.change((match) => join(match, io.player, io.now())))) return NO_DATABASE;
  if (!captainOf(table.state, io.player)) {
    const full = table.state.captains.length === 2;
    return {
      farewell: red(full ? "That match already has two captains." : "That invitation was called off."),
    };
  }
  if (io.round?.invite !== table.invite) io.begin({ version: 1, invite: table.invite });
  await unlessQuit(fight(io, table));
  await table.change((match) => leave(match, io.player));
  io.discard();
  return undefined;
}

/** Returns when the captain leaves. */
async function fight(io: GameIo<Round>, table: SharedRound<Match>): Promise<void> {
  if (!captainOf(table.state, io.player)?.name) {
    await comeAboard(io, `Captain ${rivalOf(table.state, io.player)?.name} challenges you to a duel!`);
    await table.change((match) => sign(match, io.player, io.name));
  }
  for (;;) {
    io.save({ version: 1, invite: table.invite });
    const move = await nextMove(io, table);
    if (move === "leave") return;
    if (move && !(await table.change(move))) {
      io.complain(new Complaint("The database is not answering, so that move was not made. Try again."));
    }
  }
}

/** Undefined when the match changed, and the screen is due again. */
function nextMove(io: GameIo<Round>, table: SharedRound<Match>): Promise<Move | "leave" | undefined> {
  const match = table.state;
  const [me, rival] = [captainOf(match, io.player), rivalOf(match, io.player)];
  if (!me || !rival) {
    io.show((display) => invitationScreen(table.url, display));
    return match.result
      ? Promise.resolve("leave")
      : io.askUntil(invitationPrompt(table.url), table.changed());
  }
  const scene = {
    match,
    me,
    rival,
    rivalHere: table.isHere(rival.player),
    mayClaim: mayClaim(match, io.player, io.now()),
  };
  io.show((display) => duelScreen(scene, display));
  return io.askUntil(duelPrompt(io, scene), table.changed(match.movedAt + CLAIM_AFTER_MS));
}
