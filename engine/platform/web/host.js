// What worker.c asks of the browser, as an Emscripten library. Each function is copied into
// tertius.js by itself, so they can share only what is listed here with a $.
/* global Asyncify, HEAPU8, inbox, LibraryManager, mergeInto, UTF8ToString */

mergeInto(LibraryManager.library, {
  // It opens before the code is compiled, so that a page need not wait to post its first command.
  $inbox: "openInbox()",
  $inbox__deps: ["$openInbox"],

  /** @returns {Inbox} */
  $openInbox: function () {
    /** @type {Inbox} */
    const opened = { unread: [], wake: null, alarm: new MessageChannel() };
    self.onmessage = (event) => {
      opened.unread.push(new TextEncoder().encode(String(event.data) + "\n"));
      if (opened.wake) opened.wake();
    };
    return opened;
  },

  /** @param {number} line */
  host_post: function (line) {
    self.postMessage(UTF8ToString(line));
  },

  host_wait__deps: ["$inbox", "$Asyncify"],
  /** @param {number} forInput */
  host_wait: function (forInput) {
    Asyncify.handleSleep((resume) => {
      const wake = () => {
        inbox.wake = null;
        resume();
      };
      if (forInput && inbox.unread.length === 0) {
        inbox.wake = wake;
      } else {
        // A message to ourselves, because browsers hold a timer back for 4 ms or more.
        inbox.alarm.port1.onmessage = wake;
        inbox.alarm.port2.postMessage(null);
      }
    });
  },

  host_read__deps: ["$inbox"],
  /**
   * @param {number} bytes
   * @param {number} size
   * @returns {number}
   */
  host_read: function (bytes, size) {
    const message = inbox.unread.shift();
    if (!message) return 0;
    if (message.length > size) inbox.unread.unshift(message.subarray(size));
    HEAPU8.set(message.subarray(0, size), bytes);
    return Math.min(message.length, size);
  },

  host_close: function () {
    self.close();
  },
});
