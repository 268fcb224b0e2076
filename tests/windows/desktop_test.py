"""Uses the ZIP and the installer in BUILD_FOLDER under Wine. It needs a display."""
import gzip
import json
import os
import pathlib
import re
import shutil
import signal
import sys
import tempfile
import time
import unittest
import zipfile

from wine_pc import WinePc, wait_until

SOURCE = pathlib.Path(__file__).resolve().parents[2]
sys.path.append(str(SOURCE / "tests/support"))
from meter_stand_ins import SerialDevice, WebMeter, smartpower_line  # noqa: E402

BUILD = pathlib.Path(os.environ["BUILD_FOLDER"])
FIXTURES = SOURCE / "tests/fixtures"
SESSION = "Maß 功耗 #1 100%.ctop"
WATTS = 45


def setUpModule():
    global pc, program
    pc = WinePc(BUILD, {"CPU": lambda seconds: WATTS * seconds})
    unittest.addModuleCleanup(pc.close)
    [archive] = BUILD.glob("countertop-*.zip")
    zipfile.ZipFile(archive).extractall(pc.drive / "Mein Ordner 功耗")
    program = pc.drive / "Mein Ordner 功耗" / archive.stem / "countertop.exe"
    shutil.copy(BUILD / "tests/word_program.exe", pc.drive / "windows")


class DesktopCase(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="Übung ", dir=pc.drive))

    def start(self, *words):
        process = pc.start(program, *words, folder=self.folder)
        self.addCleanup(process.kill)
        return process

    def countertop(self, *words, status=0):
        done = self.start(*words).finish()
        self.assertEqual(done.returncode, status, done.stderr)
        self.messages = done.stderr
        return done.stdout

    def report(self, file=SESSION):
        report = json.loads(self.countertop("report", file, "--json"))
        return {**report, **{one["id"]: one for one in report["counters"]}}

    def start_recording(self, *words):
        recorder = self.start("record", "-o", SESSION, *words)
        wait_until(lambda: self.start("mark", "läuft 功耗").finish().returncode == 0)
        time.sleep(1.5)
        return recorder

    def assert_has_the_meters_watts(self, file=SESSION):
        self.assertAlmostEqual(self.report(file)["power/cpu"]["mean"], WATTS, delta=WATTS / 100)

    def files(self):
        return sorted(os.listdir(self.folder))


class Recording(DesktopCase):
    def test_ctrl_c_finishes_a_file_that_has_the_watts_and_the_marks(self):
        recorder = self.start_recording()
        recorder.send_signal(signal.SIGINT)
        done = recorder.finish()
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(SESSION, done.stderr)
        self.assertEqual(self.files(), [SESSION])
        self.assertLess((self.folder / SESSION).stat().st_size, 50_000)
        self.assert_has_the_meters_watts()
        self.assertEqual(self.messages, "")
        self.assertEqual([marker["text"] for marker in self.report()["markers"]], ["läuft 功耗"])

    def test_a_running_one_can_be_read_but_not_replaced_and_outlives_a_kill(self):
        recorder = self.start_recording()
        self.assert_has_the_meters_watts()
        self.assertIn("still being recorded", self.messages)
        self.countertop("record", "--force", "--duration", "1", "-o", SESSION, status=1)
        self.assertIn("is being recorded to", self.messages)
        pc.start("cmd", "/c", "del", "*.ctop", folder=self.folder).finish()
        recorder.kill()
        recorder.finish()
        self.assert_has_the_meters_watts()
        self.assertIn("was interrupted", self.messages)
        self.countertop("mark", "late", status=1)
        self.assertIn("No recording", self.messages)

    def test_a_command_gets_its_words_and_gives_its_status(self):
        (self.folder / "mein Skript.bat").write_text("@word_program seen %*\r\n@exit /b 7\r\n")
        self.countertop("record", "-o", SESSION, "--", "mein Skript", "a b", "功耗", status=7)
        self.assertEqual((self.folder / "seen").read_text(), "a b\n功耗\n")

    def test_an_anonymous_one_takes_the_place_of_the_file_that_it_is_read_from(self):
        self.countertop("record", "--duration", "1", "--note", "Geheimnis", "--anonymous", "-o", SESSION)
        self.assertEqual(self.files(), [SESSION])
        self.assertNotIn(b"Geheimnis", (self.folder / SESSION).read_bytes())
        self.assert_has_the_meters_watts()

    def test_runs_take_turns_and_are_compared(self):
        results = json.loads(self.countertop("run", "--json", "--repeat", "2", "-o", SESSION, "-L", "n", "1,2",
                                             "-c", 'word_program seen "{n} ü"'))
        self.assertEqual((self.folder / "seen").read_text(), "1 ü\n2 ü\n2 ü\n1 ü\n")
        self.assertEqual([command["parameters"] for command in results["commands"]], [{"n": "1"}, {"n": "2"}])
        self.assertIn(b"duration", self.countertop("compare", SESSION, "--json"))


class OtherSources(DesktopCase):
    def watts_of(self, *options):
        self.countertop("record", "--duration", "2", "-o", SESSION, *options)
        return round(self.report()["power/system"]["mean"], 6)

    def test_a_plug(self):
        with WebMeter({"/rpc/Shelly.GetStatus": {"switch:0": {"apower": 2.7}}}) as plug:
            self.assertEqual(self.watts_of("--meter", "shelly:" + plug.address), 2.7)

    def test_a_serial_port(self):
        with SerialDevice(lambda seconds: smartpower_line(int(seconds * 1000))) as supply:
            (pc.drive / "../dosdevices/com77").symlink_to(supply.port)
            self.assertEqual(self.watts_of("--meter", "smartpower:COM77"), 5)

    def test_an_agent_that_the_shell_starts(self):
        agent = pathlib.PureWindowsPath("C:/", program.with_name("countertop-agent.exe").relative_to(pc.drive))
        self.countertop("record", "--duration", "2", "-o", SESSION, "--connect", f'"{agent}"')
        self.assert_has_the_meters_watts()


