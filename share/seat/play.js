// Playing a line and telling what came of it; and the sheet that opens over the page.
import { button, byId, element, group, refill } from "./dom.js";
import { send } from "./link.js";

/** @typedef {import("./screen.js").Screen} Screen */

const NEWS_MS = 6000;
const MOST_BRIEF_LINES = 3;
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** What the page is showing. main.js fills it in. */
export const page = {
	screen: /** @type {Screen} */ ({}),
	redraw() {},
	async refresh() {},
	/** @type {((screen: Screen) => Node[]) | undefined} */
	drawSheet: undefined,
};

/**
 * @param {string} title
 * @param {Node[] | ((screen: Screen) => Node[])} contents A function is called again as the game changes.
 */
export function openSheet(title, contents) {
	page.drawSheet = Array.isArray(contents) ? undefined : contents;
	byId("sheet-title").textContent = title;
	refill(byId("sheet-news"), []);
	refill(byId("sheet-body"), Array.isArray(contents) ? contents : contents(page.screen));
	if (!sheet.open) sheet.showModal();
	sheet.scrollTop = 0;
	if (!sheet.contains(document.activeElement)) byId("sheet-close").focus();
}

export function closeSheet() {
	page.drawSheet = undefined;
	sheet.close();
}

byId("sheet-close").onclick = closeSheet;
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());

/** @param {import("./link.js").Answer} answer */
export function sentencesOf(answer) {
	const told = answer.records.filter((record) => record.text).map((record) => {
		const who = [...new Set([record.unit, record.name])].filter(Boolean).join(" ");
		return element("p", {}, who && element("b", {}, `${who}: `), record.text);
	});
	const rest = answer.text ? [element(answer.isOk ? "pre" : "p", answer.isOk ? {} : { class: "refusal" }, answer.text)] : [];
	return [...told, ...rest];
}

/**
 * A short answer is shown for a moment, and a long one until it is closed.
 * @param {import("./link.js").Answer} answer
 * @param {string} title
 */
export function tell(answer, title) {
	const sentences = sentencesOf(answer);
	if (sentences.length > MOST_BRIEF_LINES || (answer.isOk && answer.text)) {
		openSheet(title, sentences);
		return;
	}
	const box = byId(sheet.open ? "sheet-news" : "news");
	refill(box, sentences);
	setTimeout(() => sentences.forEach((sentence) => sentence.remove()), answer.isOk ? NEWS_MS : 2 * NEWS_MS);
}

/**
 * Gives nothing if another line is on its way, as this one was chosen from a screen that is out of date.
 * @param {string} line
 */
export async function play(line) {
	if (document.body.hasAttribute("aria-busy")) return undefined;
	document.body.setAttribute("aria-busy", "true");
	try {
		const answer = await send(line);
		await page.refresh();
		return answer;
	} finally {
		document.body.removeAttribute("aria-busy");
	}
}

/**
 * @param {import("./screen.js").Button} offered
 * @param {boolean} [isSilent] The screen itself shows what it did, so only a refusal is told.
 */
export function lineButton(offered, isSilent) {
	async function press() {
		const answer = await play(offered.line);
		if (answer && !(isSilent && answer.isOk)) tell(answer, offered.label);
	}
	function askFirst() {
		const yes = button("Yes", () => {
			closeSheet();
			press();
		});
		yes.className = "main";
		openSheet(offered.question || "", [group("", [yes, button("No", closeSheet)])]);
	}
	return button(offered.label, offered.question ? askFirst : press, offered.is_on);
}
