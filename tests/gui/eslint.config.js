import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["tools/gui/page/**", "tools/gui/static/*"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that text stays text.",
        })),
      ],
    },
  },
  {
    files: ["tools/gui/page/**"],
    ignores: ["tools/gui/page/host.js"],
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"] },
  },
  {
    files: ["tools/gui/static/workers/*"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.worker, ...globals.serviceworker },
    },
  },
  {
    files: ["tests/gui/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
