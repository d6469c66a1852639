// 1,000 heroes in the Deeps, each giving a command every 2 s. A fifth of them stay in one room.
import { setTimeout as sleep } from "node:timers/promises";
import { unpainted } from "../server/terminal/colour.ts";
import { inTurns, isScreen } from "./bot.ts";
import { SocketIoLine } from "./lines.ts";
import { percentile, progress, result } from "./report.ts";
import { startArcade } from "./servers.ts";

const HEROES = 1000;
const IN_ONE_ROOM = 200;
const EVERY_MS = 2000;
const WARM_UP_SECONDS = 15;
const SECONDS = 60;
const IDLING = [
  "look",
  "say hello",
  "wave",
  "talk",
  "who",
  "x statue",
  "read board",
  "chalk good luck",
  "hint",
];
const EXPLORING = ["search", "hint", "talk", "inventory", "map", "say follow me", "look"];

const pick = (items: string[]): string => items[Math.floor(Math.random() * items.length)] ?? "look";

class Hero {
  private exits: string[] = [];

  private constructor(
    readonly line: SocketIoLine,
    private readonly roams: boolean,
  ) {}

  static async arrive(port: number, number: number): Promise<Hero> {
    const line = new SocketIoLine(port, { game: "deeps", reducedMotion: true }, number);
    const hero = new Hero(line, number >= IN_ONE_ROOM);
    await line.next(isScreen);
    await hero.command("Robin");
    if (hero.roams) await hero.command("south");
    return hero;
  }

  /** Resolves with the answer, which is the first prompt after the echo. What others do is drawn before that. */
  async command(text = this.choose()): Promise<void> {
    let echoed = false;
    const answer = this.line.next((output) => {
      if (echoed) return output.includes("Health:");
      echoed = output.endsWith(text);
      return false;
    });
    this.line.type(`${text}\r`);
    const screen = unpainted(await answer);
    this.exits = /Exits: ([a-z, ]+)/.exec(screen)?.[1]?.split(", ") ?? this.exits;
  }

  private choose(): string {
    if (!this.roams) return pick(IDLING);
    if (this.line.buttons.includes("flee")) return pick(["attack", "attack", "attack", "block", "dodge"]);
    if (this.exits.includes("down") && Math.random() < 0.7) return "down";
    return pick(Math.random() < 0.7 ? this.exits : EXPLORING);
  }
}

export async function measureDeeps(engine: string, database: string): Promise<void> {
  progress(`${engine}: ${HEROES} heroes enter the Deeps`);
  const server = await startArcade(database);
  const heroes: Hero[] = [];
  await inTurns(HEROES, 10, async (number) => void heroes.push(await Hero.arrive(server.port, number)));
  const bystander = await Hero.arrive(server.port, 0);
  const counted = performance.now() + WARM_UP_SECONDS * 1000;
  const end = counted + SECONDS * 1000;
  const times: number[] = [];
  let lines = 0;
  const listening = bystander.line.next((output) => {
    if (performance.now() > counted) lines += output.split("\r\n").length - 1;
    return false;
  });
  listening.catch(() => {});
  await Promise.all(
    heroes.map(async (hero) => {
      for (let due = performance.now() + Math.random() * EVERY_MS; due < end; due += EVERY_MS) {
        await sleep(Math.max(0, due - performance.now()));
        const sent = performance.now();
        await hero.command();
        if (sent > counted) times.push(performance.now() - sent);
      }
    }),
  );
  const [median, p99, memory] = [percentile(times, 50), percentile(times, 99), server.residentMb()];
  const deeps = `${engine}: the Deeps with 1,000`;
  result(
    `${deeps}, answer p99`,
    `${p99.toFixed(1)} ms`,
    `median ${median.toFixed(1)} ms`,
    "50 ms",
    p99 <= 50,
  );
  result(`${deeps}, memory`, `${memory.toFixed(0)} MB`, "", "512 MB", memory <= 512);
  result(`${engine}: lines a minute in a room of 200`, String(Math.round((lines * 60) / SECONDS)));
  await server.stop();
}
