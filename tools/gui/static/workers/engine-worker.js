// The worker around the engine without networks. A message of text is a command, and one of bytes
// becomes the file /network.

/** @type {EngineModule} */
const engine = {
  instantiateWasm(imports, receive) {
    fetch("tertius-bare.wasmz")
      .then(({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))))
      .then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.instantiate(bytes, imports))
      .then(({ instance }) => receive(instance));
    return {};
  },
};
const started = new Promise((resolve) => Object.assign(engine, { onRuntimeInitialized: resolve }));
Object.assign(self, { Module: engine });
importScripts("tertius-bare.js");

const hearCommand = self.onmessage;

self.onmessage = async (event) => {
  await started;
  if (typeof event.data === "string") hearCommand?.call(self, event);
  else engine.FS?.writeFile("/network", new Uint8Array(event.data));
};

self.onunhandledrejection = ({ reason }) => reportError(reason);
