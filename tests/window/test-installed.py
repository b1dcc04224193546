#!/usr/bin/python3
"""Opens an example from the gallery of the program under the given prefix, and sees it run."""
import math
import os
import subprocess
import sys

import pyatspi
from listener import descendants, heard, listening_to, press, wait, words_of


def search_gallery(text):
    press("Tab")
    application = heard[-1].getApplication()
    for _ in range(20):
        if heard[-1].getState().contains(pyatspi.STATE_EDITABLE):
            break
        press("Tab")
    subprocess.run(["xdotool", "type", text], check=True)
    subprocess.run(["xdotool", "key", "Return"], check=True)
    return application


def words_of_charts(application):
    charts = [each for each in descendants(application) if each.getRole() == pyatspi.ROLE_IMAGE]
    return " ".join(map(words_of, charts))


def main():
    prefix = sys.argv[1]
    os.chdir("/")
    with listening_to(f"{prefix}/bin/oxbow"):
        application = search_gallery("cooling coffee")
        wait(lambda: heard[-1].name == "Diagram", "the canvas")
        # From 84 degrees in a room of 20, losing 0.07 of the gap a minute for an hour.
        expected = f"Coffee is {20 + 64 * math.exp(-0.07 * 60):.2f}."
        wait(lambda: expected in words_of_charts(application), expected)


main()
