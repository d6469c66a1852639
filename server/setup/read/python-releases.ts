// The first release of each common package that suits each Python. Most have compiled parts: pip must build
// an earlier release from its source, which usually fails. Earlier six and urllib3 cannot be imported.

/** Older Pythons have reached their end of life, and Heroku drops them. */
export const OLDEST_MINOR = 11;

/** For Python 3.11, 3.12, 3.13 and 3.14. The last one in a row also stands for later Pythons. */
const FIRST_RELEASES = new Map(
  Object.entries({
    aiohttp: ["3.8.3", "3.9.0", "3.10.5", "3.13.0"],
    cffi: ["1.15.1", "1.16.0", "1.17.0", "2.0.0"],
    contourpy: ["1.0.5", "1.1.1", "1.3.0", "1.3.3"],
    greenlet: ["1.1.3", "3.0.0", "3.1.0", "3.2.4"],
    grpcio: ["1.49.1", "1.59.0", "1.66.2", "1.75.1"],
    kiwisolver: ["1.4.4", "1.4.5", "1.4.7", "1.4.9"],
    lxml: ["4.9.2", "4.9.3", "5.3.0", "6.0.1"],
    matplotlib: ["3.6.0", "3.7.3", "3.9.2", "3.10.5"],
    numpy: ["1.23.2", "1.26.0", "2.1.0", "2.3.2"],
    pandas: ["1.5.0", "2.1.1", "2.2.3", "2.3.3"],
    pillow: ["9.2.0", "10.0.0", "10.4.0", "11.3.0"],
    "psycopg2-binary": ["2.9.5", "2.9.9", "2.9.10", "2.9.11"],
    pygame: ["2.1.3", "2.5.2", "2.6.1"],
    pyyaml: ["6.0", "6.0.1", "6.0.2", "6.0.3"],
    "scikit-learn": ["1.1.3", "1.3.1", "1.5.2", "1.7.2"],
    scipy: ["1.9.2", "1.11.2", "1.14.1", "1.16.1"],
    six: ["0", "1.16.0"],
    urllib3: ["0", "1.26.5"],
  }),
);

/** Returns undefined for a package that is not listed. `minor` is the 12 of 3.12. */
export function firstReleaseFor(name: string, minor: number): string | undefined {
  const releases = FIRST_RELEASES.get(name);
  return releases?.[minor - OLDEST_MINOR] ?? releases?.at(-1);
}

/** Orders two versions as `sort` wants. A `*` in the second equals whatever the first has from there on. */
export function compareVersions(first: string, second: string): number {
  const [a, b] = [first.split("."), second.split(".")];
  for (let place = 0; place < Math.max(a.length, b.length) && b[place] !== "*"; place++) {
    const order = (a[place] ?? "0").localeCompare(b[place] ?? "0", "en", { numeric: true });
    if (order !== 0) return order;
  }
  return 0;
}
