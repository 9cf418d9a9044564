"""What is added to a header has to reach the Lua module with no other change."""
import json
import unittest

import lua
from headers import ROOT, Record


class NewInTheHeaders(unittest.TestCase):
    def setUp(self) -> None:
        self.api = json.loads((ROOT / "bindings/api.json").read_text(encoding="utf-8"))

    def declaration(self, name: str) -> Record:
        found: Record = next(each for each in self.api["declarations"] if each["name"] == name)
        return found

    def assert_generated(self, in_c: str, in_types: str) -> None:
        files = lua.files(self.api)
        self.assertIn(in_c, files["bindings/lua/src/tables.c"])
        self.assertIn(in_types, files[lua.TYPES])

    def test_a_field(self) -> None:
        field = {"name": "slip", "type": "SureVec2", "size": 16, "comment": "How far."}
        self.declaration("SureContact")["fields"].append(field)
        self.assert_generated('{"slip_y", &y_field, AT(SureContact, slip.y)}',
                              "---@field slip_x number # How far.")

    def test_a_kind(self) -> None:
        kinds = self.api["names"]["sure_thing_kind_name"]
        kinds.append({"name": "rope", "value": len(kinds)})
        self.assert_generated('"rope", NULL', '---| "rope"')

    def test_a_field_that_lua_has_no_form_for(self) -> None:
        field = {"name": "mass", "type": "float", "size": 4, "comment": ""}
        self.declaration("SureContact")["fields"].append(field)
        self.assertRaisesRegex(SystemExit, "SureContact.mass", lua.files, self.api)
