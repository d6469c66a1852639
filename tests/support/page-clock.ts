// Two ways to take the time away from a page, so that a busy machine cannot outlast one of its real-time limits.

/** Call it before the page loads. Its timers then run only as `page.clock.runFor` moves the time. */
export async function pauseClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Runs in the page. */
function holdTime() {
  const LONG_MS = 500;
  const NEVER_MS = 1e9;
  const [set, clear] = [setTimeout, clearTimeout];
  const held = new Map();
  let now = Math.ceil(performance.now()) + 10_000;
  performance.now = () => now;
  window.setTimeout = (act, ms, ...rest) => {
    if (!(ms >= LONG_MS)) return set(act, ms, ...rest);
    const id = set(act, NEVER_MS);
    held.set(id, { at: now + ms, act });
    return id;
  };
  window.clearTimeout = (id) => {
    held.delete(id);
    clear(id);
  };
  window.passTime = (ms) => {
    now += ms;
    for (const [id, { at, act }] of held) if (at <= now && held.delete(id)) act();
  };
}

/**
 * Stops the time of a page that has loaded, and returns the function that lets some pass. Timers of less than half
 * a second run as ever, so the terminal is still drawn.
 */
export async function stopTime(tab) {
  await tab.page.evaluate(holdTime);
  return (ms) => tab.page.evaluate((passed) => window.passTime(passed), ms);
}
