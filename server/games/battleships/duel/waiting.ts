// The wait for a quick match, which goes on behind a battle against the computer.
import {
  type Block,
  blue,
  type Display,
  enter,
  FIRST_RATING,
  type GameIo,
  heading,
  listed,
  menu,
  type Option,
  type Prompt,
  QuickMatch,
  type Standing,
  unlessOutage,
  unlessQuit,
  yellow,
} from "../../api/index.ts";
import { battlePrompt, LEVELS } from "../fleet/play.ts";
import { type Battle, isOver, type Level, newBattle, OPPONENTS } from "../fleet/rules.ts";
import { battleEnding, battleScreen } from "../fleet/screens.ts";
import { captain, SHIP } from "../welcome.ts";
import { DUEL_BOARD, ladderOf, QUICK } from "./ladder.ts";
import { callOff, type Round } from "./rules.ts";

const OFFER_AFTER_MS = 15_000;
/** Someone who has touched nothing for this long may have walked away, and is asked before they are matched. */
const DOZING_MS = 5 * 60_000;

type Way = "friend" | "exit";

const WAYS_OUT: Option<Way>[] = [
  { key: "I", label: "Invite a friend", value: "friend", aliases: ["invite"] },
  { key: "C", label: "Stop waiting", value: "exit", aliases: ["stop"] },
];
const COMPUTERS = LEVELS.map((option) => ({ ...option, detail: OPPONENTS[option.value].name }));

/** Gives the invitation of the match that was found, or else what the captain would rather do. */
export async function waitForRival(io: GameIo<Round>): Promise<{ invite: string } | Way> {
  const ladder = ladderOf(io);
  if (!io.round) io.begin({ version: 1, invite: QUICK });
  for (;;) {
    io.setTitle("Looking for a rival");
    const search = QuickMatch.seek(io, ladder);
    const end = (await unlessQuit(passTheTime(io, search.found))) ?? "exit";
    io.dropTyping();
    if (typeof end === "object") return end;
    const late = await search.stop();
    if (late && end !== "exit") return { invite: late };
    // The rival need not wait for the clock to tell them.
    const table = late ? await unlessOutage(QuickMatch.open(io, ladder, late)) : undefined;
    await table?.change((match) => callOff(match, io.player));
    if (end !== "dozing") return end;
    io.setTitle("Still there?");
    io.show(() => [heading("Quick match"), "", SHIP, "", blue("Nobody has come yet. Are you still there?")]);
    await io.ask(enter("Enter to keep looking", "Keep looking"));
  }
}

async function passTheTime(
  io: GameIo<Round>,
  found: Promise<string>,
): Promise<{ invite: string } | Way | "dozing"> {
  let invite: string | undefined;
  const news = found.then((match) => (invite = match));
  const offerAt = io.now() + OFFER_AFTER_MS;
  for (let answeredAt = io.now(); io.now() - answeredAt < DOZING_MS; ) {
    const practice = io.round?.practice;
    const prompt = practice ? showPractice(io, practice) : await showWait(io, io.now() >= offerAt);
    const pause = io.now() < offerAt ? offerAt - io.now() : OFFER_AFTER_MS;
    const answer = await io.askUntil<Battle | Level | Way | "back">(
      prompt,
      Promise.race([news, io.countdown(pause)]),
    );
    if (answer === "friend" || answer === "exit") return answer;
    if (invite) return { invite };
    if (answer === undefined) continue;
    answeredAt = io.now();
    const battle =
      answer === "back" ? undefined : typeof answer === "string" ? newBattle(answer, io.random()) : answer;
    io.save({ version: 1, invite: QUICK, practice: battle });
  }
  return "dozing";
}

async function showWait(io: GameIo<Round>, offering: boolean): Promise<Prompt<Level | Way>> {
  const standing = await io.standing(DUEL_BOARD);
  io.show(() => [
    heading("Quick match: looking for a rival"),
    "",
    SHIP,
    "",
    ratingLine(standing),
    "",
    ...(offering
      ? [
          blue("Nobody yet. Play the computer meanwhile, unranked, and we'll keep looking."),
          ...listed(COMPUTERS),
        ]
      : [blue("The lookout is up the mast. You meet the next captain who comes.")]),
    "",
    ...listed(WAYS_OUT),
  ]);
  return menu<Level | Way>("Waiting for a captain", offering ? [...COMPUTERS, ...WAYS_OUT] : WAYS_OUT);
}

function ratingLine(standing: Standing | undefined): string {
  if (!standing) return yellow("The database is not answering. The wait goes on when it is back.");
  return standing.own ? `Your rating: ${standing.own.score}` : `Ratings start at ${FIRST_RATING}.`;
}

function showPractice(io: GameIo<Round>, battle: Battle): Prompt<Battle | "back"> {
  const over = isOver(battle);
  const body = (display: Display): Block[] =>
    over ? battleEnding(battle, captain(io), display) : battleScreen(battle, display);
  io.show((display) => [`${heading("Unranked,")} ${yellow("until a rival comes")}`, "", ...body(display)]);
  return over
    ? { ...enter("Enter to go on waiting", "Go on waiting"), parse: () => "back" }
    : battlePrompt(io, battle);
}
