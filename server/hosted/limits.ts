// Every limit on hosted programs, with its reason. docs/limits.md says what a player sees past each.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const KB = 1024;
export const MB = 1024 * KB;

/** These apply to every hosted program. A "task" is a process or a thread. */
export const HOSTED_LIMITS = {
  /** The default of `--memory`, as a share of the machine's or the container's memory. */
  memoryShare: 1 / 2,
  /** The tasks of one run. A Java program has about 30, and numpy starts one for each core. */
  tasks: { share: 1 / 4, atLeast: 32, atMost: 512 },
  /** What one run may write to disk, and its largest file. Saving a small file counts as about 4 KB. */
  writtenBytes: 256 * MB,
  /** The processor time that a run may use with no input and no output. An endless loop is ended after it. */
  spinMs: MINUTE,
  /** The server gets three times a run's share of a busy core. More would slow a start on a shared machine. */
  niceSteps: 5,
  /** The size of a sandbox's /tmp and of its /dev/shm, which are held in memory. */
  sandboxTemporaryBytes: 32 * MB,
  /** The newest version of Landlock whose rights Termcade knows. A newer kernel is used as if it had this one. */
  landlockAbi: 9,
  /** The default of `--keep`: how long a run waits for a player who has gone. */
  keepMs: 2 * MINUTE,
  /** A run has this long to save its files between the hang-up and SIGKILL. */
  hangUpMs: 2 * SECOND,

  /** The default MAX_SESSIONS of `termcade host`. Memory and tasks decide how many of them have a run at once. */
  sessions: 1000,
  /** The default `seats` of a program among several: a class and its teacher, with room left for the others. */
  seats: 40,
  /** The length of the waiting line. Each session in it has a screen in memory. */
  waitingSessions: 300,
  /** A run keeps its seat this long after its player has gone, so that a reload does not lose it. */
  reloadMs: 5 * SECOND,
  /** The number of runs at once where memory and tasks cannot be measured, as on macOS. */
  runsWhereUnmeasured: 60,
  /** What a run is expected to take until one run of its program has been measured: Python with gspread. */
  unmeasuredRun: { memory: 32 * MB, tasks: 3 },
  /** What is reserved for such a run while it starts, so that a class cannot overfill a dyno with a heavy program. */
  unmeasuredStart: { memory: 160 * MB, tasks: 3 },
  /** What is reserved for the very first run of a warm program. Many pupils' programs may start at once, and few are heavy. */
  firstFork: { memory: 8 * MB, tasks: 1 },
  /** What stays free when a newcomer is let in, so that runs can grow and can start commands such as `clear`. */
  headroom: { memory: 48 * MB, fewestTasks: 12, shareOfTasks: 1 / 8 },
  /** The part of the user's process limit that runs cannot take from the server. */
  tasksKeptForServer: 6,
  /** What Heroku's two smallest sizes of dyno allow. */
  dynos: [
    { memory: 512 * MB, tasks: 256 },
    { memory: 1024 * MB, tasks: 512 },
  ],

  /** The input that may wait for a run which is not reading. */
  inputBytes: 64 * KB,
  /**
   * How long a line that was typed ahead is held for a prompt. A program may be looking for it in a way that the server
   * cannot see, which is rare in Python.
   */
  heldLineMs: { python: 30 * SECOND, other: 4 * SECOND },
  /** The characters in one escape sequence. There is room for a link, or for all 256 colours at once. */
  escapeSequence: 8 * KB,
  /** Accents and other marks would pile up in one cell without limit. No script needs more than a few. */
  marksOnCharacter: 16,
  /** The lines above the screen that survive a reload. Each takes 12 bytes a column. */
  scrollback: 200,
  /** The characters of links that survive a reload. An older link's text stays, as plain text. */
  keptLinks: 128 * KB,
  /** The characters of links in one redraw. Cells that alternate between two long links would make megabytes. */
  redrawnLinks: 256 * KB,
  /** How often one sequence may repeat a character, which is enough to fill 80 by 24. xterm.js loops that often. */
  repeatedCharacters: 2048,
  /** A run's threads may have this many requests open on its socket. Each takes one of the server's descriptors. */
  connections: 4,
  /** A connection to that socket is closed after this long, whatever it waits for. A call to sheets may wait 30 s. */
  connectionMs: MINUTE,
} as const;

/** These apply to `own-files` and `keep-files`. */
export const FILE_LIMITS = {
  /** A file is encoded and sent in one piece, which at this size takes a few milliseconds. */
  fileBytes: MB,
  /** The size of one player's files, and of the shared ones. A change is one transaction, and is held in memory. */
  folderBytes: 5 * MB,
  /** The number of those files. A folder counts as one, and so does a deleted file of the project. */
  entries: 500,
  /** The size of all players' files in one program. In base 64 that is a third of Heroku's smallest database. */
  programBytes: 250 * MB,
  /** The size of one program's kept copies, such as the losers of conflicts. Past it, the oldest are deleted. */
  copyBytes: 50 * MB,
  /** The size of an SQLite database's journal, which is not stored. A write-ahead log is begun again at about 4 MB. */
  journalBytes: 16 * MB,
  /** A path is part of a key, and PostgreSQL limits the length of those. */
  pathBytes: 500,
  /** The size of a project that is copied for each player. A larger one is most likely the wrong folder. */
  project: { entries: 20_000, bytes: 500 * MB },
  /** A run may make this many files beyond the project's own before the server stops following its folder. */
  watchedEntries: 10_000,
};

/** These apply to `board`. */
export const SCORE_LIMITS = {
  /** How often one player may record a score. A round of the shortest game takes more than a second. */
  recordsPerMinute: 60,
  /** How often one player may read the board. That is enough to redraw it five times a second. */
  readsPerMinute: 300,
  /** The number of rows in one answer. */
  top: 100,
  /** A request holds only a name and a number. */
  requestCharacters: 4 * KB,
  /** A run's requests are answered at least this far apart, so that a busy loop costs the server little. */
  spacingMs: 5,
  /** How long `record` waits for a database that is down, since it may be back in a moment. */
  confirmMs: 5 * SECOND,
};

/** These apply to `warm`. */
export const WARM_LIMITS = {
  /** An unused parent outlasts a pause in a lesson. After a failure, warming is also tried again this much later. */
  idleMs: 10 * MINUTE,
  /** The number of parents with no run. Someone who opens each program of a site must not fill the memory. */
  idleParents: 3,
  /** The time for one step of a parent, such as an import or a fork. pandas takes seconds on a busy dyno. */
  stepMs: 30 * SECOND,
  /** A parent that died is replaced after this long, unless a player comes first. */
  restartMs: SECOND,
  /** Warming pauses after this many deaths, each within `idleMs` of the last. */
  deaths: 3,
};
