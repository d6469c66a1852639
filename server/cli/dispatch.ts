// Runs a command line, and turns a mistake in it into one clear line.
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { OperatorError } from "../config/operator-error.ts";
import { packagePath } from "../config/package-files.ts";
import { addCommands } from "./commands.ts";
import type { Context } from "./context.ts";

export async function dispatch(line: string[], context: Context): Promise<void> {
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const termcade = new Command("termcade")
    .description("Termcade: a web terminal with six games, which also hosts any terminal program.")
    .version(version, "-v, --version", "Print the version.")
    .helpOption("-h, --help", "Print this help.")
    .helpCommand("help [COMMAND]", "Explain a command.")
    .enablePositionalOptions()
    .configureOutput({ writeOut: (text) => context.stdout.write(text), writeErr: () => {} });
  addCommands(termcade, context);
  throwMistakes(termcade, "termcade");
  // As commander's default command, `serve` would also be given every mistyped command.
  const serves = line[0] === undefined || line[0].startsWith("--config");
  try {
    await termcade.parseAsync(serves ? ["serve", ...line] : line, { from: "user" });
  } catch (error) {
    // Commander also throws when it has printed the help or the version.
    if (!(error instanceof CommanderError)) throw error;
  }
}

/** Makes a command and those below it throw an `OperatorError` where commander would end the process. */
function throwMistakes(command: Command, path: string): void {
  for (const each of command.commands) throwMistakes(each, `${path} ${each.name()}`);
  command.exitOverride((error) => {
    if (error.exitCode === 0) throw error;
    throw new OperatorError(`${mistakeOf(error, command)} See ${path} --help.`);
  });
}

function mistakeOf({ code, message }: CommanderError, { commands }: Command): string {
  if (code === "commander.help") {
    const choices = new Intl.ListFormat("en-GB", { type: "disjunction" });
    return `Say what to do: ${choices.format(commands.map((each) => each.name()))}.`;
  }
  const [problem = "", suggestion] = message.replace("error: ", "").split("\n(");
  const sentence = problem.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
  if (code === "commander.excessArguments") return `${sentence} A value that has spaces goes in quotes.`;
  return suggestion ? `${sentence} ${suggestion.slice(0, -1)}` : sentence;
}
