// Games of a few lines. A test that needs no real server imports them from here, and so does not load one.
import { z } from "zod";

export const tinyGame = (id, play, more = {}) => ({
  id,
  title: id,
  tagline: "",
  background: [],
  rules: ["No rules."],
  farewell: "Bye.",
  boards: [],
  schema: z.unknown(),
  play,
  ...more,
});

/** A prompt that takes any line. */
export const anyLine = (label = "Say") => ({ label, parse: (line) => line });
