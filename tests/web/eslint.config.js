import { createRequire } from "node:module";
import shared from "../gui/eslint.config.js";

const globals = createRequire(new URL("../gui/", import.meta.url))("globals");

export default [
  ...shared,
  { files: ["engine/**"], languageOptions: { globals: globals.worker } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/web/worker.js", "bench/board.mjs"],
    languageOptions: { globals: globals.browser },
  },
];
