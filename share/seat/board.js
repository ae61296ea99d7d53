// A game on the board: tap a piece to see what it may do, and tap again to order it.
import { button, element, group, percent, refill } from "./dom.js";
import { logOf, logTab, papersTab } from "./papers.js";
import { nearest, spotTapped } from "./picture.js";
import { describe, drawBoard, drawing, hitsOf } from "./pieces.js";
import { lineButton, page, play, tell } from "./play.js";

/** @typedef {import("./screen.js").Piece} Piece */
/** @typedef {import("./screen.js").Screen} Screen */

/** How far from a legal spot a thumb may land, in inches. */
const SLACK = 1.5;
const ARROWS = { nw: "↖", n: "↑", ne: "↗", w: "←", e: "→", sw: "↙", s: "↓", se: "↘" };

const panel = element("div", { class: "panel" });
const layout = element("div", { class: "beside" }, drawing, panel);
let chosenId = "";
let chosenWhen = "";
let setsUp = false;

/** @param {Screen} screen */
function chosenIn(screen) {
	return screen.pieces.find((piece) => piece.id === chosenId && screen.when === chosenWhen);
}

/** @param {Piece} piece */
function isSettingUp(piece) {
	return piece.starts.length > 0 && (setsUp || !piece.moves.length);
}

/** @param {Piece} [piece] */
function spotsFor(piece) {
	return !piece ? [] : isSettingUp(piece) ? piece.starts : piece.moves;
}

/** @param {string} id */
function choose(id) {
	[chosenId, chosenWhen] = [id, page.screen.when];
	page.redraw();
}

/** @param {string} line */
async function order(line) {
	const answer = await play(line);
	if (answer && !answer.isOk) tell(answer, line);
}

/**
 * @param {Piece} piece
 * @param {import("./screen.js").Pair} spot
 */
function move(piece, spot) {
	const where = spot.join(",");
	return order(isSettingUp(piece) ? `${piece.id} deploy ${where}` : `${piece.id} move ${where} ${piece.facing_after}`);
}

/** @param {string} id */
function tapPiece(id) {
	const chosen = chosenIn(page.screen);
	const attack = chosen && chosen.buttons.find((each) => each.target === id);
	if (attack) order(attack.line);
	else choose(chosen && chosen.id === id ? "" : id);
}

/** @param {Event} event */
function pieceOf(event) {
	const counter = event.target instanceof Element && event.target.closest("[data-piece]");
	return (counter && counter.getAttribute("data-piece")) || "";
}

drawing.onclick = (event) => {
	const chosen = chosenIn(page.screen);
	const [x, y] = spotTapped(drawing, event);
	const spot = nearest(spotsFor(chosen), (each) => each, [x, -y], SLACK);
	// A unit that stands where another is due comes before it.
	const pieces = [...page.screen.pieces].sort((one, other) => (one.is_awaited ? 1 : 0) - (other.is_awaited ? 1 : 0));
	const neighbour = nearest(pieces, ({ at }) => at, [x, -y], page.screen.table.base);
	if (pieceOf(event)) tapPiece(neighbour && event.detail ? neighbour.id : pieceOf(event));
	else if (chosen && spot) move(chosen, spot);
	else choose(neighbour ? neighbour.id : "");
};

drawing.onkeydown = (event) => {
	if (!pieceOf(event) || !["Enter", " "].includes(event.key)) return;
	event.preventDefault();
	tapPiece(pieceOf(event));
};

/** @param {import("./screen.js").Button} offered */
function withOdds(offered) {
	const made = lineButton(offered, true);
	const chances = Object.entries(offered.odds || {}).filter(([outcome]) => outcome !== "carries-on");
	if (offered.odds) made.append(element("small", {}, [hitsOf(offered), ...chances.map(([outcome, { p }]) => `${outcome} ${percent(p)}`)].join(", ")));
	return made;
}

/** @param {Piece} piece */
function compassOf(piece) {
	return Object.entries(ARROWS).map(([facing, arrow]) => {
		const offered = piece.buttons.find((each) => each.facing === facing);
		// The selector keeps a phone from drawing an arrow as an emoji.
		const made = lineButton({ label: `${arrow}\ufe0e`, line: offered ? offered.line : "" }, true);
		made.setAttribute("aria-label", `Face ${facing}`);
		made.disabled = !offered;
		return made;
	});
}

/**
 * The way to move with a keyboard, and by an inch or two.
 * @param {Piece} piece
 */
function spotChooser(piece) {
	const spots = element("select", { "aria-label": "A spot to move to", "data-key": "spots" },
		...spotsFor(piece).map((spot) => element("option", {}, spot.join(","))));
	return [spots, button(isSettingUp(piece) ? "Set it up there" : "Move there", () => move(piece, spotsFor(piece)[spots.selectedIndex]))];
}

/**
 * @param {Screen} screen
 * @param {Piece} piece
 */
function ordersFor(screen, piece) {
	const setUp = piece.starts.length > 0 && piece.moves.length > 0 && button("Setting up", () => {
		setsUp = !setsUp;
		page.redraw();
	}, setsUp);
	return [
		element("h3", {}, describe(screen, piece)),
		element("p", { class: "facts" }, isSettingUp(piece) && "Tap where it is to begin."),
		group("", [setUp, ...piece.buttons.filter((each) => !each.facing).map(withOdds)]),
		element("div", { class: "compass" }, ...(piece.buttons.some((each) => each.facing) ? compassOf(piece) : [])),
		group("", spotsFor(piece).length ? spotChooser(piece) : []),
	];
}

/**
 * Reinforcements may be due at the same spot, where one counter hides another.
 * @param {Screen} screen
 * @param {Piece} [chosen]
 */
function awaitedOf(screen, chosen) {
	const awaited = screen.pieces.filter((piece) => piece.is_awaited && piece.starts.length);
	return group("Still to come", awaited.map((piece) => button(`Place ${piece.id}`, () => choose(piece.id), piece === chosen)));
}

/** @param {Screen} screen */
function draw(screen) {
	const chosen = chosenIn(screen);
	const advice = element("p", { class: "facts" }, screen.is_own_move ? "Tap a unit, and then where it is to go or whom it is to attack."
		: screen.pieces.some((piece) => piece.starts.length) && "Tap a unit of yours to choose where it begins.");
	drawBoard(screen, chosen, spotsFor(chosen));
	refill(panel, chosen ? [...ordersFor(screen, chosen), awaitedOf(screen, chosen)]
		: [advice, awaitedOf(screen), logOf(screen.log.slice(-2))]);
	return [layout];
}

/** @returns {import("./screen.js").Tab[]} */
export function boardTabs() {
	return [{ name: "Board", draw }, papersTab("Briefing"), logTab];
}
