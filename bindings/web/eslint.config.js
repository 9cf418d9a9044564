import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["types"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 100] } },
  { files: ["lib/**", "page/**", "test/**"], languageOptions: { globals: globals.browser } },
  { files: ["phaser/**"], languageOptions: { globals: globals.browser } }, // from examples
  { files: ["test/**"], languageOptions: { globals: globals.node } },
  {
    files: ["tiled/**"], // from the folder above
    languageOptions: {
      ecmaVersion: 2016,
      sourceType: "script",
      globals: { tiled: false, File: false, MapObject: false, ObjectGroup: false, Process: false },
    },
  },
];
