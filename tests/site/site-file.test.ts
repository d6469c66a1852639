import { join } from "node:path";
import { expect, test } from "vitest";
import { readSite } from "../../server/site/site-file.ts";
import { runCommand } from "../support/operator.ts";
import { termcade } from "../support/servers.ts";
import { entry, gameModule } from "../support/sites.ts";
import { tempFolder } from "../support/system.ts";

const read = (toml, files = {}) =>
  readSite(join(tempFolder({ "termcade.toml": toml, ...files }), "termcade.toml"));
const ids = (games) => games.map((game) => game.id);

test("with no games listed there are all, and a listed one brings its daily challenge or its duel", async () => {
  expect(ids((await read("")).games.games).join(" ")).toBe(
    "hangman battleships riddles number dungeon duel deeps",
  );
  const { games } = await read('games = ["battleships", "hangman", "games/coin.mjs"]', {
    "games/coin.mjs": gameModule("coin"),
  });
  expect([ids(games.games), ids(games.dailies)]).toEqual([
    ["battleships", "hangman", "coin", "duel"],
    ["daily-hangman"],
  ]);
});

test("a program has every option of termcade host, under the same name", async () => {
  const options =
    'title = "Quiz"\ncommand = ["node", "a.js"]\nrows = 30\nkeep = 5\nown-files = true\nkeep-files = "*.json"\nboard = "fewest"\nenv = ["KEY"]\nseats = 3';
  expect((await read(entry("quiz", options))).programs[0].spec).toMatchObject({
    title: "Quiz",
    folder: expect.stringMatching(/^\/.*\/quiz$/),
    command: ["node", "a.js"],
    size: { cols: 80, rows: 30 },
    keepMs: 5000,
    ownFiles: true,
    keepFiles: ["*.json"],
    board: "fewest",
    env: ["KEY"],
    inheritsEnv: false,
    seats: 3,
  });
});

test("[defaults] gives each program the keys that it lacks", async () => {
  const defaults =
    '[defaults]\nrows = 30\nauthor = "Year 10"\nhidden = true\nenv = ["A"]\nbuild = ["make"]\n';
  const own = 'author = "Ada"\nhidden = false\nenv = ["B"]\nfit = true\nsource = "ada.zip"';
  expect(await read(`home = "gallery"\n${defaults}${entry("plain")}${entry("own", own)}`)).toMatchObject({
    opensOnGallery: true,
    programs: [
      {
        author: "Year 10",
        hidden: true,
        spec: { size: { cols: 80, rows: 30 }, env: ["A"], build: ["make"] },
      },
      { author: "Ada", hidden: false, source: "ada.zip", spec: { size: undefined, env: ["B"] } },
    ],
  });
  const { programs } = await read(`[defaults]\nfit = true\n${entry("plain")}${entry("wide", "cols = 100")}`);
  expect(programs.map(({ spec }) => spec.size)).toEqual([undefined, { cols: 100, rows: 24 }]);
});

const NOTEPAD = 'title = "Café 10"\r\n\r\n[[program]]\r\nid = "quiz"\r\nfolder = \'pupils\\tom\'\r\n';

