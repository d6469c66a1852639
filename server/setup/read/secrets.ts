// The key files and variables that a program needs, and the key files that lie in a folder.
import { posix } from "node:path";
import type { Project } from "../project.ts";
import { filesOfController } from "./controller.ts";
import { ownSources } from "./languages.ts";

export const CREDS_FILE = "creds.json";
const JSON_NAME = /["']([\w./-]{1,200}\.json)["']/g;
const KEY_NAME = /cred|secret|service.?account/i;
const OPENS_KEY =
  /(?:service_account(?:_file)?|json_keyfile_name)\(\s*(?:filename\s*=\s*)?["']([^"'\n]+)["']/g;
const READS_VARIABLE =
  /(?:getenv\(|environ(?:\.get\(|\[)|process\.env\[)\s*["'](\w+)["']|process\.env\.(\w+)/g;
/** Every program has these. */
const USUAL_VARIABLE = /^(?:PATH|HOME|TERM|LANG|USER|PWD|TZ|COLUMNS|LINES|PORT|OS|NO_COLOR)$/;

export interface Secrets {
  /** Each key file that the program opens, with the first source file that names it. */
  keyFiles: { file: string; namedIn: string; variable: string | undefined }[];
  variables: string[];
}

export function readSecrets(project: Project): Secrets {
  const written = filesOfController(project);
  const keyFiles = new Map<string, string>();
  const variables = new Set<string>();
  for (const { path, text } of ownSources(project)) {
    const opened = Array.from(text.matchAll(OPENS_KEY), ([, file = ""]) => file);
    const named = Array.from(text.matchAll(JSON_NAME), ([, file = ""]) => posix.normalize(file)).filter(
      (file) => written.has(file) || KEY_NAME.test(posix.basename(file)),
    );
    for (const file of [...opened, ...named].map((each) => posix.normalize(each)))
      if (!keyFiles.has(file)) keyFiles.set(file, path);
    for (const [, quoted, dotted] of text.matchAll(READS_VARIABLE)) variables.add(quoted ?? dotted ?? "");
  }
  return {
    keyFiles: Array.from(keyFiles, ([file, namedIn]) => ({ file, namedIn, variable: written.get(file) })),
    variables: [...variables].filter((name) => !USUAL_VARIABLE.test(name)),
  };
}

/** `creds` is the config var that Termcade writes to creds.json for this program. */
export function keyFileNotes({ keyFiles }: Secrets, creds: string): string[] {
  return keyFiles.map(({ file, namedIn, variable }) => {
    if (file === CREDS_FILE)
      return `${namedIn} reads ${file}. Put that file's contents in the config var ${creds}.`;
    const origin = variable ? `, which its controller wrote from ${variable}` : "";
    return (
      `${namedIn} reads the key file ${file}${origin}. Termcade writes only ${CREDS_FILE}, from ${creds}. ` +
      `Have the program open that, or read its key from a config var of its own.`
    );
  });
}

/** Says whether a file holds a private key or a client's secret, whatever it is called. */
export function isKeyFile(project: Project, file: string): boolean {
  const text = /\.(?:json|pem|key)$/i.test(file) ? project.searchable(file) : undefined;
  return /"(?:private_key|client_secret|refresh_token)"\s*:|PRIVATE KEY-----/.test(text ?? "");
}
