// Every call into Rust. A refusal rejects with an `AppError`.

/** @import * as Rust from "./bindings.js" */

/**
 * @typedef {{ language: "system" | "en" | "zh", theme: "system" | "light" | "dark", muted: boolean, zoom: number }} Preferences
 * @typedef {{ preferences: Preferences, system_language: "en" | "zh", last_profile: number | null, set_aside: string | null }} Loaded
 * @typedef {{ title: string, file_name?: string }} Prompt What the system's file dialog says.
 */

const { Channel, invoke } = window.__TAURI__.core;

/** @type {() => Promise<Rust.Lobby>} */
export const lobby = () => invoke("lobby");
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const register = (name, password) => invoke("register", { name, password });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const registerGuest = (name, password) => invoke("register_guest", { name, password });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const logIn = (name, password) => invoke("log_in", { name, password });
/** @type {() => Promise<Rust.SignedIn>} */
export const playAsGuest = () => invoke("play_as_guest");
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const restoreProfile = (name, password) => invoke("restore_profile", { name, password });
/** @type {(name: string, code: string, password: string) => Promise<Rust.SignedIn>} */
export const resetPassword = (name, code, password) =>
  invoke("reset_password", { name, recovery_code: code, password });
/** @type {(name: string) => Promise<Rust.SignedIn>} */
export const rename = (name) => invoke("rename", { name });
/** @type {() => Promise<string>} */
export const resetCommand = () => invoke("reset_command");
/** @type {(old: string, chosen: string) => Promise<Rust.SignedIn>} */
export const changePassword = (old, chosen) => invoke("change_password", { old, new: chosen });
/** @type {(password: string) => Promise<void>} */
export const deleteProfile = (password) => invoke("delete_profile", { password });
/** @type {() => Promise<void>} */
export const logOut = () => invoke("log_out");

/** @type {() => Promise<Rust.Home>} */
export const home = () => invoke("home");
/** @type {(table: string, period: Rust.Period) => Promise<Rust.HighScores>} */
export const highScores = (table, period) => invoke("high_scores", { table, period });
/** @type {(table: string, period: Rust.Period) => Promise<Rust.Tallies>} */
export const tallies = (table, period) => invoke("tallies", { table, period });
/** @type {() => Promise<Rust.ProgressPage>} */
export const progress = () => invoke("progress");
/** @type {() => Promise<number | null>} */
export const study = () => invoke("study");
/** @type {() => Promise<Rust.Assignment | null>} */
export const nextMistake = () => invoke("next_mistake");
/** @type {() => Promise<Rust.Dailies>} */
export const dailies = () => invoke("dailies");
/** @type {(rules: Rust.CodeRules) => Promise<string>} */
export const newCode = (rules) => invoke("new_code", { rules });
/** @type {(typed: string) => Promise<string>} */
export const openCode = (typed) => invoke("open_code", { typed });
/** @type {(typed: string) => Promise<Rust.Assignment>} */
export const readCode = (typed) => invoke("read_code", { typed });
/** @type {(typed: string) => Promise<Rust.CodeTable>} */
export const codeTable = (typed) => invoke("code_table", { typed });
/** @type {() => Promise<string[]>} */
export const recentCodes = () => invoke("recent_codes");

/** @type {(prompt: Prompt) => Promise<Rust.Exported | null>} */
export const exportProfile = (prompt) => invoke("export_profile", { prompt });
/** @type {(prompt: Prompt, words: Rust.SheetWords) => Promise<boolean>} */
export const exportScores = (prompt, words) => invoke("export_scores", { prompt, words });
/** @type {(prompt: Prompt) => Promise<Rust.ImportOffer | null>} */
export const chooseImport = (prompt) => invoke("choose_import", { prompt });
/** @type {(target: Rust.ImportTarget) => Promise<Rust.Imported>} */
export const importInto = (target) => invoke("import", { target });
/** @type {() => Promise<void>} */
export const dropImport = () => invoke("drop_import");
/** @type {() => Promise<void>} */
export const restoreBackup = () => invoke("restore_backup");
/** @type {() => Promise<void>} */
export const declineBackup = () => invoke("decline_backup");
/** @type {() => Promise<void>} */
export const dismissSalvage = () => invoke("dismiss_salvage");
/** @type {() => Promise<Rust.AppError | null>} */
export const backUp = () => invoke("back_up");
/** @type {() => Promise<string | null>} */
export const lastBackup = () => invoke("last_backup");

