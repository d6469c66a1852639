// What init learns from a project, before it writes anything.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { planAppearance } from "../../server/setup/appearance-files.ts";
import { Project } from "../../server/setup/project.ts";
import { commandOfController } from "../../server/setup/read/controller.ts";
import { describeProject } from "../../server/setup/read/description.ts";
import { keyFileNotes, readSecrets } from "../../server/setup/read/secrets.ts";
import { readAuthor } from "../../server/setup/read/title.ts";
import { writesFiles } from "../../server/setup/read/writing.ts";
import { tempFolder } from "../support/system.ts";

const BODY = '<button class="go" onclick="location.reload()">Run Program</button><div id="terminal"></div>';
const described = (files) => describeProject(new Project(tempFolder(files)));
const appearanceOf = (head, body = BODY, files = {}) =>
  described({
    "views/layout.html": `<html><head>${head}</head>@{body}</html>`,
    "views/index.html": body,
    ...files,
  }).appearance;
const style = (css) => `<style>${css}</style>`;
const script = (source) => `<script>${source}</script>`;
const variablesOf = (appearance) =>
  Object.fromEntries(
    Array.from((appearance.stylesheet ?? "").matchAll(/--([\w-]+): (.*);/g), ([, name, value]) => [
      name,
      value,
    ]),
  );

test("another command is kept, and a note says when the page and the controller disagree on the size", () => {
  const project = new Project(
    tempFolder({
      "app/Main.py": "",
      "controllers/default.js":
        'ROUTE("/*"); Pty.spawn("python3", ["-u", "app/main.py"], { cols: 80 /* wide */, rows: 24 })',
      "views/index.html": '<script src="/js/xterm.js"></script><script src="/js/page.js"></script>',
      "public/js/xterm.js": "defaults = { cols: 80, rows: 50 }",
      "public/js/page.js": "// cols: 90\nnew Terminal({ cols: 120, rows: 24 })",
    }),
  );
  expect(commandOfController(project)).toEqual(["python3", "-u", "app/Main.py"]);
  expect(describeProject(project)).toMatchObject({
    size: { cols: 120 },
    notes: ["The controller had 80 cols and the page 120. Termcade uses 120."],
  });
});

test.each([
  ["its heading", { "quiz/views/index.html": "<h1>Pub <em>Quiz</em></h1>" }, "Pub Quiz"],
  [
    "its README's heading",
    { "quiz/README.md": "![logo](a.png)\n# **Pub** Quiz [Play it](https://example.com)\n# Rules" },
    "Pub Quiz",
  ],
  [
    "a heading that is a link",
    { "quiz/readme.md": "# Contents\n[Pub Quiz](https://example.com)\n===" },
    "Pub Quiz",
  ],
  [
    "a heading in HTML",
    { "quiz/README.md": Buffer.from('\ufeff<h2 align="center">Café</h2>\r\n', "utf16le") },
    "Café",
  ],
  [
    "no heading of the template's README",
    { "quiz/README.md": "Welcome,\n## Reminders\n## Constraints\n```\n# Code\n```" },
    "Quiz",
  ],
  ["its package's name", { "quiz/package.json": '{"name": "@sam/word-hunt"}' }, "Word Hunt"],
  ["its folder's name", { "quiz/package.json": '{"name": "terminal"}' }, "Quiz"],
])("the stock title gives way to %s", (_, files, title) => {
  const folder = tempFolder({
    "quiz/views/layout.html": "<title>Python Terminal by\n Code Institute</title>",
    ...files,
  });
  expect(describeProject(new Project(join(folder, "quiz"))).title).toBe(title);
});

test.each([
  [{ "run.py": '__author__ = "Ada <ada@example.com>"' }, "Ada"],
  [{ "run.py": "", "package.json": '{"author": ""}' }, undefined],
])("the author of %j is %s", (files, author) => {
  expect(readAuthor(new Project(tempFolder(files)))).toBe(author);
});

test("key files are found in any module, with the variables that the controller wrote them from", () => {
  const secrets = readSecrets(
    new Project(
      tempFolder({
        "controllers/default.js":
          "fs.writeFile('creds.json', process.env.CREDS); fs.writeFile('mail.json', process.env.MAIL)",
        "run.py":
          'open("scores.json"); open("./mail.json"); os.environ.get("WEATHER_KEY"); os.getenv("HOME")',
        "game/sheet.py": "Credentials.from_service_account_file('creds.json')",
      }),
    ),
  );
  expect(secrets.variables).toEqual(["WEATHER_KEY"]);
  expect(keyFileNotes(secrets, "CREDS")).toEqual([
    "game/sheet.py reads creds.json. Put that file's contents in the config var CREDS.",
    expect.stringContaining("run.py reads the key file mail.json, which its controller wrote from MAIL."),
  ]);
});

