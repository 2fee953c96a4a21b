import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["assets/*.js"], ignores: ["assets/sw.js"], languageOptions: { globals: globals.browser } },
  // Tests and the benchmark run in Node, and hand functions to the page.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
