// What a process and all its descendants take together.
import { MB } from "../server/hosted/limits.ts";
import { memoryOf, processIds, statOf, sum } from "../server/hosted/process/proc.ts";

export interface Footprint {
  /** PSS, in which a shared page counts once. */
  mb: number;
  /** Processes plus threads. */
  tasks: number;
  /** The PSS of the first process alone. */
  rootMb: number;
}

export async function footprintOf(root: number): Promise<Footprint> {
  const all = processIds().flatMap((pid) => statOf(pid) ?? []);
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  const sizes = (await Promise.all(tree.map(memoryOf))).map((bytes) => bytes / MB);
  return { mb: sum(sizes), tasks: sum(tree.map(({ threads }) => threads)), rootMb: sizes[0] ?? 0 };
}
