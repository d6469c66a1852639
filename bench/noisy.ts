// A noisy neighbour: the echo of bystanders, while other visitors send the costliest input that the limits allow.
import { setTimeout as sleep } from "node:timers/promises";
import { Bot, inTurns, isScreen } from "./bot.ts";
import { SocketIoLine } from "./lines.ts";
import { percentile, progress, result } from "./report.ts";
import { findPython, startArcade, startHost } from "./servers.ts";
import { plainTypist, type Typist, typeTogether } from "./typing.ts";

const BYSTANDERS = 50;
const SECONDS = 20;
const TARGET_MS = 50;
/** Between two visits of a noisy visitor, which keeps them within the limits of their address. */
const PAUSE_MS = 500;

type Noise = (port: number) => Promise<SocketIoLine>;

const isPrompt = (text: string): boolean => text.endsWith("> ");

/** Waits until the server has dealt with all that was sent. */
async function caughtUp(line: SocketIoLine): Promise<SocketIoLine> {
  line.type("\x15§");
  await line.next((text) => text.includes("§"));
  return line;
}

async function answer(line: SocketIoLine, answers: string[]): Promise<void> {
  await line.next(isScreen);
  for (const each of answers) {
    line.type(`${each}\r`);
    await line.next(isScreen);
  }
}

const wideLinesAndResizes: Noise = async (port) => {
  const line = new SocketIoLine(port, { game: "dungeon", reducedMotion: true }, 101);
  await answer(line, ["Robin", ...Array(24).fill("漢".repeat(200))]);
  for (let resize = 0; resize < 150; resize++) line.emit("resize", { cols: 20 + (resize % 2), rows: 24 });
  return caughtUp(line);
};

const emojiAndCursorKeys: Noise = async (port) => {
  const line = new SocketIoLine(port, { game: "hangman", reducedMotion: true, cols: 300, rows: 120 }, 102);
  await answer(line, ["Robin", "Cork", ""]);
  line.type("😀".repeat(100));
  for (let key = 0; key < 1000; key++) line.type("\x05");
  return caughtUp(line);
};

function floodAndReload(flood: string): Noise {
  return async (port) => {
    const line = new SocketIoLine(port);
    for (const each of ["noisy", flood]) {
      await line.next(isPrompt);
      line.type(`${each}\r`);
    }
    await line.next(isPrompt);
    const reloaded = new SocketIoLine(port, line.tokens);
    await reloaded.next();
    return reloaded;
  };
}

async function measure(
  name: string,
  port: number,
  typists: Typist[],
  isAnswer: typeof isScreen,
  noises: Noise[],
): Promise<void> {
  progress(`${name}: typing beside noisy visitors`);
  const quiet = new AbortController();
  let bursts = 0;
  const noisy = noises.map(async (noise) => {
    for (; !quiet.signal.aborted; bursts++) {
      (await noise(port)).close();
      await sleep(PAUSE_MS);
    }
  });
  const { echo } = await typeTogether(typists, SECONDS, isAnswer).finally(() => quiet.abort());
  await Promise.all(noisy);
  const p99 = percentile(echo, 99);
  const worst = `slowest ${Math.max(...echo).toFixed(0)} ms, in ${bursts} bursts`;
  result(
    `Noisy neighbour, ${name}: a bystander's echo, p99`,
    `${p99.toFixed(1)} ms`,
    worst,
    `${TARGET_MS} ms`,
    p99 <= TARGET_MS,
  );
}

export async function measureNoisy(database: string): Promise<void> {
  const arcade = await startArcade(database);
  const bots = Array.from({ length: BYSTANDERS }, (_, number) => new Bot(number));
  for (const bot of bots) {
    await bot.connect(arcade.port);
    await bot.play(1);
  }
  await measure("games", arcade.port, bots, isScreen, [wideLinesAndResizes, emojiAndCursorKeys]);
  await arcade.stop();

  const host = await startHost([findPython(), "bench/noisy.py"]);
  const lines: SocketIoLine[] = [];
  await inTurns(BYSTANDERS, 4, async () => {
    const line = new SocketIoLine(host.port);
    lines.push(line);
    await line.next(isPrompt);
  });
  const before = host.residentMb();
  await measure(
    "hosted",
    host.port,
    lines.map(plainTypist),
    isPrompt,
    ["resets", "title", "colours"].map(floodAndReload),
  );
  result(
    "Noisy neighbour, hosted: the server's memory",
    `${host.residentMb().toFixed(0)} MB`,
    `${before.toFixed(0)} MB before the floods`,
  );
  await host.stop();
}
