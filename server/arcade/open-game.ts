// Opens a game, and deals with every way of leaving it.

import type { Game, Leaving } from "../games/api/game.ts";
import { Outage } from "../runtime/outage.ts";
import { type Scope, unlessAborted } from "../runtime/scope.ts";
import type { Fate } from "../store/rounds.ts";
import { blue, red, yellow } from "../terminal/colour.ts";
import { Dialogue } from "../terminal/dialogue.ts";
import type { LineReader } from "../terminal/line-reader.ts";
import { Quit } from "../terminal/quit.ts";
import { type ArcadeSession, OverQuota } from "./arcade-session.ts";
import { CurrentRound, NameBanned, OtherRoundSaved, RoundLost } from "./current-round.ts";
import { runAsGame } from "./game-faults.ts";
import { ArcadeIo } from "./game-io.ts";
import { type Arrival, resumeSavedRound } from "./resume.ts";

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
