// Before the tests: builds the product, and finds or installs the system programs that they need.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findChromium, findPgBouncer, findPip, findPostgres, findPythonWithNumpy, onPath } from "./find.ts";
import { shareWithWorkers } from "./shared.ts";

/** By the name of the Debian package. A lean one is installed without the desktop that it recommends. */
const NEEDS = {
  chromium: { find: findChromium, tests: "the browser tests" },
  // This is Chromium without its windows. It opens a page for a third of the work, and Chromium can stand in for it.
  "chromium-headless-shell": {
    find: () => process.env.CHROMIUM ?? onPath("chromium-headless-shell"),
    lean: true,
  },
  "firefox-esr": { find: () => onPath("firefox-esr"), tests: "the Firefox tests", lean: true },
  "webkit2gtk-driver": { find: () => onPath("WebKitWebDriver"), tests: "the WebKit tests", lean: true },
  xvfb: { find: () => onPath("Xvfb"), tests: "the tests that need a display (WebKit)", lean: true },
  postgresql: { find: findPostgres, tests: "the PostgreSQL tests" },
  pgbouncer: { find: findPgBouncer, tests: "the tests of a pooled database", lean: true },
  python3: { find: () => onPath("python3"), tests: "the tests of hosted programs" },
  ...(process.platform === "linux" && {
    bubblewrap: { find: () => onPath("bwrap"), tests: "the tests of the sandbox" },
  }),
  "python3-numpy": { find: findPythonWithNumpy, tests: "the test of numpy's random numbers", lean: true },
  "python3-pip": { find: findPip, tests: "the tests of install", lean: true },
  gcc: { find: () => onPath("cc"), tests: "the tests of C programs" },
  "default-jdk-headless": { find: () => onPath("javac"), tests: "the test of a whole class", lean: true },
  git: { find: () => onPath("git"), tests: "the tests of the package" },
  curl: { find: () => onPath("curl"), tests: "the test of init's advice" },
  openssl: { find: () => onPath("openssl"), tests: "the TLS test" },
};

export default async function setup(project) {
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  const missing = () => Object.keys(NEEDS).filter((name) => !NEEDS[name].find());
  if (missing().length > 0 && process.getuid?.() === 0 && onPath("apt-get")) {
    const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    execFileSync("apt-get", ["update", "-qq"], options);
    // One at a time, so that a package which this system lacks is named below, and the others still come.
    for (const name of missing()) {
      const lean = NEEDS[name].lean ? ["--no-install-recommends"] : [];
      spawnSync("apt-get", ["install", "-y", "-qq", ...lean, name], options);
    }
  }
  const skipped = missing().filter((name) => NEEDS[name].tests);
  if (skipped.length > 0) {
    const install = `Install with: sudo apt-get install ${skipped.join(" ")}`;
    if (process.env.CI) throw new Error(`CI skips nothing. ${install}`);
    console.warn(`Skipping ${skipped.map((name) => NEEDS[name].tests).join(", ")}.\n${install}`);
  }
  const programs = Object.fromEntries(Object.entries(NEEDS).map(([name, need]) => [name, need.find()]));
  const shared = await shareWithWorkers(programs);
  project.provide("programs", programs);
  project.provide("shared", shared.url);
  const scratch = mkdtempSync(join(tmpdir(), "termcade-suite-"));
  project.provide("stateFolder", join(scratch, "state"));
  if (programs.python3) project.provide("pythonFolders", pythonFolders(join(scratch, "python")));
  return async () => {
    await shared.close();
    rmSync(scratch, { recursive: true });
  };
}

/** Makes an empty virtual environment. Returns the folder of its interpreter, and that of the machine's own. */
function pythonFolders(environment) {
  const script = "import sys, venv; venv.create(sys.argv[1], symlinks=True); print(sys.executable)";
  const own = execFileSync("python3", ["-c", script, environment], { encoding: "utf8" });
  return { bare: join(environment, "bin"), full: dirname(own) };
}
