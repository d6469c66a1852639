// Finds the command that a command line names, and runs it or explains it.
import { readFileSync } from "node:fs";
import { OperatorError } from "../config/operator-error.ts";
import { packagePath } from "../config/package-files.ts";
import { suggestion } from "../config/suggest.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { UsageError } from "./options.ts";

export async function dispatch(line: string[], env: NodeJS.ProcessEnv): Promise<void> {
  // What follows `--` is a hosted program's.
  const own = line.includes("--") ? line.slice(0, line.indexOf("--")) : line;
  const [first, ...rest] = line;
  const named = first?.startsWith("-") ? undefined : first;
  if (named === "help" || own.includes("--help") || own.includes("-h")) {
    const topic = named === "help" ? rest.find((word) => !word.startsWith("-")) : named;
    return console.log(topic === undefined || topic === "help" ? overview() : helpOf(commandNamed(topic)));
  }
  if (own.includes("--version") || first === "-v")
    return console.log(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version);
  try {
    await commandNamed(named ?? "serve").run(named === undefined ? line : rest, env);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new OperatorError(`${error.message} See termcade ${named ? `${named} ` : ""}--help.`);
  }
}

function commandNamed(name: string): Command {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command;
  const guess = suggestion(name, [...Object.keys(COMMANDS), "help"]);
  throw new OperatorError(`There is no command ${JSON.stringify(name)}.${guess} See termcade --help.`);
}

function overview(): string {
  const commands = Object.values(COMMANDS);
  const width = Math.max(...commands.map(({ usage }) => usage.length));
  return [
    "Termcade: a web terminal with six games, which also hosts any terminal program.",
    "",
    ...commands.map(({ usage, summary }) => `termcade ${usage.padEnd(width)}  ${summary}`),
    "",
    "termcade COMMAND --help explains one, and termcade --version prints the version.",
  ].join("\n");
}

function helpOf({ usage, summary, help }: Command): string {
  return `termcade ${usage}\n\n${summary}\n\n${help}`;
}
