// 10 MB of coloured output, from Enter until Chromium has drawn its end, in Termcade's page and in ttyd's.
import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium, onPath } from "../tests/support/find.ts";
import { percentile, progress, ratio, result } from "./report.ts";
import { findPython, startHost, startTtyd } from "./servers.ts";

const RUNS = 7;
const KINDS = { frames: "frames of a full-screen game", lines: "lines that scroll" };

/** Runs in the page. It resolves after the first frame in which the rows hold `text`, with the time since Enter. */
const STOPWATCH = `
  addEventListener("keydown", ({ key }) => { if (key === "Enter") window.enterAt = performance.now(); }, true);
  window.drawn = (text) => new Promise((resolve) => {
    const look = () => document.querySelector(".xterm-rows")?.textContent.includes(text)
      ? setTimeout(() => resolve(performance.now() - window.enterAt))
      : requestAnimationFrame(look);
    look();
  });`;

async function openPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  await page.evaluate('drawn(">")');
  return page;
}

async function timeOf(page: Page, kind: string, run: number): Promise<number> {
  await page.keyboard.type(`${kind} ${run}`);
  await page.keyboard.press("Enter");
  return page.evaluate(`drawn("END${run}")`);
}

export async function measureColour(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath || !onPath("ttyd"))
    return result("Coloured output", "not measured: it needs Chromium and ttyd");
  const command = [findPython(), "bench/colour.py"];
  const [host, ttyd] = [await startHost(command), await startTtyd(command)];
  const browser = await chromium.launch({ executablePath });
  try {
    const ours = await openPage(browser, `http://127.0.0.1:${host.port}`);
    const theirs = await openPage(
      browser,
      `http://127.0.0.1:${ttyd.port}/?rendererType=dom&disableResizeOverlay=true`,
    );
    // ttyd fits its terminal to the window, and more cells would take it longer.
    await theirs.evaluate("term.resize(80, 24)");
    let run = 10;
    for (const [kind, name] of Object.entries(KINDS)) {
      progress(`Coloured output: ${name}`);
      const times = { ours: [] as number[], theirs: [] as number[] };
      while (times.ours.length < RUNS) {
        times.ours.push(await timeOf(ours, kind, run++));
        times.theirs.push(await timeOf(theirs, kind, run++));
      }
      const [median, ofTtyd] = [percentile(times.ours, 50), percentile(times.theirs, 50)];
      ratio(`Hosted: 10 MB in colour until it is drawn, ${name}`, median, ofTtyd, "ms", "ttyd", { most: 1 });
    }
  } finally {
    await browser.close();
    await Promise.all([host.stop(), ttyd.stop()]);
  }
}
