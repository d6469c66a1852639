// Termcade against ttyd: the time to the first screen, and a hosted program's echo and bulk output.
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "../tests/support/find.ts";
import { inTurns, isScreen } from "./bot.ts";
import { type Line, SocketIoLine, TtydLine } from "./lines.ts";
import { percentile, progress, ratio, result } from "./report.ts";
import { findPython, startArcade, startHost, startTtyd } from "./servers.ts";
import { plainTypist, TYPISTS, typeTogether } from "./typing.ts";

export const isPrompt = (text: string): boolean => text.endsWith("> ");

interface Figures {
  connect: number;
  echo: number;
  bulk: number;
}

export async function connectTime(
  open: () => Line,
  isReady: (text: string) => boolean,
  visits = 100,
): Promise<number> {
  const times: number[] = [];
  for (let visit = 0; visit < visits; visit++) {
    const start = performance.now();
    const line = open();
    await line.next(isReady);
    times.push(performance.now() - start);
    line.close();
    await sleep(30);
  }
  return percentile(times, 50);
}

async function bulkRate(open: () => Line): Promise<number> {
  const line = open();
  await line.next(isPrompt);
  const rates: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    let bytes = 0;
    line.type("bulk\r");
    await line.next((text) => {
      bytes += text.length;
      return isPrompt(text);
    });
    rates.push(bytes / 1000 / (performance.now() - start));
  }
  line.close();
  return percentile(rates, 50);
}

async function measure(name: string, open: () => Line): Promise<Figures> {
  progress(`${name}: connecting, bulk output, typing`);
  const connect = await connectTime(open, isPrompt);
  await sleep(1000);
  const bulk = await bulkRate(open);
  return { connect, echo: await echoTime(open), bulk };
}

async function echoTime(open: () => Line): Promise<number> {
  const lines: Line[] = [];
  await inTurns(TYPISTS, 4, async () => {
    const line = open();
    lines.push(line);
    await line.next(isPrompt);
  });
  const { echo } = await typeTogether(lines.map(plainTypist), 15, isPrompt);
  for (const line of lines) line.close();
  return percentile(echo, 50);
}

export async function measureHosted(database: string): Promise<void> {
  const command = [findPython(), "bench/program.py"];
  const arcade = await startArcade(database);
  const lobby = await connectTime(() => new SocketIoLine(arcade.port), isScreen);
  await arcade.stop();
  const host = await startHost(command);
  const ours = await measure("Hosted", () => new SocketIoLine(host.port));
  await host.stop();
  if (!onPath("ttyd")) {
    result("Connect to first screen (ttyd is not installed)", `${lobby.toFixed(1)} ms`);
    return result(
      "Hosted: connect, echo, bulk output",
      `${ours.connect.toFixed(0)} ms, ${ours.echo.toFixed(2)} ms, ${ours.bulk.toFixed(0)} MB/s`,
    );
  }
  const server = await startTtyd(command);
  const ttyd = await measure("ttyd", () => new TtydLine(server.port));
  await server.stop();
  ratio("Connect to first screen, median", lobby, ttyd.connect, "ms", "ttyd", { most: 1 / 3 });
  result(
    "Hosted: connect to first prompt, median",
    `${ours.connect.toFixed(0)} ms`,
    `ttyd ${ttyd.connect.toFixed(0)} ms`,
  );
  result("Hosted: echo, median", `${ours.echo.toFixed(2)} ms`, `ttyd ${ttyd.echo.toFixed(2)} ms`);
  ratio("Hosted: bulk output", ours.bulk, ttyd.bulk, "MB/s", "ttyd", { least: 0.8 });
}
