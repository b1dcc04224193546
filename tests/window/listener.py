"""Runs the real program and listens to it over AT-SPI, as a screen reader does.

Use it under with-display and with-buses, which give it a display and buses of its own.
"""
import contextlib
import os
import subprocess
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait(condition, what):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}; heard {heard}"
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
    return result


def on_focus(event):
    if event.detail1:
        heard.append(event.source)


def words_of(accessible):
    accessible.clearCache()
    return f"{accessible.name} | {accessible.description}"


def press(key):
    """The words of what takes the focus next."""
    heard.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    wait(lambda: heard and heard[-1].getState().contains(pyatspi.STATE_FOCUSED), key)
    print(f"{key}: {words_of(heard[-1])}", flush=True)
    return words_of(heard[-1])


def windows_of(program):
    found = subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(program.pid)],
                           capture_output=True, text=True, check=False)
    return found.stdout.split()


def descendants(accessible):
    yield accessible
    for child in accessible:
        yield from descendants(child)


@contextlib.contextmanager
def listening_to(*command):
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    environment = {key: value for key, value in os.environ.items() if key != "GTK_A11Y"}
    environment["G_DEBUG"] = "fatal-warnings"
    with subprocess.Popen(command, env=environment) as program:
        try:
            window = wait(lambda: windows_of(program), "the window")[0]
            subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)
            yield
        finally:
            program.kill()
