// What one address may do: connect, shake hands, and type.
import { RateLimiterMemory } from "rate-limiter-flexible";
import { LIMITS } from "../config/limits.ts";
import { TokenBucket } from "./token-bucket.ts";

/** An address also needs room for connections that are being refused, or that replace one which is closing. */
const SPARE_CONNECTIONS = 50;
/** However few sessions an address may hold, reloading a page must work. */
const FEWEST_HANDSHAKES = 30;

/** Returns a function that counts one use by an address, and says whether it is within the limit. */
export function rateLimit(points: number, windowMs: number): (address: string) => Promise<boolean> {
  const limiter = new RateLimiterMemory({ points, duration: windowMs / 1000 });
  return (address) =>
    limiter.consume(address).then(
      () => true,
      () => false,
    );
}

export class AddressLimits {
  readonly mayShakeHands: (address: string) => Promise<boolean>;
  private readonly addresses = new Map<string, { connections: number; keystrokes: TokenBucket }>();

  constructor(private readonly seats: number) {
    this.mayShakeHands = rateLimit(
      Math.max(FEWEST_HANDSHAKES, seats * LIMITS.handshakesPerMinutePerSeat),
      60_000,
    );
  }

  mayConnect(address: string): boolean {
    return (this.addresses.get(address)?.connections ?? 0) < 2 * this.seats + SPARE_CONNECTIONS;
  }

  opened(address: string): void {
    const { perSecond, burst } = LIMITS.keystrokes;
    const extra = this.seats * LIMITS.keystrokesPerSecondPerSeat;
    const state = this.addresses.get(address) ?? {
      connections: 0,
      keystrokes: new TokenBucket(2 * perSecond + extra, 2 * burst + 10 * extra),
    };
    state.connections++;
    this.addresses.set(address, state);
  }

  closed(address: string): void {
    const state = this.addresses.get(address);
    if (state && --state.connections === 0) this.addresses.delete(address);
  }

  mayType(address: string, cost: number): boolean {
    return this.addresses.get(address)?.keystrokes.spend(cost) ?? false;
  }
}
