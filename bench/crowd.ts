// 10,000 sessions in mid-game: their memory, the echo among them, and their return after a restart.
import { setTimeout as sleep } from "node:timers/promises";
import { Bot, inTurns, isScreen } from "./bot.ts";
import { SocketIoLine } from "./lines.ts";
import { percentile, progress, ratio, result } from "./report.ts";
import { NODE_FLAGS, type Server, startArcade, startFloor, startWithFlags } from "./servers.ts";
import { plainTypist, TYPISTS, typeTogether } from "./typing.ts";

const SESSIONS = 10_000;
const MOST_MB = 490;
const MOVES = 6;
const AT_ONCE = 50;
/** Long enough for a full garbage collection to weigh about as much as it does in service. */
const TYPING_SECONDS = 60;

export interface Floor {
  kbASession: number;
  echo: number[];
}

export async function measureFloor(): Promise<Floor> {
  progress(`Floor: connecting ${SESSIONS}`);
  const server = await startFloor();
  const empty = server.residentMb();
  const lines: SocketIoLine[] = [];
  await inTurns(SESSIONS, AT_ONCE, async (number) => {
    const line = new SocketIoLine(server.port, {}, number);
    lines.push(line);
    await line.next();
  });
  progress("Floor: typing");
  const { echo } = await typeTogether(lines.slice(0, TYPISTS).map(plainTypist), TYPING_SECONDS, () => true);
  const kbASession = ((server.residentMb() - empty) * 1024) / SESSIONS;
  await server.stop();
  return { kbASession, echo };
}

/** Brings every bot to the middle of a game, and then has some of them play on. */
async function playCrowd(
  name: string,
  server: Server,
): Promise<{ bots: Bot[]; echo: number[]; enter: number[] }> {
  const bots = Array.from({ length: SESSIONS }, (_, number) => new Bot(number));
  await inTurns(SESSIONS, AT_ONCE, async (number) => {
    if (number % 2500 === 0) progress(`${name}: ${number} of ${SESSIONS} bots are playing`);
    await bots[number]?.connect(server.port);
    await bots[number]?.play(MOVES);
  });
  progress(`${name}: typing`);
  return { bots, ...(await typeTogether(bots.slice(0, TYPISTS), TYPING_SECONDS, isScreen)) };
}

/** Shows what each of the Procfile's flags for Node gives, by leaving it out. */
export async function measureFlags(newDatabase: () => Promise<string>): Promise<void> {
  for (const flag of NODE_FLAGS) {
    const others = NODE_FLAGS.filter((other) => other !== flag);
    const server = await startWithFlags(await newDatabase(), others);
    // Without some flags the server runs out of heap, which is a result too.
    const played = await playCrowd(`Without ${flag}`, server).catch(() => undefined);
    const slowest = (times: number[]): string => `${percentile(times, 99).toFixed(1)} ms`;
    const figures = played
      ? `${server.residentMb().toFixed(0)} MB, echo p99 ${slowest(played.echo)}, Enter p99 ${slowest(played.enter)}`
      : "the server dropped its players";
    result(`SQLite: 10,000 without \`${flag}\``, figures);
    await server.stop();
    for (const bot of played?.bots ?? []) bot.line.close();
  }
}

export async function measureCrowd(engine: string, database: string, floor: Floor): Promise<void> {
  const server = await startArcade(database);
  const empty = server.residentMb();
  const { bots, echo, enter } = await playCrowd(engine, server);
  const full = server.residentMb();
  result(
    `${engine}: memory with 10,000 in mid-game`,
    `${full.toFixed(0)} MB`,
    `${empty.toFixed(0)} MB when empty`,
    `${MOST_MB} MB`,
    full <= MOST_MB,
  );
  ratio(
    `${engine}: memory for each session`,
    ((full - empty) * 1024) / SESSIONS,
    floor.kbASession,
    "KB",
    "the floor",
    { most: 2 },
  );
  ratio(`${engine}: echo, median`, percentile(echo, 50), percentile(floor.echo, 50), "ms", "the floor", {
    most: 1.5,
  });
  ratio(`${engine}: echo, p99`, percentile(echo, 99), percentile(floor.echo, 99), "ms", "the floor", {
    most: 3,
  });
  result(
    `${engine}: Enter to next screen, median and p99`,
    [50, 99].map((each) => `${percentile(enter, each).toFixed(2)} ms`).join(", "),
  );

  await Promise.all(bots.slice(0, TYPISTS).map((bot) => bot.play(0)));
  const positions = bots.map((bot) => bot.position);
  const stopping = performance.now();
  await server.stop();
  const stopSeconds = (performance.now() - stopping) / 1000;
  result(
    `${engine}: SIGTERM to exit with 10,000`,
    `${stopSeconds.toFixed(1)} s`,
    "",
    "10 s",
    stopSeconds <= 10,
  );
  const next = await startArcade(database);
  const start = performance.now();
  await Promise.all(bots.map((bot) => comeBack(bot, next.port)));
  const back = bots.filter((bot, number) => bot.position === positions[number]).length;
  const cost = `in ${((performance.now() - start) / 1000).toFixed(1)} s, ${next.residentMb().toFixed(0)} MB`;
  result(
    `${engine}: back in their round after a restart`,
    back.toLocaleString("en"),
    cost,
    "all",
    back === SESSIONS,
  );
  await next.stop();
}

/** As the page does: after a short random wait, and again after a longer one if that fails. */
async function comeBack(bot: Bot, port: number): Promise<void> {
  for (const wait of [500, 1000, 2000, 4000, 4000, 4000]) {
    await sleep(wait * (0.5 + Math.random()));
    try {
      return await bot.connect(port);
    } catch {
      bot.line.close();
    }
  }
}
