// Every command, with its options and its help. A command's code is imported only when it runs, so that a server
// holds none of the others in memory.
import { type Command, Option } from "commander";
import type { Context } from "./context.ts";
import { addProgramOptions, hostSite } from "./host.ts";
import { serveUntilStopped } from "./serve.ts";

const CONFIG = ["--config <FILE>", "The site's file, if not termcade.toml."] as const;
const BESIDE_SERVERS = "It uses the server's database, and is safe while servers run.";
const PROGRAM = ["--program <ID>", "On a site: which program."] as const;
const ON_COPIES =
  "It works on copies, and changes no real file, sheet or score. With no termcade.toml, the program is the one in " +
  "the Procfile, or else python3 run.py.";

export function addCommands(termcade: Command, context: Context): void {
  add(termcade, "serve", {
    summary: "Serve the site, or else the arcade.",
    details:
      "This is what termcade does with no command. Settings come from the environment: PORT, HOST, " +
      "DATABASE_URL, TERMCADE_DATABASE_URL, BASE_PATH, TRUST_PROXY, MAX_SESSIONS, MAX_SESSIONS_PER_IP, METRICS_TOKEN, SOURCE_URL, " +
      "EMBED_ORIGINS, SITE_CODE, OWNER_PASSWORD and CREDS.",
    example: "PORT=8080 DATABASE_URL=file:/data/termcade.db termcade",
  })
    .option(...CONFIG)
    .action(({ config }) =>
      serveUntilStopped(async () => (await import("../site/site-file.ts")).readSite(config), context),
    );

  const host = add(termcade, "host", {
    summary: "Serve a program, once for each visitor.",
    details: "COMMAND is python3 run.py by default. For the settings, see termcade serve -h.",
    example: 'termcade host --title "My quiz" -- python3 quiz.py',
  });
  addProgramOptions(host).action(() => serveUntilStopped(async () => hostSite(host), context));

  add(termcade, "init", {
    summary: "Convert a mock console project.",
    details: "Run it in the project's folder. It lists what it changed, and what is left.",
    example: "cd my-quiz && termcade init",
  }).action(async () => (await import("./setup.ts")).init(context));

  add(termcade, "add <SOURCE...>", {
    summary: "Add programs to termcade.toml.",
    details:
      "Each SOURCE is a folder, one file, a zip or a git URL, with a program in Python, JavaScript, C, C++ or Java. " +
      "It installs what they need, and checks that they start. In a new site it also writes what a deploy needs.",
    example: "termcade add pupils/* https://github.com/ada/quiz",
  })
    .option(...CONFIG)
    .action(async (given, options) => (await import("./setup.ts")).add(given, options, context));

  add(termcade, "update [ID...]", {
    summary: "Fetch each program's source again.",
    details:
      "It says what changed. A version that cannot be fetched, built or started does not replace one that works.",
    example: "termcade update ada bob",
  })
    .option(...CONFIG)
    .action(async (ids, options) => (await import("./setup.ts")).update(ids, options, context));

  add(termcade, "remove <ID>", {
    summary: "Take a program off the site.",
    details: "Its folder, scores, files and sheets stay.",
    example: "termcade remove ada",
  })
    .option(...CONFIG)
    .action(async (id, options) => (await import("./setup.ts")).remove(id, options, context));

  add(termcade, "install", {
    summary: "Install each program's libraries.",
    details:
      "It also runs each build. What fails is named, and affects that program alone. A deploy runs this, and so does " +
      "npm ci in a site.",
    example: "termcade install",
  })
    .option(...CONFIG)
    .action(async (options) => (await import("./setup.ts")).install(options, context));

  add(termcade, "check [ID...]", {
    summary: "Start each program, and say how it fares.",
    details: `It exits with 1 if one has crashed, is busy or is unavailable. ${ON_COPIES}`,
    example: "termcade check quiz hangman",
  })
    .option("--json", "Print a list of { id, state, detail }.")
    .option(...CONFIG)
    .action(async (ids, options) => (await import("./check.ts")).check(ids, options, context));

  add(termcade, "replay <FILE>", {
    summary: "Give a recorded run's answers again.",
    details: `It prints how the output differs now, and exits with 1 if it does. ${ON_COPIES}`,
    example: "termcade replay quiz-2026-12-01.cast",
  })
    .option("--program <ID>", "On a site: another program than the one that was recorded.")
    .option(...CONFIG)
    .action(async (file, options) => (await import("./check.ts")).replayFile(file, options, context));

  const scores = add(termcade, "scores", {
    summary: "See, export or remove scores.",
    details: BESIDE_SERVERS,
    example: "termcade scores export hangman --format csv > hangman.csv",
  })
    .addOption(
      new Option("--period <PERIOD>", "A week is each player's best, from Monday in UTC.")
        .choices(["all", "week"])
        .default("all"),
    )
    .option("--day <YYYY-MM-DD>", "Which day's daily board, or which week (today by default).")
    .option(...CONFIG)
    // Its options hold for each action, and may stand before or after that word.
    .enablePositionalOptions(false)
    .configureHelp({ showGlobalOptions: true });
  add(scores, "list [BOARD]", { summary: "List the boards, or one board's entries." }).action(async (board) =>
    (await import("./scores.ts")).listScores(board, scores.opts(), context),
  );
  add(scores, "export <BOARD>", { summary: "Print a whole board, with --format json or csv." })
    .addOption(new Option("--format <FORMAT>", "How it is written.").choices(["json", "csv"]).default("json"))
    .action(async (board, _, command) =>
      (await import("./scores.ts")).exportScores(board, command.optsWithGlobals(), context),
    );
  add(scores, "remove <BOARD>", { summary: "Remove one entry, chosen by --name or --rank." })
    .option("--name <NAME>", "The entry's name, exactly as it is written.")
    .option("--tag <TAG>", "Which of those with that name, as termcade scores list shows it.")
    .option("--rank <N>", "The entry's rank.")
    .action(async (board, _, command) =>
      (await import("./scores.ts")).removeScore(board, command.optsWithGlobals(), context),
    );

  const names = add(termcade, "names", {
    summary: "Ban a name, or lift a ban.",
    details:
      "A ban also covers plain disguises, such as tr0ll and T r o l l, but not a name that only contains it. " +
      "It uses the server's database, and running servers follow in 2 s.",
    example: 'termcade names ban "Big Troll"',
  });
  add(names, "ban <NAME>", { summary: "Hide it on every board, and refuse it from now on." }).action(
    async (name) => (await import("./moderation.ts")).ban(name, context),
  );
  add(names, "unban <NAME>", { summary: "Allow it again, and bring its scores back." }).action(async (name) =>
    (await import("./moderation.ts")).unban(name, context),
  );
  add(names, "list", { summary: "List the banned names." }).action(async () =>
    (await import("./moderation.ts")).listBans(context),
  );

  const players = add(termcade, "players", {
    summary: "Erase all about one player.",
    example: "termcade players forget --name Sam --tag 3fa2",
  });
  add(players, "forget", {
    summary: "Erase the player with this --code, or this --name.",
    details: `It cannot be undone. ${BESIDE_SERVERS}`,
  })
    .option("--code <CODE>", "The player code, which the lobby shows them.")
    .option("--name <NAME>", "A name that they have or had, exactly as it is written.")
    .option("--tag <TAG>", "Which of those with that name, as termcade scores list shows it.")
    .action(async (options) => (await import("./moderation.ts")).forget(options, context));

  const sheets = add(termcade, "sheets", {
    summary: "Export or import a program's sheets.",
    details: BESIDE_SERVERS,
    example: "termcade sheets export saved --program quiz",
  });
  add(sheets, "export <FOLDER>", { summary: "Write each spreadsheet to a file in FOLDER." })
    .addOption(new Option("--format <FORMAT>", "How it is written.").choices(["xlsx", "csv"]).default("xlsx"))
    .option("--replace", "Write over files that are there.")
    .option(...PROGRAM)
    .option(...CONFIG)
    .action(async (folder, options) => (await import("./sheets.ts")).exportSheets(folder, options, context));
  add(sheets, "import <PATH>", {
    summary: "Replace worksheets with those in PATH.",
    details: "PATH is a workbook, a CSV file or a folder of them. All of it is imported, or nothing.",
  })
    .option(...PROGRAM)
    .option(...CONFIG)
    .action(async (path, options) => (await import("./sheets.ts")).importSheets(path, options, context));

  const files = add(termcade, "files", {
    summary: "See, get or reset a program's files.",
    details: BESIDE_SERVERS,
    example: "termcade files get scores.json --program quiz > scores.json",
  })
    .option(...PROGRAM)
    .option("--player <TAG>", "One player's own files, and not the shared ones.")
    .option(...CONFIG)
    .enablePositionalOptions(false)
    .configureHelp({ showGlobalOptions: true });
  add(files, "list", { summary: "List the stored files and the kept copies." }).action(async () =>
    (await import("./files.ts")).listFiles(files.opts(), context),
  );
  add(files, "get <NAME>", { summary: "Print a stored file or a copy." }).action(async (name) =>
    (await import("./files.ts")).getFile(name, files.opts(), context),
  );
  add(files, "reset <NAME>", {
    summary: "Go back to the project's version.",
    details: "What was stored is kept as a copy. If NAME is a copy, it is deleted.",
  })
    .addOption(new Option("--to <COPY>", "Go back to this copy instead.").conflicts("from"))
    .option("--from <FILE>", "Store this file instead.")
    .action(async (name, _, command) =>
      (await import("./files.ts")).resetFile(name, command.optsWithGlobals(), context),
    );

  add(termcade, "backup <FILE>", {
    summary: "Write all that is stored to a file.",
    details:
      "It copies the server's database as it is at one moment, and is safe while servers run. An earlier " +
      "backup in FILE is replaced only by a whole new one. With - for FILE, it writes to standard output.",
    example: "termcade backup arcade.backup",
  }).action(async (file) => (await import("./backup.ts")).runBackup(file, context));

  add(termcade, "restore <FILE>", {
    summary: "Put a backup into a database.",
    details:
      "The database is the one in TERMCADE_DATABASE_URL or else DATABASE_URL, on either engine. It gets all of the backup or none of it. With - " +
      "for FILE, it reads standard input. Stop the servers first, or restart them afterwards.",
    example: "TERMCADE_DATABASE_URL=file:trial.db termcade restore arcade.backup",
  })
    .option("--replace", "Delete what the database holds. Without this, it must be empty.")
    .action(async (file, options) => (await import("./backup.ts")).runRestore(file, options, context));
}

/** `usage` is the command's name and its arguments. `summary` stands in its parent's list of commands. */
function add(
  parent: Command,
  usage: string,
  { summary, details, example }: { summary: string; details?: string; example?: string },
): Command {
  return parent
    .command(usage)
    .summary(summary)
    .description(details ? `${summary}\n\n${details}` : summary)
    .addHelpText("after", example ? `\nExample: ${example}` : "");
}