test.each([
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${NOTEPAD}`)],
  ["Unicode", Buffer.from(`\ufeff${NOTEPAD}`, "utf16le")],
  ["Unicode big endian", Buffer.from(`\ufeff${NOTEPAD}`, "utf16le").swap16()],
])("a file that Notepad saved as %s is read", async (_, bytes) => {
  expect(await read(bytes)).toMatchObject({
    title: "Café 10",
    programs: [{ spec: { folder: expect.stringMatching(/\/pupils\/tom$/) } }],
  });
});

test.each([
  ["ANSI", Buffer.from(NOTEPAD, "latin1")],
  ["UTF-16 with no byte order mark", Buffer.from('title = "Plain"', "utf16le")],
  ["UTF-16 that is cut short", Buffer.from(`\ufeff${NOTEPAD}`, "utf16le").subarray(0, -1)],
])("a file in %s is refused, with how to save it", async (_, bytes) => {
  await expect(read(bytes)).rejects.toThrow(
    "termcade.toml: it is not UTF-8 text. In your editor, choose Save As with the encoding UTF-8.",
  );
});

test.each([
  ['titel = "x"', 'there is no key "titel" here. Did you mean title?'],
  [
    entry("quiz", "own_files = true"),
    'program "quiz": there is no key "own_files" here. Did you mean own-files?',
  ],
  [entry("quiz", "colour = 3"), /program "quiz": there is no key "colour" here\. The keys are id, folder/],
  [entry("quiz", 'games = ["hangman"]'), "It belongs above the first [[program]] line."],
  ["[defaults]\nrows = 1", "[defaults]: rows must be a whole number"],
  ['[defaults]\nid = "x"', "[defaults]: id cannot be shared."],
  ['[defaults]\nhome = "gallery"', "Put it at the top of the file."],
  ["[[defaults]]\nwarm = true", "with single brackets"],
  ['home = "quiz"', 'home must be "lobby" or "gallery".'],
  [entry("quiz", 'build = "make"'), "build must be a list of words"],
  ['folder = "x"', "It belongs below a [[program]] line."],
  ['[[programs]]\nid = "x"', "Did you mean program?"],
  ['[program]\nid = "x"', "program must be written [[program]]"],
  [entry("quiz", "cols = 5"), 'program "quiz": cols must be a whole number from 20 to 300.'],
  [entry("quiz", 'rows = "30"'), "rows must be a whole number from 5 to 120, without quotes."],
  ['title =\u00a0"x"', "It has a no-break space"],
  ["```toml", "Remove this line"],
  [entry("quiz", "fit = true\nrows = 30"), "fit cannot be used with cols or rows"],
  [entry("quiz", 'command = "python3 run.py"'), "command must be a list of words"],
  [entry("quiz", 'env = ["KEY=1"]'), "env must be the names of variables"],
  [entry("quiz", "sandbox = True"), /line 4, in program "quiz": .* Write true or false, in lower case/],
  [entry("quiz", "title = Pub quiz"), /line 4, in program "quiz": .* Text goes in quotes/],
  [entry("quiz", "title = “Quiz”"), "Use straight quotes"],
  ['[[program]]\nid = "a"\nfolder = "pupils\\sam"', "Write a path with / in place of \\"],
  [
    '[[program]]\nid = "a"\nfolder = "pupils\\tom"',
    "folder must be one line of text, with / in place of any \\",
  ],
  [`${entry("quiz")}[[program]]\nfolder = "x"`, "program 2: it needs an id"],
  ['[[program]]\nid = "quiz"', 'program "quiz": it needs a folder'],
  [entry("My Quiz"), "program 1: id must be up to 40 small letters"],
  [entry("quiz") + entry("quiz"), 'program 2, "quiz": the id "quiz" already belongs to program 1'],
  [`games = []\n${entry("hangman")}`, 'the id "hangman" already belongs to the built-in game "Hangman"'],
  [entry("number-hard", 'board = "most"'), 'the board "number-hard" already belongs to'],
  [
    'games = ["hangmen"]',
    'game "hangmen" is not a built-in game, a file or an installed package. Did you mean hangman?',
  ],
  ['games = ["hangman", "hangman"]', "is listed twice"],
  ["games = []", "it has no games and no programs"],
])("%j is refused, with the entry and the cause", async (toml, message) => {
  const error = await read(toml).catch((thrown) => thrown);
  expect(error.message).toMatch(/^\S+termcade\.toml: [^\n]+$/);
  expect(error.message).toMatch(message);
});

test.each([
  ["export const game = {}", 'game "./coin.mjs": its default export must be a Game.'],
  [gameModule("coin", "play: 3"), 'game "./coin.mjs": play must be a function.'],
  [gameModule("coin", 'rules: "Call it"'), "rules must be a list of paragraphs"],
  [
    gameModule("coin", 'boards: [{ id: "coin", title: "", shown: 5, heading: "" }]'),
    "boards.0.merit must be a function",
  ],
  [gameModule("a/b"), "id must be up to 40 small letters"],
  [
    gameModule("dungeon"),
    'the game "Coin": the id "dungeon" already belongs to the built-in game "The Dungeon"',
  ],
  ['throw new Error("Oops")', 'game "./coin.mjs" could not be loaded: Oops'],
])("an outside game with a bad shape or a clashing id is refused by name (%#)", async (source, message) => {
  await expect(read('games = ["./coin.mjs"]', { "coin.mjs": source })).rejects.toThrow(message);
});

test("a mistake stops the start with one line", async () => {
  const folder = tempFolder({ "ours.toml": entry("quiz", "sandbx = true") });
  await expect(termcade(["--config", "ours.toml"], {}, folder)).rejects.toThrow(
    /^Exited with 1: termcade: ours\.toml: program "quiz": there is no key "sandbx" here\. Did you mean sandbox\?\n$/,
  );
});

test("a file that is missing, or that an editor has renamed, is named", async () => {
  await expect(readSite("gone.toml")).rejects.toThrow("gone.toml: there is no such file.");
  const cwd = tempFolder({ "termcade.toml.txt": "" });
  expect((await runCommand(["scores", "list"], { cwd })).stderr).toContain("Rename termcade.toml.txt");
});
