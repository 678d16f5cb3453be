// Uses the page in Chromium as a person would: by mouse, by keys, and by what it shows.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { until } from "./server.js";

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Put chromium on PATH, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Player {
  /** Any error on the page, or any request to another address, fails the test. */
  static async open(t, browser, address, options = {}) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on("request", (sent) => sent.url().startsWith(address) || faults.push(sent.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(address);
    await page.locator(".piece").first().waitFor();
    return new Player(page);
  }

  constructor(page) {
    this.page = page;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async sees(selector, pattern) {
    await this.page.locator(selector).filter({ hasText: pattern }).first().waitFor();
  }

  piece(words) {
    return this.page.locator(`.piece[aria-label="${words}"]`);
  }

  moves() {
    return this.page.locator("#moves .round button").allTextContents();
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
      await page.getByLabel("Minutes").fill(String(minutes));
      await page.getByLabel("Increment").fill("0");
    }
    for (const [player, seat] of seats.entries()) {
      const select = page.getByLabel(`${["White", "Red", "Black"][player]} player`);
      await select.selectOption({ index: seat === "Person" ? 0 : seat });
    }
    await this.press("Start game");
    await page.locator("#new-dialog").waitFor({ state: "hidden" });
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

  /** The middle of a cell that is named, or of an element. */
  async #middle(place) {
    const locator = typeof place === "string" ? this.page.locator(`[data-cell="${place}"]`) : place;
    const { x, y, width, height } = await locator.boundingBox();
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

  async type(move) {
    await this.page.keyboard.type(`${move}\n`);
  }

  async record() {
    await this.press("Save");
    await this.page.locator("#save-dialog").waitFor();
    const text = await this.page.locator("#save-record").inputValue();
    await this.press("Close");
    return text;
  }
}
