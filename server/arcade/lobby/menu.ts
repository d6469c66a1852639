// The lobby's menu and the pages behind it.
import type { Game } from "../../games/api/game.ts";
import { dayOf } from "../../games/api/leaderboard.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { blue, heading } from "../../terminal/colour.ts";
import { Dialogue } from "../../terminal/dialogue.ts";
import type { LineReader } from "../../terminal/line-reader.ts";
import { listed, menu, type Option } from "../../terminal/prompts.ts";
import { unlessQuit } from "../../terminal/quit.ts";
import { streakText, triesAt } from "../daily-tries.ts";
import { showStanding, standingOf } from "../leaderboards.ts";
import type { Visit } from "../visit.ts";
import { overtakenNotes } from "./notes.ts";
import { playerCode } from "./player-code.ts";
import { LOBBY_RULES, lobbyScreen } from "./screens.ts";

/** A line of the lobby's menu gives a game, or runs a page that may give one. */
type Line = Option<() => Promise<Game | undefined | void>>;

/** Undefined when the player quits. */
export async function chooseGame(
  reader: LineReader,
  signal: AbortSignal,
  visit: Visit,
  news: string[],
): Promise<Game | undefined> {
  const dialogue = new Dialogue(reader, signal, {
    help: (page) => page.read("Termcade: the rules", LOBBY_RULES),
  });
  const games = gameOptions(visit.services.catalogue.games);
  const pages: Line[] = [
    { key: "D", label: "Daily challenge", aliases: ["daily"], value: () => chooseDaily(dialogue, visit) },
    {
      key: "L",
      label: "Leaderboards",
      aliases: ["leaderboard", "scores"],
      value: () => browseBoards(dialogue, visit),
    },
    { key: "P", label: "Player code", aliases: ["code"], value: () => playerCode(dialogue, visit) },
  ];
  const lines: Line[] = [
    ...games.map((option) => ({ ...option, value: async () => option.value })),
    ...pages,
  ];
  const prompt = menu("Choose a game", lines);

  /** What the lobby says about the player. */
  const about = (): string =>
    JSON.stringify([visit.player.name, games.map(({ value }) => visit.player.hasRoundOf(value.id))]);
  async function catchUp(): Promise<void> {
    const before = about();
    const [, notes] = await Promise.all([visit.player.arrive(), overtakenNotes(visit)]);
    for (const note of notes) dialogue.remark(note);
    if (about() !== before) dialogue.refresh();
  }

  visit.moveTo({});
  dialogue.screen.remarks = news;
  const stopWatching = visit.watchPresence(() => {
    if (visit.attached) catchUp().catch((error: unknown) => visit.port.fail(error));
  });
  try {
    for (;;) {
      await catchUp();
      dialogue.screen.show((display) => lobbyScreen(games, pages, visit.player, display));
      const open = await unlessQuit(dialogue.ask(prompt));
      if (!open) return undefined;
      const game = await unlessQuit(open());
      if (game) return game;
    }
  } finally {
    stopWatching();
  }
}

function gameOptions(games: Game[]): Option<Game>[] {
  return games.map((game, index) => ({
    key: String(index + 1),
    label: game.title,
    detail: game.tagline,
    value: game,
    aliases: [
      game.id,
      game.id.replace("daily-", ""),
      game.title.toLowerCase().replace(/^(?:the|le) |'s .*/g, ""),
    ],
  }));
}

/** A menu from which Enter goes back. */
function askOrBack<Value>(dialogue: Dialogue, options: Option<Value>[]): Promise<Value | null> {
  const prompt = menu<Value | null>("A number, or Enter to go back", options, null);
  return dialogue.ask({
    ...prompt,
    numeric: true,
    choices: [...(prompt.choices ?? []), { label: "Back", value: "" }],
  });
}

async function chooseDaily(dialogue: Dialogue, visit: Visit): Promise<Game | undefined> {
  const { catalogue, clock } = visit.services;
  const options = gameOptions(catalogue.dailies);
  const today = dayOf(clock.now());
  for (const option of options) {
    const [board] = option.value.boards;
    const tries = board && (await unlessOutage(triesAt(visit, board)));
    option.detail = tries?.size
      ? `${tries.has(today) ? "played" : "not played yet"}, streak ${streakText(tries, today)}`
      : undefined;
  }
  const intro = blue("The same round for everyone until midnight UTC. Your first try counts.");
  dialogue.screen.show(() => [heading(`Daily challenge: ${today}`), "", intro, "", ...listed(options)]);
  return (await askOrBack(dialogue, options)) ?? undefined;
}

async function browseBoards(dialogue: Dialogue, visit: Visit): Promise<void> {
  const options = visit.services.catalogue.boards.map((value, index) => ({
    key: String(index + 1),
    label: value.title,
    value,
    aliases: [value.id],
  }));
  for (;;) {
    dialogue.screen.show(() => [heading("Leaderboards"), "", ...listed(options)]);
    const board = await askOrBack(dialogue, options);
    if (!board) return;
    await showStanding(dialogue, board, await standingOf(visit, visit.player.name, board));
  }
}
