import { LIMITS } from "../../server/config/limits.ts";
import { withLimits } from "../support/limits.ts";

/**
 * Makes an `unreliableRoute` swallow everything, and returns the function that ends that. Queries give up sooner only
 * meanwhile, so that a database which is merely slow is not taken for a hung one.
 */
export function hang(route) {
  const { queryMs } = LIMITS;
  withLimits({ queryMs: 100, databaseRetryMs: 20 });
  route.hung = true;
  return () => {
    withLimits({ queryMs });
    route.hung = false;
  };
}
