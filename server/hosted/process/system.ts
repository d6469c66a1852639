// The systems on which no program can be hosted.
import { OperatorError } from "../../config/operator-error.ts";

// Otherwise the report looks up the name of every open socket's address.
Object.assign(process.report, { excludeNetwork: true });
const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
const HAS_GLIBC = header.glibcVersionRuntime !== undefined;

export function refuseUnfitSystem(): void {
  if (process.platform === "win32")
    throw new OperatorError("Hosting a program needs Linux or macOS. On Windows, use WSL.");
  if (process.platform === "linux" && !HAS_GLIBC) {
    throw new OperatorError(
      "Hosting a program needs a Linux with glibc, and this one has another C library, as Alpine does. " +
        "Use Debian or Ubuntu, such as the image node:24-slim.",
    );
  }
}
