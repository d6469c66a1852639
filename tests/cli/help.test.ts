// The table of commands: help for each, and what a mistyped word gets.
import { expect, test, vi } from "vitest";
import { COMMANDS } from "../../server/cli/commands.ts";
import { dispatch } from "../../server/cli/dispatch.ts";
import { PROGRAM_OPTIONS } from "../../server/site/program-options.ts";

async function printedBy(...line) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await dispatch(line, {});
  const text = log.mock.calls.join("\n");
  log.mockRestore();
  return text;
}

test.each(Object.keys(COMMANDS))(
  "%s is in the list, and has help of its own with an example",
  async (name) => {
    const [overview, help] = [await printedBy("--help"), await printedBy(name, "--help")];
    expect(overview).toContain(`termcade ${COMMANDS[name].usage}`);
    expect(help).toMatch(new RegExp(`^termcade \\[?${name}.*Example: `, "s"));
    expect(await printedBy("help", name)).toBe(help);
    expect(await printedBy(name, "anything", "-h")).toBe(help);
    expect(`${overview}\n${help}`.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

test("the help of host names every option", async () => {
  const help = await printedBy("host", "--help");
  for (const option of Object.keys(PROGRAM_OPTIONS)) expect(help).toContain(`--${option} `);
});

test.each([
  [["scroes"], 'There is no command "scroes". Did you mean scores? See termcade --help.'],
  [["hots", "--help"], 'There is no command "hots". Did you mean host?'],
  [["constructor"], 'There is no command "constructor". See termcade --help.'],
  [["scores", "exprot"], "Did you mean export? See termcade scores --help."],
  [["scores", "list", "--fromat", "csv"], "Did you mean --format? See termcade scores --help."],
  [["--verison"], "Unknown option '--verison'. Did you mean --version? See termcade --help."],
])("%j gets one line that says what to do", async (line, message) => {
  await expect(dispatch(line, {})).rejects.toThrow(message);
});
