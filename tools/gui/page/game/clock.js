// Runs one player's clock at a time, and charges it to the game when it stops.

/** @typedef {import("./game.js").Game} Game */

export class Clock {
  /** @type {{game: Game, player: number, since: number, alarm: number} | null} */
  #running = null;

  get player() {
    return this.#running?.player ?? -1;
  }

  /**
   * @param {Game} game
   * @param {number} player
   * @param {() => void} onFlag
   */
  start(game, player, onFlag) {
    this.stop();
    const alarm = setTimeout(onFlag, game.clocks[player]);
    this.#running = { game, player, since: performance.now(), alarm };
  }

  /** @param {Game} game */
  read(game) {
    const running = this.#running;
    if (running?.game !== game) return game.clocks;
    const used = Math.round(performance.now() - running.since);
    return game.clocks.map((ms, player) =>
      player === running.player ? Math.max(ms - used, 0) : ms,
    );
  }

  stop() {
    if (!this.#running) return;
    const { game, alarm } = this.#running;
    clearTimeout(alarm);
    game.clocks = this.read(game);
    this.#running = null;
  }
}
