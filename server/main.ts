#!/usr/bin/env node
import { giveUp } from "./cli/context.ts";
import { dispatch } from "./cli/dispatch.ts";
import { codeOf, messageOf, OperatorError } from "./config/operator-error.ts";

process.stdout.on("error", (error) => {
  // The reader has gone, as in `termcade scores list hangman | head`. A command for which that is a failure has set
  // its exit code beforehand.
  if (codeOf(error) === "EPIPE") process.exit();
  giveUp(new OperatorError(`The output cannot be written: ${messageOf(error)}.`));
});
dispatch(process.argv.slice(2), process).catch(giveUp);
