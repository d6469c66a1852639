// Markdown beside the terminal.
import { expect, test } from "vitest";
import { htmlOf } from "../../server/site/markdown.ts";
import { hostPython } from "../support/servers.ts";
import { pageAt } from "../support/sites.ts";

const withIntro = (content) => hostPython("", ["--intro", "intro.md"], {}, { "intro.md": content });

test("its headings come below the page's, and its links open beside the run", () => {
  expect(
    htmlOf("# Log in\n\nAs `assessor`, see https://example.org ![a map](https://example.org/map.png)"),
  ).toBe(
    '<h2>Log in</h2>\n<p>As <code>assessor</code>, see <a href="https://example.org" target="_blank">https://example.org</a> a map</p>\n',
  );
});

test.each([
  "<script>alert(1)</script>",
  '<img src=x onerror="alert(1)">',
  "</article></details><form action=/owner><button>Go</button></form>",
  "[go](javascript:alert(1))",
  "[go](JaVaScRiPt&#58;alert(1))",
  "[go](data:text/html,<script>alert(1)</script>)",
  "![go](data:image/svg+xml,<svg/onload=alert(1)>)",
  "![<script>alert(1)</script>](picture.png)",
  "<javascript:alert(1)>",
])("%s stays text", (markdown) => {
  expect(htmlOf(markdown)).toMatch(/^<p>[^<>]+<\/p>\n$/);
});

test("it is on the terminal's page as Notepad saved it, and not in a frame", async () => {
  const server = await withIntro(Buffer.from("\ufeff# Café\r\n\r\n- one\r\n", "utf16le"));
  expect(await pageAt(server, "/")).toContain("<h2>Café</h2>\n<ul>\n<li>one</li>");
  expect(await pageAt(server, "/?embed")).not.toContain("Café");
});

test.each([
  ["too large", "x".repeat(100_001), "--intro: intro.md is larger than 100 KB."],
  ["in another encoding", Buffer.from("Café", "latin1"), "--intro: intro.md is not UTF-8 text."],
])("one that is %s is refused at the start", async (_, content, message) => {
  await expect(withIntro(content)).rejects.toThrow(message);
});