test.each([
  ['with open(path, mode="a", encoding="utf-8") as file:', true],
  ['sqlite3.connect("game.db")', true],
  ['open("words.txt", "r"); CLIENT.open("apples")', false],
])("%s writes files: %s", (source, writes) => {
  const files = { "run.py": source, "controllers/default.js": "fs.writeFile('creds.json')" };
  expect(writesFiles(new Project(tempFolder(files)))).toBe(writes);
});

test("the text around the terminal becomes an intro that reads as the page did", () => {
  const { intro } = appearanceOf(
    "<title>Quiz</title>",
    `<h1>Quiz</h1><h2>How to <em>play</em></h2><ol><li>Think<li><b>Type </b>it</ol>${BODY}<script>hidden()</script>
    <p>Login: a_b_c<br>1. *pass* &lt;b&gt;</p><a href="javascript:x()">Help</a> <a href="https://example.com/a (b)" title="Code"><i></i></a>`,
  );
  expect(new MarkdownIt({ html: true }).render(intro).replaceAll("\n", "")).toBe(
    "<h2>How to <em>play</em></h2><ol><li>Think</li><li><strong>Type</strong> it</li></ol>" +
      '<p>Login: a_b_c<br>1. *pass* &lt;b&gt;</p><p>Help <a href="https://example.com/a%20%28b%29">Code</a></p>',
  );
});

test("an untouched template gets no note and no intro", () => {
  const stock = `body { font-family: Arial } .xterm { cursor: text } button { width: 200px; height: 40px; background-color: #E84610;
    border: 1px solid grey; color: white; text-transform: uppercase; margin: 10px; border-radius: 8px }`;
  expect(appearanceOf(style(stock))).toMatchObject({ notes: [], intro: undefined });
});

test("a name of 70,000 characters in a script is not made into a pattern", () => {
  expect(
    appearanceOf(script(`new Terminal({ fontFamily: ${"a".repeat(70_000)} })`)).stylesheet,
  ).toBeUndefined();
});

describe("colours", () => {
  const NAVY = { page: "#000080" };

  test.each([
    ["a style block", style("BODY { Background: Navy no-repeat }"), BODY, NAVY],
    [
      "a style attribute",
      style("body { background: red }"),
      `<body style="background-color: navy">${BODY}</body>`,
      NAVY,
    ],
    ["an old attribute", "", `<body bgcolor="navy">${BODY}</body>`, NAVY],
    [
      "a wrapper",
      style("#all { background: navy } p { background: red }"),
      `<p>Hi</p><main id="all">${BODY}</main>`,
      NAVY,
    ],
    [
      "variables",
      style(":root { --a: navy; --b: var(--a) } body { background: var(--c, var(--b)) }"),
      BODY,
      NAVY,
    ],
    [
      "the last rule that is valid",
      style("body { background: red } body { background: navy; background: #12; oops }"),
      BODY,
      NAVY,
    ],
    [
      "an important rule",
      style("body { background: navy !important } html body { background: red }"),
      BODY,
      NAVY,
    ],
    [
      "no rule for other states",
      style(
        "/* body { color: red } */ button:hover { background: red } @media print { body { background: red } }",
      ),
      BODY,
      {},
    ],
    ["no variable made of itself", style("body { --a: var(--a); background: var(--a) }"), BODY, {}],
    [
      "a see-through colour, as it looked",
      style("html { background: rgba(255, 0, 0, .2) }"),
      BODY,
      { page: "#ffcccc" },
    ],
    [
      "the page's text",
      style("body { background: navy; color: hsl(60, 100%, 50%) }"),
      BODY,
      { ...NAVY, text: "#ffff00" },
    ],
    [
      "the heavier rule for Run Program",
      style(".go { background: gold } button { background: red; color: navy }"),
      `<button>Help</button>${BODY}`,
      { button: "#ffd700", "button-text": "#000080" },
    ],
    [
      "xterm's theme",
      script("new Terminal({ theme: { background: '#fff', foreground: 'rgb(0, 0, 128)' } })"),
      BODY,
      { terminal: "#ffffff", text: "#000080" },
    ],
    ["setOption", script("term.setOption('theme', { background: 'ivory' })"), BODY, { terminal: "#fffff0" }],
    [
      "a theme in a variable",
      script("const theme = { foreground: `lime` }; new Terminal({ rows: 24, theme })"),
      BODY,
      { text: "#00ff00" },
    ],
    [
      "xterm's styles",
      style(".xterm .xterm-viewport { background-color: navy }"),
      BODY,
      { terminal: "#000080" },
    ],
    [
      "nothing in the stock styles",
      style(".xterm .xterm-viewport { background-color: rgb(0, 0, 0) }"),
      BODY,
      {},
    ],
    [
      "xterm's font",
      script(`new Terminal({ fontFamily: '"Courier New"' })`),
      BODY,
      { mono: '"Courier New",monospace' },
    ],
  ])("come from %s", (_, head, body, variables) => {
    expect(variablesOf(appearanceOf(head, body))).toEqual(variables);
  });

  test("come from a linked stylesheet, what it imports, and a view that another includes", () => {
    const appearance = appearanceOf(
      '<link rel="stylesheet" href="../assets/Main.css?v=2">',
      "@{view('parts')}",
      {
        "views/parts.html": BODY,
        "assets/main.css": '@import "more.css"; body { background: navy }',
        "assets/more.css": "@import url(main.css); body { background: red } button { background: navy }",
      },
    );
    expect(variablesOf(appearance)).toEqual({ ...NAVY, button: "#000080" });
  });

  test("the heading keeps its colour where it can be read, and otherwise a note gives the rule", () => {
    const withHeading = (colour) =>
      appearanceOf(style(`body { background: white } h1 { color: ${colour} }`), `<h1>Quiz</h1>${BODY}`);
    expect(withHeading("navy").stylesheet).toContain(".brand {\n  color: #000080;");
    expect(withHeading("yellow").stylesheet).not.toContain(".brand");
    expect(withHeading("yellow").notes).toEqual([
      expect.stringContaining(".site .brand { color: #ffff00; }"),
    ]);
  });

  test("a gradient stays the page's background, and its first colour is the page's", () => {
    const { stylesheet } = appearanceOf(style("body { background: linear-gradient(red, blue) }"));
    expect(stylesheet).toContain("background: var(--page) linear-gradient(red,blue) fixed;");
    expect(stylesheet).toContain("--page: #ff0000;");
  });
});

