"""Installs and packages the build in BUILD_FOLDER, and uses the result as its user would."""
import json
import os
import pathlib
import re
import shutil
import subprocess
import tarfile
import tempfile
import unittest
import xml.etree.ElementTree

BUILD = pathlib.Path(os.environ["BUILD_FOLDER"])
SOURCE = pathlib.Path(__file__).resolve().parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def scratch_folder(test_class):
    folder = tempfile.TemporaryDirectory()
    test_class.addClassCleanup(folder.cleanup)
    return pathlib.Path(folder.name).resolve()


def program_of_policy(prefix):
    return xml.etree.ElementTree.parse(prefix / "share/polkit-1/actions/countertop.policy").findtext("action/annotate")


def start_of_unit(prefix):
    return re.search("^ExecStart=(.*)", (prefix / "lib/systemd/system/countertop-serve.service").read_text(), re.M)[1]


class MovedInstallation(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = scratch_folder(cls)
        # With a component, the manifest of a real installation stays as it is.
        run(os.environ["CMAKE"], "--install", BUILD, "--prefix", "R&D 100%", "--component", "Unspecified", cwd=cls.scratch)
        cls.prefix = (cls.scratch / "R&D 100%").rename(cls.scratch / "moved")

    def countertop(self, *arguments):
        environment = {"PATH": f"{self.prefix}/bin:{os.defpath}", "HOME": str(self.scratch), "ASAN_OPTIONS": "detect_leaks=0",
                       "TSAN_OPTIONS": os.environ.get("TSAN_OPTIONS", "")}
        return run(self.prefix / "bin/countertop", *arguments, cwd=self.scratch, env=environment)

    def completed(self, *words):
        script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _countertop; printf '%s\\n' "${COMPREPLY[@]}" """
        return run("bash", "-c", script, self.prefix / "share/bash-completion/completions/countertop", "countertop", *words,
                   cwd=self.prefix / "bin").split()

    def test_records_through_its_agent_reopens_and_plots(self):
        self.countertop("record", "--connect", "countertop-agent --demo", "--duration", "500ms", "-o", "a.ctop")
        report = json.loads(self.countertop("report", "a.ctop", "--counters", "power/cpu", "--json"))
        self.assertGreater(report["counters"][0]["total"], 0)
        self.countertop("plot", "a.ctop", "--counters", "power/cpu", "-o", "a.png")
        self.assertEqual((self.scratch / "a.png").read_bytes()[:4], b"\x89PNG")

    def test_has_every_translation(self):
        self.assertEqual({file.stem for file in self.prefix.glob("share/countertop/translations/*.qm")},
                         {file.stem for file in SOURCE.glob("translations/*.ts")})

    def test_policy_and_unit_name_the_prefix_that_was_given(self):
        self.assertEqual(program_of_policy(self.prefix), f"{self.scratch}/R&D 100%/bin/countertop-agent")
        self.assertEqual(start_of_unit(self.prefix), f'"{self.scratch}/R&D 100%%/bin/countertop" serve $SERVE_OPTIONS')

    def test_man_pages_and_completion_have_every_option(self):
        commands = re.findall(r"^  ([a-z]+)  ", self.countertop("--help").split("Subcommands:")[1].split("\n\n")[0], re.M)
        self.assertIn("record", commands)
        self.assertLessEqual(set(commands), set(self.completed("")))
        for command in [[], *([name] for name in commands)]:
            with self.subTest(command):
                options = set(re.findall(r"^  (?:-\w,)?(--[\w-]+)", self.countertop(*command, "--help"), re.M))
                page = (self.prefix / "share/man/man1" / ("-".join(["countertop", *command]) + ".1")).read_text()
                self.assertEqual(set(re.findall(r"^\.TP\n.*?fB(--[\w-]+)", page.replace("\\-", "-"), re.M)), options)
                self.assertEqual(set(self.completed(*command, "--")), options)
        self.assertIn(r"\-\-duration", (self.prefix / "share/man/man1/countertop-agent.1").read_text())

    def test_completes_values(self):
        self.assertEqual(self.completed("export", "--format", "p"), ["perfetto", "pprof"])
        self.assertEqual(self.completed("record", "--scope", "=", "c"), ["command"])
        self.assertEqual(self.completed("report", "countertop-a"), ["countertop-agent"])
        self.assertEqual(self.completed("record", "--interval", ""), [])

    def test_links_of_the_manual_lead_somewhere(self):
        pages = list(self.prefix.glob("share/doc/countertop/**/*.md"))
        self.assertIn("install.md", [page.name for page in pages])
        for page in pages:
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, file=file, anchor=anchor):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall("^#+ (.*)", target.read_text(), re.M)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings])

    @unittest.skipUnless(shutil.which("desktop-file-validate"), "desktop-file-utils is not installed")
    def test_desktop_entry_is_valid_and_registered(self):
        self.assertEqual(run("desktop-file-validate", self.prefix / "share/applications/countertop.desktop"), "")
        self.assertIn("application/x-countertop-session=countertop.desktop",
                      (self.prefix / "share/applications/mimeinfo.cache").read_text())


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "dpkg-dev is not installed")
@unittest.skipIf("-fsanitize=" in (BUILD / "CMakeCache.txt").read_text(), "A sanitized program takes minutes to compress")
class Package(unittest.TestCase):
    def test_package_and_archive(self):
        scratch = scratch_folder(type(self))
        run(os.environ["CPACK"], "-G", "DEB", "-B", scratch, cwd=BUILD)
        (package,) = scratch.glob("countertop_*.deb")
        for needed in ("libqt6widgets6", "libsqlite3-0", "libmicrohttpd12"):
            self.assertIn(needed, run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, scratch / "root")
        self.assertEqual(os.listdir(scratch / "root"), ["usr"])
        self.assertEqual(program_of_policy(scratch / "root/usr"), "/usr/bin/countertop-agent")
        self.assertEqual(start_of_unit(scratch / "root/usr"), "/usr/bin/countertop serve $SERVE_OPTIONS")

        (archive,) = scratch.glob("countertop-agent-*-dynamic.tar.gz")
        with tarfile.open(archive) as files:
            self.assertEqual(files.getmember(archive.name.removesuffix(".tar.gz") + "/countertop-agent").mode, 0o755)


if __name__ == "__main__":
    unittest.main(verbosity=2)
