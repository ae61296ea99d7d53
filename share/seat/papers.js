// The tabs that any kind of game has: its papers, its log, and all that is seldom needed.
import { element, group } from "./dom.js";
import { lineButton, play, tell } from "./play.js";

/** @typedef {import("./screen.js").Tab} Tab */

/**
 * @param {string} name
 * @returns {Tab}
 */
export function papersTab(name) {
	return {
		name,
		draw(screen) {
			const article = element("article", {});
			for (const part of screen.papers) {
				const tag = part.tag === "h1" ? "h2" : part.tag === "h2" ? "h3" : part.tag;
				const last = article.lastElementChild;
				const box = tag !== "li" ? article : last && last.tagName === "UL" ? last : article.appendChild(element("ul", {}));
				box.append(element(tag, {}, part.lead && element("b", {}, `${part.lead}: `), part.text));
			}
			return [article];
		},
	};
}

/**
 * The latest comes first.
 * @param {import("./screen.js").Screen["log"]} log
 */
export function logOf(log) {
	const article = element("article", {});
	for (const { label, lines } of [...log].reverse())
		article.append(element("h3", {}, label), element("ul", {}, ...lines.map((line) => element("li", {}, line))));
	return article;
}

/** @type {Tab} */
export const logTab = { name: "Log", draw: (screen) => [logOf(screen.log)] };

const typed = element("input", { autocapitalize: "off", autocomplete: "off", spellcheck: "false", placeholder: "help" });
const prompt = element("form", { class: "row" }, element("label", { class: "wide" }, "Any line of the prompt", typed), element("button", {}, "Play it"));
prompt.addEventListener("submit", async (event) => {
	event.preventDefault();
	const line = typed.value || typed.placeholder;
	const answer = await play(line);
	if (answer) tell(answer, line);
	if (answer && answer.isOk) prompt.reset();
});

/** @type {Tab} */
export const moreTab = {
	name: "More",
	draw: (screen) => [prompt, ...screen.settings.map((row) => group(row.label || "", (row.buttons || []).map((each) => lineButton(each))))],
};