/** @type {(kind: string) => Promise<Rust.MatchView>} */
export const continueMatch = (kind) => invoke("continue_match", { kind });
/** @type {(kind: string, settings: object) => Promise<Rust.MatchView>} */
export const startMatch = (kind, settings) => invoke("start_match", { kind, settings });
/** @type {(command: Rust.Command) => Promise<Rust.MatchView>} */
export const command = (command) => invoke("command", { command });
/** @type {() => Promise<Rust.MatchView>} */
export const view = () => invoke("view");
/** @type {() => Promise<void>} */
export const leaveMatch = () => invoke("leave_match");
/** @type {() => Promise<Rust.MatchView>} */
export const computerMove = () => invoke("computer_move");
/** @type {(kind: string) => Promise<Rust.MatchView | null>} */
export const acceptHelp = (kind) => invoke("accept_help", { kind });
/** @type {(question: object) => Promise<any>} */
export const advise = (question) => invoke("advise", { question });
/** @type {(hurry: boolean) => Promise<Rust.MatchView>} */
export const autoplay = (hurry) => invoke("autoplay", { hurry });

/** @type {(kinds: string[], period: Rust.Period, page: number) => Promise<Rust.PastGames>} */
export const pastGames = (kinds, period, page) => invoke("past_games", { kinds, period, page });
/** @type {(id: number) => Promise<Rust.ReviewView>} */
export const openReview = (id) => invoke("open_review", { id });
/** @type {(record: Rust.RowRecord) => Promise<Rust.ReviewView>} */
export const openPastedReview = (record) => invoke("open_pasted_review", { record });
/** @type {() => Promise<void>} */
export const closeReview = () => invoke("close_review");
/** @type {(hear: (progress: [number, unknown]) => void) => Promise<unknown>} */
export const analyseReview = (hear) => invoke("analyse_review", { progress: new Channel(hear) });
/** @type {(index: number) => Promise<any>} */
export const adviseInReview = (index) => invoke("advise_in_review", { index });
/** @type {() => Promise<number[]>} */
export const rowPuzzles = () => invoke("row_puzzles");
/** @type {() => Promise<Rust.TilesLevelSummary[]>} */
export const tilesLevels = () => invoke("tiles_levels");

/** @type {() => Promise<Rust.LevelSummary[]>} */
export const cardLevels = () => invoke("card_levels");
/** @type {(question: Rust.SolverQuestion) => Promise<Rust.SolverView>} */
export const openSolver = (question) => invoke("open_solver", { question });
/** @type {(action: Rust.SolverAction) => Promise<Rust.SolverView>} */
export const useSolver = (action) => invoke("use_solver", { action });
/** @type {(text: string) => Promise<number[]>} */
export const readBoard = (text) => invoke("read_board", { text });
/** @type {(order: Rust.WorksheetOrder) => Promise<Rust.Worksheet>} */
export const worksheet = (order) => invoke("worksheet", { order });
/** @type {() => Promise<void>} */
export const print = () => invoke("print");

/** @type {() => Promise<Loaded>} */
export const loadPreferences = () => invoke("load_preferences");
/** @type {(preferences: Preferences) => Promise<void>} */
export const savePreferences = (preferences) => invoke("save_preferences", { preferences });
/** @type {() => Promise<{ path: string, text: string }>} */
export const readLog = () => invoke("read_log");
/** @type {(message: string) => Promise<void>} */
export const logError = (message) => invoke("log_error", { message });

/**
 * Hears one of Rust's events until `signal` aborts.
 * @template T
 * @param {string} name
 * @param {(payload: T) => void} hear
 * @param {AbortSignal} signal
 */
export async function listen(name, hear, signal) {
  /** @param {{ payload: T }} event */
  const handler = (event) => signal.aborted || hear(event.payload);
  const stop = await window.__TAURI__.event.listen(name, handler);
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop);
}
