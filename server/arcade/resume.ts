// Finds the saved round that a player comes back to, and asks them about it where that is needed.
import { unlessOutage } from "../runtime/outage.ts";
import { TOKEN } from "../runtime/tokens.ts";
import { readJson } from "../store/json.ts";
import { gameOf, type SavedRound } from "../store/rounds.ts";
import { blue, heading, red, yellow } from "../terminal/colour.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { enter, listed, menu, yesNo } from "../terminal/prompts.ts";
import { Quit } from "../terminal/quit.ts";
import type { CurrentRound } from "./current-round.ts";

/**
 * How the player came to a game: by choosing it, by beginning a round while another was saved, or by
 * losing their session, as at a restart.
 */
export type Arrival = "chosen" | "clashed" | { lostSession: string };

const RETRY_MS = 1000;

/** Afterwards `round` holds a saved round, if there is one. Returns true if it holds that only to give it up. */
export async function resumeSavedRound(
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
