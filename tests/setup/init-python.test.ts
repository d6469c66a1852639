// What init learns about a project's Python, and sets up for it.
import { describe, expect, test } from "vitest";
import { lockFileNotes, setUpPython } from "../../server/setup/buildpacks.ts";
import { Editor } from "../../server/setup/editor.ts";
import { Project } from "../../server/setup/project.ts";
import { readPython } from "../../server/setup/read/python.ts";
import { tempFolder } from "../support/system.ts";

describe("Python", () => {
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

  test.each([
    [["requirements.txt", "poetry.lock"], ["requirements.txt and poetry.lock"]],
    [["yarn.lock", "uv.lock"], ["package-lock.json and yarn.lock"]],
    [["Pipfile.lock", "package-lock.json"], []],
  ])("among %j, those that Heroku refuses together are named", (files, pairs) => {
    const project = new Project(tempFolder(Object.fromEntries(files.map((file) => [file, ""]))));
    expect(lockFileNotes(project)).toEqual(pairs.map((pair) => expect.stringContaining(pair)));
  });
});
