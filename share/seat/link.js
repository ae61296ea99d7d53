// All that the page says to the server.

/** @typedef {{type: string, text?: string, name?: string, unit?: string, result?: unknown, p?: number}} Said */
/** @typedef {{isOk: boolean, records: Said[], text: string}} Answer */

const PATIENCE_MS = 30000;
const ONE_TRY_MS = 10000;
const PAUSE_MS = 1000;

/**
 * A request may never end if the phone sleeps while it is made.
 * @param {string} name
 * @param {RequestInit} [options]
 */
function request(name, options) {
	const stopper = new AbortController();
	setTimeout(() => stopper.abort(), ONE_TRY_MS);
	return fetch(name, { ...options, signal: stopper.signal });
}

/** @param {Response} response */
async function answerIn(response) {
	const text = await response.text();
	const lines = response.ok ? text.split("\n") : [];
	/** @param {string} line */
	const isRecord = (line) => line.startsWith('{"type"');
	return {
		isOk: response.ok,
		records: lines.filter(isRecord).map((line) => JSON.parse(line)),
		text: response.ok ? lines.filter((line) => !isRecord(line)).join("\n").trimEnd() : text.trim(),
	};
}

/**
 * If no answer comes it is sent again with the same key, by which it acts only once.
 * @param {string} line
 * @returns {Promise<Answer>}
 */
export async function send(line) {
	const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
	for (const start = Date.now(); Date.now() - start < PATIENCE_MS;) {
		const answer = await request("line", { method: "POST", body: line, headers: { "Idempotency-Key": key } })
			.then((response) => response.status === 429 ? undefined : answerIn(response), () => undefined)
			.catch(() => undefined);
		if (answer) return answer;
		await new Promise((wake) => setTimeout(wake, PAUSE_MS));
	}
	return { isOk: false, records: [], text: "No answer came. See the log before you try again." };
}

/** @param {string} line One that ends with "?", and so changes nothing. */
export function askOdds(line) {
	return request("line", { method: "POST", body: line }).then(answerIn)
		.catch(() => ({ isOk: false, records: [], text: "" }));
}

/**
 * Keeps the page up to date, and returns a function that does so at once.
 * @param {(screen: import("./screen.js").Screen) => void} show
 * @param {(trouble: string) => void} warn It is given nothing when all is well.
 */
export function follow(show, warn) {
	const lost = "The umpire's computer does not answer. Trying again…";
	let latest = 0;
	let shown = "";
	/** @type {EventSource} */
	let events;

	async function refresh() {
		const number = ++latest;
		try {
			const response = await request("screen");
			const text = await response.text();
			if (number !== latest) return;
			warn(response.ok ? "" : text);
			if (response.status === 429) setTimeout(refresh, PAUSE_MS);
			if (!response.ok || text === shown) return;
			shown = text;
		} catch (failure) {
			if (number === latest) warn(lost);
			setTimeout(() => number === latest && refresh(), PAUSE_MS);
			return;
		}
		show(JSON.parse(shown.split("\n")[0]));
	}

	// A stream may have died while the phone slept, and a hidden page needs none.
	function listen() {
		if (events) events.close();
		if (document.hidden) return;
		const opened = events = new EventSource("events");
		opened.onopen = opened.onmessage = refresh;
		opened.onerror = () => {
			refresh();
			if (opened.readyState === EventSource.CLOSED) setTimeout(() => events === opened && listen(), 5 * PAUSE_MS);
		};
	}

	document.addEventListener("visibilitychange", listen);
	window.addEventListener("online", listen);
	listen();
	return refresh;
}
