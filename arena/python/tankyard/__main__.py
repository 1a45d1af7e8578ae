"""The `tankyard` command, from the arena that the package carries."""

import os
import sys

from ._programs import program


def main() -> None:
    os.execv(program("tankyard"), ["tankyard", *sys.argv[1:]])


if __name__ == "__main__":
    main()
