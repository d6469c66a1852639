#!/usr/bin/env node
import { dispatch } from "./cli/dispatch.ts";
import { giveUp } from "./cli/output.ts";
import { codeOf, messageOf, OperatorError } from "./config/operator-error.ts";

process.stdout.on("error", (error) => {
  // As in `termcade scores list hangman | head`. A command that must finish has set an exit code beforehand.
  if (codeOf(error) === "EPIPE") process.exit();
  giveUp(new OperatorError(`The output cannot be written: ${messageOf(error)}.`));
});
dispatch(process.argv.slice(2), process.env).catch(giveUp);
