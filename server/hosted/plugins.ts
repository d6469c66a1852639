// The list of plugins, and how they prepare a run. A plugin's code is loaded only if some program uses it.
import { sharedPatternsOf } from "./files/unasked.ts";
import type { HostingParts, Launch, LaunchPlugin, LaunchRequest } from "./launch.ts";
import { temporaryFolderPlugin } from "./process/temporary-folder.ts";
import { runsPlugin } from "./runs/plugin.ts";
import { missingCredentialsWarning } from "./sheets/advice.ts";
import { needsStore, type ProgramSpec } from "./spec.ts";

/** Opens the plugins that a program's options ask for. */
export async function openPlugins(spec: ProgramSpec, parts: HostingParts): Promise<LaunchPlugin[]> {
  const { store } = parts;
  const warning = missingCredentialsWarning(spec, parts.env);
  if (warning) parts.log.warn({ program: spec.id }, warning);
  // A sandbox has a /tmp of its own.
  const plugins = [...(spec.sandbox ? [] : [temporaryFolderPlugin]), parts.trial ?? runsPlugin(spec, parts)];
  const keepsFiles = spec.ownFiles || sharedPatternsOf(spec, parts).length > 0;
  if (!needsStore(spec) && !keepsFiles) return plugins;
  if (!store) throw new Error(`The program ${spec.id} needs the store, which is not open`);
  // This one comes first, since it holds nothing that a refusal would leave open.
  if (spec.sheets) plugins.push(await (await import("./sheets/plugin.ts")).sheetsPlugin(spec, parts, store));
  if (keepsFiles) plugins.push(await (await import("./files/plugin.ts")).filesPlugin(spec, parts, store));
  if (spec.board) plugins.push((await import("./scores/plugin.ts")).scoresPlugin(spec, parts, store));
  return plugins;
}

/** Has every plugin prepare `launch`, calls `run`, and releases what was prepared, whatever has failed. */
export async function withPlugins(
  plugins: LaunchPlugin[],
  launch: Launch,
  request: LaunchRequest,
  run: () => Promise<void>,
): Promise<void> {
  const prepared = plugins.map((plugin) => plugin.prepare(launch, request));
  try {
    await allFinished(prepared);
    await run();
  } finally {
    await allFinished(prepared.map(async (each) => (await each.catch(() => undefined))?.()));
  }
}

/** Like `Promise.all`, but it waits for all the work before it rejects. */
async function allFinished(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
