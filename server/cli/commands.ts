// Every command, with its help. A command's code is loaded only when it is run.
import { serveUntilStopped } from "./serve.ts";

export interface Command {
  /** How it is typed, after `termcade`. */
  usage: string;
  /** For the list of commands. */
  summary: string;
  /** What `termcade COMMAND --help` says below those two, in lines of at most 80 columns. */
  help: string;
  run(args: string[], env: NodeJS.ProcessEnv): Promise<void>;
}

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: "[serve] [--config FILE]",
    summary: "Serve the site, or else the arcade.",
    help: `The site is the one in termcade.toml, or in FILE.

Settings come from the environment: PORT, HOST, DATABASE_URL, BASE_PATH,
TRUST_PROXY, MAX_SESSIONS, MAX_SESSIONS_PER_IP, METRICS_TOKEN, SOURCE_URL,
EMBED_ORIGINS and CREDS.

Example: PORT=8080 DATABASE_URL=file:/data/termcade.db termcade`,
    run: (args, env) => serveUntilStopped(async () => (await import("./site.ts")).siteOfServe(args), env),
  },
  host: {
    usage: "host [options] -- COMMAND…",
    summary: "Serve a program, once for each visitor.",
    help: `COMMAND is python3 run.py by default. For the settings, see termcade serve -h.

  --cols N, --rows N   The terminal's size (80 by 24 by default).
  --fit                Fit the terminal to the window instead.
  --title TEXT         The page's title.
  --favicon FILE       A picture for the tab.
  --background FILE    A picture for the page.
  --stylesheet FILE    Your own CSS, loaded after Termcade's.
  --plain-input        No line editing or history at Python's input().
  --drop-typeahead     Drop keys that are typed during a Python program's sleep.
  --keep SECONDS       How long a program waits for a visitor who is gone (120).
  --own-files          Each player works in a lasting copy of the folder.
  --keep-files GLOB    Matching files are shared and kept. Repeatable.
  --board most|fewest  A leaderboard. The program writes with import termcade.
  --memory MB          The most that a program and its children may use.
  --warm               Import Python's libraries once, and fork for each visit.
  --sandbox            Isolate each program with bubblewrap.
  --network            In a sandbox: allow the network.
  --env NAME           In a sandbox: pass a variable on. Repeatable.
  --creds-folder DIR   Where CREDS is written as creds.json, if not here.

Example: termcade host --title "My quiz" -- python3 quiz.py`,
    run: (args, env) => serveUntilStopped(async () => (await import("./host.ts")).siteOfHost(args), env),
  },
  init: {
    usage: "init",
    summary: "Convert a mock console project.",
    help: `Run it in the project's folder. It lists what it changed, and what is left.

Example: cd my-quiz && termcade init`,
    run: async (args) => (await import("../setup/init.ts")).runInit(args),
  },
  add: {
    usage: "add FOLDER… [--config FILE]",
    summary: "Add each project to termcade.toml.",
    help: `  --config FILE   The site's file, if not termcade.toml.

Example: termcade add pupils/*`,
    run: async (args) => (await import("../setup/add/add.ts")).runAdd(args),
  },
  scores: {
    usage: "scores list|export|remove …",
    summary: "See, export or remove scores.",
    help: `termcade scores list [BOARD]     List the boards, or one board's entries.
termcade scores export BOARD [--format json|csv]
termcade scores remove BOARD (--name NAME [--tag TAG] | --rank N)

  --period week      Each player's best of a week, from Monday in UTC.
  --day YYYY-MM-DD   Which day's daily board, or which week (today by default).
  --config FILE      The site's file, if not termcade.toml.

It uses DATABASE_URL, and is safe while servers run.

Example: termcade scores export hangman --format csv > hangman.csv`,
    run: async (args, env) => (await import("./scores.ts")).runScores(args, env),
  },
  names: {
    usage: "names ban|unban|list …",
    summary: "Ban a name, or lift a ban.",
    help: `termcade names ban NAME     Hide it on every board, and refuse it from now on.
termcade names unban NAME   Allow it again, and bring its scores back.
termcade names list

A ban also covers plain disguises, such as tr0ll and T r o l l, but not a name
that only contains it. It uses DATABASE_URL, and running servers follow in 2 s.

Example: termcade names ban "Big Troll"`,
    run: async (args, env) => (await import("./names.ts")).runNames(args, env),
  },
  players: {
    usage: "players forget …",
    summary: "Erase all about one player.",
    help: `termcade players forget (--code CODE | --name NAME [--tag TAG])

  --code CODE   The player code, which the lobby shows them.
  --name NAME   A name that they have or had, exactly as it is written.
  --tag TAG     Which of those with that name, as termcade scores list shows it.

It cannot be undone. It uses DATABASE_URL, and is safe while servers run.

Example: termcade players forget --name Sam --tag 3fa2`,
    run: async (args, env) => (await import("./players.ts")).runPlayers(args, env),
  },
  backup: {
    usage: "backup FILE",
    summary: "Write all that is stored to a file.",
    help: `It copies the database in DATABASE_URL as it is at one moment, and is safe while
servers run. An earlier backup in FILE is replaced only by a whole new one.
With - for FILE, it writes to standard output.

Example: termcade backup arcade.backup`,
    run: async (args, env) => (await import("./backup.ts")).runBackup(args, env),
  },
  restore: {
    usage: "restore FILE [--replace]",
    summary: "Put a backup into a database.",
    help: `The database is the one in DATABASE_URL, on either engine. It gets all of the
backup or none of it. With - for FILE, it reads standard input.

  --replace   Delete what the database holds. Without this, it must be empty.

Stop the servers first, or restart them afterwards.

Example: DATABASE_URL=postgres://localhost/arcade termcade restore arcade.backup`,
    run: async (args, env) => (await import("./backup.ts")).runRestore(args, env),
  },
};
