"""Two knights on each board of a file, a line each: pairs.py int|gmpy2 FILE"""

import sys


def main(arithmetic: str, path: str) -> None:
    number = int
    if arithmetic == "gmpy2":
        from gmpy2 import mpz as number
    sys.set_int_max_str_digits(0)
    with open(path, encoding="ascii") as lines:
        for line in lines:
            rows, columns = map(number, line.split())
            squares = rows * columns
            blocks = (rows - 1) * max(columns - 2, 0) + max(rows - 2, 0) * (columns - 1)
            sys.stdout.write(f"{squares * (squares - 1) // 2 - 2 * blocks}\n")


main(*sys.argv[1:])
