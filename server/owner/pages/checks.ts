// What `termcade check` says of each program, for the first page. Programs are tried only while an owner is looking.
import { messageOf } from "../../config/operator-error.ts";
import type { OpenProgram } from "../../site/live-site.ts";
import { type Checked, checkPrograms, unavailable } from "../check.ts";
import { OWNER_LIMITS } from "../limits.ts";
import type { OwnerParts } from "./parts.ts";

const TOPIC = "owner-check";

export class Checks {
  /** This says why the last round of checks could not be made, if it could not. */
  failure: string | undefined;
  underWay = false;
  /** The key is a program's `hosting`, so a program that is opened again, as after an update, has no result. */
  private results = new WeakMap<object, Checked & { at: number }>();
  private failedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly parts: OwnerParts) {
    parts.scope.subscribe(TOPIC, () => {
      this.results = new WeakMap();
      this.failedAt = Number.NEGATIVE_INFINITY;
    });
  }

  /** Returns undefined for a program that has not been checked yet. */
  of({ spec, hosting, problem = "" }: OpenProgram): Checked | undefined {
    return hosting ? this.results.get(hosting) : unavailable(spec.id, problem);
  }

  /** Makes every server forget its results. */
  dropAll(): void {
    this.parts.scope.runtime.bus.publish(TOPIC, true);
  }

  /** Begins to check the programs that have no fresh result. */
  freshen(): void {
    const { live, env, scope } = this.parts;
    const { clock } = scope.runtime;
    const isOld = (at = Number.NEGATIVE_INFINITY): boolean => clock.now() - at > OWNER_LIMITS.checkedMs;
    const due = live.programs.filter(({ hosting }) => hosting && isOld(this.results.get(hosting)?.at));
    if (this.underWay || due.length === 0 || !isOld(this.failedAt)) return;
    this.underWay = true;
    this.failure = undefined;
    const { results } = this;
    const checking = checkPrograms(live.site, env, {
      ids: due.map(({ spec }) => spec.id),
      atOnce: OWNER_LIMITS.checksAtOnceInServer,
      signal: scope.signal,
      onChecked(checked) {
        const hosting = due.find(({ spec }) => spec.id === checked.id)?.hosting;
        if (hosting) results.set(hosting, { ...checked, screen: undefined, at: clock.now() });
      },
    });
    void this.parts
      .finishBeforeExit(checking)
      .catch((error: unknown) => {
        this.failure = messageOf(error);
        this.failedAt = clock.now();
      })
      .finally(() => (this.underWay = false));
  }
}