describe("a picture", () => {
  const backgroundFor = (link) =>
    appearanceOf(
      style(`body { background: linear-gradient(#0008, #0008), url("${link}") center / cover }`),
      BODY,
      {
        "assets/night sky.webp": "sky",
        "creds.json": "secret",
      },
    ).background;

  test.each([
    "/assets/night%20sky.webp",
    "../Assets/Night Sky.webp",
    "https://raw.githubusercontent.com/sam/quiz/refs/heads/main/assets/night%20sky.webp",
    "https://github.com/sam/quiz/blob/main/assets/night%20sky.webp?raw=true",
    "https://sam.github.io/quiz/assets/night%20sky.webp",
    "data:image/webp;base64,c2t5",
    "data:image/webp,s%6By",
  ])("is found from %s", (link) => {
    expect(backgroundFor(link)).toMatchObject({
      kind: "found",
      ending: ".webp",
      content: Buffer.from("sky"),
    });
  });

  test.each([
    ["//example.com/assets/night%20sky.webp", "elsewhere"],
    ["missing.png", "unusable"],
    ["/creds.json", "unusable"],
    ["data:text/html,hi", "unusable"],
  ])("at %s is %s", (link, kind) => {
    expect(backgroundFor(link).kind).toBe(kind);
  });

  test.each(["../../private.png", "linked.png"])("outside the project, at %s, is not published", (link) => {
    const folder = tempFolder({
      "private.png": "",
      "quiz/views/layout.html": `<link rel="icon" href="${link}">`,
    });
    symlinkSync(join(folder, "private.png"), join(folder, "quiz/linked.png"));
    const { files, notes } = planAppearance(describeProject(new Project(join(folder, "quiz"))).appearance);
    expect(files).toEqual([]);
    expect(notes).toEqual([expect.stringContaining(`the icon: ${link} is no picture in the project`)]);
  });
});

test("whatever is not carried over is named", () => {
  const { notes } = appearanceOf(
    `<title>Quiz</title><link rel="stylesheet" href="https://example.com/fonts.css"><link rel="stylesheet" href="gone.css">
    ${style("body { background: navy; margin: 0 } .go:hover { color: red } .xterm { cursor: text } @media print {}")}
    ${script("new Terminal({ fontSize: 20, fontFamily: 'Pixel', theme: { background: pick(), red: '#f00', foreground: '#fff' } })")}`,
    `<h1>Quiz</h1><img src="logo.png">${BODY}<p>Made by <a href="https://example.com/sam">Sam</a> <a href="/help">Help</a></p>`,
    { "views/help.html": "" },
  );
  expect(notes.map((note) => /^Not carried over, (.*?)\. /.exec(note)[1])).toEqual([
    "pictures, buttons and links to its own pages: logo.png, /help",
    "other pages: views/help.html",
    "styles: body {margin}, .go:hover {color}, @media",
    "stylesheets on other sites: https://example.com/fonts.css",
    "stylesheets that are not in the project: gone.css",
    "the file of the terminal's font: Pixel,monospace",
    "parts of xterm's theme: background, red",
    "xterm's option: fontSize",
  ]);
});
