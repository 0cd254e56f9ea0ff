"""Uses the examples as people do: with the mouse, the keyboard, an input method and a screen reader."""

import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

HOME = Path.home()
BUILD = Path(__file__).parents[2] / "build"
JAVA = ["java", "--enable-native-access=ALL-UNNAMED"]


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def xdotool(*arguments):
    run("xdotool", *map(str, arguments))


def soon(find):
    """Returns what it finds, once it finds something."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.03)
    raise TimeoutError


def open_windows():
    """None if a program ends while it is being asked."""
    try:
        return [app[0] for app in pyatspi.Registry.getDesktop(0) if app and app.childCount]
    except (GLib.GError, IndexError):
        return None


def text_of(widget):
    return widget.queryText().getText(0, -1)


def has(widget, state):
    return widget.getState().contains(state)


def box_of(widget):
    return widget.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)


def click(widget, button=1):
    box = box_of(widget)
    xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "click", button)


def press(widget):
    widget.queryAction().doAction(0)


class Example(unittest.TestCase):
    def spawn(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def start(self, example, *arguments):
        self.start_program(*JAVA, f"dev.gesso.examples.{example}", *arguments)

    def start_program(self, *command):
        soon(lambda: open_windows() == [])
        self.process = self.spawn(*command)
        self.window = soon(open_windows)[0]
        if "DISPLAY" in os.environ:
            # There is no window manager to give it the keyboard.
            xdotool("mousemove", 900, 630)
            xdotool("windowfocus", "--sync", re.search(r"window:(\d+)", run("xdotool", "getmouselocation"))[1])

    def start_portal(self):
        portal = self.spawn(sys.executable, Path(__file__).with_name("portal.py"), stdin=-1, stdout=-1)
        portal.stdout.readline()
        return portal

    def find(self, role, name=None):
        def matches(each):
            return each is not None and each.getRoleName() == role and name in (None, each.name)

        return soon(lambda: [found] if (found := pyatspi.findDescendant(self.window, matches)) is not None else [])[0]

    def listen(self, *kinds):
        heard = []

        def hear(event):
            heard.append((event.type.split(":", 1)[1], event.detail1, event.any_data))

        pyatspi.Registry.registerEventListener(hear, *kinds)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, hear, *kinds)
        return heard

    def await_status(self, message):
        status = self.find("status bar")
        soon(lambda: status.name == message)


class OnX11(Example):
    def test_a_screen_reader_reads_and_works_the_gallery(self):
        self.start("Gallery")
        self.assertEqual(self.window.name, "Gesso gallery")
        self.assertEqual(box_of(self.find("push button", "Save")).height, 51)
        self.assertFalse(has(self.find("push button", "Publish"), pyatspi.STATE_ENABLED))
        self.assertEqual(text_of(self.find("password text", "Password")), "*" * 13)

        newsletter = self.find("check box", "Newsletter")
        press(newsletter)
        soon(lambda: has(newsletter, pyatspi.STATE_CHECKED))
        self.find("slider", "Volume").queryValue().currentValue = 25
        soon(lambda: self.find("progress bar").queryValue().currentValue == 25)
        digest = self.find("combo box", "Digest").querySelection()
        digest.selectChild(2)
        soon(lambda: digest.getSelectedChild(0).name == "Monthly")
        press(self.find("push button", "Week 3"))
        self.await_status("Chose Week 3")
        self.assertLessEqual({"posinset:2", "setsize:100000"}, set(self.find("list item", "Message 2").getAttributes()))
        press(self.find("table column header", "Planet"))
        soon(lambda: self.find("table", "Planets")[1].name == "Earth Rocky 365 days")

        notes = self.find("entry", "Notes")
        notes.queryEditableText().setTextContents("één two\nthree")
        soon(lambda: text_of(notes) == "één two\nthree")
        self.assertEqual(
            tuple(notes.queryText().getStringAtOffset(5, pyatspi.TEXT_GRANULARITY_LINE)), ("één two\n", 0, 8)
        )
        x, y, _, height = notes.queryText().getCharacterExtents(9, pyatspi.DESKTOP_COORDS)
        self.assertEqual(notes.queryText().getOffsetAtPoint(x, y + height // 2, pyatspi.DESKTOP_COORDS), 9)

        press(self.find("push button", "Delete…"))
        self.find("dialog", "Delete this draft?")
        press(newsletter)
        press(self.find("push button", "Delete draft"))
        self.await_status("Deleted")
        self.assertTrue(has(newsletter, pyatspi.STATE_CHECKED), "it was behind the dialog")

    def test_the_mouse_and_the_keyboard_work_the_gallery(self):
        self.start("Gallery")
        heard = self.listen("object:text-changed", "object:text-caret-moved", "object:children-changed")
        name = self.find("entry", "Name")
        click(name)
        soon(lambda: has(name, pyatspi.STATE_FOCUSED))
        xdotool("type", "A")
        soon(lambda: len(heard) >= 2)
        self.assertEqual(heard, [("text-changed:insert", 0, "A"), ("text-caret-moved", 1, 0)])
        xdotool("type", "da King")
        xdotool("key", "ctrl+shift+Left", "ctrl+x", "BackSpace", "Return")
        self.await_status("Hello, Ada")
        self.assertEqual(run("xclip", "-o", "-selection", "clipboard"), "King")
        xdotool("key", "F10", "Down", "Down", "Right", "Return")
        self.await_status("Chose PNG")

        xdotool("key", "ctrl+equal")
        soon(lambda: box_of(name).height == round(34 * 1.5 * 1.2))
        self.assertEqual(text_of(name), "Ada")
        self.assertEqual((HOME / "config/gesso/dev.gesso.examples.Gallery.zoom").read_text(), "1\n")
        xdotool("key", "ctrl+0", "keydown", "ctrl+q", "sleep", 0.1, "keyup", "ctrl+q")
        self.assertEqual(self.process.wait(20), 0)

    def test_the_theme_follows_the_system(self):
        def brightness():
            return run(
                "sh", "-c", "xwd -root -silent | xwdtopnm | pnmdepth 255 | pnmcut 900 50 1 1 | pnmnoraw"
            ).split()[-1]

        portal = self.start_portal()
        self.start("Gallery")
        soon(lambda: brightness() == "255")
        print(1, file=portal.stdin, flush=True)
        soon(lambda: int(brightness()) < 50)

    def test_korean_is_composed_through_ibus(self):
        for key, value in ("initial-input-mode", "hangul"), ("preedit-mode", "word"):
            run("/usr/bin/gsettings", "set", "org.freedesktop.ibus.engine.hangul", key, value)
        self.spawn("ibus-daemon", "--xim", "--panel=disable")
        soon(
            lambda: (
                subprocess.run("ibus engine hangul; ibus engine", shell=True, capture_output=True).stdout == b"hangul\n"
            )
        )
        soon(lambda: "ibus" in run("xprop", "-root", "XIM_SERVERS"))
        log = HOME / "ibus.log"
        self.spawn("dbus-monitor", "--address", run("ibus", "address").strip(), stdout=self.enterContext(log.open("w")))

        def candidate_x():
            return int([0, *re.findall(r"SetCursorLocation\s+int32 (\d+)", log.read_text())][-1])

        self.start("Gallery")
        name = self.find("entry", "Name")
        name.queryEditableText().setTextContents("abc")
        click(name)
        soon(lambda: has(name, pyatspi.STATE_FOCUSED) and candidate_x())
        for keys, shown in ("rkskekfkak", "abc가나다라마"), ("\b\b", "abc가나다라"):
            xdotool("type", "--delay", 60, keys)
            soon(lambda shown=shown: text_of(name) == shown)
            caret = name.queryText().getCharacterExtents(len(shown), pyatspi.DESKTOP_COORDS)[0]
            soon(lambda caret=caret: abs(candidate_x() - caret) <= 2)
        # What is being composed is typed once, when the focus leaves the field or the window.
        mail = self.find("entry", "Mail")
        click(mail)
        xdotool("type", "--delay", 60, "qk")
        soon(lambda: text_of(mail) == "hello@example바")
        window = run("xdotool", "getwindowfocus", "-f").strip()
        xdotool("windowfocus", 0, "sleep", 0.3, "windowfocus", window, "sleep", 0.3)
        click(name)
        xdotool("key", "Return")
        self.await_status("Hello, abc가나다라")
        self.assertEqual(text_of(mail), "hello@example바")

    def test_the_notepad_opens_and_saves(self):
        first, second = HOME / "first.txt", HOME / "второй.txt"
        first.write_bytes(b"\xef\xbb\xbfone\r\ntwo")
        # SDL asks this program where there is no portal.
        (HOME / "zenity").write_text(f"#!/bin/sh\necho {second}\n")
        (HOME / "zenity").chmod(0o755)
        os.environ["PATH"] = f"{HOME}:{os.environ['PATH']}"
        self.start("Notepad", first)
        editor = self.find("entry", "Text")
        self.assertEqual(text_of(editor), "one\ntwo")
        xdotool("type", "zero\r")
        soon(lambda: self.window.name == "first.txt • – Notepad")
        xdotool("key", "ctrl+shift+s")
        soon(lambda: self.window.name == "второй.txt – Notepad")
        self.assertEqual(second.read_bytes(), b"\xef\xbb\xbfzero\r\none\r\ntwo")

    def test_the_dashboard_is_live_and_scrolls_to_its_millionth_row(self):
        self.start("Dashboard")
        log = self.find("entry", "Log")
        soon(lambda: text_of(log).count("\n") > 3)
        live = self.find("toggle button", "Live")
        click(live)
        soon(lambda: not has(live, pyatspi.STATE_CHECKED))
        rows = self.find("list box", "Requests")
        click(rows)
        xdotool("key", "End")
        selection = rows.querySelection()
        soon(lambda: selection.nSelectedChildren and selection.getSelectedChild(0).name.startswith("1,00"))

    def test_the_counter_counts_in_each_language(self):
        alone = Path(shutil.copy(BUILD / "cargo/release/counter", HOME))
        self.assertLess(alone.stat().st_size, 14_000_000)
        layouts = set()
        for command in (
            [alone],
            [BUILD / "release/bin/example-counter"],
            [*JAVA, "dev.gesso.examples.Counter"],
            [*JAVA, "dev.gesso.examples.CounterKt"],
            ["dotnet", BUILD / "dotnet/bin/Counter/release/Counter.dll"],
        ):
            with self.subTest(command):
                self.start_program(*command)
                button = self.find("push button", "Add one")
                layouts.add((self.window.name, *box_of(button)))
                click(button)
                self.find("label", "1")
            self.process.terminate()
        self.assertEqual(len(layouts), 1, layouts)


class OnWayland(Example):
    def test_the_systems_text_scale_zooms_the_window(self):
        self.start_portal()
        self.start("Gallery")
        self.assertEqual(box_of(self.find("menu item", "File")).height, 28 * 1.25)


if __name__ == "__main__":
    unittest.main(warnings="ignore")
