// A class's site beside ttyd: 25 different gspread programs that share one warm parent.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { onPath } from "../tests/support/find.ts";
import { footprintOf } from "./footprint.ts";
import { type Line, SocketIoLine, TtydLine } from "./lines.ts";
import { percentile, progress, ratio, result } from "./report.ts";
import { findPython, type Server, scratch, startSite, startTtyd } from "./servers.ts";
import { answerTenPrompts, BATCH, DYNO } from "./warm.ts";

const PROGRAMS = 25;
const VISITORS = 30;
const TARGET = { mb: 300, visitors: 100 };
/** Each program imports three of these besides gspread, as the students' projects do. */
const LIBRARIES =
  "random time os datetime re json math string textwrap colorama termcolor tabulate pyfiglet prettytable".split(
    " ",
  );
const OPENS_SHEET = `credentials = Credentials.from_service_account_file("creds.json")
scores = gspread.authorize(credentials.with_scopes([])).open("game").worksheet("scores")
rows = scores.get_all_values()`;

const ids = Array.from({ length: PROGRAMS }, (_, index) => `pupil-${index}`);

/** It is about 300 lines long. With sheets, it reads a worksheet as it starts and adds a row for each answer. */
function sourceOf(pupil: number, libraries: string[], sheets: boolean): string {
  const rooms = Array.from(
    { length: 50 },
    (_, room) => `def room_${room}(answer):
    words = [word.title() for word in answer.split() if len(word) > ${room % 3}]
    if len(words) > ${pupil}:
        return "That is too much for room ${room} of game ${pupil}."
    return f"You say {' '.join(words)} in room ${room}."
`,
  );
  return [
    "import gspread\nfrom google.oauth2.service_account import Credentials",
    ...[0, 1, 2].map((each) => `import ${libraries[(pupil + each * 5) % libraries.length]}`),
    sheets ? OPENS_SHEET : "",
    ...rooms,
    'for turn in range(50):\n    answer = globals()[f"room_{turn}"](input("> "))\n    print(answer)',
    sheets ? "    scores.append_row([turn, answer])" : "",
  ].join("\n");
}

export function makeSite(python: string, libraries: string[], sheets: boolean): string {
  const site = mkdtempSync(join(scratch, "class-"));
  for (const [pupil, id] of ids.entries()) {
    mkdirSync(join(site, id));
    writeFileSync(join(site, id, "run.py"), sourceOf(pupil, libraries, sheets));
  }
  const defaults = { command: [python, "run.py"], warm: true, sheets };
  writeFileSync(
    join(site, "termcade.toml"),
    stringify({ games: [], defaults, program: ids.map((id) => ({ id, folder: id })) }),
  );
  return site;
}

/** The visitors come one after another, each as soon as the last has answered. The first 25 each open another program. */
async function measureLesson(
  server: Server,
  open: (id: string) => Line,
): Promise<{ first: number; waits: number[]; mb: number }> {
  const lines: Line[] = [];
  const waits: number[] = [];
  while (lines.length < VISITORS) {
    const start = performance.now();
    const line = open(ids[lines.length % PROGRAMS] ?? "");
    lines.push(line);
    if (!(await answerTenPrompts(line, () => waits.push(performance.now() - start))))
      throw new Error("A visitor was not let in");
  }
  const { mb } = await footprintOf(server.pid);
  for (const line of lines) line.close();
  await server.stop();
  return { first: waits[0] ?? Number.NaN, waits: waits.slice(1, PROGRAMS), mb };
}

/** Visitors come until the dyno is full, or until one is left waiting. */
async function measureCrowd(server: Server): Promise<void> {
  const lines: Line[] = [];
  let fit = { mb: 0, tasks: 0, visitors: 0 };
  for (;;) {
    const batch = Array.from(
      { length: BATCH },
      (_, each) => new SocketIoLine(server.port, { game: ids[(lines.length + each) % PROGRAMS] }),
    );
    lines.push(...batch);
    if ((await Promise.all(batch.map((line) => answerTenPrompts(line)))).includes(false)) break;
    const now = await footprintOf(server.pid);
    if (now.mb > DYNO.mb || now.tasks > DYNO.tasks) break;
    fit = { ...now, visitors: lines.length };
  }
  for (const line of lines) line.close();
  await server.stop();
  result(
    `A class with --sheets: visitors within ${DYNO.mb} MB and ${DYNO.tasks} tasks`,
    `${fit.visitors} (${fit.mb.toFixed(0)} MB, ${fit.tasks} tasks)`,
    "",
    `${TARGET.visitors} or more`,
    fit.visitors >= TARGET.visitors,
  );
}

export async function measureClass(): Promise<void> {
  const python = process.env.PYTHON || findPython();
  const has = (library: string): boolean => spawnSync(python, ["-c", `import ${library}`]).status === 0;
  if (!onPath("ttyd") || !has("gspread"))
    return result(
      "A class",
      "not measured: it needs ttyd, and PYTHON naming an interpreter that has gspread",
    );
  const libraries = LIBRARIES.filter(has);
  progress(`A class and ttyd: ${PROGRAMS} programs that import gspread, and some of ${libraries.join(", ")}`);
  const site = makeSite(python, libraries, false);
  const termcade = await startSite(site);
  const ours = await measureLesson(termcade, (game) => new SocketIoLine(termcade.port, { game }));
  // One ttyd serves all the programs, which a visitor names in the address.
  const ttyd = await startTtyd(["--url-arg", python]);
  const theirs = await measureLesson(ttyd, (id) => new TtydLine(ttyd.port, join(site, id, "run.py")));
  const name = `A class of ${PROGRAMS} programs`;
  const times = ours.mb / theirs.mb;
  result(
    `${name}: PSS of the whole tree with ${VISITORS} visitors`,
    `${ours.mb.toFixed(0)} MB`,
    `${times.toFixed(2)}x ttyd (${theirs.mb.toFixed(0)} MB)`,
    `at most ${TARGET.mb} MB and 0.4x`,
    ours.mb <= TARGET.mb && times <= 0.4,
  );
  result(
    `${name}: the site's first prompt`,
    `${ours.first.toFixed(0)} ms`,
    `ttyd ${theirs.first.toFixed(0)} ms`,
  );
  const usual = percentile(theirs.waits, 50);
  ratio(
    `${name}: each other program's first prompt, median`,
    percentile(ours.waits, 50),
    usual,
    "ms",
    "ttyd",
    { most: 0.2 },
  );
  ratio(`${name}: the same, slowest`, Math.max(...ours.waits), Math.max(...theirs.waits), "ms", "ttyd", {
    most: 0.2,
  });
  await measureCrowd(await startSite(makeSite(python, libraries, true)));
}
