// Two-player Fleet. The match is a shared round; a captain's saved round only points to it.
import { z } from "zod";
import {
  Complaint,
  type Ending,
  type Game,
  type GameIo,
  Outage,
  type Prompt,
  Quit,
  red,
  SharedRound,
} from "../../api/index.ts";
import { comeAboard, FLEET_RULES } from "../welcome.ts";
import { duelPrompt, invitationPrompt, type Move } from "./prompts.ts";
import {
  CLAIM_AFTER_MS,
  captainOf,
  hasFreeSeat,
  join,
  leave,
  type Match,
  matchSchema,
  mayClaim,
  newMatch,
  rivalOf,
} from "./rules.ts";
import { duelScreen, invitationScreen } from "./screens.ts";

const roundSchema = z.object({ version: z.literal(1), invite: z.string() });
type Round = z.infer<typeof roundSchema>;

export const duel: Game<Round> = {
  id: "duel",
  title: "Battleships Duel",
  tagline: "send a link, sink a friend",
  background: ["Fleet Battleships for two people, wherever they are. All it takes is a link."],
  rules: [
    "You get an invitation link, and the first other player to accept it joins you. The one who invites fires first.",
    FLEET_RULES,
    "Type resign to give up; quit does the same. After 5 minutes without your rival's move, type claim to take the match. Afterwards either of you can offer a rematch.",
  ],
  farewell: "Fair winds, Captain!",
  boards: [],
  schema: roundSchema,
  binding: true,
  inviteOf: (round) => round.invite,
  async play(io, saved) {
    const table = await SharedRound.open(
      io,
      matchSchema,
      saved?.invite ?? io.invite ?? (await challenge(io)),
    );
    if (!table) {
      io.discard();
      return { farewell: red("That invitation is not known here, or is more than 30 days old.") };
    }
    await takeSeat(io, table);
    if (captainOf(table.state, io.player)) return fight(io, table);
    const full = table.state.captains.length === 2;
    return {
      farewell: red(full ? "That match already has two captains." : "That invitation was called off."),
    };
  },
};

async function challenge(io: GameIo<Round>): Promise<string> {
  await comeAboard(io, "A duel! Give your name, and you get a link to send to a friend.");
  return SharedRound.create(io, newMatch(io.player, io.name, io.now()));
}

/** Only a name takes the seat, so someone who just looks at the invitation leaves it open. */
async function takeSeat(io: GameIo<Round>, table: SharedRound<Match>): Promise<void> {
  const me = captainOf(table.state, io.player);
  if (!me && !hasFreeSeat(table.state)) return;
  if (!me?.name)
    await comeAboard(io, `Captain ${rivalOf(table.state, io.player)?.name} challenges you to a duel!`);
  if (!(await table.change((match) => join(match, io.player, io.name, io.now())))) throw new Outage();
}

/** Returns when the captain leaves. */
async function fight(io: GameIo<Round>, table: SharedRound<Match>): Promise<void> {
  let unanswered: string | undefined;
  for (;;) {
    keepPlace(io, table);
    const prompt = showMatch(io, table);
    // What was half typed before the rival moved was not meant for the new question.
    if (unanswered !== undefined && unanswered !== prompt?.label) io.dropTyping();
    const move = prompt ? await nextMove(io, table, prompt) : "leave";
    unanswered = move ? undefined : prompt?.label;
    if (!move) continue;
    const made = await table.change(move === "leave" ? (match) => leave(match, io.player) : move);
    if (move === "leave" && (made || table.state.result)) return io.discard(endingOf(table.state, io.player));
    if (!made)
      io.complain(new Complaint("The database is not answering, so that move was not made. Try again."));
  }
}

/** An invitation that nobody took up was no round. */
function endingOf({ captains, result }: Match, player: string): Ending | undefined {
  return result && captains.length === 2 ? { won: result.loser !== player } : undefined;
}

/** A captain has a saved round until they have seen the match's result. */
function keepPlace(io: GameIo<Round>, table: SharedRound<Match>): void {
  const round = { version: 1 as const, invite: table.invite };
  if (table.state.result) {
    if (table.isHere(io.player)) io.discard(endingOf(table.state, io.player));
  } else if (io.round) io.save(round);
  else io.begin(round);
}

/** Returns the question for this stage, or nothing if the invitation was called off. */
function showMatch(io: GameIo<Round>, table: SharedRound<Match>): Prompt<Move | "leave"> | undefined {
  const match = table.state;
  const [me, rival] = [captainOf(match, io.player), rivalOf(match, io.player)];
  if (!me || !rival) {
    io.show((display) => invitationScreen(table.url, display));
    return match.result ? undefined : invitationPrompt(table.url);
  }
  const scene = {
    match,
    me,
    rival,
    rivalHere: table.isHere(rival.player),
    mayClaim: mayClaim(match, io.player, io.now()),
  };
  io.show((display) => duelScreen(scene, display));
  return duelPrompt(io, scene);
}

/** Undefined when the match changed, and the screen is due again. `quit` is a move like any other. */
async function nextMove(
  io: GameIo<Round>,
  table: SharedRound<Match>,
  prompt: Prompt<Move | "leave">,
): Promise<Move | "leave" | undefined> {
  try {
    return await io.askUntil(prompt, table.changed(table.state.movedAt + CLAIM_AFTER_MS));
  } catch (error) {
    if (error instanceof Quit) return "leave";
    throw error;
  }
}
