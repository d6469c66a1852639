// The lobby's menu and the pages behind it.
import type { Game } from "../../games/api/game.ts";
import { dayOf } from "../../games/api/leaderboard.ts";
import type { Catalogue, Listing } from "../../games/catalogue.ts";
import type { BoardKey } from "../../runtime/board-key.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, heading } from "../../terminal/colour.ts";
import { Dialogue } from "../../terminal/dialogue.ts";
import type { LineReader } from "../../terminal/line-reader.ts";
import { listed, type Option } from "../../terminal/prompts.ts";
import { unlessQuit } from "../../terminal/quit.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { timeToMidnight } from "../daily/deal.ts";
import { dailiesOf, streakText, triedToday, triesOf } from "../daily/tries.ts";
import { overtakenNotes, showStanding } from "../leaderboards.ts";
import { askPaged, type PagedMenu } from "./paged-menu.ts";
import { playerCode } from "./player-code.ts";
import { showRecord } from "./record.ts";
import { lobbyRules, lobbyScreen, type Mark } from "./screens.ts";

/** A page behind the lobby's menu may give the id of an entry to open. */
type Page = (dialogue: Dialogue, session: ArcadeSession) => Promise<string | undefined | void>;

const DAILY: Option<Page> = { key: "D", label: "Daily challenge", aliases: ["daily"], value: chooseDaily };
const BOARDS: Option<Page> = {
  key: "L",
  label: "Leaderboards",
  aliases: ["leaderboard", "scores"],
  value: browseBoards,
};
const RECORD: Option<Page> = { key: "R", label: "My record", aliases: ["record"], value: showRecord };
const CODE: Option<Page> = { key: "P", label: "Player code", aliases: ["code"], value: playerCode };

/** This many fit 24 rows, with the rest of each screen. */
const ENTRIES_A_PAGE = 9;
const BOARDS_A_PAGE = 16;

/** Returns the id of a game or a program, or `undefined` when the player quits. It then closes `scope`. */
export async function chooseEntry(
  reader: LineReader,
  scope: Scope,
  session: ArcadeSession,
  news: string[],
): Promise<string | undefined> {
  const { catalogue, title, life } = session.services;
  const { games, programs } = catalogue;
  const dialogue = new Dialogue(reader, scope, {
    help: (page) => page.read(`${title ?? "Termcade"}: the rules`, lobbyRules(catalogue)),
  });
  const daily = catalogue.dailies.length > 0 ? DAILY : undefined;
  const pages = catalogue.boards.length > 0 ? [BOARDS, RECORD, CODE] : [RECORD, CODE];
  const markOf = (id: string): Mark | undefined => {
    if (programs.some((program) => program.id === id && !program.available)) return "unavailable";
    return session.player.hasRoundOf(id) ? "saved" : undefined;
  };

  let tried: BoardKey[] | undefined;
  /** Gives what the lobby says about the player. */
  const about = (): string =>
    JSON.stringify([session.player.name, games.map(({ id }) => markOf(id)), dailiesOf(session, tried)]);
  async function catchUp(): Promise<void> {
    const before = about();
    const [tries, notes] = await Promise.all([
      session.player.arrive().then(() => triedToday(session)),
      overtakenNotes(session),
      life.freshen(),
    ]);
    tried = tries;
    for (const note of notes) dialogue.remark(note);
    if (about() !== before) dialogue.refresh();
  }

  session.moveTo({});
  dialogue.screen.remarks = news;
  /** Opens the lobby afresh if the site now offers something else. */
  function followSite(): void {
    if (session.services.catalogue !== catalogue) scope.after(0, () => session.port.open({}));
  }
  session.watchAttachment(scope, () => session.attached && catchUp().then(followSite));
  const menu: PagedMenu<string | Page> = {
    label: "Choose a game",
    lines: linesOf(catalogue),
    always: daily ? [daily, ...pages] : pages,
    perPage: ENTRIES_A_PAGE,
    view(shown, more, display) {
      const entries = shown.map((line) => ({ ...line, mark: markOf(String(line.value)) }));
      const today = { dailies: dailiesOf(session, tried), playing: life.playing, feats: life.feats };
      const [{ name }, footer] = [session.player, dialogue.screen.footer()];
      return lobbyScreen(
        { title, name, offer: catalogue, entries, more, daily, pages, ...today, footer },
        display,
      );
    },
  };
  try {
    for (;;) {
      await catchUp();
      followSite();
      // A screen reader is not interrupted by news of other players.
      const stopWatching = life.watch(() => {
        if (!session.attached || dialogue.viewport.reader) return;
        dialogue.refresh();
        followSite();
      });
      const chosen = await unlessQuit(askPaged(dialogue, menu)).finally(stopWatching);
      if (typeof chosen !== "function") return chosen;
      const id = await unlessQuit(chosen(dialogue, session));
      if (id) return id;
    }
  } finally {
    scope.close();
  }
}

/** Every session shares them, since a site may have a hundred. */
const knownLines = new WeakMap<Catalogue, Option<string>[]>();

function linesOf(catalogue: Catalogue): Option<string>[] {
  const lines = knownLines.get(catalogue) ?? catalogue.inLobby.map(lineOf);
  knownLines.set(catalogue, lines);
  return lines;
}

function lineOf({ id, title, tagline }: Game | Listing, index: number): Option<string> {
  const shortTitle = title.toLowerCase().replace(/^(?:the|le) |'s .*/g, "");
  return {
    key: String(index + 1),
    label: title,
    detail: tagline,
    value: id,
    aliases: [id, id.replace("daily-", ""), shortTitle],
  };
}

/** A numbered menu from which Enter goes back. */
function askOrBack<Value>(
  dialogue: Dialogue,
  above: string[],
  lines: Option<Value>[],
): Promise<Value | null> {
  return askPaged<Value | null>(dialogue, {
    label: `A number, or ${clickable("Enter to go back", "")}`,
    lines,
    always: [{ key: "", label: "Back", value: null }],
    perPage: BOARDS_A_PAGE,
    view: (shown, more) => [...above, "", ...listed(shown), ...more],
  });
}

async function chooseDaily(dialogue: Dialogue, session: ArcadeSession): Promise<string | undefined> {
  const { catalogue, clock } = session.services;
  const today = dayOf(clock.now());
  const lines = catalogue.dailies.map(async (game, index) => {
    const [board] = game.boards;
    const tries = board && (await unlessOutage(triesOf(session, board.id)));
    const detail = tries?.size
      ? `${tries.has(today) ? "played" : "not played yet"}, streak ${streakText(tries, today)}`
      : undefined;
    return { ...lineOf(game, index), detail };
  });
  const intro = blue(
    `The same round for everyone until midnight UTC, in ${timeToMidnight(clock.now())}. Your first try counts.`,
  );
  const above = [heading(`Daily challenge: ${today}`), "", intro];
  return (await askOrBack(dialogue, above, await Promise.all(lines))) ?? undefined;
}

async function browseBoards(dialogue: Dialogue, session: ArcadeSession): Promise<void> {
  const boards = [...session.services.catalogue.boards].sort(
    (a, b) => Number(a.late ?? 0) - Number(b.late ?? 0),
  );
  const lines = boards.map((value, index) => ({
    key: String(index + 1),
    label: value.title,
    value,
    aliases: [value.id],
  }));
  for (;;) {
    const board = await askOrBack(dialogue, [heading("Leaderboards")], lines);
    if (!board) return;
    await showStanding(dialogue, session, session.player.name, board);
  }
}
