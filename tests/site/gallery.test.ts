// The gallery: its cards, their pictures and their lines from a README.
import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { pictureOf } from "../../server/site/gallery/picture.ts";
import { summaryOf } from "../../server/site/markdown.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { entry, pageAt, save, siteWith } from "../support/sites.ts";
import { programs } from "../support/system.ts";

const CLASS = 'home = "gallery"\ngames = []\n';
const cardOf = (html, id) => new RegExp(`<li class="card" id="${id}">.*?</li>`, "s").exec(html)?.[0];

async function finishedGallery(server) {
  await expect.poll(async () => (await fetch(`${server.url}/gallery`)).headers.get("refresh")).toBeNull();
  return pageAt(server, "/gallery");
}

/** Counts the starts of programs that begin with its `line`. */
async function startCounter() {
  const counter = { starts: 0, line: "" };
  // A program that is stopped before it has read the answer resets the connection.
  const server = createServer((socket) => socket.on("error", () => {}).end(String(++counter.starts)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  counter.line = `import socket; socket.create_connection(("127.0.0.1", ${server.address().port})).recv(9)\n`;
  return counter;
}

describe.skipIf(!programs.python3)("the gallery", () => {
  test("has each entry's first screen, title, author and line, and a visitor starts nothing", async () => {
    const counter = await startCounter();
    const quiz = `${counter.line}open("log.txt", "w")\nprint("\\033[32mWelcome <b>\\033[0m")\ninput("Name? ")\nprint("Later")`;
    const server = await siteWith(
      CLASS +
        entry("quiz", 'title = "Tom & <Jerry>"\nauthor = "<Ada>"') +
        entry("gone") +
        entry("mute", 'tagline = "Says nothing"') +
        entry("secret", "hidden = true"),
      {
        "quiz/run.py": quiz,
        "quiz/Readme.md": "# Quiz\n\nTen questions about *capitals* & rivers.",
        "mute/run.py": "",
        "secret/run.py": counter.line,
      },
    );
    await expect.poll(() => counter.starts).toBe(1);
    const html = await finishedGallery(server);
    expect(cardOf(html, "quiz")).toMatch(
      /href="\/play\/quiz".*Tom &amp; &lt;Jerry&gt;.*&lt;Ada&gt;.*Ten questions about capitals &amp; rivers\..*fill="#4be06a">Welcome &lt;b&gt;<.*Name\?/s,
    );
    expect(cardOf(html, "gone")).toMatch(/^(?!.*href).*unavailable/s);
    expect(cardOf(html, "mute")).toMatch(/Says nothing.*It has no picture/s);
    expect(html).not.toMatch(/<script|Later|Running startup|secret/);
    expect(cardOf(await pageAt(server, "/"), "quiz")).toBe(cardOf(html, "quiz"));
    expect([counter.starts, readdirSync(join(server.cwd, "quiz")).sort()]).toEqual([
      1,
      ["Readme.md", "run.py"],
    ]);
  });

  test("takes a new picture of a program that has changed when termcade.toml is saved, and of no other", async () => {
    const counter = await startCounter();
    const toml = CLASS + entry("same") + entry("quiz");
    const server = await siteWith(toml, {
      "same/run.py": `${counter.line}input("Same")`,
      "quiz/run.py": 'input("Old")',
      "quiz/README.md": "",
    });
    expect(await finishedGallery(server)).toContain(">Old<");
    await save(server, "quiz/run.py", 'input("New")');
    await save(server, "marks.md", "These are the teacher's own notes on the class.");
    rmSync(join(server.cwd, "quiz/README.md"));
    symlinkSync("../marks.md", join(server.cwd, "quiz/README.md"));
    await save(server, "termcade.toml", toml, async () => (await pageAt(server, "/")).includes(">New<"));
    expect([counter.starts, (await pageAt(server, "/")).includes("teacher")]).toEqual([1, false]);
  });

  test("does not hold up a stop while a program is slow to show anything", async () => {
    const counter = await startCounter();
    const server = await siteWith(CLASS + entry("slow"), {
      "slow/run.py": `${counter.line}import time; time.sleep(600)`,
    });
    await expect.poll(() => counter.starts).toBe(1);
    expect(await pageAt(server, "/")).toContain("Its picture is on the way.");
    await server.stop();
    expect(server.logs.filter(({ level }) => level !== "info")).toEqual([]);
  });

  test("is not there under termcade host", async () => {
    expect((await fetch(`${(await hostPython("")).url}/gallery`)).status).toBe(404);
  });
});

test("every game has a picture, and nothing is stored for it", async () => {
  const server = await arcade();
  const html = await finishedGallery(server);
  expect(html.match(/<svg/g)).toHaveLength(7);
  expect(await server.store.connection.run((db) => db.selectFrom("rounds").selectAll().execute())).toEqual(
    [],
  );
});

test("a picture is the used part of the screen, with each character in its cell", () => {
  const text = "\x1b[5;11Hone two\x1b[7m!\x1b[0m\x1b[6;13H山\x1b[1;38;2;1;2;3mx\x1b[0;8mhidden";
  expect(pictureOf({ cols: 80, rows: 24, text }).runs).toEqual([
    { col: 0, row: 0, cols: 7, text: "one two", colour: "#e6e9f2", bold: false },
    { col: 7, row: 0, cols: 1, text: "!", colour: "#11151f", fill: "#e6e9f2", bold: false },
    { col: 2, row: 1, cols: 2, text: "山", colour: "#e6e9f2", bold: false },
    { col: 4, row: 1, cols: 1, text: "x", colour: "#010203", bold: true },
  ]);
});

test.each([
  [
    "pictures, links and contents",
    "# Q\n![shot](a.png)\n\n[View the live site here](https://a.b)\n\n- [User experience design](#ux)\n\nA quiz on\ncapitals, for one player.",
    "A quiz on capitals, for one player.",
  ],
  [
    "HTML",
    '<h1 align="center">Quiz</h1>\n\n<!-- A note that is for the author alone -->\n<p>A quiz on <b>capitals</b>, for one player.</p>',
    "A quiz on capitals, for one player.",
  ],
  [
    "a long paragraph",
    `${"One sentence of some length stands here. ".repeat(3)}${"and so on ".repeat(9)}`,
    "One sentence of some length stands here. ".repeat(3).trim(),
  ],
  ["a credit", `Developed by Ada Lovelace\n\n${"word ".repeat(12)}`, "word ".repeat(12).trim()],
  ["a long sentence", "word ".repeat(50), `${"word ".repeat(32).trim()}…`],
  [
    "the template's own text",
    "Welcome USER_NAME,\n\nThis is the Code Institute student template for deploying your project.",
    "",
  ],
])("the line from a README with %s", (_, readme, line) => {
  expect(summaryOf(readme)).toBe(line);
});
