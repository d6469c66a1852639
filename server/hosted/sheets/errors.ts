// The errors with which the API refuses a call. gspread raises each as an `APIError`.

/** An HTTP status, with the JSON that goes with it. */
export interface Reply {
  status: number;
  body: object | undefined;
}

/** What a call asked for: a spreadsheet by its title or by its key, or a worksheet of the spreadsheet with `key`. */
export type Wanted =
  { kind: "title" | "key"; name: string } | { kind: "worksheet"; name: string; key: string };

/** Google's name for each status that is used here. */
const STATUS_NAMES = {
  400: "INVALID_ARGUMENT",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  500: "INTERNAL",
  503: "UNAVAILABLE",
};

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: keyof typeof STATUS_NAMES = 400,
  ) {
    super(message);
  }

  get reply(): Reply {
    const { status, message } = this;
    return { status, body: { error: { code: status, message, status: STATUS_NAMES[status] } } };
  }
}

/** Google would do this, and Termcade does not. Its status is 400, since gspread may retry a 501 for minutes. */
export class Unsupported extends ApiError {
  constructor(what: string, advice = "") {
    super(`Termcade's sheets do not support ${what}. ${advice}`.trim());
  }
}

/** The call names a spreadsheet or a worksheet that is not there, and which may yet be made blank. */
export class Missing extends ApiError {
  constructor(
    readonly wanted: Wanted,
    message: string,
    status?: 404,
  ) {
    super(message, status);
  }
}

/** Writes a number for a message, as in `50,000`. */
export function count(number: number): string {
  return number.toLocaleString("en-US");
}
