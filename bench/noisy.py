"""Floods of escape sequences, on request. Anything else is only echoed."""
FLOODS = {
    "resets": "\033c" * 150_000,
    "title": "\033]0;" + "x" * 42_000_000 + "\a",
    "colours": "".join(f"\033[{n % 24 + 1};{n % 80 + 1}H\033[3{n % 8}m#\033[2J\033[999b" for n in range(20_000)),
} if input("> ") == "noisy" else {}

while True:
    print(FLOODS.get(input("> "), ""), end="")
