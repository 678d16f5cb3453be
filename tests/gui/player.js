// Uses the page in a browser as a person would: by mouse, by keys, and by what it shows.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { PATIENCE_MS, scratchDirectory, until } from "./server.js";

export const IN_FIREFOX = process.env.TERTIUS_BROWSER === "firefox";
export const PEOPLE = ["Person", "Person", "Person"];

const DOWNLOADS = scratchDirectory();

function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `Put ${names[0]} on PATH, or name it in ${variable}.`);
  return path;
}

export function launchBrowser() {
  if (!IN_FIREFOX) {
    const executablePath = findProgram("CHROMIUM", "chromium");
    return chromium.launch({
      executablePath,
      downloadsPath: DOWNLOADS,
      args: ["--disable-gpu", "--disable-quic"],
    });
  }
  // Playwright after 1.64 asks for media features, which Firefox ESR has only as preferences.
  return firefox.launch({
    channel: "moz-firefox",
    downloadsPath: DOWNLOADS,
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}

export class Player {
  /** Any error on the page, or any request to another address, fails the test. */
  static async open(t, browser, address, options = {}) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    // Firefox also reports the refusals that the page has caught and shown.
    context.on("weberror", (thrown) => {
      const { stack } = thrown.error();
      if (!stack.startsWith("BackendError")) faults.push(stack);
    });
    context.on(
      "console",
      (line) => /Content.Security/.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (sent) =>
        /^(blob:)?http/.test(sent.url()) &&
        !sent.url().includes(new URL(address).origin) &&
        faults.push(sent.url()),
    );
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return new Player(await context.newPage()).load(address);
  }

  async load(address = this.page.url()) {
    await this.page.goto(address);
    await this.page.locator("#loading").waitFor({ state: "detached" });
    return this;
  }

  async secondWindow() {
    return new Player(await this.page.context().newPage()).load(this.page.url());
  }

  constructor(page) {
    this.page = page;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async sees(selector, pattern) {
    const place = this.page.locator(selector);
    await place
      .filter({ hasText: pattern })
      .first()
      .waitFor()
      .catch(async () => {
        assert.fail(`${selector} does not show ${pattern}, but: ${await place.allTextContents()}`);
      });
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  piece(words) {
    return this.page.locator(`#board .piece[aria-label="${words}"]`);
  }

  markedMoves() {
    return this.page.locator("#moves .round button").allTextContents();
  }

  /** Without the marks that a review may add at any moment. */
  async moves() {
    return (await this.markedMoves()).map((move) => move.replace(/[?!]+$/, ""));
  }

  async awaitMoves(count) {
    await until(async () => (await this.moves()).length === count, `${count} moves`);
  }

  /** Seats are "Person" or an engine's place in the list, from 1. */
  async newGame({ rules, seats = [], first, minutes, fromHere } = {}) {
    const { page } = this;
    if (!(await page.locator("#new-dialog").isVisible())) await this.press("New game");
    if (rules) await page.getByRole("radio", { name: rules }).check();
    if (fromHere) await page.getByLabel("From the position on the board").check();
    if (first) await page.getByLabel("First move").selectOption(first);
    if (minutes) {
      await page.getByLabel("Clocks").selectOption("custom");
      await this.enterNumber("Minutes", minutes);
      await this.enterNumber("Increment", 0);
    }
    for (const [player, seat] of seats.entries()) {
      const select = page.getByLabel(`${["White", "Red", "Black"][player]} player`);
      await select.selectOption({ index: seat === "Person" ? 0 : seat });
    }
    await this.press("Start game");
    await page.locator("#new-dialog").waitFor({ state: "hidden" });
  }

  async enterNumber(label, number) {
    await this.page.getByLabel(label).press("Control+a");
    await this.page.keyboard.type(String(number));
    await this.page.keyboard.press("Tab");
  }

  async paste(text, { variant, chess960 } = {}) {
    await this.page.keyboard.press("Escape");
    await this.press("Open");
    if (variant) await this.page.getByLabel("Rules, if the text names none").selectOption(variant);
    if (chess960) await this.page.locator("#open-chess960").check();
    await this.page.locator("#open-text").fill(text);
    await this.press("Open text");
  }

  async openPosition(fen, rules) {
    await this.paste(fen, rules);
    await this.page.locator("#open-dialog").waitFor({ state: "hidden" });
  }

  /** Among people, unless `seats` says otherwise. */
  async playFrom(fen, rules, seats = PEOPLE) {
    await this.openPosition(fen, rules);
    await this.newGame({ fromHere: true, seats });
  }

  /** Analysis without an engine is quicker, and puts no marks on the moves. */
  async stopAnalysis() {
    await this.page.keyboard.press("Escape");
    const engineOn = this.page.getByLabel("Engine on");
    // It reads as off until it is first shown.
    await engineOn.waitFor();
    await engineOn.uncheck();
  }

  /** Opens the list of the user's games, and gives the text of its rows. */
  async keptGames(count) {
    await this.page.keyboard.press("Escape");
    await this.press("Open");
    await this.sees("#kept-count", new RegExp(`^${count.toLocaleString("en")} games?$`));
    return this.page.locator("#kept .game").allTextContents();
  }

  /** No engine begins a search until the result is called. */
  async holdEngines() {
    await this.page.evaluate(() => {
      const gate = new Promise((resolve) => (window.releaseEngines = resolve));
      const [send, post] = [window.fetch, Worker.prototype.postMessage];
      window.fetch = (to, how) =>
        to === "api/search" ? gate.then(() => send(to, how)) : send(to, how);
      Worker.prototype.postMessage = function (message) {
        if (typeof message === "string") gate.then(() => post.call(this, message));
        else post.call(this, message);
      };
    });
    return () => this.page.evaluate(() => window.releaseEngines());
  }

  /** The text of the file that a button gives. */
  async download(name) {
    await this.press(name);
    const file = await until(() => {
      const files = readdirSync(DOWNLOADS).map((file) => join(DOWNLOADS, file));
      const whole = files.length === 1 && !/\.(part|crdownload)$/.test(files[0]);
      return whole && statSync(files[0]).size > 0 && files[0];
    }, "the download");
    const text = readFileSync(file, "utf8");
    rmSync(file);
    return text;
  }

  /** Presses an element, and lets go once `meanwhile` is done and 100 ms have passed. */
  async hold(place, meanwhile) {
    await this.page.mouse.move(...(await this.#middle(place)));
    await this.page.mouse.down();
    await Promise.all([meanwhile?.(), this.page.waitForTimeout(100)]);
    await this.page.mouse.up();
  }

  /** Whether all of each element is in the window, with nothing in front of it. */
  async assertInSight(...selectors) {
    for (const selector of selectors) {
      const fault = await this.page.locator(selector).evaluate((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        if (!width || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
          return `is at ${[left, top, right, bottom]} in ${innerWidth}x${innerHeight}`;
        const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const passive = getComputedStyle(element).pointerEvents === "none";
        return passive || element.contains(front)
          ? ""
          : `is behind ${front.outerHTML.slice(0, 80)}`;
      });
      assert.equal(fault, "", `${selector} ${fault}`);
    }
  }

  /** The middle of a cell that is named, or of an element. */
  async #middle(place) {
    const locator =
      typeof place === "string"
        ? this.page.locator(`[data-cell="${place}"]:visible`).last()
        : place;
    const { x, y, width, height } = await until(() => locator.boundingBox(), "a place to click");
    return [x + width / 2, y + height / 2];
  }

  async click(...places) {
    for (const place of places) await this.page.mouse.click(...(await this.#middle(place)));
  }

  async tap(...places) {
    for (const place of places) await this.page.touchscreen.tap(...(await this.#middle(place)));
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.#middle(from)));
    await mouse.down();
    await mouse.move(...(await this.#middle(to)), { steps: 2 });
    await mouse.up();
  }

  async type(...moves) {
    for (const move of moves) {
      await this.page.keyboard.type(move);
      await this.page.keyboard.press("Enter");
    }
  }

  async record() {
    await this.press("Save");
    await this.page.locator("#save-dialog").waitFor();
    const text = await this.page.locator("#save-record").inputValue();
    await this.press("Close");
    return text;
  }
}

export const movetext = (record) => record.split("\n\n")[1].replaceAll("\n", " ");
