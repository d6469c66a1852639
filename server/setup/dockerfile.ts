// A Dockerfile that needs nothing but the project's own folder.
import type { Editor } from "./editor.ts";
import { START_SCRIPT } from "./procfile.ts";

const PACKAGES = /^ARG PACKAGES="(.*)"$/m;
/** The Debian packages that a command needs. */
const TOOLS = [
  { commands: ["cc", "gcc"], packages: ["gcc", "libc6-dev", "libncurses-dev"] },
  { commands: ["c++", "g++"], packages: ["g++", "libncurses-dev"] },
  { commands: ["make"], packages: ["make", "g++"] },
  { commands: ["java", "javac"], packages: ["default-jdk-headless"] },
];

interface Image {
  python: string;
  /** The first word of each program's command and build. */
  commands: string[];
  /** What follows `termcade install` on its command line. */
  option?: string;
}

/** A Dockerfile that exists only gets the packages that it lacks. Returns notes for the user. */
export function setUpDockerfile(editor: Editor, { python, commands, option = "" }: Image): string[] {
  const needed = [...new Set(commands.flatMap(packagesFor))];
  const existing = editor.project.read("Dockerfile");
  if (existing === undefined) {
    editor.write(
      "Dockerfile",
      dockerfile(python, needed, option),
      "for Render, Railway, Fly or any other host of containers",
    );
    return [];
  }
  if (!existing.includes("Procfile"))
    return [
      "Your Dockerfile does not run Termcade. To get one that does, rename yours and run this command again.",
    ];
  const listed = PACKAGES.exec(existing)?.[1]?.split(" ").filter(Boolean);
  if (!listed) return [];
  const lacking = needed.filter((name) => !listed.includes(name));
  if (lacking.length > 0) {
    const text = existing.replace(PACKAGES, `ARG PACKAGES="${[...listed, ...lacking].join(" ")}"`);
    editor.write("Dockerfile", text, `it installs ${lacking.join(", ")}`, { backUp: false });
  }
  return [];
}

function packagesFor(command: string): string[] {
  return TOOLS.find(({ commands }) => commands.includes(command))?.packages ?? [];
}

function dockerfile(python: string, packages: string[], option: string): string {
  return String.raw`# This image runs the Procfile's web: line, so the options stand there and in termcade.toml, and not here.
# .dockerignore keeps secrets out of it.
FROM docker.io/library/node:24-slim AS node

FROM docker.io/library/python:${python}-slim
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
# The Debian packages that your programs need, such as a compiler.
ARG PACKAGES="${packages.join(" ")}"
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
 && ln -s /app/node_modules/termcade/dist/main.js /usr/local/bin/termcade \
 && apt-get update && apt-get install -y --no-install-recommends tini libatomic1 libstdc++6 $PACKAGES \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 1000 --create-home termcade && install -d -o termcade -g termcade /app /data

USER termcade
WORKDIR /app
COPY --chown=termcade:termcade . .
RUN npm ci --omit=dev --ignore-scripts --no-audit && termcade install${option} && rm -rf .termcade/cache ~/.npm

# Mount a volume at /data, or set DATABASE_URL to PostgreSQL. There is no VOLUME line, since Railway refuses one.
ENV PORT=8000 DATABASE_URL=file:/data/termcade.db
EXPOSE 8000
# tini clears away the processes that a program leaves behind.
ENTRYPOINT ["tini", "-s", "--"]
CMD ${JSON.stringify(["sh", "-c", START_SCRIPT]).replaceAll('","', '", "')}
`;
}
