"""The program of the `warm` stage. The benchmark puts an import before it."""
import sys

answers = []
while True:
    answers.append(input("> "))
    if answers[-1] != "colour":
        print(f"Answer {len(answers)} is {answers[-1].title()}.")
        continue
    # Frames of a full-screen game: each row is placed with the cursor, and every eight cells change colour.
    rows = (
        f"\x1b[{row + 1};1H" + "".join(f"\x1b[38;5;{row * 9 + run}m{'#' * 8}" for run in range(9)) + "\x1b[0m\x1b[K"
        for row in range(24)
    )
    frames = ("\x1b[H" + "".join(rows)).encode() * 16
    for _ in range(320):
        sys.stdout.buffer.write(frames)
    sys.stdout.buffer.flush()
    print("END")
