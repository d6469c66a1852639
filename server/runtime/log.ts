// JSON lines on standard output. Tokens and keystrokes are never passed to it.
import { type DestinationStream, destination, type Logger, pino } from "pino";

export type Log = Logger;

export function createLog(stream: DestinationStream = destination({ sync: true })): Log {
  return pino(
    {
      base: undefined,
      formatters: { level: (level) => ({ level }) },
      // Database errors carry rows and connection details in their other fields.
      serializers: {
        err: (error: unknown) =>
          error instanceof Error
            ? { message: error.message, stack: error.stack }
            : { message: String(error) },
      },
    },
    stream,
  );
}
