// The first page: a row for each entry, and what holds for the whole site.
import { Router } from "express";
import { DAY_MS } from "../../config/limits.ts";
import { countsSince, type DayCount, latestCrash } from "../../hosted/runs/queries.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { isBroken } from "../check.ts";
import { Checks } from "./checks.ts";
import type { OwnerParts } from "./parts.ts";
import type { Entry, Views } from "./views.ts";
import { Visitors } from "./visitors.ts";

interface Health {
  tone: "good" | "bad" | "unknown";
  label: string;
  /** Each is a sentence about what is wrong. */
  reasons: string[];
}

const CHART_DAYS = 14;
const LABELS = {
  waiting: "Works",
  finished: "Works",
  crashed: "Crashes at its start",
  busy: "Never asks or ends",
  unavailable: "Unavailable",
};

export function overviewPage(parts: OwnerParts, views: Views): Router {
  const { live, store, history, scope } = parts;
  const visitors = new Visitors(parts);
  const checks = new Checks(parts);

  function healthOf({ program }: Entry): Health {
    if (!program) return { tone: "good", label: "Works", reasons: [] };
    const reasons = program.warnings;
    const checked = checks.of(program);
    if (!checked)
      return { tone: "unknown", label: checks.underWay ? "Being checked…" : "Not checked", reasons };
    if (!isBroken(checked)) return { tone: "good", label: LABELS[checked.state], reasons };
    return { tone: "bad", label: LABELS[checked.state], reasons: [checked.detail, ...reasons] };
  }

  const router = Router();
  router.get("/", async (_, response) => {
    const now = scope.runtime.clock.now();
    const days = Array.from(
      { length: CHART_DAYS },
      (_, at) => now - (now % DAY_MS) - (CHART_DAYS - 1 - at) * DAY_MS,
    );
    const ids = [
      ...live.programs.map(({ spec }) => spec.id),
      ...live.catalogue.everyGame.map(({ id }) => id),
    ];
    const entries = ids.map((id) => views.entry(id));
    const present = visitors.now();
    await history.catchUp();
    // In an outage the page still says what works, and who is there.
    const stored = await unlessOutage(
      Promise.all([
        countsSince(store.connection, days[0] ?? now),
        Promise.all(ids.map((id) => latestCrash(store.connection, id))),
        store.players.namesOf([...present.values()].flatMap(({ players }) => players)),
      ]),
    );
    const [counts = [], crashes = [], names = new Map()] = stored ?? [];
    // Nothing is awaited from here on, so a page that lacks a result always says that a check is under way.
    checks.freshen();
    const rows = entries.map((entry, index) => ({
      ...entry,
      health: healthOf(entry),
      present: present.get(entry.listing.id),
      days: byDay(days, counts, entry.listing.id),
      crash: crashes[index],
    }));
    views.show(response, "overview", {
      title: "Overview",
      rows,
      names,
      checks,
      databaseUp: stored !== undefined,
      wiped: store.wiped,
      mistake: live.mistake,
      confinement: live.programs.find(({ hosting }) => hosting)?.hosting?.confinement,
    });
  });
  return router.post("/check", (_, response) => {
    checks.dropAll();
    views.goTo(response, "");
  });
}

function byDay(days: number[], counts: DayCount[], entry: string): DayCount[] {
  const own = counts.filter((count) => count.entry === entry);
  return days.map((day) => own.find((count) => count.day === day) ?? { day, entry, runs: 0, crashes: 0 });
}
