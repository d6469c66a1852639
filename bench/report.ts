// Progress on standard error as the benchmark runs, and its results as a table at the end.

const started = performance.now();
const rows: string[][] = [];

export function progress(text: string): void {
  console.error(`[${((performance.now() - started) / 1000).toFixed(0).padStart(4)} s] ${text}`);
}

export function result(measure: string, ours: string, against = "", target = "", met?: boolean): void {
  const verdict = met === undefined ? "" : met ? "met" : "**missed**";
  rows.push([measure, ours, against, target, verdict]);
  progress(`${measure}: ${[ours, against, verdict].filter(Boolean).join(", ")}`);
}

/** A result whose target is a ratio to another figure. */
export function ratio(
  measure: string,
  ours: number,
  other: number,
  unit: string,
  name: string,
  bound: { most: number } | { least: number },
): void {
  const times = ours / other;
  const figure = (value: number): string =>
    `${value >= 100 ? value.toFixed(0) : value.toPrecision(2)} ${unit}`;
  const target = "most" in bound ? `at most ${Number(bound.most.toFixed(2))}x` : `at least ${bound.least}x`;
  const met = "most" in bound ? times <= bound.most : times >= bound.least;
  result(measure, figure(ours), `${times.toFixed(2)}x ${name} (${figure(other)})`, target, met);
}

export function table(): string {
  const lines = [["Measure", "Termcade", "Compared", "Target", ""], Array(5).fill("---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor((samples.length * percent) / 100)] ?? Number.NaN;
}
