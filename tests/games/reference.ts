// Writes the game API's reference from the package's built types, so that the page says what an editor would show.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const INDEX = "dist/types/games/api/index.d.ts";

/** Each section of the page holds the names that these modules declare. */
const SECTIONS = {
  "A game": ["game", "io", "quit", "outage"],
  Rounds: ["rounds", "random"],
  Screens: ["blocks", "logo", "clickable", "screen"],
  "Colour and text": ["colour", "characters", "text", "wrap", "layout", "dictionary"],
  Questions: ["prompts", "controls", "protocol", "names", "name-filter"],
  Leaderboards: ["leaderboard", "standing", "leaderboard-screen"],
  "Daily challenges": ["daily", "rotation"],
  "Several players": ["shared-round", "rating", "world"],
};

/** io.ts declares these, but a reader looks for them beside the functions that use them. */
const SHOWN_WITH = {
  Challenge: "daily",
  ChallengeRules: "daily",
  Endings: "shared-round",
  Ladder: "shared-round",
  Search: "shared-round",
  Shared: "shared-round",
};

const INTRODUCTION = `# The game API

This page lists everything that the package \`termcade\` exports, with its signature. It also exports zod's \`z\`.
[Write a game](write-a-game.md) shows how the parts are used, and [Test a game](testing-a-game.md) covers
\`termcade/testing\`. A type that is shown without \`export\` only describes a parameter or a result, and cannot be imported.

<!-- This page is made from the doc comments. After changing them, run: npm test -- games/reference --update -->`;

/** Matches a declaration at the top of a module: its comment, its code and its name. */
const DECLARATION =
  /^(?:(\/\*\*(?:(?!\*\/)[^])*\*\/)\n)?(?:export )?(?:declare )?((?:function|const|class|interface|type) (\w+).*(?:\n[ }].*)*)/gm;
const MEMBER = /^(?: {4}(\/\*\*(?:(?!\*\/)[^])*\*\/)\n)? {4}([\w[].*(?:\n {4}[ }].*)*);$/gm;

/** Gives the names that a module imports or passes on from the package's other modules, each with its file. */
function importsOf(file) {
  const lists = readFileSync(file, "utf8").matchAll(/\{([^{}]*)\} from "(\.[^"]*)\.ts"/g);
  return [...lists].flatMap(([, names, path]) =>
    names.match(/\b(?!type\b)\w+/g).map((name) => ({ name, file: join(dirname(file), `${path}.d.ts`) })),
  );
}

/** A name can have two declarations, as a type and as a value. */
function declarationsOf({ name, file }) {
  const found = [...readFileSync(file, "utf8").matchAll(DECLARATION)].filter((match) => match[3] === name);
  if (found.length > 0)
    return found.map(({ 1: comment, 2: code, index }) => ({ name, file, comment, code, index }));
  return importsOf(file)
    .filter((each) => each.name === name)
    .flatMap(declarationsOf);
}

/** Gives every public declaration, and every type that their signatures name. */
export function declarations() {
  const all = importsOf(INDEX)
    .flatMap(declarationsOf)
    .map((each) => ({ ...each, exported: true }));
  for (const { code, file } of all) {
    for (const name of code.replace(/\/\*\*[^]*?\*\//g, "").match(/\b[A-Z][a-z]\w*/g) ?? [])
      if (!all.some((each) => each.name === name)) all.push(...declarationsOf({ name, file }));
  }
  return all.map((each) => ({ ...each, members: membersOf(each) }));
}

/** Only a declaration whose members have comments is taken apart. A type may be a union, so it stays whole. */
function membersOf({ code }) {
  const members = code.includes("/**") && !code.startsWith("type") ? [...code.matchAll(MEMBER)] : [];
  return members
    .filter((match) => !match[2].startsWith("private"))
    .map(([, comment, code]) => ({ comment, code }));
}

function prose(comment = "") {
  return oneLine(comment.replace(/^\/\*\*|\*\/$|^ *\* /gm, ""))
    .replace(/ @param (\w+)/g, "<br>`$1`:")
    .replaceAll(" @returns", "<br>Returns:")
    .replaceAll(" @throws", "<br>Throws:");
}

function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}

function entry({ name, comment, code, members, exported }) {
  const whole = code.includes("/**") ? code : oneLine(code);
  const signature = members.length > 0 ? code.slice(0, code.indexOf("\n")).replace(/:? \{$/, "") : whole;
  const rows = members.map((member) => [`\`${oneLine(member.code)}\``, prose(member.comment)]);
  const table = [["Member", "Meaning"], ["---", "---"], ...rows].map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`,
  );
  const listing = `\`\`\`ts\n${exported ? "export " : ""}${signature}\n\`\`\``;
  return [`### ${name}`, listing, prose(comment), rows.length > 0 && table.join("\n")].filter(Boolean);
}

export function reference() {
  const modules = Object.values(SECTIONS).flat();
  const moduleOf = ({ name, file }) => SHOWN_WITH[name] ?? basename(file, ".d.ts");
  const all = declarations().sort(
    (a, b) => modules.indexOf(moduleOf(a)) - modules.indexOf(moduleOf(b)) || a.index - b.index,
  );
  const stray = all.find((each) => !modules.includes(moduleOf(each)));
  if (stray) throw new Error(`No section of the reference holds ${stray.file}`);
  const sections = Object.entries(SECTIONS).map(([title, own]) => ({
    title,
    held: all.filter((each) => own.includes(moduleOf(each))),
  }));
  const links = (held) => [
    ...new Set(held.filter(({ exported }) => exported).map(({ name }) => `\`${name}\``)),
  ];
  const contents = sections.map(
    ({ title, held }) =>
      `| [${title}](#${title.toLowerCase().replaceAll(" ", "-")}) | ${links(held).join(", ")} |`,
  );
  const body = sections.flatMap(({ title, held }) => [`## ${title}`, ...held.flatMap(entry)]);
  return `${[INTRODUCTION, ["| Section | Exports |", "| --- | --- |", ...contents].join("\n"), ...body].join("\n\n")}\n`;
}
