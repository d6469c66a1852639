// The systems on which no program can be hosted.
import { OperatorError } from "../../config/operator-error.ts";

/** Finding this out takes over 10 ms, and it cannot change, so it is done once. */
let isGlibc: boolean | undefined;

export function refuseUnfitSystem(): void {
  if (process.platform === "win32")
    throw new OperatorError("Hosting a program needs Linux or macOS. On Windows, use WSL.");
  if (process.platform !== "linux") return;
  isGlibc ??= hasGlibc();
  if (!isGlibc) {
    throw new OperatorError(
      "Hosting a program needs a Linux with glibc, and this one has another C library, as Alpine does. " +
        "Use Debian or Ubuntu, such as the image node:24-slim.",
    );
  }
}

function hasGlibc(): boolean {
  // Otherwise the report looks up the name of every open socket's address.
  Object.assign(process.report, { excludeNetwork: true });
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return header.glibcVersionRuntime !== undefined;
}
