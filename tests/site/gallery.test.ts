// The gallery: its cards, their pictures and their lines from a README.
import { expect, test } from "vitest";
import { pictureOf } from "../../server/site/gallery/picture.ts";
import { summaryOf } from "../../server/site/markdown.ts";
import { arcade } from "../support/servers.ts";
import { pageAt } from "../support/sites.ts";

async function finishedGallery(server) {
  await expect.poll(async () => (await fetch(`${server.url}/gallery`)).headers.get("refresh")).toBeNull();
  return pageAt(server, "/gallery");
}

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
