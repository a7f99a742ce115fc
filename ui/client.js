// Generated from the Rust types by `make bindings`.

import { send } from "./api.js";

/** @type {() => Promise<Array<Rust.GameInfo>>} */
export const catalogue = () => send({ catalogue: {} });
/** @type {() => Promise<Rust.Lobby>} */
export const lobby = () => send({ lobby: {} });
/** @type {() => Promise<Rust.AppError | null>} */
export const backUp = () => send({ back_up: {} });
/** @type {() => Promise<string | null>} */
export const lastBackup = () => send({ last_backup: {} });
/** @type {() => Promise<null>} */
export const restoreBackup = () => send({ restore_backup: {} });
/** @type {() => Promise<null>} */
export const declineBackup = () => send({ decline_backup: {} });
/** @type {() => Promise<null>} */
export const dismissSalvage = () => send({ dismiss_salvage: {} });
/** @type {() => Promise<Rust.Home>} */
export const home = () => send({ home: {} });
/** @type {() => Promise<Array<Rust.CourseView>>} */
export const courses = () => send({ courses: {} });
/** @type {<M extends Rust.ModeId>(mode: M) => Promise<Array<Rust.PathStep<M>>>} */
export const path = (mode) => send({ path: {mode} });
/** @type {(table: string, period: Rust.Period) => Promise<Rust.HighScores>} */
export const highScores = (table, period) => send({ high_scores: {table, period} });
/** @type {(table: string, period: Rust.Period) => Promise<Rust.Tallies>} */
export const tallies = (table, period) => send({ tallies: {table, period} });
/** @type {(game: string | null, period: Rust.Period, page: number) => Promise<Rust.PastGames>} */
export const pastGames = (game, period, page) => send({ past_games: {game, period, page} });
/** @type {(game: string | null, period: Rust.Period, page: number) => Promise<Rust.PastAnalyses>} */
export const pastAnalyses = (game, period, page) => send({ past_analyses: {game, period, page} });
/** @type {(id: number) => Promise<null>} */
export const deleteAnalysis = (id) => send({ delete_analysis: {id} });
/** @type {() => Promise<Rust.ProgressPage>} */
export const progress = () => send({ progress: {} });
/** @type {() => Promise<Rust.Dailies>} */
export const dailies = () => send({ dailies: {} });
/** @type {(rules: string) => Promise<string>} */
export const newCode = (rules) => send({ new_code: {rules} });
/** @type {(typed: string) => Promise<string>} */
export const openCode = (typed) => send({ open_code: {typed} });
/** @type {(typed: string) => Promise<Rust.MatchSetup>} */
export const readCode = (typed) => send({ read_code: {typed} });
/** @type {(typed: string) => Promise<Rust.CodeTable>} */
export const codeTable = (typed) => send({ code_table: {typed} });
/** @type {() => Promise<Array<string>>} */
export const recentCodes = () => send({ recent_codes: {} });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const register = (name, password) => send({ register: {name, password} });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const registerGuest = (name, password) => send({ register_guest: {name, password} });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const logIn = (name, password) => send({ log_in: {name, password} });
/** @type {() => Promise<Rust.SignedIn>} */
export const playAsGuest = () => send({ play_as_guest: {} });
/** @type {(name: string, password: string) => Promise<Rust.SignedIn>} */
export const restoreProfile = (name, password) => send({ restore_profile: {name, password} });
/** @type {(name: string, recovery_code: string, password: string) => Promise<Rust.SignedIn>} */
export const resetPassword = (name, recovery_code, password) => send({ reset_password: {name, recovery_code, password} });
/** @type {(name: string) => Promise<Rust.SignedIn>} */
export const rename = (name) => send({ rename: {name} });
/** @type {(old: string, chosen: string) => Promise<Rust.SignedIn>} */
export const changePassword = (old, chosen) => send({ change_password: {old, chosen} });
/** @type {(password: string) => Promise<null>} */
export const deleteProfile = (password) => send({ delete_profile: {password} });
/** @type {() => Promise<null>} */
export const logOut = () => send({ log_out: {} });
/** @type {() => Promise<Rust.LoadedPreferences>} */
export const loadPreferences = () => send({ load_preferences: {} });
/** @type {(preferences: Rust.Preferences) => Promise<null>} */
export const savePreferences = (preferences) => send({ save_preferences: {preferences} });
/** @type {<M extends Rust.ModeId>(mode: M, settings: Rust.ModeSettings<M>) => Promise<Rust.MatchView<M>>} */
export const startMatch = (mode, settings) => send({ start_match: {mode, settings} });
/** @type {<M extends Rust.ModeId>(mode: M) => Promise<Rust.MatchView<M>>} */
export const continueMatch = (mode) => send({ continue_match: {mode} });
/** @type {<M extends Rust.ModeId>(command: Rust.Command<M>) => Promise<Rust.MatchView<M>>} */
export const command = (command) => send({ command: {command} });
/** @type {() => Promise<Rust.MatchView>} */
export const view = () => send({ view: {} });
/** @type {() => Promise<null>} */
export const leaveMatch = () => send({ leave_match: {} });
/** @type {() => Promise<Rust.MatchView>} */
export const computerMove = () => send({ computer_move: {} });
/** @type {(in_a_hurry: boolean) => Promise<Rust.MatchView>} */
export const autoplay = (in_a_hurry) => send({ autoplay: {in_a_hurry} });
/** @type {<M extends Rust.ModeId>(question: Rust.ModeQuestion<M>) => Promise<Rust.ModeAnswer<M>>} */
export const advise = (question) => send({ advise: {question} });
/** @type {<M extends Rust.ModeId>(mode: M) => Promise<Rust.MatchView<M> | null>} */
export const acceptHelp = (mode) => send({ accept_help: {mode} });
/** @type {<M extends Rust.ToolId>(tool: M, question: Rust.ToolQuestion<M>) => Promise<Rust.ToolAnswer<M>>} */
export const askTool = (tool, question) => send({ ask_tool: {tool, question} });
/** @type {(id: number) => Promise<Rust.ReviewView>} */
export const openReview = (id) => send({ open_review: {id} });
/** @type {<M extends Rust.ModeId>(mode: M, settings: Rust.ModeSettings<M>) => Promise<Rust.ReviewView<M>>} */
export const openRecord = (mode, settings) => send({ open_record: {mode, settings} });
/** @type {() => Promise<Rust.ModeAnalysis>} */
export const analyseReview = () => send({ analyse_review: {} });
/** @type {(index: number) => Promise<Rust.ModeAdvice>} */
export const adviseInReview = (index) => send({ advise_in_review: {index} });
/** @type {() => Promise<null>} */
export const closeReview = () => send({ close_review: {} });
/** @type {() => Promise<number | null>} */
export const collectFindings = () => send({ collect_findings: {} });
/** @type {() => Promise<Rust.MatchSetup | null>} */
export const nextMistake = () => send({ next_mistake: {} });
/** @type {(prompt: Rust.Prompt) => Promise<Rust.Exported | null>} */
export const exportProfile = (prompt) => send({ export_profile: {prompt} });
/** @type {(prompt: Rust.Prompt, words: Rust.SheetWords) => Promise<boolean>} */
export const exportScores = (prompt, words) => send({ export_scores: {prompt, words} });
/** @type {(prompt: Rust.Prompt) => Promise<Rust.ImportOffer | null>} */
export const chooseImport = (prompt) => send({ choose_import: {prompt} });
/** @type {(target: Rust.ImportTarget) => Promise<Rust.Imported>} */
export const importInto = (target) => send({ import_into: {target} });
/** @type {() => Promise<null>} */
export const dropImport = () => send({ drop_import: {} });
/** @type {(message: string) => Promise<null>} */
export const logError = (message) => send({ log_error: {message} });
/** @type {() => Promise<null>} */
export const print = () => send({ print: {} });
/** @type {() => Promise<Rust.LogText>} */
export const readLog = () => send({ read_log: {} });
/** @type {() => Promise<string>} */
export const resetCommand = () => send({ reset_command: {} });
