// What all test files share: one PostgreSQL, one Chromium, one installed package, and ports. The global set-up
// makes each when a test first asks for it, so that a run of a few files starts only what those need.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertAndInstall } from "./converted-project.ts";
import { pythonWithGspread } from "./gspread.ts";
import { Postgres, QUICK } from "./postgres.ts";

/** Ports from here to 32,000 are below the range that the system hands out. */
const FIRST_PORT = 10_000;

async function listen(server, port) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

/** Starts the server that the workers ask. Returns its address, and a function that frees everything. */
export async function shareWithWorkers(programs) {
  const cleanups = [];
  // Two runs on one machine are unlikely to begin at the same port.
  let nextPort = FIRST_PORT + (process.pid % 200) * 100;

  async function port() {
    const wanted = nextPort++;
    const probe = await listen(createServer(), wanted).catch(() => undefined);
    if (!probe) return port();
    await once(probe.close(), "close");
    return wanted;
  }

  const makers = {
    async postgres() {
      const postgres = new Postgres(programs.postgresql, await port());
      cleanups.push(() => postgres.remove());
      await postgres.start(...QUICK, "max_connections=300");
      return postgres.url("postgres");
    },
    convertedProject() {
      const folder = mkdtempSync(join(tmpdir(), "termcade-installed-"));
      cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
      return convertAndInstall(folder);
    },
    gspread: pythonWithGspread,
    async chromium() {
      const { chromium } = await import("playwright-core");
      const browser = await chromium.launchServer({
        executablePath: programs["chromium-headless-shell"] ?? programs.chromium,
        host: "127.0.0.1",
        // Drawing without a graphics card is quicker than emulating one.
        args: ["--disable-gpu", "--disable-software-rasterizer"],
      });
      cleanups.push(() => browser.kill());
      return browser.wsEndpoint();
    },
  };

  const made = {};
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    (name === "port" ? port() : (made[name] ??= makers[name]())).then(
      (value) => response.end(JSON.stringify(value)),
      (error) => response.writeHead(500).end(error.stack),
    );
  });
  await listen(server, 0);
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close().closeAllConnections();
      for (const cleanup of cleanups) await cleanup();
    },
  };
}
