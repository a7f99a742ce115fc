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
/** @type {(typed: string) => Promise<string>} */
export const codeRules = (typed) => send({ code_rules: {typed} });
/** @type {(typed: string) => Promise<Rust.CodeTable>} */
export const codeTable = (typed) => send({ code_table: {typed} });
/** @type {() => Promise<Array<string>>} */
export const recentCodes = () => send({ recent_codes: {} });
/** @type {() => Promise<Rust.ClassesPage>} */
export const classes = () => send({ classes: {} });
/** @type {(class_id: number) => Promise<Rust.ClassPage>} */
export const classPage = (class_id) => send({ class_page: {class_id} });
/** @type {(name: string, names: Array<string>) => Promise<number>} */
export const createClass = (name, names) => send({ create_class: {name, names} });
/** @type {(class_id: number, name: string) => Promise<null>} */
export const renameClass = (class_id, name) => send({ rename_class: {class_id, name} });
/** @type {(class_id: number, names: Array<string>) => Promise<Array<string>>} */
export const addPupils = (class_id, names) => send({ add_pupils: {class_id, names} });
/** @type {(game: string, recipe: Rust.SetRecipe) => Promise<Rust.SetPreview>} */
export const dealSet = (game, recipe) => send({ deal_set: {game, recipe} });
/** @type {(plan: Rust.SetPlan) => Promise<Rust.SetPreview>} */
export const previewSet = (plan) => send({ preview_set: {plan} });
/** @type {(name: string, plan: Rust.SetPlan) => Promise<number>} */
export const keepSet = (name, plan) => send({ keep_set: {name, plan} });
/** @type {(id: number) => Promise<null>} */
export const deleteSet = (id) => send({ delete_set: {id} });
/** @type {(run: number, pupil: number, item: number) => Promise<Rust.SetWork | null>} */
export const pupilWork = (run, pupil, item) => send({ pupil_work: {run, pupil, item} });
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
/** @type {() => Promise<Rust.ModeVerdicts>} */
export const judgeReview = () => send({ judge_review: {} });
/** @type {(index: number) => Promise<Rust.ModeAdvice>} */
export const adviseInReview = (index) => send({ advise_in_review: {index} });
/** @type {() => Promise<null>} */
export const closeReview = () => send({ close_review: {} });
/** @type {() => Promise<number | null>} */
export const collectFindings = () => send({ collect_findings: {} });
/** @type {() => Promise<Rust.MatchSetup | null>} */
export const nextMistake = () => send({ next_mistake: {} });
/** @type {<M extends Rust.ModeId>(mode: M, start: Rust.AnalysisStart<M> | null) => Promise<Rust.AnalysisView<M>>} */
export const newAnalysis = (mode, start) => send({ new_analysis: {mode, start} });
/** @type {<M extends Rust.ModeId>(mode: M, start: Rust.AnalysisStart<M>) => Promise<number>} */
export const setUpAnalysis = (mode, start) => send({ set_up_analysis: {mode, start} });
/** @type {(id: number) => Promise<Rust.AnalysisView>} */
export const openAnalysis = (id) => send({ open_analysis: {id} });
/** @type {() => Promise<Rust.AnalysisView | null>} */
export const viewAnalysis = () => send({ view_analysis: {} });
/** @type {<M extends Rust.ModeId>(edit: Rust.AnalysisEdit<M>) => Promise<Rust.AnalysisView<M>>} */
export const editAnalysis = (edit) => send({ edit_analysis: {edit} });
/** @type {(name: string) => Promise<Rust.AnalysisView>} */
export const nameAnalysis = (name) => send({ name_analysis: {name} });
/** @type {(serial: number) => Promise<null>} */
export const think = (serial) => send({ think: {serial} });
/** @type {() => Promise<null>} */
export const stopThinking = () => send({ stop_thinking: {} });
/** @type {() => Promise<Rust.ReviewView>} */
export const reviewAnalysis = () => send({ review_analysis: {} });
/** @type {(is_second: boolean) => Promise<number>} */
export const practiseAnalysis = (is_second) => send({ practise_analysis: {is_second} });
/** @type {() => Promise<null>} */
export const stopPractice = () => send({ stop_practice: {} });
/** @type {() => Promise<string>} */
export const analysisText = () => send({ analysis_text: {} });
/** @type {(prompt: Rust.Prompt, extension: string) => Promise<boolean>} */
export const saveRecord = (prompt, extension) => send({ save_record: {prompt, extension} });
/** @type {<M extends Rust.ModeId>(mode: M) => Promise<number>} */
export const readDropped = (mode) => send({ read_dropped: {mode} });
/** @type {<M extends Rust.ModeId>(mode: M, prompt: Rust.Prompt) => Promise<number | null>} */
export const chooseRecords = (mode, prompt) => send({ choose_records: {mode, prompt} });
/** @type {<M extends Rust.ModeId>(mode: M, text: string, like: Rust.AnalysisStart<M> | null) => Promise<number>} */
export const pasteRecords = (mode, text, like) => send({ paste_records: {mode, text, like} });
/** @type {(search: string, page: number) => Promise<Rust.RecordPage>} */
export const listRecords = (search, page) => send({ list_records: {search, page} });
/** @type {(index: number) => Promise<number>} */
export const keepRecord = (index) => send({ keep_record: {index} });
/** @type {() => Promise<null>} */
export const dropRecords = () => send({ drop_records: {} });
/** @type {(text: string) => Promise<Rust.Roster>} */
export const readRoster = (text) => send({ read_roster: {text} });
/** @type {(prompt: Rust.Prompt) => Promise<Rust.Roster | null>} */
export const chooseRoster = (prompt) => send({ choose_roster: {prompt} });
/** @type {(class_id: number, pupil: number, name: string) => Promise<null>} */
export const renamePupil = (class_id, pupil, name) => send({ rename_pupil: {class_id, pupil, name} });
/** @type {(class_id: number, pupil: number) => Promise<null>} */
export const deletePupil = (class_id, pupil) => send({ delete_pupil: {class_id, pupil} });
/** @type {(class_id: number) => Promise<null>} */
export const deleteClass = (class_id) => send({ delete_class: {class_id} });
/** @type {(class_id: number, set: number, is_live: boolean) => Promise<number>} */
export const beginRun = (class_id, set, is_live) => send({ begin_run: {class_id, set, is_live} });
/** @type {(run: number) => Promise<null>} */
export const deleteRun = (run) => send({ delete_run: {run} });
/** @type {(run: number) => Promise<Rust.RunView>} */
export const runView = (run) => send({ run_view: {run} });
/** @type {(run: number) => Promise<null>} */
export const openTurns = (run) => send({ open_turns: {run} });
/** @type {(run: number) => Promise<null>} */
export const openRoom = (run) => send({ open_room: {run} });
/** @type {() => Promise<number | null>} */
export const servedRun = () => send({ served_run: {} });
/** @type {(is_locked: boolean) => Promise<null>} */
export const lockRoom = (is_locked) => send({ lock_room: {is_locked} });
/** @type {(from: Rust.LiveRound) => Promise<null>} */
export const advanceRound = (from) => send({ advance_round: {from} });
/** @type {(pupil: number, is_removed: boolean) => Promise<null>} */
export const freeName = (pupil, is_removed) => send({ free_name: {pupil, is_removed} });
/** @type {() => Promise<null>} */
export const closeRoom = () => send({ close_room: {} });
/** @type {(prompt: Rust.Prompt, tables: Array<Rust.ReportTable>) => Promise<boolean>} */
export const saveTables = (prompt, tables) => send({ save_tables: {prompt, tables} });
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
/** @type {(number: string) => Promise<Rust.DoorView>} */
export const knock = (number) => send({ knock: {number} });
/** @type {(claim: Rust.SeatClaim) => Promise<Rust.Seated>} */
export const takeSeat = (claim) => send({ take_seat: {claim} });
/** @type {(token: string) => Promise<Rust.SeatView>} */
export const returnToSeat = (token) => send({ return_to_seat: {token} });
/** @type {() => Promise<null>} */
export const leaveSeat = () => send({ leave_seat: {} });
/** @type {() => Promise<Rust.SeatView>} */
export const seatView = () => send({ seat_view: {} });
/** @type {(item: number) => Promise<Rust.SeatView>} */
export const seatBegin = (item) => send({ seat_begin: {item} });
/** @type {(item: number, action: Rust.SetAction) => Promise<Rust.SeatView>} */
export const seatAct = (item, action) => send({ seat_act: {item, action} });
/** @type {(item: number) => Promise<Rust.SeatView>} */
export const seatGiveUp = (item) => send({ seat_give_up: {item} });
