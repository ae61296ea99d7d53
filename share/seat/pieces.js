// Drawing the board: its ground, its pieces, and the marks of the last move and of the orders given.
import { filled, percent, refill, shape } from "./dom.js";
import { showPicture } from "./picture.js";

/** @typedef {import("./screen.js").Pair} Pair */
/** @typedef {import("./screen.js").Piece} Piece */
/** @typedef {import("./screen.js").Screen} Screen */

/** In inches, as is all else here. The drawing's y runs down, so it is the board's y negated. */
const MARGIN = 2;

/** @type {Record<string, string>} */
const signs = {
	infantry: "m-1.5-.8l3 1.6m0-1.6l-3 1.6",
	grenadier: "m-1.5-.8l3 1.6m0-1.6l-3 1.6m0-.8h3",
	skirmisher: "m-.9 .2h.01m.89-.4h.01m.89 .4h.01",
	cavalry: "m1.5-.8l-3 1.6",
	artillery: "m0 0h.01",
};

const ground = shape("image", {});
/** It cuts off the picture's key. */
const frame = shape("svg", {}, ground);
const layers = { trails: shape("g", {}), orders: shape("g", {}), rings: shape("g", { class: "odds" }), pieces: shape("g", {}), odds: shape("g", { class: "odds" }) };
export const drawing = shape("svg", { class: "board", role: "group", "aria-label": "The board" }, frame, ...Object.values(layers));

/** @type {Map<string, SVGGElement>} Each piece keeps its element, so that it slides when it moves. */
const counters = new Map();
let trailsShown = "";

/**
 * @param {string} kind
 * @param {string} colour
 * @param {Pair} from
 * @param {Pair} to
 */
function trail(kind, colour, [x, y], [toX, toY]) {
	const path = kind === "fallen" ? `M${x - 1} ${-y - 1}l2 2m0-2l-2 2` : `M${x} ${-y}L${toX} ${-toY}`;
	return shape("g", { class: `trail ${kind}`, stroke: colour, fill: colour },
		shape("path", { d: path }), kind === "move" && shape("circle", { cx: x, cy: -y, r: 0.35 }));
}

/** @param {Screen} screen */
function drawGround({ map = "", table: { size, corner, extent } }) {
	const scale = size[0] / extent[0];
	const [width, height] = showPicture(ground, map);
	const shown = { x: -MARGIN, y: -size[1] - MARGIN, width: size[0] + 2 * MARGIN, height: size[1] + 2 * MARGIN };
	filled(ground, { x: MARGIN - corner[0] * scale, y: MARGIN - corner[1] * scale, width: width * scale, height: height * scale });
	filled(frame, { ...shown, height: shown.height - 0.6 });
	filled(drawing, { viewBox: Object.values(shown).join(" ") });
	drawing.style.aspectRatio = `${shown.width} / ${shown.height}`;
}

/**
 * @param {Screen} screen
 * @param {Piece} piece
 */
export function describe(screen, piece) {
	const hits = piece.hits && `${piece.hits} hit${piece.hits > 1 ? "s" : ""}`;
	return [`${piece.id}, ${screen.side_names[piece.side]} ${piece.name}`, hits, piece.state, piece.order && `ordered to ${piece.order}`].filter(Boolean).join(", ");
}

/**
 * The first side's counters are solid, and the second's hollow.
 * @param {Screen} screen
 * @param {Piece} piece
 * @param {boolean} isChosen
 */
function counterOf(screen, piece, isChosen) {
	const counter = counters.get(piece.id) || shape("g", { role: "button", tabindex: 0, "data-piece": piece.id });
	const [body, ink] = piece.side ? ["#fff", piece.colour] : [piece.colour, "#fff"];
	const isReady = !piece.order && piece.moves.length + piece.buttons.length > 0;
	counters.set(piece.id, counter);
	counter.setAttribute("class", ["piece", isReady && "ready", piece.is_awaited && "awaited"].filter(Boolean).join(" "));
	counter.setAttribute("aria-label", describe(screen, piece));
	counter.setAttribute("aria-pressed", String(isChosen));
	counter.style.transform = `translate(${piece.at[0]}px, ${-piece.at[1]}px)`;
	refill(counter, [
		// On a wide board, its base alone would be too small for a thumb.
		shape("circle", { r: Math.max(screen.table.base / 2, screen.table.size[0] / 18), fill: "transparent" }),
		shape("circle", { class: "base", r: screen.table.base / 2 }),
		shape("g", { transform: `rotate(${45 * piece.facing})` },
			shape("path", { d: "m-.6-.8l.6-.8.6.8z", fill: piece.colour }),
			shape("rect", { x: -1.5, y: -0.8, width: 3, height: 1.6, fill: body, stroke: piece.colour }),
			shape("path", { class: piece.symbol, d: signs[piece.symbol], stroke: ink })),
		shape("text", { y: piece.at[1] < 1 ? -1.8 : 2.5, fill: piece.colour }, piece.id),
		shape("g", piece.hits ? { class: "hits" } : { display: "none" },
			shape("circle", { cx: 1.7, cy: -1.4, r: 0.9 }), shape("text", { x: 1.7, y: -0.95 }, String(piece.hits))),
	]);
	return counter;
}

/** @param {import("./screen.js").Button} attack */
export function hitsOf(attack) {
	return `${(attack.mean_hits || 0).toFixed(1)} hits`;
}

/**
 * Each enemy that the piece can attack, with the chance that he does not carry on, or else the hits to expect.
 * @param {Screen} screen
 * @param {Piece} chosen
 */
function targetsOf(screen, chosen) {
	return screen.pieces.flatMap(({ id, at: [x, y] }) => {
		const attack = chosen.buttons.find((each) => each.target === id);
		const stays = attack && attack.odds && attack.odds["carries-on"];
		const chance = 1 - (stays ? stays.p : 0);
		return attack ? [{ x, y, words: chance ? percent(chance) : hitsOf(attack) }] : [];
	});
}

/**
 * @param {Screen} screen
 * @param {Piece | undefined} chosen
 * @param {Pair[]} spots To be shaded.
 */
export function drawBoard(screen, chosen, spots) {
	const reach = spots.map(([x, y]) => `M${x - 0.5} ${-y - 0.5}h1v1h-1z`).join("");
	const ordered = screen.pieces.filter((piece) => piece.order).flatMap((piece) => [
		trail("move", "#222", piece.from, piece.at),
		...screen.pieces.filter(({ id }) => id === piece.target).map(({ at }) => trail("attack", "#222", piece.at, at)),
	]);
	drawGround(screen);
	// They fade in as they are added, which should happen once for each move.
	if (JSON.stringify(screen.trails) !== trailsShown)
		refill(layers.trails, screen.trails.map(({ kind, colour, from, to }) => trail(kind, colour, from, to)));
	trailsShown = JSON.stringify(screen.trails);
	layers.trails.setAttribute("class", "last-move");
	refill(layers.orders, [shape("path", { class: "reach", d: reach }), ...ordered]);
	refill(layers.pieces, screen.pieces.map((piece) => counterOf(screen, piece, piece === chosen)));
	const targets = chosen ? targetsOf(screen, chosen) : [];
	refill(layers.rings, targets.map(({ x, y }) => shape("circle", { cx: x, cy: -y, r: 2.3 })));
	refill(layers.odds, targets.map(({ x, y, words }) => shape("text", { x, y: -y - 2.6 }, words)));
}
