// Generated from the Rust types by `make bindings`.

export type AppError = { "code": "name_empty" } | { "code": "name_too_long", limit: number, } | { "code": "name_unprintable" } | { "code": "name_taken" } | { "code": "name_held" } | { "code": "unknown_name" } | { "code": "profile_deleted" } | { "code": "password_too_long", limit: number, } | { "code": "wrong_password" } | { "code": "wrong_recovery_code" } | { "code": "no_password_set" } | { "code": "too_many_guesses", seconds: number, } | { "code": "not_logged_in" } | { "code": "needs_profile" } | { "code": "not_now" } | { "code": "bad_settings" } | { "code": "paused" } | { "code": "help_not_accepted" } | { "code": "not_your_turn" } | { "code": "cell_out_of_range", cells: number, } | { "code": "cell_taken", number: number, } | { "code": "bad_merge", fault: Fault, } | { "code": "disk_full" } | { "code": "storage_locked" } | { "code": "storage_read_only" } | { "code": "storage_damaged" } | { "code": "storage_newer" } | { "code": "storage_failed" } | { "code": "match_damaged" } | { "code": "unexpected" };

export type Card = { rank: number, suit: Suit, };

export type ClockEvent = { view: MatchView, error: AppError | null, };

export type ClockView = { used_ms: number, limit_ms: number | null, paused: boolean, };

export type Command = { "type": "act", action: unknown, } | { "type": "undo", accepted: boolean, } | { "type": "pause" } | { "type": "resume" };

export type Direction = "left" | "right" | "up" | "down";

export type Fault = { "code": "too_long", limit: number, } | { "code": "syntax", cause: SyntaxCause, } | { "code": "wrong_cards", unused: Array<number>, repeated: Array<number>, foreign: Array<number>, } | { "code": "divide_by_zero" } | { "code": "wrong_value", value: string, target: number, } | { "code": "not_whole", value: string, };

export type HandAction = { "type": "answer", text: string, } | { "type": "merge", merge: Merge, } | { "type": "take_back" };

export type HandEnd = "passed" | "timed_out" | "gave_up";

export type HandResult = { how: HandEnd,
/**
 * The player's answer, or a solution that they missed.
 */
solution: string, points: number, used_ms: number, };

export type HandView = { target: number, whole: boolean,
/**
 * In the order dealt; `None` where a pile was merged away.
 */
places: Array<PileView | null>, can_take_back: boolean,
/**
 * What is wrong with the last answer or the last pile.
 */
fault: Fault | null, answer: string | null, };

export type HighScores = {
/**
 * The top of the table, then the viewer's best if it lies lower.
 */
rows: Array<ScoreRow>, unreadable: number, };

export type Home = { kinds: { [key in string]: Shelf }, levels: { [key in string]: number }, bests: { [key in string]: number },
/**
 * Matches in progress that could not be read, and were set aside.
 */
damaged: number, };

export type Lobby = { profiles: Array<Profile>, unreadable: number,
/**
 * Where a damaged database was moved at this start.
 */
set_aside: string | null, };

export type MatchView = { id: number, kind: string,
/**
 * Rises with every view. Events may overtake replies, so the UI keeps only the highest.
 */
serial: number,
/**
 * The length of the log.
 */
revision: number, settings: any, game: any, clock: ClockView | null, over: boolean, has_progress: boolean, can_undo: boolean, helped: boolean,
/**
 * The player must be told, and accept, before any help.
 */
help_costs: boolean, computer_to_move: boolean,
/**
 * The profile's first match of this kind, which teaches itself.
 */
is_first: boolean, table: string | null,
/**
 * The profile's best in that table.
 */
best: number | null,
/**
 * Present once the match's points are stored.
 */
placing: Placing | null, };

export type Merge = { left: number, operator: Operator, right: number, };

export type Motion = { from: number, to: number, };

export type Operator = "+" | "-" | "*" | "/";

export type Opponent = "easy" | "normal" | "perfect";

export type PileView = { value: string, formula: string,
/**
 * `None` for merged cards.
 */
card: Card | null, };

export type Placing = { points: number, rank: number, is_own_best: boolean, };

export type PracticeAction = { "type": "deal" } | { "type": "hand", action: HandAction, } | { "type": "claim_no_solution" } | { "type": "reveal" };

export type PracticePhase = "undealt" | "playing" | "claimed_wrongly" | "claimed_rightly" | "solved" | "revealed";

export type PracticeSettings = { ace_high: boolean, whole: boolean, };

export type PracticeView = { phase: PracticePhase, hand: HandView | null, dealt: number, right: number,
/**
 * Given once the hand is over.
 */
solutions: Array<string> | null, };

export type Profile = {
/**
 * Keys the profile's settings. No command accepts one.
 */
id: number,
/**
 * Empty for the guest.
 */
name: string, has_password: boolean,
/**
 * Days left to restore it, if it is deleted.
 */
days_left: number | null, };

export type QuickAction = { "type": "hand", action: HandAction, } | { "type": "touch" } | { "type": "hint" } | { "type": "give_up" } | { "type": "next" };

export type QuickSettings = {
/**
 * For young children: cards 1 to 10, whole numbers, three minutes.
 */
gentle: boolean, };

export type QuickView = {
/**
 * Hidden while paused.
 */
hand: HandView | null, level: number, tested: number, passed: number, ranked_hands: number, limit_ms: number, score: number, cards_left: number, hints: number, hints_left: number, hint: string | null, can_hint: boolean, earns_bonus: boolean, replaced: number, reshuffled: boolean, result: HandResult | null,
/**
 * The hand timed out with no input, so the run waits.
 */
away: boolean, };

export type RowAction = { "type": "place", number: string, };

export type RowSettings = {
/**
 * `None` for two people.
 */
opponent: Opponent | null,
/**
 * The side of the purple squares, which the profile plays.
 */
squares: Side, };

export type RowView = { cells: Array<Side | null>, to_move: Side, last_cell: number | null, winner: Side | null,
/**
 * The winning cells, from one end to the other.
 */
line: Array<number>, };

export type ScoreRow = { rank: number,
/**
 * Empty for the guest.
 */
name: string, points: number, scored_at: number, is_own_best: boolean, };

export type Shelf = { settings: any, played_at: number | null, live: MatchView | null, };

export type Side = "first" | "second";

export type SignedIn = { profile: Profile,
/**
 * Shown this once. Only its hash is kept.
 */
recovery_code: string | null, };

export type Suit = "spades" | "hearts" | "clubs" | "diamonds";

export type SyntaxCause = { "code": "empty" } | { "code": "unknown_symbol", symbol: string, } | { "code": "missing_number" } | { "code": "missing_sign" } | { "code": "brackets" } | { "code": "ambiguous_division" } | { "code": "equation" };

export type Tallies = {
/**
 * Best streak first.
 */
rows: Array<Tally>, unreadable: number, };

export type Tally = {
/**
 * Empty for the guest.
 */
name: string, wins: number, draws: number, losses: number, best_streak: number, is_own: boolean, };

export type TilesAction = { "type": "slide", direction: Direction, } | { "type": "keep_going" } | { "type": "stop" };

export type TilesSettings = {
/**
 * One new tile in this many is a 4.
 */
four_in: number, };

export type TilesView = { side: number, tiles: Array<number>, score: number, moves: number, won: boolean,
/**
 * The win notice is up, and waits for an answer.
 */
asks_to_go_on: boolean,
/**
 * How the last slide moved the tiles of the board before it.
 */
motions: Array<Motion>, };
