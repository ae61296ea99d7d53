// A campaign: tapping an army and a place writes a line in the orders form, which he edits and sends.
import { button, element, group, refill, shape } from "./dom.js";
import { papersTab } from "./papers.js";
import { nearest, scrollingMap, spotTapped } from "./picture.js";
import { page, play, sentencesOf } from "./play.js";

/** @typedef {import("./screen.js").Force} Force */
/** @typedef {import("./screen.js").Screen} Screen */

/** From the middle of a hex to its corner, in the picture. */
const HEX_REACH = 22;

const map = scrollingMap();
const form = element("textarea", { rows: 8, spellcheck: "false", autocapitalize: "off" });
const reply = element("div", { class: "result", role: "status" });
const armies = element("div", { class: "row strip", role: "group", "aria-label": "Your armies" });
const verbs = element("div", { class: "row strip", role: "group", "aria-label": "Its order" });
const send = button("Send these orders", sendForm);
const panel = element("div", { class: "panel" }, element("label", { class: "wide" }, "Your orders", form), group("", [send]), reply);
const chart = element("div", {});
const layout = element("div", { class: "beside" }, chart, panel);
const state = { army: "", verb: "", when: "" };
send.className = "main";

/** What he has written and not sent outlasts a reload, and the month. */
const draft = {
	get: () => localStorage.getItem(location.pathname),
	keep: () => localStorage.setItem(location.pathname, form.value),
	drop: () => localStorage.removeItem(location.pathname),
};

form.oninput = () => {
	draft.keep();
	drawMarks(page.screen);
};

async function sendForm() {
	const answer = await play(`${form.value.trimEnd()}\n\n`);
	if (!answer) return;
	// The game now has the form as it was kept, or else a fresh one, so that nothing is bought twice.
	if (answer.isOk) draft.drop();
	refill(reply, sentencesOf(answer));
	page.redraw();
	reply.scrollIntoView({ block: "nearest" });
}

/**
 * It takes the place of the army's last line, or else goes at the foot of the form.
 * @param {Force} force
 * @param {string} order
 */
function write(force, order) {
	const lines = form.value.trimEnd().split("\n");
	const own = lines.map((line) => line.startsWith(`${force.typed}:`)).lastIndexOf(true);
	lines[own < 0 ? lines.length : own] = `${force.typed}: ${order}`;
	form.value = `${lines.join("\n")}\n`;
	draft.keep();
	refill(reply, []);
}

map.drawing.addEventListener("click", (event) => {
	const { places, forces } = page.screen;
	const place = nearest(places, ({ at }) => at, spotTapped(map.drawing, event), HEX_REACH);
	const chosen = forces.find(({ typed }) => typed === state.army);
	if (!place) return;
	const here = forces.filter(({ at }) => at.join() === place.at.join());
	// Another tap on a stack chooses the next army in it.
	const picks = !chosen || (here.includes(chosen) && state.verb === page.screen.verbs[0]);
	const next = picks && here[chosen ? here.indexOf(chosen) + 1 : 0];
	if (chosen && !picks) write(chosen, `${state.verb} ${place.typed}`);
	choose(next || undefined);
});

/** @param {Force} [force] */
function choose(force) {
	[state.army, state.verb] = [force ? force.typed : "", page.screen.verbs[0]];
	page.redraw();
}

/**
 * A ring on the chosen army, and a line from each to the place that ends its line of the form.
 * @param {Screen} screen
 */
function drawMarks(screen) {
	const lines = form.value.split("\n").map((line) => line.split("#")[0].trimEnd());
	refill(map.marks, screen.forces.flatMap(({ typed, at: [x, y] }) => {
		const line = lines.find((each) => each.startsWith(`${typed}:`)) || "";
		const goal = screen.places.find((place) => line.endsWith(` ${place.typed}`));
		return [
			...(goal ? [shape("path", { class: "draft", d: `M${x} ${y}L${goal.at.join(" ")}` })] : []),
			...(goal ? [shape("circle", { class: "draft", cx: goal.at[0], cy: goal.at[1], r: 0.8 * HEX_REACH })] : []),
			...(typed === state.army ? [shape("circle", { class: "draft", cx: x, cy: y, r: HEX_REACH })] : []),
		];
	}));
}

/** @param {Force} force */
function armyButton(force) {
	const made = button(force.name, () => {
		map.lookAt(force.at);
		choose(force.typed === state.army ? undefined : force);
	}, force.typed === state.army);
	made.append(element("small", {}, force.place));
	return made;
}

/** @param {Screen} screen */
function verbButtons(screen) {
	return screen.verbs.map((verb) => button(verb, () => {
		state.verb = verb;
		page.redraw();
	}, verb === state.verb));
}

/** @param {Screen} screen */
function drawOrders(screen) {
	const text = draft.get() || screen.form || "";
	if (form.value !== text) form.value = text;
	if (screen.map) map.show(screen.map);
	refill(chart, screen.map ? [armies, map.box, verbs] : []);
	if (!state.when && screen.forces.length) map.lookAt(screen.forces[0].at);
	if (state.when !== screen.when) refill(reply, []);
	state.when = screen.when;
	refill(armies, screen.forces.map(armyButton));
	refill(verbs, state.army ? verbButtons(screen) : [element("p", { class: "facts" }, "Tap an army, and then a place.")]);
	drawMarks(screen);
	return [layout];
}

/** @param {Screen} screen */
function drawMap(screen) {
	map.show(screen.map || "");
	return [map.box];
}

/**
 * The referee has no form, and nor has a player while a month is stopped for a battle.
 * @param {Screen} screen
 * @returns {import("./screen.js").Tab[]}
 */
export function campaignTabs(screen) {
	const second = screen.form !== undefined ? [{ name: "Orders", draw: drawOrders }] : screen.map ? [{ name: "Map", draw: drawMap }] : [];
	return [papersTab("Report"), ...second];
}
