// An operator's command, in a process of its own beside the test's servers.
import { execFile } from "node:child_process";
import { MAIN } from "./servers.ts";

export function operate(DATABASE_URL, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [MAIN, ...args], { env: { DATABASE_URL } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
