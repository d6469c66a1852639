// Two-player Fleet, with a friend who is invited or a stranger who is waiting.
import {
  Complaint,
  type Game,
  type GameIo,
  type Leaving,
  Outage,
  type Prompt,
  QuickMatch,
  Quit,
  red,
  SharedRound,
  yellow,
} from "../../api/index.ts";
import { comeAboard, FLEET_RULES, SYMBOL_RULES } from "../welcome.ts";
import { DUEL_BOARD, endingsOf, ladderOf, QUICK, QUICK_RULES } from "./ladder.ts";
import { type Answer, duelPrompt, invitationPrompt } from "./prompts.ts";
import {
  CLAIM_AFTER_MS,
  callOff,
  captainOf,
  deadlineOf,
  hasFreeSeat,
  join,
  leave,
  type Match,
  mayClaim,
  newMatch,
  type Round,
  rivalOf,
  roundSchema,
  timeOut,
} from "./rules.ts";
import { duelScreen, invitationScreen, nextTickOf, tabTitle } from "./screens.ts";
import { waitForRival } from "./waiting.ts";

type Table = SharedRound<Match>;

export const TO_QUICK_MATCH: Leaving = { game: "duel", invite: QUICK };

export const duel: Game<Round> = {
  id: "duel",
  title: "Battleships Duel",
  tagline: "sink a friend, or a stranger",
  background: [
    "Fleet Battleships for two people, wherever they are. Send a friend a link, or meet whoever is waiting and play for a rating.",
  ],
  rules: [
    "You get an invitation link, and the first other player to accept it joins you. The one who invites fires first.",
    FLEET_RULES,
    SYMBOL_RULES,
    "Type resign to give up; quit does the same. After 5 minutes without your friend's move, type claim to take the match. Afterwards either of you can offer a rematch.",
    ...QUICK_RULES,
  ],
  farewell: "Fair winds, Captain!",
  boards: [DUEL_BOARD],
  schema: roundSchema,
  binding: true,
  inviteOf: (round) => round.invite,
  async play(io, saved) {
    const invite = await findMatch(io, saved?.invite ?? io.invite);
    if (!invite) return io.discard();
    const table = await QuickMatch.open(io, ladderOf(io), invite);
    if (!table) {
      io.discard();
      return {
        farewell: red(
          "That invitation is not known here. It may be over 30 days old, or a captain has left for good.",
        ),
      };
    }
    // Two tabs may both come to one quick match. With one id, it is in the captain's record once.
    if (table.state.quick && io.round?.invite === QUICK)
      io.begin({ version: 1, invite }, `${invite}/${io.player}`);
    await takeSeat(io, table);
    if (captainOf(table.state, io.player)) return fight(io, table);
    const full = table.state.captains.length === 2;
    return {
      farewell: red(full ? "That match already has two captains." : "That invitation was called off."),
    };
  },
};

/** Gives the match's invitation, or undefined if the captain stopped waiting for one. */
async function findMatch(io: GameIo<Round>, invite: string | undefined): Promise<string | undefined> {
  if (invite === QUICK) {
    if (!io.name) await comeAboard(io, "A quick match! Give your name, and we'll find you a rival.");
    const end = await waitForRival(io);
    if (end !== "friend") return end === "exit" ? undefined : end.invite;
  } else if (invite) return invite;
  else await comeAboard(io, "A duel! Give your name, then send a friend a link or meet a stranger.");
  return SharedRound.create(io, newMatch(io.player, io.name, io.now()));
}

/** Only a name takes the seat, so someone who just looks at the invitation leaves it open. */
async function takeSeat(io: GameIo<Round>, table: Table): Promise<void> {
  const me = captainOf(table.state, io.player);
  if (!me && !hasFreeSeat(table.state)) return;
  if (!me?.name)
    await comeAboard(io, `Captain ${rivalOf(table.state, io.player)?.name} challenges you to a duel!`);
  if (!(await table.change((match) => join(match, io.player, io.name, io.now())))) throw new Outage();
}

