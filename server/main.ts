#!/usr/bin/env node
// Reads the command line, starts the command, and shuts a server down. Each command is loaded only
// when it is asked for.
import { readFileSync } from "node:fs";
import { blameGame } from "./arcade/game-faults.ts";
import { readOptions } from "./cli/options.ts";
import { USAGE } from "./cli/usage.ts";
import { codeOf, OperatorError } from "./config/operator-error.ts";
import { packagePath } from "./config/package-files.ts";
import { within } from "./runtime/deadline.ts";
import { createLog } from "./runtime/log.ts";
import type { Site } from "./site/site.ts";

const STOP_MS = 9500;

async function main([command, ...args]: string[]): Promise<void> {
  const own = [command, ...(args.includes("--") ? args.slice(0, args.indexOf("--")) : args)];
  if (command === "help" || own.includes("--help") || own.includes("-h"))
    return void process.stdout.write(USAGE);
  if (own.includes("--version") || command === "-v") {
    return console.log(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version);
  }
  if (command === undefined || command.startsWith("--config")) {
    const { values } = readOptions({
      args: command ? [command, ...args] : [],
      options: { config: { type: "string" } },
    });
    return serveUntilStopped(async () => (await import("./site/site-file.ts")).readSite(values.config));
  }
  switch (command) {
    case "host":
      return serveUntilStopped(async () => (await import("./cli/host.ts")).siteOfHost(args));
    case "init":
      return (await import("./init/init.ts")).runInit(args);
    case "add":
      return (await import("./init/add/add.ts")).runAdd(args);
    case "scores":
      return (await import("./cli/scores.ts")).runScores(args, process.env);
    default:
      throw new OperatorError(`There is no command ${JSON.stringify(command)}. See termcade --help.`);
  }
}

async function serveUntilStopped(describe: () => Promise<Site>): Promise<void> {
  // The listeners stay: Heroku may send SIGTERM more than once, and a second must not cut the writes short.
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const log = createLog();
  const running = await (await import("./site/serve-site.ts")).serveSite(await describe(), process.env, log);
  if (running.store) running.store.connection.onRefused = giveUp;
  process.on("uncaughtException", (error) => blameGame(error) || giveUp(error));
  log.info({ signal: await signalled }, "Stopping");
  await within(STOP_MS, running.stop());
  process.exit(0);
}

function giveUp(error: unknown): never {
  console.error(error instanceof OperatorError ? `termcade: ${error.message}` : error);
  process.exit(1);
}

// As in `termcade scores list hangman | head`.
process.stdout.on("error", (error) => (codeOf(error) === "EPIPE" ? process.exit(0) : giveUp(error)));
main(process.argv.slice(2)).catch(giveUp);
