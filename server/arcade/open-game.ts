// Opens a game, with its saved round if there is one, and deals with every way of leaving it.

import type { Game, Leaving } from "../games/api/game.ts";
import { Outage, unlessOutage } from "../runtime/outage.ts";
import { type Scope, unlessAborted } from "../runtime/scope.ts";
import { TOKEN } from "../runtime/tokens.ts";
import { readJson } from "../store/json.ts";
import { type Fate, gameOf, type SavedRound } from "../store/rounds.ts";
import { blue, heading, red, yellow } from "../terminal/colour.ts";
import { Dialogue } from "../terminal/dialogue.ts";
import type { LineReader } from "../terminal/line-reader.ts";
import { enter, listed, menu, yesNo } from "../terminal/prompts.ts";
import { Quit } from "../terminal/quit.ts";
import { type ArcadeSession, OverQuota } from "./arcade-session.ts";
import { CurrentRound, NameBanned, OtherRoundSaved, RoundLost } from "./current-round.ts";
import { runAsGame } from "./game-faults.ts";
import { ArcadeIo } from "./game-io.ts";

/**
 * How the player came to a game: by choosing it, by beginning a round while another was saved, or by
 * losing their session, as at a restart.
 */
export type Arrival = "chosen" | "clashed" | { lostSession: string };

export interface Destination {
  /** Undefined stands for the lobby. */
  id: string | undefined;
  arrival: Arrival;
  /** Lines to show above the first question there. */
  news: string[];
}

const LOSSES: Record<Fate, (title: string) => string> = {
  taken: (title) => `Your round of ${title} was taken over by another tab or device, and goes on there.`,
  finished: (title) =>
    `Already played: your round of ${title} was finished in another tab or device, and that result counts.`,
  "given-up": (title) => `Your round of ${title} was ended in another tab or device.`,
};
const NAME_BANNED = "The name that you had can no longer go on a public board.";
const RETRY_MS = 1000;

/** Returns where the player goes next. Rejects if the game has a bug, or when `parent` closes. */
export async function openGame(
  reader: LineReader,
  parent: Scope,
  session: ArcadeSession,
  game: Game,
  { arrival, news }: Destination,
): Promise<Destination> {
  const scope = parent.child();
  const round = new CurrentRound(session, game, scope);
  /** A round is given up by quitting it at its first question, so that it ends by the game's own rules. */
  let givingUp = false;
  const dialogue = dialogueFor(reader, round, () => (givingUp = false));
  dialogue.screen.remarks = news;
  session.moveTo(session.place.game === game.id ? session.place : { game: game.id });

  async function play(): Promise<Leaving | void> {
    givingUp = await resumeSavedRound(dialogue, round, arrival);
    if (givingUp) dialogue.quitAtNextQuestion();
    else if (session.player.hasBannedName) dialogue.remark(yellow(NAME_BANNED));
    return runAsGame(faultHandler(round), () =>
      game.play(new ArcadeIo(dialogue, round, round.id !== undefined), round.state),
    );
  }
  function toLobby(message: string): Destination {
    return { id: undefined, arrival: "chosen", news: [...dialogue.screen.remarks, message] };
  }

  function afterQuit(farewell = game.farewell): Destination {
    return givingUp
      ? { id: game.id, arrival: "chosen", news: dialogue.screen.remarks }
      : toLobby(blue(farewell));
  }

  try {
    const left = await unlessAborted(scope.signal, play());
    if (left && "game" in left) {
      if (left.invite) session.moveTo({ game: left.game, invite: left.invite });
      return { id: left.game, arrival: "chosen", news: [] };
    }
    return afterQuit(left?.farewell);
  } catch (error) {
    if (error instanceof Quit) {
      if (round.id !== undefined && !givingUp) reader.dropTyping();
      round.discard();
      return afterQuit();
    }
    if (parent.closed) throw error;
    reader.dropTyping();
    if (error instanceof OtherRoundSaved) return { id: game.id, arrival: "clashed", news: [] };
    if (error instanceof NameBanned) return { id: game.id, arrival: "chosen", news: [] };
    if (error instanceof RoundLost) return toLobby(yellow(LOSSES[error.fate](game.title)));
    if (error instanceof OverQuota) return toLobby(red(error.message));
    if (error instanceof Outage)
      return toLobby(red(`${game.title} needs the database, which is not answering. Try again soon.`));
    throw error;
  } finally {
    // Someone who has played before keeps a new name even if they began no round under it.
    if (!scope.closed && session.player.isStored) session.player.save();
    // A round that makes its game fail can be given up too.
    if (givingUp) round.discard();
    round.release();
    scope.close();
  }
}

function dialogueFor(reader: LineReader, round: CurrentRound<unknown>, onAnswer: () => void): Dialogue {
  const { session, game, scope } = round;
  return new Dialogue(reader, scope, {
    help: (page) =>
      game.help?.(new ArcadeIo(page, round)) ?? page.read(`${game.title}: the rules`, game.rules),
    quitWarning: () =>
      game.binding && round.id
        ? `If you quit ${game.title} now, this round is over for good, and counts as it stands.`
        : undefined,
    afterAnswer() {
      onAnswer();
      // Between rounds any answer may begin one, and another tab may have changed the player meanwhile.
      // A world has no rounds, and reads what it needs at each move.
      return round.id === undefined && !session.inWorld ? session.player.refresh() : undefined;
    },
  });
}

