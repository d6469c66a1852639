// What init learns about a project's Python, and sets up for it.
import { describe, expect, test } from "vitest";
import { Editor } from "../../server/setup/editor.ts";
import { Project } from "../../server/setup/project.ts";
import { setUpPython } from "../../server/setup/python.ts";
import { readPython } from "../../server/setup/read/python.ts";
import { tempFolder } from "../support/system.ts";

describe("Python", () => {
  const notesFor = (files) => readPython(new Project(tempFolder(files))).notes;

  test.each([
    ["a runtime.txt that is recent", { "runtime.txt": "python-3.13.1\r\n" }, "3.13\n"],
    [
      "a runtime.txt in UTF-16",
      { "runtime.txt": Buffer.from("\ufeffpython-3.11.4", "utf16le").swap16() },
      "3.11\n",
    ],
    ["no version at all", {}, "3.12\n"],
  ])("with %s, it is set up for Heroku", (_, files, version) => {
    const project = new Project(tempFolder(files));
    setUpPython(new Editor(project), readPython(project).version);
    expect([
      project.read(".python-version"),
      project.read("requirements.txt"),
      project.has("runtime.txt"),
    ]).toEqual([version, "", false]);
  });

  test("a pin that predates it is named, and either piece of advice ends the warning", () => {
    expect(notesFor({ "requirements.txt": "colorama==0.4.6\nnumpy==1.24.3\n" })).toEqual([
      "numpy==1.24.3 in requirements.txt predates Python 3.12, and may not install or run on it. Put 3.11 in .python-version, or change the pin to numpy==1.26.0 or later.",
    ]);
    expect(notesFor({ "requirements.txt": "numpy==1.24.3", ".python-version": "3.11" })).toEqual([]);
    expect(notesFor({ "requirements.txt": "numpy==1.26.0" })).toEqual([]);
  });

  test("an older one is not advised when a pin predates that too, in an included file", () => {
    expect(notesFor({ "requirements.txt": "-r base.txt", "base.txt": "-r base.txt\nPandas==1.3.5" })).toEqual(
      [expect.stringMatching(/^Pandas==1.3.5 in base.txt .* it\. Change the pin to pandas==2.1.1/)],
    );
  });

  test.each([
    ["  NumPy [x] == 1.25.2  # maths", 1],
    ["numpy==1.25.*", 1],
    ["numpy~=1.24.0", 1],
    ["numpy>=1.20,<1.26", 1],
    ["psycopg2_binary==2.9.6 \\", 1],
    ["numpy~=1.24", 0],
    ["numpy<=1.26", 0],
    ["numpy>=1.20", 0],
    ["numpy==1.100.0", 0],
    ["# numpy==1.24.3", 0],
    ['numpy==1.24.3; python_version < "3.12"', 0],
  ])("%j gives %i warnings", (line, count) => {
    expect(notesFor({ "requirements.txt": line })).toHaveLength(count);
  });
});
