"""What is added to a header has to reach the npm package with no other change."""
import json
import unittest

import web
from headers import ROOT, Record


class NewInTheHeaders(unittest.TestCase):
    def setUp(self) -> None:
        self.api = json.loads((ROOT / "bindings/api.json").read_text(encoding="utf-8"))

    def add_field(self, struct: str, **field: object) -> None:
        found: Record = next(each for each in self.api["declarations"] if each["name"] == struct)
        found["fields"].append({"offset": 200, "comment": "How far.", **field})

    def assert_generated(self, name: str, *parts: str) -> None:
        text = web.files(self.api)[f"{web.GENERATED}/{name}"]
        for part in parts:
            self.assertIn(part, text)

    def test_a_field_of_a_result(self) -> None:
        self.add_field("SureContact", name="slip_by", type="SureVec2")
        self.assert_generated("readers.js", "slipBy: readPoint(at + 200),",
                              "@property {Point} slipBy How far.")

    def test_an_option(self) -> None:
        self.add_field("SureSurface", name="bounce", type="double")
        self.assert_generated("options.js", "bounce: [200, numberOption],",
                              "@property {number} [bounce] How far.")

    def test_a_kind(self) -> None:
        for function, text in ("sure_thing_kind_name", "rope"), ("sure_thing_kind_help", "Swings."):
            kinds = self.api["names"][function]
            kinds.append({"name": text, "value": len(kinds)})
        self.assert_generated("names.js", f'"rope": {len(kinds) - 1}', '@property {"rope"} kind')

    def test_a_field_that_javascript_has_no_form_for(self) -> None:
        self.add_field("SureContact", name="mass", type="float")
        self.assertRaisesRegex(SystemExit, "SureContact.mass", web.files, self.api)