class Files(DesktopCase):
    def assert_holds(self, now, released):
        if isinstance(released, dict):
            for key, value in released.items():
                self.assert_holds(now[key], value)
        elif isinstance(released, list):
            for pair in zip(now, released, strict=True):
                self.assert_holds(*pair)
        elif isinstance(released, float):
            self.assertAlmostEqual(now, released, delta=abs(released) * 1e-9)
        else:
            self.assertEqual(now, released)

    def test_what_linux_stored_gives_the_reports_that_it_gave_there(self):
        files = [*FIXTURES.glob("format-*.ctop"), *FIXTURES.glob("stream-*")]
        self.assertGreater(len(files), 10)
        for file in files:
            with self.subTest(file.name):
                shutil.copy(file, self.folder)
                if file.with_suffix(".wal").exists():
                    shutil.copy(file.with_suffix(".wal"), self.folder / f"{file.name}-wal")
                self.assert_holds(self.report(file.name), json.loads((FIXTURES / f"reports/{file.stem}.json").read_text()))

    def test_a_log_in_a_windows_code_page(self):
        lines = ["time (s),Gehäuse [°C],Kühler [°C]", "0,40,50", "1,40,50", "2,40,50", ""]
        (self.folder / "log.csv").write_bytes("\r\n".join(lines).encode("cp1252"))
        self.assertEqual({one["name"]: one["mean"] for one in self.report("log.csv")["counters"]},
                         {"Gehäuse [°C]": 40, "Kühler [°C]": 50})

    def test_an_export_is_the_same_on_standard_output_as_in_a_file(self):
        shutil.copy(FIXTURES / "format-4-demo.ctop", self.folder / SESSION)
        for kind in ["csv", "perfetto"]:
            self.countertop("export", SESSION, "--format", kind, "-o", kind)
            self.assertEqual(self.countertop("export", SESSION, "--format", kind), (self.folder / kind).read_bytes())

    def test_a_compressed_trace_and_its_picture(self):
        trace = [{"ph": "X", "name": "Größe", "ts": 0, "dur": 1e6, "pid": 1, "tid": 1}]
        (self.folder / "功耗.json.gz").write_bytes(gzip.compress(json.dumps(trace).encode()))
        self.countertop("plot", "功耗.json.gz", "-o", "功耗.svg")
        self.assertIn("Größe", (self.folder / "功耗.svg").read_text())


class WhatIsAbsent(DesktopCase):
    def test_it_is_not_in_the_help_and_says_why(self):
        helps = self.countertop("--help") + self.countertop("record", "--help")
        for words in [["serve"], ["record", "-o", "x", "--stacks"], ["record", "-o", "x", "--sysroot", "."]]:
            absent = next(word for word in reversed(words) if word == "serve" or word.startswith("--"))
            self.assertNotIn(absent.encode(), helps)
            self.countertop(*words, status=2)
            self.assertRegex(self.messages, f"{absent}.*(on Linux|Only Linux)")
        self.assertEqual(self.files(), [])


class Packages(DesktopCase):
    def test_only_the_windows_program_has_no_console(self):
        def subsystem(name):
            image = program.with_name(name).read_bytes()
            return image[int.from_bytes(image[60:64], "little") + 92]

        self.assertEqual([subsystem("countertop.exe"), subsystem("countertop-window.exe")], [3, 2])

    def test_each_library_has_its_licence(self):
        notices = {file.stem for file in (program.parent / "share/doc/countertop/notices").iterdir()}
        self.assertLessEqual({"qt6-base", "qcustomplot", "sqlite3", "libzstd", "curl", "gcc-mingw-w64-base"}, notices)
        self.assertIn("GNU GENERAL PUBLIC LICENSE", program.with_name("LICENSE.txt").read_text())

    def test_the_window_opens_a_session_and_leaves_on_ctrl_c(self):
        shutil.copy(FIXTURES / "format-4-demo.ctop", self.folder / SESSION)
        window = self.start(SESSION)
        [local] = pc.drive.glob("users/*/AppData/Local")
        settings = local / "countertop/countertop.ini"
        wait_until(lambda: settings.exists() and SESSION in settings.read_text())
        # Only a window that is done starting answers, and listens for Ctrl-C.
        wait_until(lambda: self.start("mark", "up").finish().returncode == 0)
        window.send_signal(signal.SIGINT)
        self.assertEqual(window.finish().returncode, 0)

    def test_the_installer_installs_and_removes_silently(self):
        def opener():
            answer = pc.start("reg", "query", r"HKCR\Countertop.Session\shell\open\command").finish().stdout.decode()
            return re.findall('".*"', answer)

        def shortcuts():
            return [file.name for file in pc.drive.glob("**/Start Menu/**/Countertop.lnk")]

        [installer] = BUILD.glob("countertop-*.exe")
        self.assertEqual(pc.start(installer, "/S").finish().returncode, 0)
        home = pc.drive / "Program Files/Countertop"
        self.assertIn(b"Countertop 0", pc.start(home / "countertop.exe", "--version").finish().stdout)
        self.assertEqual(opener(), [r'"C:\Program Files\Countertop\countertop-window.exe" "%1"'])
        self.assertEqual(shortcuts(), ["Countertop.lnk"])

        (home / "mine.ctop").write_text("A user's own")
        pc.start(home / "Uninstall.exe", "/S").finish()
        wait_until(lambda: os.listdir(home) == ["mine.ctop"] and not opener() and not shortcuts())


if __name__ == "__main__":
    unittest.main(verbosity=2)
