// What the workers get from the scripts that they import, which pack.sh and Emscripten write.

interface RulesModule {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  ccall(name: string, result: "number", types: string[], values: (string | number)[]): number;
  UTF8ToString(address: number): string;
}
declare function loadRules(): Promise<RulesModule>;

interface EngineModule {
  instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void): {};
  FS?: { writeFile(path: string, bytes: Uint8Array): void };
}

declare const RELEASE: { hash: string; files: string[] };
