// The limits of `--warm`, each with its reason.

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const WARM_LIMITS = {
  /** A parent outlasts a pause in a lesson. After a failure, warming is also tried again this much later. */
  idleMs: 10 * MINUTE,
  /** Parents with no run. Someone who opens each of a site's programs in turn must not fill the memory. */
  idleParents: 3,
  /** For one step of a parent, such as an import or a fork. pandas takes seconds on a busy dyno. */
  stepMs: 30 * SECOND,
  /** Before a parent that died is replaced, unless a visitor comes first. */
  restartMs: SECOND,
  /** After this many deaths, each within `idleMs` of the last, warming rests. */
  deaths: 3,
};
