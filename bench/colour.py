"""The program of the `colour` stage. It answers `frames N` or `lines N` with 10 MB, and then with END and N."""
import sys

SIZE = 10_000_000


def row(number: int) -> str:
    """Every eight cells change colour, and no two rows in a long while are alike."""
    runs = (f"\x1b[38;5;{(number * 9 + run) % 256}m{chr(97 + (number + run) % 26) * 8}" for run in range(9))
    return "".join(runs) + "\x1b[0m"


def frame(number: int) -> str:
    return "".join(f"\x1b[{y + 1};1H{row(number * 23 + y)}\x1b[K" for y in range(23))


BLOCKS = {
    "frames": "".join(map(frame, range(50))).encode(),
    "lines": "".join(row(number) + "\n" for number in range(1150)).encode(),
}

while True:
    kind, number = input("> ").split()
    for _ in range(SIZE // len(BLOCKS[kind]) + 1):
        sys.stdout.buffer.write(BLOCKS[kind])
    sys.stdout.buffer.flush()
    print(f"\nEND{number}")
