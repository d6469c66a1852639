// What a program may read of the system, and of interpreters and libraries that are installed outside it.

import { existsSync, readdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { foldersAbove, isFolder, isWithin, liesIn, realPathOf } from "../../config/real-path.ts";
import type { Launch } from "../launch.ts";
import { readText } from "../process/proc.ts";
import { findCommand } from "../process/start.ts";
import { trace } from "./paths.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** The rest of /etc may hold secrets, such as the server's own settings. */
const SETTINGS = new RegExp(
  `^(?:${[
    "alternatives|ld\\.so\\..*|localtime|timezone|locale\\..*|passwd|group|hosts?|hostname|nsswitch\\.conf",
    "terminfo|inputrc|fonts|magic|mime\\.types|.*[-_](?:release|version)|gitconfig",
    "python3.*|matplotlibrc|java.*|perl|php|mono",
  ].join("|")})$`,
);
const NETWORK_SETTINGS = [
  ["resolv.conf", "host.conf", "gai.conf", "services", "protocols", "ca-certificates", "crypto-policies"],
  ["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem"],
].flat();
/** These lie beside a folder of commands. They are named one by one, since that folder may be in a home or a project. */
const BESIDE = {
  bin: ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg", "share/terminfo", "share/zoneinfo"],
  // pyenv, rbenv and nodenv have shims.
  shims: ["shims", "bin", "libexec", "plugins", "pyenv.d", "rbenv.d", "versions", "version"],
};
/** A folder with one of these holds nothing but an installation: one of conda's, a virtual environment, or a JDK. */
const WHOLE_INSTALLATION = ["conda-meta", "pyvenv.cfg", "lib/modules"];
/** Node and pyenv look for these in every folder above the program's. */
export const LOOKED_FOR_ABOVE = ["node_modules", "package.json", ".python-version"];

export function systemPaths(network: boolean): string[] {
  const settings = [
    ...readdirSync("/etc").filter((name) => SETTINGS.test(name)),
    ...(network ? NETWORK_SETTINGS : []),
  ];
  return [...SYSTEM, ...settings.map((name) => join("/etc", name))].filter((path) => existsSync(path));
}

/** Each `..` is taken out, since a link before it could make it lead anywhere. */
export function searchPath(list = ""): string[] {
  return list.split(delimiter).flatMap((path) => (isAbsolute(path) ? resolve(path) : []));
}

/**
 * Lists the folders that a launch names for commands and libraries, and wherever its command, its script and Python
 * really are. Nothing is listed that lies in `otherPrograms`, unless the launch's own folder lies there too.
 */
export function installedPaths(launch: Launch, otherPrograms: string[]): string[] {
  const { command, folder, env } = launch;
  // A program can plant a link in its folder. Only a command's is followed, as a virtual environment needs.
  const isPlanted = (path: string): boolean => isWithin(path, folder) && !liesIn(path, folder);
  const commandFolders = searchPath(env.PATH).filter((path) => !isPlanted(path));
  const commands = [command[0] ?? "", "python3"].flatMap((name) => findCommand(name, launch) ?? []);
  const named = new Set([
    ...commandFolders,
    // What lies directly in the program's folder is in sight already, and is the program's to replace.
    ...[...commandFolders, ...commands.flatMap(homesOf)]
      .filter((each) => dirname(each) !== folder)
      .flatMap(installationAround),
    ...[env.LD_LIBRARY_PATH, env.PYTHONPATH, env.NODE_PATH].flatMap(searchPath),
    ...searchPath(env.PYTHONHOME).flatMap((home) => installationAround(join(home, "bin"))),
    ...[env.SSL_CERT_FILE, env.REQUESTS_CA_BUNDLE, env.NODE_EXTRA_CA_CERTS].flatMap(searchPath),
    ...scriptPaths(launch),
    ...foldersAbove(folder).flatMap((above) => LOOKED_FOR_ABOVE.map((name) => join(above, name))),
  ]);
  // `pip install --user` may make this folder later.
  const userLibraries = searchPath(env.PYTHONUSERBASE).map((base) => join(base, "lib"));
  const paths = [...[...named].filter((path) => existsSync(path)), ...userLibraries];
  const privateFolders = [homedir(), tmpdir(), process.cwd(), folder].map(realPathOf);
  const others = otherPrograms.filter((other) => !isWithin(realPathOf(folder), other));
  return [...new Set([...commands, ...paths.filter((path) => !isPlanted(path))])].filter((path) => {
    const real = realPathOf(path);
    const isTooWide = privateFolders.some((each) => isWithin(each, real));
    return !isTooWide && !others.some((other) => isWithin(real, other));
  });
}

/** Lists the folder of a command, of each link that it goes through, and of the Python that a virtual environment names. */
function homesOf(command: string): string[] {
  const { real = command, links = [] } = trace(command) ?? {};
  const base = /^home\s*=\s*(\/.*)$/m.exec(readText(join(command, "../../pyvenv.cfg")))?.[1];
  // An environment may itself be a link, and is then where its links really lie.
  const passed = [command, real, ...links.map(({ path }) => path)].map(dirname);
  return [...passed, realPathOf(dirname(command)), ...(base ? [base.trim()] : [])].filter(isFolder);
}

function installationAround(commands: string): string[] {
  const name = basename(commands);
  if (name !== "bin" && name !== "shims") return [];
  const root = dirname(commands);
  const whole = WHOLE_INSTALLATION.some((part) => existsSync(join(root, part))) && root !== "/";
  return [...(whole ? [root] : []), ...BESIDE[name].map((part) => join(root, part))];
}

/** A script outside the program's folder comes with the modules beside it. */
function scriptPaths({ command, folder }: Launch): string[] {
  const script = resolve(folder, command.slice(1).find((word) => !word.startsWith("-")) ?? ".");
  return isWithin(script, folder) || isFolder(script) || !existsSync(script) ? [] : [script, dirname(script)];
}
