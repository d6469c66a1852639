// A page of another site that shows Termcade in frames.
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { Tab } from "./browser.ts";

/** Another site on loopback. It is `localhost`, which a browser counts as no relation of 127.0.0.1. */
export async function coursePage() {
  const course = { url: "", frames: [] };
  const server = createServer((_, response) => {
    const frames = course.frames.map(
      (url) => `<iframe src="${url}${url.includes("?") ? "&" : "?"}embed" width="800" height="560"></iframe>`,
    );
    response
      .setHeader("Content-Type", "text/html")
      .end(`<link rel="icon" href="data:,"><input autofocus>${frames.join("")}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return Object.assign(course, { url: `http://localhost:${server.address().port}` });
}

/** What a frame shows, with the page's keyboard. */
export async function frameIn({ page }, index) {
  const frame = await (await page.locator("iframe").nth(index).elementHandle()).contentFrame();
  return new Tab(Object.assign(frame, { keyboard: page.keyboard, on() {} }));
}
