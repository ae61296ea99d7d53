// A game with figures: a card for each unit, which opens on to its losses, markers and rolls.
import { button, element, group } from "./dom.js";
import { logTab, papersTab } from "./papers.js";
import { scrollingMap } from "./picture.js";
import { lineButton, openSheet } from "./play.js";
import { openRoll } from "./roll.js";

/** @typedef {import("./screen.js").Card} Card */
/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("./screen.js").Side} Side */

const MOST_STANDS_DRAWN = 12;
const map = scrollingMap();

/** @param {Card} card */
function factsOf(card) {
	const stands = Array.from({ length: card.start <= MOST_STANDS_DRAWN ? card.start : 0 },
		(_, place) => element("i", place < card.left ? {} : { class: "lost" }));
	const bar = card.start > MOST_STANDS_DRAWN && element("meter", { max: card.start, value: card.left });
	return [
		element("span", { class: "stands" }, element("b", {}, card.strength), element("span", { "aria-hidden": "true" }, bar, ...stands)),
		element("span", { class: card.state === "fresh" ? "facts" : "state" }, card.state),
		element("span", { class: "facts" }, card.facts),
		element("span", { class: "told" }, card.news),
	];
}

/**
 * @param {Screen} screen
 * @param {Side} side
 * @param {Card} card
 */
function rollsOf(screen, side, card) {
	const targets = screen.sides.filter((other) => other !== side).flatMap((other) => other.cards).filter((other) => other.is_on_table);
	const aimed = card.rolls.filter((name) => screen.rolls[name].is_aimed);
	return [
		group("Roll", card.rolls.filter((name) => !aimed.includes(name)).map((name) => button(name, () => openRoll(name, card)))),
		...aimed.map((name) => group(`${name} at`, targets.map((target) => {
			const made = button(target.name, () => openRoll(name, card, target));
			made.append(element("small", {}, target.id));
			made.setAttribute("aria-label", `${name} at ${target.name} ${target.id}`);
			return made;
		}))),
	];
}

/**
 * @param {Screen} screen
 * @param {string} id
 */
function sheetOf(screen, id) {
	const side = screen.sides.find((each) => each.cards.some((card) => card.id === id));
	const card = side && side.cards.find((each) => each.id === id);
	if (!side || !card) return [element("p", {}, "It can no longer be seen.")];
	/** @param {import("./screen.js").Row} [row] */
	const buttonsOf = (row) => ((row && row.buttons) || []).map((offered) => lineButton(offered, !offered.line.startsWith("orders")));
	return [
		inColourOf(side, element("p", { class: "card" }, ...factsOf(card))),
		group("Losses", buttonsOf(card.losses)),
		group("Markers", buttonsOf(card)),
		...rollsOf(screen, side, card),
		group("Other", buttonsOf(card.deeds)),
	];
}

/**
 * The second side's stands are round, so that colour is not all that tells the sides apart.
 * @param {Side} side
 * @param {HTMLElement} box
 */
function inColourOf(side, box) {
	box.style.setProperty("--side", side.colour);
	box.classList.toggle("second", side.is_hollow);
	return box;
}

/** @param {Card} card */
function cardButton(card) {
	const made = button("", () => openSheet(`${card.name} (${card.id})`, (screen) => sheetOf(screen, card.id)));
	made.className = card.is_on_table ? "card" : "card away";
	made.dataset.key = card.id;
	made.append(element("span", { class: "name" }, card.name, " ", element("small", {}, card.id)), ...factsOf(card));
	return made;
}

/**
 * Those that he commands on the table come first.
 * @param {Side} side
 */
function cardsOf(side) {
	/** @param {Card} card */
	const rank = (card) => 2 * Number(!card.is_on_table) + Number(!card.is_commanded);
	const cards = [...side.cards].sort((one, other) => rank(one) - rank(other));
	return inColourOf(side, element("section", {}, element("h2", { class: "side" }, side.name), element("div", { class: "cards" }, ...cards.map(cardButton))));
}

/**
 * @param {Screen} screen
 * @returns {import("./screen.js").Tab[]}
 */
export function tableTabs({ map: picture }) {
	const mapTabs = picture ? [{
		name: "Map",
		draw() {
			map.show(picture);
			return [map.box];
		},
	}] : [];
	return [{ name: "Units", draw: (screen) => screen.sides.map(cardsOf) }, ...mapTabs, papersTab("Briefing"), logTab];
}
