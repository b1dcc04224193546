#!/usr/bin/python3
"""Listens to the real program over AT-SPI, as a screen reader does, while keys are pressed.

Run it under with-display and dbus-run-session, which give it a display and buses of its own.
"""
import subprocess
import sys
from pathlib import Path

import pyatspi
from listener import descendants, heard, listening_to, press, wait, words_of

LINKS = """From,To,Sign,Delay
overtime,fatigue,+,yes
fatigue,errors,+,
errors,overtime,+,
rest,fatigue,-,
errors,rest,+,
"""
CONTAINERS = (pyatspi.ROLE_SCROLL_PANE, pyatspi.ROLE_FILLER, pyatspi.ROLE_LIST_ITEM)


def check_selection():
    elements = {words.split(" | ")[0]: words for words in (press("Tab") for _ in range(4))}
    assert elements["fatigue, variable"] == (
        "fatigue, variable | Causes: overtime, positive, delayed; rest, negative. "
        "Effects: errors, positive. Loops: R1, reinforcing; B1, balancing.")
    place = heard[-1].queryComponent()
    wait(lambda: 20 < place.getExtents(pyatspi.WINDOW_COORDS).width < 200, "the name's box")

    links = [press("Tab") for _ in range(5)]
    assert "Positive link from overtime to fatigue, delayed | Loops: R1, reinforcing." in links
    assert "Negative link from rest to fatigue | Loops: B1, balancing." in links
    assert press("question").startswith("Link of unknown sign from")
    assert press("ctrl+z") == links[-1]
    assert press("ctrl+a").startswith("9 items selected | Selection: ")
    assert press("Escape").startswith("Diagram | ")


def check_loops():
    words = press("ctrl+2")
    assert words.startswith("Name of loop R1 | reinforcing. More "), words
    assert all(name in words for name in ("overtime", "fatigue", "errors"))
    words = press("Down")
    assert words.startswith("Name of loop B1 | balancing. More ") and "rest" in words, words


def check_names(application):
    """Where there is no name, GTK gives that of the widget's type."""
    controls = [each for each in descendants(application)
                if each.getState().contains(pyatspi.STATE_FOCUSABLE)
                and each.getRole() not in CONTAINERS]
    unnamed = [f"{each.getRoleName()} '{each.name}' in '{each.parent.name}'" for each in controls
               if not each.name or each.name.startswith(("Gtk", "Adw", "Ox", "_"))]
    assert len(controls) > 10 and not unnamed, unnamed


def await_words(*parts):
    wait(lambda: heard and all(part in words_of(heard[-1]) for part in parts), parts)


def check_guide():
    assert "five minutes" in words_of(heard[-1]) or any(
        "five minutes" in press("Tab") for _ in range(20))
    press("Return")
    await_words("Diagram | Make a bathtub.", "By keys: press A")
    press("a")
    subprocess.run(["xdotool", "key", "T", "e", "a", "Return"], check=True)
    await_words("Tea, variable | ", "cannot hold water", "Shift+S")
    press("shift+s")
    await_words("Tea, stock | Let water in.", "type “Tea <- tap +”")
    press("Escape")
    assert "Let water in" not in press("Tab"), "the selection repeats the advice"
    assert press("Escape").startswith("Diagram | Let water in.")
    press("Tab")
    subprocess.run(["xdotool", "key", "alt+g", "Escape"], check=True)
    await_words("Diagram | Tab selects")


def main():
    path = Path.home() / "burnout.csv"
    path.write_text(LINKS)
    with listening_to(sys.argv[1], path):
        wait(lambda: heard and heard[-1].name == "Diagram", "the canvas")
        check_selection()
        check_loops()
        check_names(heard[-1].getApplication())
    heard.clear()
    with listening_to(sys.argv[1]):
        wait(lambda: heard, "the start page")
        check_guide()


main()
