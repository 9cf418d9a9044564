"""The search for what a binding lacks has to find each kind of gap."""
import tempfile
import unittest
from pathlib import Path

import gaps
from headers import WASM32, Record, read_headers

DECLARATIONS = read_headers()


def only(*names: str) -> list[Record]:
    """The types, and just these functions."""
    return [each for each in DECLARATIONS
            if each["name"] in names or (each["kind"] != "function" and each["name"])]


def names_in(suffix: str, text: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"binding{suffix}")
        path.write_text(text, encoding="utf-8")
        return gaps.names_in(path, WASM32)


class Gaps(unittest.TestCase):
    def test_a_function_is_needed_unless_it_or_its_header_is_listed(self) -> None:
        api = only("sure_version")
        self.assertEqual(gaps.compare(api, set(), set()), ["lacks sure_version"])
        self.assertEqual(gaps.compare(api, {"sure_version"}, set()), [])
        self.assertEqual(gaps.compare(api, set(), {"sure_version"}), [])
        self.assertEqual(gaps.compare(api, set(), {"base.h"}), [])

    def test_a_function_brings_its_fields_and_those_their_values(self) -> None:
        api = only("sure_check_arithmetic")
        has = {"sure_check_arithmetic", "SureError.message", "SureError.line"}
        self.assertEqual(gaps.compare(api, has, {"SureError.status"}), ["lacks SureError.column"])
        has.add("SureError.status")
        self.assertIn("lacks SURE_ERROR_LIMIT", gaps.compare(api, has, set()))

    def test_a_name_that_is_listed_for_nothing_is_reported(self) -> None:
        self.assertEqual(gaps.compare(only("sure_version"), {"sure_version"}, {"sure_version"}),
                         ["need not list sure_version"])

    def test_a_line_without_a_reason_is_refused(self) -> None:
        self.assertEqual(gaps.read_left_out("# Why\n\na b: unsafe\n", "list"), {"a", "b"})
        with self.assertRaisesRegex(SystemExit, "list:2"):
            gaps.read_left_out("a: unsafe\nb\n", "list")

    def test_c_has_what_it_refers_to_and_not_what_a_comment_names(self) -> None:
        found = names_in(".c", """#include <surefoot/surefoot.h>
            // sure_world_destroy
            size_t line = offsetof(SureError, line);
            SureVec2 point = {.y = SURE_OK};
            double speed(void) { return sure_tuning_default().run.speed; }""")
        self.assertEqual(found, {"SureError.line", "SureVec2.y", "SURE_OK", "sure_tuning_default",
                                 "SureTuning.run", "SureTuning.speed"})

    def test_javascript_has_what_it_names_outside_comments(self) -> None:
        found = names_in(".js", "/* sure_a */ core.sure_version(); // sure_b")
        self.assertEqual(found, {"sure_version"})
