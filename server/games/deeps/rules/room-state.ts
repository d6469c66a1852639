// What the heroes in a room share: its monster's wounds, and whatever lies on the floor.
import { type WorldState, z } from "../../api/index.ts";
import { packSchema } from "./hero.ts";

const roomStateSchema = z.object({
  version: z.literal(1),
  /** How many monsters have been beaten here. */
  bout: z.int(),
  slainAt: z.number(),
  wounds: z.int(),
  /** Who has taken a round in this bout, latest last. `dealt` is all that the monster can mend in their rounds. */
  fighters: z.array(z.object({ player: z.string(), at: z.number(), dealt: z.int() })),
  pile: packSchema,
});
export type RoomState = z.infer<typeof roomStateSchema>;

/** A fighter who takes no round for this long has left the fight, and a monster with no fighters recovers. */
export const PATIENCE_MS = 5 * 60_000;
/** How soon a monster is back for those who have beaten it before. For anyone else it is always there. */
export const RETURN_MS = 90_000;
/** Keeps the record small, and the kill that rewards them all. */
export const MOST_FIGHTERS = 20;

const UNTOUCHED: RoomState = { version: 1, bout: 0, slainAt: 0, wounds: 0, fighters: [], pile: {} };

export function readRoomState(state: WorldState, room: string, now: number): RoomState {
  const roomState = state.shared(roomStateSchema, `room:${room}`) ?? UNTOUCHED;
  return withFighters(
    roomState,
    roomState.fighters.filter(({ at }) => now - at < PATIENCE_MS),
  );
}

export function writeRoomState(state: WorldState, room: string, roomState: RoomState): void {
  state.setShared(`room:${room}`, roomState);
}

export function withFighters(roomState: RoomState, fighters: RoomState["fighters"]): RoomState {
  return {
    ...roomState,
    fighters: fighters.slice(-MOST_FIGHTERS),
    wounds: fighters.length > 0 ? roomState.wounds : 0,
  };
}