/** A timer that a game has left running may throw again and again, and is logged once. */
function faultHandler({ session, game, scope }: CurrentRound<unknown>): (error: unknown) => void {
  let reported = false;
  return (error) => {
    if (!scope.closed) scope.close(error);
    else if (!reported && error !== scope.signal.reason)
      session.services.log.error({ err: error, game: game.id }, "A game failed after its player had left");
    reported = true;
  };
}

/** Afterwards `round` holds a saved round, if there is one. Returns true if it holds that only to give it up. */
async function resumeSavedRound(
  dialogue: Dialogue,
  round: CurrentRound<unknown>,
  arrival: Arrival,
): Promise<boolean> {
  const { session, game } = round;
  const lost = typeof arrival === "object" ? arrival.lostSession : undefined;
  for (;;) {
    const { rounds, complete } = await session.player.arrive();
    dialogue.signal.throwIfAborted();
    const ofGame = rounds.filter((each) => gameOf(each) === game.id);
    const candidates = await narrowToInvitation(dialogue, round, ofGame, arrival);
    // Only the tab that was playing a round gets it back unasked. Any other might take it from that one.
    const own = lost ? candidates.find(({ holder }) => holder === lost || holder === null) : undefined;
    if (lost && !own && !complete) {
      if (await waitOutOutage(dialogue, round)) continue;
      return false;
    }
    const saved = own ?? candidates[0];
    if (!saved) {
      if (!complete && session.player.name)
        dialogue.remark(
          yellow("The database is not answering. Any round that you saved is safe, and comes back with it."),
        );
      return false;
    }
    const unasked = own !== undefined || (game.binding === true && arrival === "chosen");
    const wanted = unasked || (await offer(dialogue, round, saved));
    const result = await unlessOutage(round.resume(saved, wanted ? "taken" : "given-up"));
    if (result === "resumed") return !wanted;
    if (result === "unreadable" && wanted)
      dialogue.remark(red("Sorry: your saved round could not be read. Your scores are safe."));
    if (result === undefined && !(await waitOutOutage(dialogue, round))) return false;
  }
}

/** An invitation opens its own round. The player's other ones stay as they are, unless they choose one. */
async function narrowToInvitation(
  dialogue: Dialogue,
  { session, game }: CurrentRound<unknown>,
  rounds: SavedRound[],
  arrival: Arrival,
): Promise<SavedRound[]> {
  const { invite } = session.place;
  if (!invite || !game.inviteOf) return rounds;
  const invited = rounds.filter(({ state }) => {
    const round = readJson(state, game.schema);
    return round !== undefined && game.inviteOf?.(round) === invite;
  });
  if (invited.length > 0 || rounds.length === 0 || arrival !== "chosen") return invited;
  // A word in an invitation's place, as in /play/duel/quick, names no match that could be chosen instead.
  if (!TOKEN.test(invite)) {
    dialogue.remark(blue("You are still in the middle of this round."));
    return rounds;
  }
  const options = [
    { key: "1", label: "Open this invitation", value: false },
    { key: "2", label: "Go on with the other", value: true },
  ];
  const news = blue("You are in the middle of another round here. It stays as it is, whichever you choose.");
  dialogue.screen.show(() => [heading(game.title), "", news, "", ...listed(options)]);
  if (!(await dialogue.ask({ ...menu("1 or 2", options), numeric: true }))) return [];
  session.moveTo({ game: game.id });
  return rounds;
}

/** Returns true to go on with the round, and false to give it up. */
async function offer(
  dialogue: Dialogue,
  { session, game }: CurrentRound<unknown>,
  { name }: SavedRound,
): Promise<boolean> {
  const begun = name && name !== session.player.name ? `, begun as ${name}` : "";
  dialogue.screen.show(() => [heading(game.title), "", blue(`You have an unfinished round here${begun}.`)]);
  for (;;) {
    if (await dialogue.ask(yesNo("Continue it?", true))) return true;
    if (game.binding) throw new Quit();
    // In the dungeon, n is also the way north.
    dialogue.remark(
      yellow("A new round can only begin if you give that one up. It then ends for good, as with quit."),
    );
    if (await dialogue.ask({ ...yesNo("Give it up?", false), fresh: true })) return false;
  }
}

/** Returns true when it is time to look again, and false if the player would rather play now. */
async function waitOutOutage(dialogue: Dialogue, { session, game }: CurrentRound<unknown>): Promise<boolean> {
  const news = yellow(
    "The database is not answering. If you had a round here it is safe, and comes back by itself.",
  );
  dialogue.screen.show(() => [heading(game.title), "", news]);
  const scope = dialogue.scope.child();
  const prompt = enter("Wait, or Enter for a new round", "New round");
  return !(await dialogue.askUntil(prompt, session.countdown(scope, RETRY_MS)).finally(() => scope.close()));
}
