// A project in the shape of the Code Institute template, as a student might have changed it.

const RUN_PY = `import curses, json, os, time

def choose(screen):
    curses.curs_set(0)
    dishes, at = ["Soup", "Pie", "Cake"], 0
    while True:
        for row, dish in enumerate(dishes):
            screen.addstr(row, 0, ("* " if row == at else "  ") + dish)
        key = screen.getch()
        if key == 10:
            return dishes[at]
        at = (at + (key == curses.KEY_DOWN) - (key == curses.KEY_UP)) % len(dishes)

print("\\033[32mWarming the oven\\033[0m")
time.sleep(0.2)
os.system("clear")
print("\\033[35m" + json.load(open("creds.json"))["project_id"] + "\\033[0m", *os.get_terminal_size())
name = input("Your name?\\n")
print(name, "gets", curses.wrapper(choose))
`;

export const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><circle cx="8" cy="8" r="6" fill="${colour}"/></svg>`;

export const TEMPLATE = {
  "run.py": RUN_PY,
  "index.js": 'require("total4/release")({ port: process.env.PORT });\n',
  "controllers/default.js": `const Pty = require('node-pty');
function open(client) {
  client.tty = Pty.spawn('python3', ['run.py'], {
    name: 'xterm-color',
    // cols: 80,
    cols: 100,
    rows: 30
  });
}
`,
  "views/layout.html": `<html><head>
<!-- <title>Old</title> -->
<title>
  Sam's Caf&eacute; &amp; $HOME
</title>
<link rel="icon" href="/cup.svg">
<link rel="stylesheet" href="css/cafe.css">
<style>
  .xterm .xterm-viewport { background-color: #000; overflow-y: scroll; }
  button { width: 12em; background-color: darkgreen; color: white; }
</style>
</head>
@{body}
</html>
`,
  "views/index.html": `<body>
<button onclick="location.reload()">Run Program</button>
<div id="terminal"></div>
<script>
  var term = new Terminal({ cols: 100, rows: 30, theme: { background: "#201008", foreground: "#ffeecc" } });
</script>
</body>
`,
  "public/css/cafe.css": "body { background: #402010 url(../tiles.svg); color: wheat; }\n",
  "public/cup.svg": picture("brown"),
  "public/tiles.svg": picture("sienna"),
  "package.json": JSON.stringify({
    name: "terminal",
    version: "1.0.0",
    scripts: { lint: "flake8" },
    dependencies: { "node-pty": "^0.10.1", "node-static": "^0.7.11", total4: "^0.0.45" },
  }),
  Procfile: "web: node index.js\r\nworker: python3 tidy.py\r\n",
  "runtime.txt": "python-3.9.13\n",
  "requirements.txt": Buffer.from("\ufeffcolorama==0.4.6\r\n", "utf16le"),
  ".gitignore": "creds.json\n.python-version\n*.tgz\n",
};
