// The frame of the page: its heading, its buttons and its tabs.
import { boardTabs } from "./board.js";
import { button, byId, refill } from "./dom.js";
import { follow } from "./link.js";
import { campaignTabs } from "./nation.js";
import { moreTab } from "./papers.js";
import { lineButton, page } from "./play.js";
import { tableTabs } from "./table.js";

const tabsByKind = { table: tableTabs, board: boardTabs, campaign: campaignTabs };
let chosen = "";

/** @param {string} name */
function choose(name) {
	chosen = name;
	page.redraw();
	byId("main").scrollTop = 0;
}

page.redraw = () => {
	const screen = page.screen;
	const tabs = [...tabsByKind[screen.kind](screen), moreTab];
	const tab = tabs.find((each) => each.name === chosen) || tabs[0];
	const actions = screen.buttons.map((offered) => lineButton(offered, screen.kind !== "table"));
	if (actions.length) actions[actions.length - 1].className = "main";
	if (screen.may_undo) actions.unshift(lineButton({ label: "Undo", line: "undo" }));
	document.title = byId("title").textContent = [screen.seat, screen.title].filter(Boolean).join(" · ");
	byId("when").textContent = [screen.when, !screen.notice && screen.score].filter(Boolean).join(" · ");
	byId("notice").textContent = screen.notice;
	refill(byId("actions"), actions);
	refill(byId("tabs"), tabs.map((each) => button(each.name, () => choose(each.name), each === tab)));
	refill(byId("main"), tab.draw(screen));
	if (page.drawSheet) refill(byId("sheet-body"), page.drawSheet(screen));
};

page.refresh = follow(
	(screen) => {
		page.screen = screen;
		page.redraw();
	},
	(trouble) => {
		byId("trouble").textContent = trouble;
	},
);
