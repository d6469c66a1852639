// What players' tabs tell each other. Each is one line, worded by the game.
import { z } from "../../api/index.ts";

export const eventSchema = z.object({
  /** `personal` is for one player, whose hero may have changed. Only `party` holds a player's own words. */
  kind: z.enum(["move", "deed", "speech", "personal", "party"]),
  text: z.string(),
});
export type Event = z.infer<typeof eventSchema>;

export type Message = Event & ({ room: string } | { player: string });
