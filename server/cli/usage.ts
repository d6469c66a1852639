export const USAGE = `Termcade: a web terminal with five games, which also hosts any terminal program.

termcade [--config FILE]              Serve the site in termcade.toml or FILE, or else the arcade.

termcade host [options] -- COMMAND…   Serve COMMAND (python3 run.py by default), once for each visitor.
  --cols N, --rows N                  The terminal's size (80 by 24 by default).
  --fit                               Fit the terminal to the window instead.
  --title TEXT                        The page's title.
  --favicon FILE, --background FILE   Pictures for the tab and the page.
  --stylesheet FILE                   Your own CSS, loaded after Termcade's.
  --plain-input                       No line editing or history at Python's input().
  --drop-typeahead                    Drop keys that are typed during a Python program's sleep.
  --keep SECONDS                      How long a program waits for a visitor who is gone (120).
  --own-files                         Each player works in their own lasting copy of the folder.
  --keep-files GLOB                   Matching files are shared and kept. Repeatable.
  --board most|fewest                 A leaderboard, which the program writes with import termcade.
  --memory MB                         The most that a program and its children may use.
  --warm                              Import a Python program's libraries once, and fork for each visitor.
  --sandbox                           Isolate each program with bubblewrap.
  --network, --env NAME               In a sandbox: allow the network; pass a variable on. --env is repeatable.

termcade init                         Convert the mock console project in this folder.
termcade add FOLDER…                  Add each project to termcade.toml.

termcade scores list [BOARD]          List the boards, or one board's entries.
termcade scores export BOARD [--format json|csv]
termcade scores remove BOARD (--name NAME [--tag TAG] | --rank N)
  --day YYYY-MM-DD                    For a daily board: which day (today by default).
  --config FILE                       The site's file, if not termcade.toml.

termcade --help | --version

Settings come from the environment: PORT, HOST, DATABASE_URL, BASE_PATH, TRUST_PROXY,
MAX_SESSIONS, MAX_SESSIONS_PER_IP, METRICS_TOKEN, SOURCE_URL, EMBED_ORIGINS and CREDS.
`;
