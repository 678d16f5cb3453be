import { drawPiece } from "../board/pieces.js";
import { button, fill, find, html, part, svg } from "../dom.js";
import { ruleSet } from "../words.js";

const ROOK = { type: 3, colour: 1, commander: 1, promoted: false };

/** @param {import("../game/table.js").Table} table */
export function offerHelp(table) {
  /** @type {[SVGElement, string][]} */
  const badges = [
    [drawPiece({ ...ROOK, commander: -1 }), "Frozen: it only blocks"],
    [drawPiece({ ...ROOK, commander: 0 }), "Commanded, here by White"],
    [drawPiece(ROOK, true), "Just reborn"],
    [drawPiece({ ...ROOK, promoted: true }), "Promoted: captured as a pawn"],
  ];
  const box = { viewBox: "-54 -54 108 108", "aria-hidden": "true" };
  const rows = badges.map(([piece, text]) =>
    html("div", { class: "row" }, svg("svg", box, piece), text),
  );
  fill(part("help-badges"), rows);
  button("help").addEventListener("click", () => {
    const { title, lines } = ruleSet(table.game.start.variant);
    fill(part("help-rules"), [html("b", {}, title), `\n${lines.join("\n")}`]);
    find("help-dialog", HTMLDialogElement).showModal();
  });
}
