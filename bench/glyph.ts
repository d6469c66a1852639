// Key to glyph in Chromium, for a visitor who is far from the server.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../tests/support/find.ts";
import { percentile, progress, result } from "./report.ts";
import { findPython, type Server, startArcade, startHost } from "./servers.ts";
import { slowLinkTo } from "./slow-link.ts";

const ROUND_TRIP_MS = 200;
const TARGET_MS = 35;
const KEY_EVERY_MS = 120;
/** The time that it takes to read a new prompt. */
const READING_MS = 300;
/** `<` stands for Backspace. Short answers make one key in seven the first of its line. */
const ANSWERS = ["north", "take lanr<tern", "42", "open the door", "y", "lokk<<ok"];
const ROUNDS = 5;

/**
 * Runs in the page. A key's time is from its event to the end of the first frame in which the cursor's row reads
 * as it should, whether a guess or the terminal shows that.
 */
const STOPWATCH = `(() => {
  window.visibleRow = () => {
    const cursor = document.querySelector(".xterm-cursor");
    if (!cursor) return "";
    let text = "";
    for (let span = cursor; (span = span.previousSibling); ) text = span.textContent + text;
    text = text.replaceAll("\\u00a0", " ");
    const guess = document.querySelector("#guess:not([hidden])");
    if (!guess) return text;
    const column = Math.round(guess.offsetLeft / guess.firstChild.getBoundingClientRect().width);
    return text.slice(0, column) + guess.textContent;
  };
  window.times = [];
  let line = "";
  addEventListener("keydown", ({ key, timeStamp }) => {
    if (key === "Enter") return void (line = "");
    const wanted = "> " + (line = key === "Backspace" ? line.slice(0, -1) : line + key);
    const place = times.push(null) - 1;
    const look = () => {
      const seen = visibleRow().endsWith(wanted) || (times[place + 1] ?? null) !== null;
      if (!seen) return void requestAnimationFrame(look);
      // A message that is posted during a frame is delivered once the frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (times[place] = performance.now() - timeStamp);
      port2.postMessage("");
    };
    requestAnimationFrame(look);
  }, true);
})()`;

export async function measureGlyph(database: string): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath) return progress("Chromium is not installed, so key to glyph is not measured");
  const browser = await chromium.launch({ executablePath });
  try {
    await compare("in a game", browser, await startArcade(database), "/play/dungeon", ["Sam", "Cork", ""]);
    await compare("at input()", browser, await startHost([findPython(), "bench/program.py"]), "/", []);
  } finally {
    await browser.close();
  }
}

async function compare(
  where: string,
  browser: Browser,
  server: Server,
  path: string,
  opening: string[],
): Promise<void> {
  const link = await slowLinkTo(server.port, ROUND_TRIP_MS);
  const guessed = await typeAnswers(browser, link.url + path, opening, true);
  const plain = await typeAnswers(browser, link.url + path, opening, false);
  link.close();
  await server.stop();
  const [p95, median] = [percentile(guessed, 95), percentile(guessed, 50)];
  result(
    `Key to glyph at a ${ROUND_TRIP_MS} ms round trip, ${where}, p95`,
    `${p95.toFixed(0)} ms (median ${median.toFixed(0)} ms, ${guessed.length} keys)`,
    `${percentile(plain, 95).toFixed(0)} ms with no local echo`,
    `${TARGET_MS} ms`,
    p95 <= TARGET_MS,
  );
}

/** The `opening` lines lead to the prompt that is measured. */
async function typeAnswers(
  browser: Browser,
  url: string,
  opening: string[],
  guessing: boolean,
): Promise<number[]> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(url);
  await page.waitForSelector(".xterm-rows :text('>')");
  const overlay = await page.waitForSelector("#guess", { state: "attached" });
  if (!guessing) await overlay.evaluate((guess) => guess.remove());
  const enter = async (): Promise<void> => {
    await page.keyboard.press("Enter");
    await sleep(ROUND_TRIP_MS + READING_MS);
  };
  for (const line of opening) {
    await page.keyboard.type(line);
    await enter();
  }
  await page.evaluate(STOPWATCH);
  for (const answer of Array.from({ length: guessing ? ROUNDS : 1 }, () => ANSWERS).flat()) {
    for (const key of answer) {
      await page.keyboard.press(key === "<" ? "Backspace" : key);
      await sleep(KEY_EVERY_MS * (0.5 + Math.random()));
    }
    for (let tries = 0; await page.evaluate("times.includes(null)"); tries++) {
      if (tries > 500) throw new Error(`"${answer}" was never shown`);
      await sleep(20);
    }
    await enter();
  }
  const times = await page.evaluate<number[]>("times");
  await page.close();
  return times;
}
