// The shapes of what the server sends, and of the page's own state. A cell is its number in reading
// order, and digit 0 means none.

/** @typedef {"edit" | "play" | "watch"} Mode */

/** @typedef {object} Game A game as the server stores it. The page keeps it and never looks inside. */

/** @typedef {{ type: string, [field: string]: unknown }} Move */

/**
 * @typedef {object} View
 * @property {boolean} isKakuro
 * @property {string} name
 * @property {string} title
 * @property {string[]} notes
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} symbols
 * @property {Backdrop} backdrop
 * @property {boolean[]} playable
 * @property {number[]} givens
 * @property {number[]} digits
 * @property {number[][]} marks
 * @property {(number | null)[]} colours
 * @property {(number | null)[]} regions
 * @property {{ falling: boolean, rising: boolean } | null} diagonals
 * @property {Group[]} groups
 * @property {{ cells: number[], text: string }[]} clashes
 * @property {string | null} unfinished Why a half-drawn grid is not yet a puzzle.
 * @property {boolean} solved
 * @property {string} puzzleKey Changes only when the givens or the rules do.
 */

/**
 * The library's drawing of the rules. Lengths are in cells.
 * @typedef {{ svg: string, width: number, height: number, left: number, top: number }} Backdrop
 */

/**
 * @typedef {object} Group The cells of one rule.
 * @property {"house" | "cage" | "across" | "down" | "other"} kind
 * @property {string} name
 * @property {number[]} cells
 * @property {number | null} sum
 * @property {number | null} clue The black cell that holds a run's sum.
 * @property {{ digits: string, possible: boolean }[]} sets
 */

/**
 * What a hint, a diagnosis or a watched solver shows in place of the plain game.
 * @typedef {object} Overlay
 * @property {number[]} [digits]
 * @property {number[][]} [marks]
 * @property {Record<string, number[]>} [cells] The cells in each role.
 * @property {Record<string, Candidate[]>} [candidates] The candidates in each role.
 * @property {Link[]} [links]
 */

/** @typedef {[cell: number, digit: number]} Candidate */
/** @typedef {{ from: Candidate, to: Candidate, strong: boolean }} Link */

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string[]} lines
 * @property {Overlay} [overlay]
 * @property {Action[]} [actions]
 * @property {boolean} [actionsFirst] Keeps the buttons still while the text beneath them changes.
 */

/** @typedef {{ label: string, run: () => void, primary?: boolean, disabled?: boolean }} Action */

/** @typedef {{ tone: "good" | "bad" | "plain", text: string }} Status */

/**
 * @typedef {object} Frame One moment of a watched search.
 * @property {number[]} digits
 * @property {number[]} guesses
 * @property {number[][]} candidates
 * @property {{ cell: number, role: string, struck: number[] } | null} focus
 * @property {string} text
 * @property {"solved" | "none" | "stuck" | null} ending
 * @property {Record<"steps" | "placements" | "guesses" | "backtracks" | "depth", number>} tally
 * @property {number} earliest
 * @property {{ stepsPerColumn: number, columns: [number, number][] }} plot
 */

/**
 * Where in an opened file the game came from.
 * @typedef {{ file: string, name: string, index: number, count: number }} Place
 */

/**
 * @typedef {object} Setup What the server offers.
 * @property {string[]} solvers
 * @property {{ name: string, title: string, level: string }[]} techniques
 * @property {{ name: string, launch: string } | null} file The file named on the command line.
 * @property {number} largestRequest
 */

export {};
