"""Gives scripts/checks/includes.py includes that break each of its rules."""
import pathlib
import sys
import unittest

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "scripts/checks"))
import includes  # noqa: E402


def faults(*pairs):
    return list(includes.faults_in([tuple(map(pathlib.Path, pair.split())) for pair in pairs]))


class Includes(unittest.TestCase):
    def test_earlier_folders_and_layers_may_be_included(self):
        self.assertEqual(faults("models/live/A.cpp models/storage/B.h", "models/base/A.h acquisition/Collectors.h",
                                "app/main.cpp app/commands/B.h", "models/import/formats/A.cpp models/import/table/B.h"), [])

    def test_a_later_folder_or_layer_may_not(self):
        for pair in ("models/storage/A.cpp models/import/B.h", "acquisition/core/A.h models/base/B.h",
                     "acquisition/sources/demo/A.h acquisition/Collectors.h"):
            with self.subTest(pair):
                (fault,) = faults(pair)
                self.assertIn("against the order", fault)

    def test_folders_further_down_may_not_form_a_circle(self):
        (fault,) = faults("ui/features/a/A.cpp ui/features/b/B.h", "ui/features/b/B.cpp ui/features/c/C.h",
                          "ui/features/c/C.cpp ui/features/a/A.h")
        self.assertIn("ui/features/b > ui/features/c", fault)

    def test_a_new_folder_needs_its_place(self):
        with self.assertRaisesRegex(SystemExit, "new folder"):
            faults("models/misc/A.cpp models/base/B.h")


if __name__ == "__main__":
    unittest.main(verbosity=2)
