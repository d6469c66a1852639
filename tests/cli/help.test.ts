// The list of commands: help for each, and what a mistake on the command line gets.
import { Command } from "commander";
import { expect, test } from "vitest";
import { addCommands } from "../../server/cli/commands.ts";
import { siteOfHost } from "../../server/cli/host.ts";
import { PROGRAM_OPTIONS } from "../../server/site/options.ts";
import { runCommand } from "../support/operator.ts";

const printedBy = async (...line) => (await runCommand(line)).stdout;
const termcade = new Command();
addCommands(termcade, {});

test.each(termcade.commands.map((command) => command.name()))(
  "%s is in the list, and has help of its own with an example",
  async (name) => {
    const [overview, help] = [await printedBy("--help"), await printedBy(name, "--help")];
    expect(overview).toContain(`\n  ${name} `);
    expect(help).toMatch(new RegExp(`^Usage: termcade ${name}.*Example: `, "s"));
    expect(await printedBy("help", name)).toBe(help);
    expect(await printedBy(name, "anything", "-h")).toBe(help);
    expect(`${overview}\n${help}`.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

test("the help of host names every option", async () => {
  const help = await printedBy("host", "--help");
  for (const option of Object.keys(PROGRAM_OPTIONS)) expect(help).toContain(`--${option} `);
});

test("host reads flags, numbers and repeated options, and leaves what follows -- to the program", () => {
  const line = "--own-files --rows=30 --keep-files a --keep-files b --title=-1 -- python3 -h --fit";
  expect(siteOfHost(line.split(" ")).home.spec).toMatchObject({
    ownFiles: true,
    size: { cols: 80, rows: 30 },
    keepFiles: ["a", "b"],
    keepMs: 120_000,
    title: "-1",
    command: ["python3", "-h", "--fit"],
  });
});

test.each([
  ["scroes", "Unknown command 'scroes'. Did you mean scores? See termcade --help."],
  ["constructor", "Unknown command 'constructor'. See termcade --help."],
  ["scores exprot", "Unknown command 'exprot'. Did you mean export? See termcade scores --help."],
  ["scores export hangman --fromat csv", "Did you mean --format? See termcade scores export --help."],
  ["--verison", "Unknown option '--verison'. Did you mean --version? See termcade --help."],
  ["names", "Say what to do: ban, unban or list. See termcade names --help."],
  ["backup", "Missing required argument 'FILE'. See termcade backup --help."],
  ["host --keep-files --own-files", "The option needs a value. See termcade host --help."],
])("termcade %s gets one line that says what to do", async (line, message) => {
  const { status, stdout, stderr } = await runCommand(line.split(" "));
  expect([status, stdout, stderr.split("\n")]).toEqual([1, "", [expect.stringContaining(message), ""]]);
});
