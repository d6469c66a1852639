// A world in memory, and players of the Deeps who know only what the screen tells them.
import { unpainted } from "../../server/games/api/index.ts";
import { catchUp, enter, obey } from "../../server/games/deeps/moves.ts";
import { PARSER } from "../../server/games/deeps/verbs.ts";
import { seeded } from "../support/seeds.ts";

export function textOf(blocks) {
  const lines = blocks.flatMap((block) =>
    typeof block === "string" ? block : (block.lines ?? `${block.label} ${block.text}`),
  );
  return unpainted(lines.join("\n"));
}

/** Records are kept as JSON, as a database keeps them. */
export class World {
  now = Date.UTC(2027, 0, 1);
  characters = new Map();
  records = new Map();
  traces = new Map();
  scores = new Map();
  writes = 0;
  players = [];

  constructor(seed = 1) {
    this.random = seeded(seed);
  }

  stateFor({ id, name }) {
    const read = (schema, json) => (json === undefined ? undefined : schema.parse(JSON.parse(json)));
    const write = (map, key, value) => {
      this.writes++;
      map.set(key, value);
    };
    return {
      character: (schema, player, part = "") => read(schema, this.characters.get(player + part)),
      setCharacter: (player, value, part = "") =>
        write(this.characters, player + part, JSON.stringify(value)),
      shared: (schema, key) => read(schema, this.records.get(key)),
      setShared: (key, value) => write(this.records, key, JSON.stringify(value)),
      traces: (_, key) => this.traces.get(key) ?? [],
      leaveTrace: (key, value) => {
        const others = (this.traces.get(key) ?? []).filter((trace) => trace.id !== id);
        write(this.traces, key, [{ id, name, at: this.now, value }, ...others].slice(0, 10));
      },
      score: ({ score }) => write(this.scores, id, score),
    };
  }

  /** `changes` are made to the new hero. */
  join(name, changes) {
    const player = new Player(this, `id-${this.players.length}`, name);
    this.players.push(player);
    player.move(enter);
    if (changes) player.set(changes);
    return player;
  }
}

class Player {
  commands = 0;
  transcript = [];

  constructor(world, id, name) {
    Object.assign(this, { world, id, name });
  }

  get hero() {
    return JSON.parse(this.world.characters.get(this.id));
  }

  set(changes) {
    this.world.characters.set(this.id, JSON.stringify({ ...this.hero, ...changes }));
    this.move(catchUp);
  }

  move(rule, command) {
    const { world, id, name } = this;
    const { now, random } = world;
    const room = world.characters.has(id) ? this.hero.room : "";
    const everyone = world.players
      .filter((other) => other !== this)
      .map((other) => ({ player: other.id, name: other.name, place: other.turn.hero.room }));
    const others = everyone.filter(({ place }) => place === room);
    const state = world.stateFor(this);
    this.turn = rule(
      { state, player: id, name, now, random, room, others, everyone: () => everyone },
      command,
    );
    this.screen = textOf(this.turn.blocks);
    return this.screen;
  }

  /** Returns what the last of the commands printed. */
  type(...commands) {
    for (const command of commands) {
      this.move(obey, PARSER.read(command)[0]);
      this.commands++;
      this.transcript.push(this.screen);
    }
    return this.screen;
  }

  /** Leaves out People, whose commands need a real session. */
  get buttons() {
    return this.turn.choices
      .filter(({ disabled, value }) => !disabled && value !== "people")
      .map(({ value }) => value);
  }

  /** Reaches a command by buttons alone, through a menu if need be. */
  press(command) {
    const verb = command.split(" ")[0].replace("eat", "use");
    const value = command.replace(/^eat/, "use").replace(/^talk .*/, "talk");
    if (!this.buttons.includes(value)) {
      if (!this.buttons.includes(verb) && this.buttons.includes("more")) this.type("more");
      if (this.buttons.includes(verb)) this.type(verb);
    }
    if (!this.buttons.includes(value))
      throw new Error(`No button for "${command}" in ${this.turn.hero.room}`);
    return this.type(value);
  }

  get fighting() {
    return this.buttons.includes("flee");
  }

  /** The commands that a hint suggests. */
  suggestions() {
    const [, commands] = /^Try: (.*)$/m.exec(this.press("hint")) ?? [];
    return commands ? commands.split(", ") : this.suggestions();
  }

  /** Fights as the hints advise, until the fight is over. */
  fightWell() {
    while (this.fighting) this.press(this.suggestions()[0]);
  }
}

/**
 * Follows the hints by buttons alone until the screen shows `goal`, and returns whether it did. `inFight` may
 * put an answer of its own in place of the one that was advised. Each command takes six seconds.
 */
export function playUntil(player, goal, { inFight = (advised) => advised, most = 2500 } = {}) {
  while (player.commands < most) {
    const commands = player.suggestions();
    if (goal.test(player.screen)) return true;
    for (const command of player.fighting ? [inFight(commands[0])] : commands) {
      player.world.now += 6000;
      if (goal.test(player.press(command))) return true;
      if (player.turn.stop) break;
    }
  }
  return false;
}
