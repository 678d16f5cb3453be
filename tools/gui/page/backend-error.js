export class BackendError extends Error {
  /**
   * @param {string} message
   * @param {"refused" | "unreachable" | "superseded"} [kind] The last two are the end of this page.
   */
  constructor(message, kind = "refused") {
    super(message);
    this.name = "BackendError";
    this.kind = kind;
  }
}

/**
 * Whether one request has failed, and the page can carry on.
 * @param {unknown} error
 * @returns {error is BackendError}
 */
export function isRefusal(error) {
  return error instanceof BackendError && error.kind === "refused";
}
