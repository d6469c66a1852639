/** Call it before the page loads. Its timers then run only as `page.clock.runFor` moves the time. */
export async function pauseClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
