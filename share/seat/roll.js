// The sheet for one roll: what it asks, its odds, and a button that rolls it with his dice or ours.
import { button, element, group, percent, refill } from "./dom.js";
import { askOdds } from "./link.js";
import { closeSheet, openSheet, page, play, sentencesOf, tell } from "./play.js";

/** @typedef {import("./screen.js").Card} Card */
/** @typedef {import("./link.js").Answer} Answer */
/** @typedef {{range?: number, words: string, odds?: Answer}} Band */

/** @param {string} word */
const spoken = (word) => word[0].toUpperCase() + word.slice(1).replace(/[-_]/g, " ");

/**
 * The controls for one thing that a roll asks. They keep its word of the line in a map.
 * @param {string} ask Such as "flank", "range=", "cover=light|heavy", or "+" for a modifier.
 * @param {Map<string, string>} told
 * @param {() => void} changed
 * @returns {HTMLElement[]}
 */
function controlsFor(ask, told, changed) {
	const [name, choices] = ask.split("=");
	/** @param {string} word */
	function say(word) {
		told.set(name, word);
		changed();
	}
	if (ask === "+") {
		const sum = element("output", { "aria-label": "Modifier" }, "0");
		const steps = [-10, -1, 1, 10].map((step) => button(step < 0 ? `−${-step}` : `+${step}`, () => {
			const value = Number(sum.value) + step;
			sum.value = value > 0 ? `+${value}` : String(value);
			say(value ? sum.value : "");
		}));
		return [element("div", { class: "stepper", role: "group", "aria-label": "Modifier" }, steps[0], steps[1], sum, steps[2], steps[3])];
	}
	if (choices === "") {
		const number = element("input", { inputmode: "decimal", size: 4 });
		number.oninput = () => say(number.value.trim() && `${name}=${number.value.trim().replace(",", ".")}`);
		return [element("label", {}, name === "cv" ? "Combat value" : spoken(name), number)];
	}
	const words = choices ? choices.split("|").map((choice) => `${name}=${choice}`) : [name];
	const switches = words.map((word) => button(spoken(word.replace("=", ": ")), () => {
		say(told.get(name) === word ? "" : word);
		switches.forEach((each, place) => each.setAttribute("aria-pressed", String(words[place] === told.get(name))));
	}, false));
	return switches;
}

/** @param {Answer} odds */
function oddsShown(odds) {
	if (!odds.isOk) return element("p", { class: "facts" }, odds.text.includes(": missing; ") ? "Fill in the number above." : odds.text);
	return element("ul", { class: "odds" }, ...odds.records.filter((record) => record.type === "odds").map(({ result, p = 0 }) => {
		const line = element("li", {}, element("span", {}, result === "-" ? "No effect" : spoken(String(result))), element("b", {}, percent(p)));
		line.style.setProperty("--share", `${100 * p}%`);
		return line;
	}));
}

/**
 * Neighbours that have the same odds are one band. Odds that are kept secret may differ.
 * @param {Band[]} bands
 */
function withoutRepeats(bands) {
	/** @param {Band} [band] */
	const oddsOf = (band) => band && band.odds && band.odds.isOk && JSON.stringify(band.odds.records);
	const kept = bands.filter((band, place) => !oddsOf(band) || oddsOf(band) !== oddsOf(bands[place + 1]));
	const last = kept[kept.length - 1];
	if (bands.length > 1) last.words = kept.length > 1 ? `Roll, over ${kept[kept.length - 2].range}″` : "Roll";
	return kept;
}

/**
 * @param {string} name
 * @param {Card} card
 * @param {Card} [target]
 */
export function openRoll(name, card, target) {
	const roll = page.screen.rolls[name];
	const title = `${card.name}: ${name}${target ? ` at ${target.name}` : ""}`;
	/** @type {Map<string, string>} */
	const told = new Map();
	const dice = (roll.is_opposed ? ["Your roll", "His roll"] : ["Your roll"]).map((label) => ({
		label,
		input: element("input", { inputmode: "decimal", size: 8, placeholder: "or ours", autocomplete: "off" }),
	}));
	const choices = element("div", { class: "bands" });
	let asked = 0;

	/** @param {Band} band */
	function lineOf({ range }) {
		const words = [...told.values()].filter(Boolean).map((word) => word.includes(" ") ? `"${word}"` : word);
		return [card.typed, roll.typed, target && target.typed, range && `range=${range}`, ...words].filter(Boolean).join(" ");
	}

	/** @param {Band} band */
	async function rollAt(band) {
		// A phone's number pad has a point or a comma to put between two dice, and no plus.
		const rolls = dice.map(({ input }) => input.value.split(/[\s.,+]+/).filter(Boolean).join("+"));
		const own = rolls.join(",").replace(/,$/, "");
		if (!rolls[0] && own) return dice[0].input.focus();
		const answer = await play(lineOf(band) + (own && ` = ${own}`));
		if (answer && answer.isOk) openSheet(title, [element("div", { class: "result" }, ...sentencesOf(answer)), group("", [button("Done", closeSheet)])]);
		else if (answer) tell(answer, title);
	}

	/** @param {Band} band */
	function bandShown(band) {
		const made = button(band.words, () => rollAt(band));
		made.className = "main";
		return element("div", {}, made, band.odds && oddsShown(band.odds));
	}

	async function showOdds() {
		const number = ++asked;
		const limits = told.get("range") || card.needs_range ? [] : roll.ranges;
		/** @type {Band[]} */
		const bands = limits.map((range) => ({ range, words: `Roll, up to ${range}″` }));
		bands.push({ range: limits.length ? limits[limits.length - 1] + 1 : undefined, words: "Roll" });
		const priced = await Promise.all(bands.map(async (band) => ({ ...band, odds: await askOdds(`${lineOf(band)} ?`) })));
		if (number === asked) refill(choices, withoutRepeats(priced).map(bandShown));
	}

	const asks = roll.asks.flatMap((ask) => controlsFor(ask, told, showOdds));
	openSheet(title, [group("", [...dice.map(({ label, input }) => element("label", {}, label, input)), ...asks]), choices]);
	showOdds();
}
