// Two servers on one database, an outage that can be switched on, and one player's tabs.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { newToken } from "../../server/runtime/tokens.ts";
import { lockFile } from "../support/databases.ts";
import { arrive } from "../support/player.ts";
import { unreliableRoute } from "../support/route.ts";
import { arcade } from "../support/servers.ts";
import { Ledger } from "./ledger.ts";

/** Any line of output that names a round or makes a claim about one. */
const CLAIMS =
  /Round \d+, hold (\d+)|goes on there|was ended in another|finished in another|Score recorded|score is waiting/g;

export class World {
  ledger = new Ledger();
  token = newToken();
  servers = [];
  tabs = [];
  inOutage = false;
  /** How often each claim was checked. */
  claims = {};
  #marks = 0;

  async start(url) {
    if (url.startsWith("file:")) this.urls = [url, url];
    else {
      this.routes = [await unreliableRoute(url), await unreliableRoute(url)];
      this.urls = this.routes.map((route) => route.url);
    }
    for (const index of [0, 1]) await this.#startServer(index);
  }

  async #startServer(index) {
    const server = await arcade(
      { DATABASE_URL: this.urls[index], MAX_SESSIONS_PER_IP: "10000" },
      this.ledger.catalogue,
    );
    this.servers[index] = Object.assign(server, { index });
  }

  /** PostgreSQL can be cut off from one server alone. SQLite is locked for both. */
  async beginOutage(indexes) {
    this.inOutage = true;
    this.ledger.disturbed = true;
    if (this.routes) for (const index of indexes) this.routes[index].cut(true);
    else this.unlock = await lockFile(this.urls[0]);
  }

  async endOutage() {
    if (this.routes) for (const route of this.routes) route.cut(false);
    else if (this.inOutage) await this.unlock();
    this.inOutage = false;
  }

  /** Waits until both servers have written everything. */
  async settle() {
    for (const { store } of this.servers) {
      while (!store.connection.up || !store.outbox.empty)
        await (store.connection.up ? store.outbox.flush() : sleep(5));
    }
    this.ledger.disturbed = false;
  }

  /** A stop in an outage loses what waits, as the manual says, so the outage ends first. */
  async restart(index, chooseServer) {
    await this.endOutage();
    const old = this.servers[index];
    await old.stop();
    await this.#startServer(index);
    for (const tab of this.tabs) if (tab.player.server === old) await this.reload(tab, chooseServer());
  }

  async open(server, auth) {
    const tab = { player: await arrive(server, { cols: 200, ...auth }), read: 0 };
    this.tabs.push(tab);
    await this.sync(tab);
    return tab;
  }

  async reload(tab, server) {
    this.#checkClaims(tab);
    Object.assign(tab, { player: await tab.player.reconnect(server), read: 0 });
    await this.sync(tab);
  }

  close(tab) {
    tab.player.socket.disconnect();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  async say(tab, line) {
    tab.player.type(`\x15${line}\r`);
    return this.sync(tab);
  }

  /** Waits until a tab is at a question, by typing a mark until that shows. The end of a round drops a mark. */
  async sync({ player }) {
    const mark = `§${this.#marks++}`;
    // A quit that crosses a takeover on its way ends up in the lobby, and ends the program.
    const type = () => player.type(`${player.text.includes("Thanks for playing") ? "\r" : ""}\x15${mark}`);
    const again = setInterval(type, 25);
    type();
    await player.until(() => player.prompt.endsWith(mark), "a question").finally(() => clearInterval(again));
    return player.text;
  }

  async checkTabs() {
    await Promise.all(this.tabs.map((tab) => this.sync(tab)));
    for (const tab of this.tabs) this.#checkClaims(tab);
    expect(this.ledger.faults).toEqual([]);
  }

  #checkClaims(tab) {
    for (const [claim, hold] of tab.player.raw.slice(tab.read).matchAll(CLAIMS)) {
      if (hold) tab.hold = Number(hold);
      else {
        this.claims[claim] = (this.claims[claim] ?? 0) + 1;
        expect(this.ledger.isTrue(claim, tab.hold), `"${claim}", of hold ${tab.hold}`).toBe(true);
      }
    }
    tab.read = tab.player.raw.length;
  }
}
