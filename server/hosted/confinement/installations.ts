// What a sandbox shows of the system, and of interpreters that are installed outside it.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { readText } from "../process/proc.ts";
import { isWithin, trace } from "./paths.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** The rest of /etc may hold secrets, such as the server's own settings. */
const SETTINGS =
  /^(?:alternatives|ld\.so\.cache|ld-musl.*|localtime|passwd|group|hosts|nsswitch\.conf|terminfo|inputrc|os-release|mime\.types|python3.*|java.*|perl|php)$/;
const NETWORK_SETTINGS = [
  ["resolv.conf", "services", "protocols", "ca-certificates", "crypto-policies"],
  ["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem"],
].flat();
/** These lie beside a folder of commands. They are named one by one, since that folder may be in a home or a project. */
const BESIDE = {
  bin: ["bin", "lib", "lib64", "libexec", "ssl", "conf", "pyvenv.cfg", "share/terminfo", "share/zoneinfo"],
  // pyenv, rbenv and nodenv have shims.
  shims: ["shims", "bin", "libexec", "plugins", "pyenv.d", "rbenv.d", "versions", "version"],
};

export function systemPaths(network: boolean): string[] {
  const settings = [
    ...readdirSync("/etc").filter((name) => SETTINGS.test(name)),
    ...(network ? NETWORK_SETTINGS : []),
  ];
  return [...SYSTEM, ...settings.map((name) => join("/etc", name))];
}

export function searchPath(list: string | undefined): string[] {
  return (list ?? "").split(delimiter).filter(isAbsolute);
}

/** Lists the folders that `env` names for commands and libraries, and wherever the command and Python really are. */
export function installedPaths(command: string, folder: string, env: NodeJS.ProcessEnv): string[] {
  const commandFolders = searchPath(env.PATH);
  const find = (name: string): string[] =>
    (name.includes("/") ? [folder] : commandFolders)
      .map((each) => resolve(each, name))
      .filter((path) => existsSync(path))
      .slice(0, 1);
  const commands = [command, "python3"].flatMap(find);
  const homes = commands.flatMap(homesOf);
  const paths = [
    ...commands,
    ...commandFolders,
    // What lies directly in the program's folder is in sight already, and is the program's to replace.
    ...[...commandFolders, ...homes].filter((each) => dirname(each) !== folder).flatMap(installationAround),
    ...[env.LD_LIBRARY_PATH, env.PYTHONPATH].flatMap(searchPath),
    ...searchPath(env.PYTHONHOME).flatMap((home) => installationAround(join(home, "bin"))),
  ];
  const isTooWide = (path: string): boolean =>
    [homedir(), process.cwd(), folder].some((own) => isWithin(own, trace(path)?.real ?? path));
  return [...new Set(paths)].filter((path) => existsSync(path) && !isTooWide(path));
}

/** Lists the folder of a command, of each link that it goes through, and of the Python that a virtual environment names. */
function homesOf(command: string): string[] {
  const { real = command, links = [] } = trace(command) ?? {};
  const base = /^home\s*=\s*(\/.*)$/m.exec(readText(join(command, "../../pyvenv.cfg")))?.[1];
  return [...[command, real, ...links.map(({ path }) => path)].map(dirname), ...(base ? [base.trim()] : [])];
}

function installationAround(commands: string): string[] {
  const name = basename(commands);
  return name === "bin" || name === "shims" ? BESIDE[name].map((part) => join(commands, "..", part)) : [];
}