/** Returns when the captain leaves. */
async function fight(io: GameIo<Round>, table: Table): Promise<Leaving | void> {
  let unanswered: string | undefined;
  for (;;) {
    if (io.now() >= deadlineOf(table.state, table.steadySince))
      await table.change((match) => timeOut(match, io.now(), table.steadySince));
    if (table.gone) {
      io.discard();
      return { farewell: yellow(goneText(io, table)) };
    }
    keepPlace(io, table);
    const prompt = showMatch(io, table);
    // What was half typed before the rival moved was not meant for the new question.
    if (unanswered !== undefined && unanswered !== prompt?.label) io.dropTyping();
    const answer = prompt ? await nextAnswer(io, table, prompt) : "leave";
    unanswered = answer ? undefined : prompt?.label;
    if (!answer) continue;
    if (answer === "board") {
      await io.showBoard(DUEL_BOARD);
      continue;
    }
    const goAway = answer === "leave" || table.state.result ? leave : callOff;
    const made = await table.change(
      typeof answer === "string" ? (match) => goAway(match, io.player) : answer,
    );
    if (typeof answer === "string" && table.state.result) {
      endRound(io, table.state);
      return answer === "quick" ? TO_QUICK_MATCH : undefined;
    }
    if (!made && !table.gone)
      io.complain(new Complaint("The database is not answering, so that move was not made. Try again."));
  }
}

/** A captain has a saved round for as long as the match goes on. */
function keepPlace(io: GameIo<Round>, table: Table): void {
  const round = { version: 1 as const, invite: table.invite };
  if (table.state.result) endRound(io, table.state);
  else if (io.round) io.save(round);
  else io.begin(round);
}

function endRound(io: GameIo<Round>, match: Match): void {
  io.discard(endingsOf(match)?.[io.player]);
}

/** Says what is left of a match that was deleted, because the rival was forgotten. */
function goneText(io: GameIo<Round>, table: Table): string {
  const { before = 0, change, limit } = table.ratingOf(io.player) ?? {};
  if (change !== undefined && limit !== "void")
    return `Your rival has left for good. The result stands, and your rating is ${before + change}.`;
  return endingsOf(table.state)?.[io.player]
    ? "Your rival has left for good. The result stands."
    : "That match is off: your rival has left for good. No rating moves.";
}

/** Returns the question for this stage, or nothing if the invitation was called off. */
function showMatch(io: GameIo<Round>, table: Table): Prompt<Answer> | undefined {
  const { state: match, steadySince } = table;
  const [me, rival] = [captainOf(match, io.player), rivalOf(match, io.player)];
  if (!me || !rival) {
    io.setTitle("");
    io.show((display) => invitationScreen(table.url, display));
    return match.result ? undefined : invitationPrompt(table.url);
  }
  const scene = {
    match,
    me,
    rival,
    rivalHere: table.isHere(rival.player),
    mayClaim: mayClaim(match, io.player, io.now()),
    timeLeft: deadlineOf(match, steadySince) - io.now(),
    ratings: { own: table.ratingOf(me.player), rival: table.ratingOf(rival.player) },
  };
  io.setTitle(tabTitle(scene));
  io.show((display) => duelScreen(scene, display));
  return duelPrompt(io, scene, () => table.steadySince);
}

/** Gives undefined if the match or its clock changed first. `quit` is a move like any other. */
async function nextAnswer(
  io: GameIo<Round>,
  table: Table,
  prompt: Prompt<Answer>,
): Promise<Answer | undefined> {
  const { state: match } = table;
  const due = match.quick
    ? io.now() + nextTickOf(deadlineOf(match, table.steadySince) - io.now())
    : match.movedAt + CLAIM_AFTER_MS;
  const changed = table.changed(due);
  try {
    // A time that has just passed would never come.
    return await io.askUntil(prompt, match.quick && due <= io.now() ? Promise.resolve() : changed);
  } catch (error) {
    if (error instanceof Quit) return "leave";
    throw error;
  }
}
