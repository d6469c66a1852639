#!/usr/bin/env node
import { dispatch } from "./cli/dispatch.ts";
import { giveUp } from "./cli/output.ts";
import { codeOf } from "./config/operator-error.ts";

// As in `termcade scores list hangman | head`. A command that must finish has set another exit code meanwhile.
process.stdout.on("error", (error) => (codeOf(error) === "EPIPE" ? process.exit() : giveUp(error)));
dispatch(process.argv.slice(2), process.env).catch(giveUp);
