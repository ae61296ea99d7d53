// The game's map. It is loaded as an image, in which no script can run.
import { button, element, shape } from "./dom.js";

/** @typedef {import("./screen.js").Pair} Pair */

const loaded = { source: "", url: "" };

/**
 * Points an image at a picture, and returns the picture's width and height.
 * @param {SVGImageElement} image
 * @param {string} source
 * @returns {Pair}
 */
export function showPicture(image, source) {
	if (source !== loaded.source) {
		URL.revokeObjectURL(loaded.url);
		loaded.source = source;
		loaded.url = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
	}
	if (image.getAttribute("href") !== loaded.url) image.setAttribute("href", loaded.url);
	const [, width, height] = source.match(/viewBox="0 0 (\d+) (\d+)"/) || [];
	return [Number(width), Number(height)];
}

/**
 * Where a tap fell, in a drawing's own units.
 * @param {SVGSVGElement} drawing
 * @param {MouseEvent} event
 * @returns {Pair}
 */
export function spotTapped(drawing, event) {
	const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform((drawing.getScreenCTM() || new DOMMatrix()).inverse());
	return [x, y];
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => Pair} spotOf
 * @param {Pair} spot
 * @param {number} reach
 */
export function nearest(things, spotOf, [x, y], reach) {
	let found;
	for (const thing of things) {
		const distance = Math.hypot(spotOf(thing)[0] - x, spotOf(thing)[1] - y);
		if (distance < reach) [found, reach] = [thing, distance];
	}
	return found;
}

/** A map that scrolls and zooms, with a layer over it for marks. */
export function scrollingMap() {
	const WIDEST_PX = 6000;
	const image = shape("image", { width: "100%", height: "100%" });
	const marks = shape("g", {});
	const drawing = shape("svg", { role: "img", "aria-label": "The map" }, image, marks);
	const pane = element("div", { class: "pane", tabindex: 0 }, drawing);
	/** The middle of what is shown, as shares of the whole. It is kept here because a hidden pane forgets it. */
	let middle = [0.5, 0.5];
	let pixels = 0;

	function place() {
		drawing.style.width = `max(100%, ${pixels}px)`;
		pane.scrollTo(middle[0] * pane.scrollWidth - pane.clientWidth / 2, middle[1] * pane.scrollHeight - pane.clientHeight / 2);
	}
	/** @param {number} factor */
	function zoomBy(factor) {
		pixels = Math.min(WIDEST_PX, pane.scrollWidth * factor);
		place();
	}
	pane.onscroll = () => {
		middle = [(pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth, (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight];
	};
	const zooms = [button("+", () => zoomBy(1.5)), button("−", () => zoomBy(1 / 1.5))];
	zooms.forEach((each, out) => each.setAttribute("aria-label", out ? "Zoom out" : "Zoom in"));
	const box = element("div", { class: "map" }, pane, element("div", { class: "zoom" }, ...zooms));

	return {
		box,
		drawing,
		marks,
		/** @param {string} source */
		show(source) {
			drawing.setAttribute("viewBox", `0 0 ${showPicture(image, source).join(" ")}`);
			if (!box.isConnected) requestAnimationFrame(place);
		},
		/**
		 * Shows the country around a spot, large enough to tap a hex.
		 * @param {Pair} spot
		 */
		lookAt([x, y]) {
			const { width, height } = drawing.viewBox.baseVal;
			middle = [x / width, y / height];
			pixels = Math.max(pixels, 1.25 * width);
			place();
		},
	};
}
