"""Counts the loops in a list of links with networkx, for bench-opening.c.

Prints the number and, on a second line, the milliseconds of processor time that counting took.
Prints nothing if networkx is missing or too old.
"""
from __future__ import annotations

import csv
import importlib.metadata
import sys
import time

OLDEST_VERSION = (3, 6)


def has_networkx() -> bool:
    try:
        version = importlib.metadata.version("networkx")
    except importlib.metadata.PackageNotFoundError:
        return False
    return tuple(map(int, version.split(".")[:2])) >= OLDEST_VERSION


def print_count(path: str) -> None:
    import networkx

    with open(path, encoding="utf-8-sig", newline="") as file:
        _heading, *links = csv.reader(file)
    graph = networkx.DiGraph((link[0], link[1]) for link in links)
    began = time.process_time()
    count = sum(1 for _ in networkx.simple_cycles(graph))
    print(count, (time.process_time() - began) * 1e3, sep="\n")


if __name__ == "__main__" and has_networkx():
    print_count(sys.argv[1])
