// What "wg-play --screen" writes. It has only types, for the other scripts.

/**
 * @typedef {[number, number]} Pair
 * @typedef {{p: number, fraction: string}} Chance
 *
 * @typedef {object} Button
 * @property {string} label
 * @property {string} line What it plays.
 * @property {string} [question] To be asked first.
 * @property {boolean} [is_on] For one that switches something.
 * @property {string} [target] On the board, as are the rest.
 * @property {string} [facing]
 * @property {Record<string, Chance>} [odds]
 * @property {number} [mean_hits]
 *
 * @typedef {{label?: string, buttons?: Button[]}} Row
 * @typedef {{tag: "h1" | "h2" | "p" | "li" | "pre", lead?: string, text: string}} Part
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {string} typed Its id as one word of a line.
 * @property {string} name
 * @property {string} facts
 * @property {string} state
 * @property {string} strength
 * @property {string} news
 * @property {number} left
 * @property {number} start
 * @property {boolean} is_on_table
 * @property {boolean} is_commanded
 * @property {boolean} [needs_range] To the inch, and not by bands.
 * @property {Button[]} buttons Its markers.
 * @property {string[]} rolls
 * @property {Row} [losses]
 * @property {Row} [deeds]
 *
 * @typedef {{name: string, colour: string, is_hollow: boolean, cards: Card[]}} Side
 * @typedef {{typed: string, asks: string[], ranges: number[], is_aimed: boolean, is_opposed?: boolean}} Roll
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} name
 * @property {string} symbol
 * @property {string} colour
 * @property {number} side
 * @property {number} facing In eighths of a turn from the north.
 * @property {number} hits
 * @property {Pair} at Where its order puts it.
 * @property {Pair} from
 * @property {string} state
 * @property {string} order
 * @property {string} [target]
 * @property {boolean} is_awaited
 * @property {Pair[]} starts Where it may be set up.
 * @property {Pair[]} moves
 * @property {string} [facing_after] One of those moves.
 * @property {Button[]} buttons
 *
 * @typedef {{kind: string, colour: string, from: Pair, to: Pair}} Trail
 * @typedef {{typed: string, at: Pair}} Place
 * @typedef {Place & {name: string, place: string}} Force
 *
 * @typedef {object} Screen
 * @property {"table" | "board" | "campaign"} kind
 * @property {string} seat
 * @property {string} title
 * @property {string} when
 * @property {string} notice
 * @property {string} [score]
 * @property {boolean} may_undo
 * @property {Button[]} buttons
 * @property {Row[]} settings
 * @property {{label: string, lines: string[]}[]} log
 * @property {Part[]} papers
 * @property {string} [map] An SVG picture.
 * @property {Side[]} sides For a table, as are the rolls.
 * @property {Record<string, Roll>} rolls
 * @property {Piece[]} pieces For a board, down to is_own_move.
 * @property {Trail[]} trails
 * @property {string[]} side_names
 * @property {{size: Pair, corner: Pair, extent: Pair, base: number}} table
 * @property {boolean} is_own_move
 * @property {Place[]} places For a campaign, as are the rest.
 * @property {Force[]} forces
 * @property {string[]} verbs
 * @property {string} [form]
 *
 * @typedef {{name: string, draw: (screen: Screen) => Node[]}} Tab
 */
export {};
