import { drawPiece } from "../board/pieces.js";
import { button, fill, find, html, offer, part, setText, svg } from "../dom.js";
import { ruleSet, ruleSetChoices } from "../rule-sets.js";

const ROOK = { type: 3, colour: 1, commander: 1, promoted: false };

/** @param {import("../game/table.js").Table} table */
export function offerHelp(table) {
  /** @type {[SVGElement, string][]} */
  const badges = [
    [drawPiece({ ...ROOK, commander: -1 }), "Frozen: it only blocks"],
    [drawPiece({ ...ROOK, commander: 0 }), "Commanded, here by White"],
    [drawPiece(ROOK, true), "Just reborn"],
    [drawPiece({ ...ROOK, promoted: true }), "Promoted: captured as a pawn"],
    [drawPiece({ ...ROOK, vital: true }), "The last of its type, in Extinction"],
  ];
  const box = { viewBox: "-54 -54 108 108", "aria-hidden": "true" };
  const rows = badges.map(([piece, text]) =>
    html("div", { class: "row" }, svg("svg", box, piece), text),
  );
  fill(part("help-badges"), rows);
  const variant = offer(find("help-variant", HTMLSelectElement), ruleSetChoices(table.variants));
  const explain = () => setText(part("help-rules"), ruleSet(variant.value).lines.join("\n"));
  variant.addEventListener("change", explain);
  button("help").addEventListener("click", () => {
    variant.value = table.game.start.variant;
    explain();
    find("help-dialog", HTMLDialogElement).showModal();
  });
}
