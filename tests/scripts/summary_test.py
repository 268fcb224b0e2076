"""Has ctest run programs that print what Qt Test and unittest do, and scripts/summarise-tests count them."""
import os
import pathlib
import subprocess
import tempfile
import unittest

SUMMARISE = pathlib.Path(__file__).resolve().parents[2] / "scripts/summarise-tests"

PARTLY_SKIPPED = """\
********* Start testing of countertop::test::DiskTest *********
PASS   : countertop::test::DiskTest::initTestCase()
PASS   : countertop::test::DiskTest::reads(an empty file)
PASS   : countertop::test::DiskTest::reads(a file (long))
SKIP   : countertop::test::DiskTest::mounts(ext4) This needs root (or a helper).
   Loc: [tests/DiskTest.cpp(20)]
SKIP   : countertop::test::DiskTest::mounts(xfs) This needs root (or a helper).
PASS   : countertop::test::DiskTest::cleanupTestCase()
Totals: 4 passed, 0 failed, 2 skipped, 0 blacklisted, 1ms
"""
WHOLLY_SKIPPED = """\
SKIP   : countertop::test::LogsTest::initTestCase() The logs are absent.
PASS   : countertop::test::LogsTest::cleanupTestCase()
"""
FAILING = """\
PASS   : countertop::test::SumTest::adds()
FAIL!  : countertop::test::SumTest::wraps() Compared values are not the same
"""
UNITTEST = """\
test_installs (__main__.Package.test_installs) ... ok
test_validates (__main__.Package.test_validates) ... skipped 'the validator is not installed'
"""


def summarise(programs, expected_skips=None):
    """`programs` gives each name what it prints, and its status."""
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        for program, (output, _) in programs.items():
            (folder / program).write_text(output)
        (folder / "CTestTestfile.cmake").write_text("".join(f'add_test({program} sh -c "cat {program}; exit {status}")\n'
                                                            for program, (_, status) in programs.items()))
        subprocess.run([os.environ["CTEST"], "--output-junit", "results.xml"], cwd=folder, capture_output=True)
        command = [SUMMARISE, "results.xml"]
        if expected_skips is not None:
            (folder / "expected").write_text(expected_skips)
            command += ["--expected-skips", "expected"]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        return done.returncode, done.stdout.splitlines()


class Summary(unittest.TestCase):
    def test_skips_are_listed_and_counted(self):
        self.assertEqual(summarise({"Disk": (PARTLY_SKIPPED, 0), "Logs": (WHOLLY_SKIPPED, 0), "Install": (UNITTEST, 0)}),
                         (0, ["Skipped:",
                              "  Disk::mounts  This needs root (or a helper).",
                              "  Install::test_validates  the validator is not installed",
                              "  Logs  The logs are absent.",
                              "3 passed, 0 failed, 4 skipped"]))

    def test_only_an_unexpected_skip_fails(self):
        programs = {"Disk": (PARTLY_SKIPPED, 0), "Logs": (WHOLLY_SKIPPED, 0)}
        self.assertEqual(summarise(programs, "# Not here.\nLogs\nDisk::mounts  # No root.\n")[0], 0)
        status, lines = summarise(programs, "Logs\nDisk\n")
        self.assertEqual((status, lines[-2:]), (1, ["  Disk::mounts", "2 passed, 0 failed, 3 skipped"]))

    def test_a_failure_counts_once(self):
        self.assertEqual(summarise({"Sum": (FAILING, 1)}),
                         (1, ["Failed:", "  Sum::wraps  Compared values are not the same", "1 passed, 1 failed, 0 skipped"]))

    def test_a_program_that_dies_or_reports_nothing_has_failed(self):
        status, lines = summarise({"Dies": (PARTLY_SKIPPED, 66), "Silent": ("", 0)})
        self.assertEqual((status, lines[-4:]), (1, ["Failed:", "  Dies", "  Silent", "2 passed, 2 failed, 2 skipped"]))


if __name__ == "__main__":
    unittest.main(verbosity=2)
