// The worker around rules.c. It answers each question with JSON text, in their order.
/* global loadRules */

importScripts("tertius-rules.js");

const loaded = loadRules();

/**
 * @param {RulesModule} rules
 * @param {{route: string, body: string | ArrayBuffer}} question
 */
function answer(rules, { route, body }) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(body);
  const address = rules._malloc(bytes.length);
  if (address) rules.HEAPU8.set(bytes, address);
  const types = ["string", "number", "number"];
  const reply =
    address && rules.ccall("rules_answer", "number", types, [route, address, bytes.length]);
  const text = reply ? rules.UTF8ToString(reply) : '{"error": "out of memory"}';
  rules._free(reply);
  rules._free(address);
  return text;
}

self.onmessage = ({ data }) =>
  loaded.then((rules) => self.postMessage(answer(rules, data))).catch(reportError);
