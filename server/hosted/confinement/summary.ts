// The line with which the server says, as it starts, how far programs are confined on this machine.
import type { HostingParts } from "../launch.ts";
import { secretNames } from "../process/environment.ts";
import { readText } from "../process/proc.ts";
import { type Confinement, startersOf } from "./confinement.ts";
import { ABI } from "./landlock.ts";

/** It is a warning if a program can open files that are not its own. There is no confinement but on Linux. Returns the line. */
export function logConfinement(confinement: Confinement | undefined, parts: HostingParts): string {
  const landlock = confinement?.abi ?? 0;
  const text = confinement ? summaryOf(confinement, parts) : UNCONFINED;
  parts.log[landlock >= ABI.files ? "info" : "warn"]({ landlock }, text);
  return text;
}

const UNCONFINED =
  "Programs are not confined, since that needs Linux. They can do all that you can, and can read the server's settings.";

function summaryOf({ abi, hasFilters, showsStarters }: Confinement, parts: HostingParts): string {
  const starter = showsStarters && starterWithSecrets(parts);
  const gaps = [
    abi < ABI.files && "open every file and terminal of this user, an SQLite database too",
    starter && `read the settings of ${starter}, which started the server (start it with node itself)`,
    abi >= ABI.files &&
      !hasFilters &&
      `change the permissions of other files${abi < ABI.truncation ? " and empty them" : ""}`,
    abi < ABI.signals && `signal ${hasFilters ? "other runs" : "the server and other runs"}`,
    abi < ABI.sockets &&
      `connect to this machine's Unix sockets${hasFilters ? " if it has a board or sheets" : ""}`,
  ].filter(Boolean);
  const holds =
    abi >= ABI.files
      ? "Programs are confined: a run writes only its own folder, and cannot reach the server, the database or another run's files and terminal."
      : "Programs are only partly confined, since this kernel has no Landlock: a run cannot read the server's settings or memory.";
  return gaps.length > 0 ? `${holds} On this kernel it can still ${gaps.join("; ")}.` : holds;
}

function starterWithSecrets(parts: HostingParts): string | undefined {
  const secrets = secretNames(parts).map((name) => `${name}=${parts.env[name]}`);
  const starter = startersOf(process.pid).find((pid) =>
    readText(`/proc/${pid}/environ`)
      .split("\0")
      .some((variable) => secrets.includes(variable)),
  );
  return starter === undefined ? undefined : `"${readText(`/proc/${starter}/comm`).trim()}"`;
}
