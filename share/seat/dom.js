// Making elements. Text goes in only as text nodes, so that no name can become markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function filled(made, attributes, children = []) {
	Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
	children.forEach((child) => child && made.append(child));
	return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
	return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes, ...children) {
	return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {boolean} [isOn] For one that switches something.
 */
export function button(label, press, isOn) {
	const made = element("button", { type: "button", "data-key": label }, label);
	if (isOn !== undefined) made.setAttribute("aria-pressed", String(isOn));
	made.onclick = press;
	return made;
}

/**
 * A row of controls under a heading; or nothing, if it has none.
 * @param {string} heading
 * @param {Child[]} controls
 */
export function group(heading, controls) {
	const row = element("div", { class: "row" }, ...controls);
	return element("section", row.firstChild ? {} : { hidden: "" }, heading && element("h3", {}, heading), row);
}

/**
 * Replaces a box's contents. What stays is not moved, and the keyboard keeps its place.
 * @param {Element} box
 * @param {Node[]} children
 */
export function refill(box, children) {
	const key = box.contains(document.activeElement) && document.activeElement
		? document.activeElement.getAttribute("data-key") : null;
	[...box.childNodes].forEach((child) => children.includes(child) || child.remove());
	children.forEach((child, place) => box.childNodes[place] === child || box.insertBefore(child, box.childNodes[place]));
	const again = [...box.querySelectorAll("[data-key]")].find((each) => each.getAttribute("data-key") === key);
	if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @param {number} p */
export function percent(p) {
	return p > 0 && p < 0.01 ? "<1%" : p > 0.99 && p < 1 ? ">99%" : `${Math.round(100 * p)}%`;
}
