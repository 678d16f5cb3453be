// What host.js finds around it: at link time the first two, and in tertius.js the rest.
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, additions: object): void;

declare const Asyncify: { handleSleep(start: (resume: () => void) => void): void };
declare const HEAPU8: Uint8Array;
declare function UTF8ToString(address: number): string;

interface Inbox {
  unread: Uint8Array[];
  /** Set while the engine has nothing to do but wait for a message. */
  wake: (() => void) | null;
  alarm: MessageChannel;
}
declare const inbox: Inbox;
