// Generated from the Rust types by `make bindings`.

export as namespace Rust;
export type GameId = "make24" | "twenty48" | "inarow";
export type GameErrors = Make24Error | Twenty48Error | InarowError;
export interface Modes {
  "quick24": { settings: Ordinary; action: QuickAction; view: QuickView; summary: QuickSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "level24": { settings: PathLevel; action: SeriesAction; view: SeriesView; summary: SeriesSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: Make24Level; start: never; move: never; board: never; label: never; lines: never };
  "rated24": { settings: RatedSettings; action: RatedAction; view: RatedView; summary: RatedSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "race24": { settings: RaceSettings; action: RaceAction; view: RaceView; summary: RaceSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "find24": { settings: FindAllSettings; action: FindAllAction; view: FindAllView; summary: FindAllSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "practice24": { settings: PracticeSettings; action: PracticeAction; view: PracticeView; summary: HandCount; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "retry24": { settings: Retry; action: SeriesAction; view: SeriesView; summary: SeriesSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "technique24": { settings: OneTechnique; action: SeriesAction; view: SeriesView; summary: SeriesSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "drill24": { settings: MissedHand; action: SeriesAction; view: SeriesView; summary: SeriesSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "lesson24": { settings: LessonSettings; action: LessonAction<HandAction>; view: LessonView<Make24LessonBoard, HandAction>; summary: null; question: never; answer: never; replay: never; verdicts: never; advice: never; level: never; start: never; move: never; board: never; label: never; lines: never };
  "daily24": { settings: Daily; action: QuickAction; view: QuickView; summary: QuickSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "code24": { settings: Coded; action: QuickAction; view: QuickView; summary: QuickSummary; question: never; answer: never; replay: Array<ReplayedHand>; verdicts: Array<Debrief>; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "2048": { settings: Classic; action: Twenty48Action; view: Twenty48View; summary: Twenty48Summary; question: Twenty48Question; answer: Twenty48Answer; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "timed2048": { settings: TimeTrial; action: Twenty48Action; view: Twenty48View; summary: Twenty48Summary; question: Twenty48Question; answer: Twenty48Answer; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "level2048": { settings: PathLevel; action: Twenty48LevelAction; view: Twenty48LevelView; summary: Twenty48LevelSummary; question: never; answer: never; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: Twenty48Level; start: never; move: never; board: never; label: never; lines: never };
  "study2048": { settings: Twenty48Study; action: Twenty48Action; view: Twenty48View; summary: Twenty48Summary; question: Twenty48Question; answer: Twenty48Answer; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: never; start: Twenty48Start; move: Twenty48AnalysisMove; board: Twenty48Stand; label: Twenty48Label; lines: Array<Twenty48Line> };
  "drill2048": { settings: Blunder; action: DrillAction<Direction>; view: DrillView<Twenty48DrillBoard, Direction>; summary: null; question: null; answer: Twenty48Advice; replay: never; verdicts: never; advice: never; level: never; start: never; move: never; board: never; label: never; lines: never };
  "lesson2048": { settings: LessonSettings; action: LessonAction<Twenty48LessonMove>; view: LessonView<Twenty48LessonBoard, Twenty48LessonMove>; summary: null; question: never; answer: never; replay: never; verdicts: never; advice: never; level: never; start: never; move: never; board: never; label: never; lines: never };
  "daily2048": { settings: Daily; action: Twenty48Action; view: Twenty48View; summary: Twenty48Summary; question: Twenty48Question; answer: Twenty48Answer; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "code2048": { settings: Coded; action: Twenty48Action; view: Twenty48View; summary: Twenty48Summary; question: Twenty48Question; answer: Twenty48Answer; replay: Twenty48Replay; verdicts: Twenty48Review; advice: Twenty48Insight | null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "row": { settings: TicTacToe; action: InarowAction; view: InarowView; summary: InarowSummary; question: InarowQuestion; answer: InarowAnswer; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "fiverow": { settings: Five; action: InarowAction; view: InarowView; summary: InarowSummary; question: InarowQuestion; answer: InarowAnswer; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "boardrow": { settings: AnyBoard; action: InarowAction; view: InarowView; summary: InarowSummary; question: InarowQuestion; answer: InarowAnswer; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "puzzlerow": { settings: PathLevel; action: InarowPuzzleAction; view: InarowPuzzleView; summary: PuzzleSummary; question: never; answer: never; replay: InarowReplay; verdicts: InarowReview; advice: null; level: number; start: never; move: never; board: never; label: never; lines: never };
  "ratedrow": { settings: InarowRated; action: InarowSeriesAction; view: InarowSeriesView; summary: InarowSeriesSummary; question: never; answer: never; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "idearow": { settings: OneIdea; action: InarowSeriesAction; view: InarowSeriesView; summary: InarowSeriesSummary; question: never; answer: never; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
  "studyrow": { settings: InarowStudy; action: InarowAction; view: InarowView; summary: InarowSummary; question: InarowQuestion; answer: InarowAnswer; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: InarowStart; move: InarowAnalysisMove; board: InarowBoardView; label: InarowLabel; lines: InarowLines };
  "drillrow": { settings: MissedMove; action: DrillAction<number>; view: DrillView<InarowDrillBoard, number>; summary: null; question: null; answer: InarowHint; replay: never; verdicts: never; advice: never; level: never; start: never; move: never; board: never; label: never; lines: never };
  "lessonrow": { settings: LessonSettings; action: LessonAction<number>; view: LessonView<InarowLessonBoard, number>; summary: null; question: never; answer: never; replay: never; verdicts: never; advice: never; level: never; start: never; move: never; board: never; label: never; lines: never };
  "dailyrow": { settings: Daily; action: InarowPuzzleAction; view: InarowPuzzleView; summary: PuzzleSummary; question: never; answer: never; replay: InarowReplay; verdicts: InarowReview; advice: null; level: never; start: never; move: never; board: never; label: never; lines: never };
}
export interface Tools {
  "solver24": { question: SolverQuestion; answer: SolverView };
  "worksheet24": { question: Worksheet; answer: Array<Exercise> };
  "editor2048": { question: string; answer: Array<number> };
}
export interface Sets {
  "make24": { recipe: Make24Recipe; sheet: Make24Sheet; action: HandAction; task: HandView; work: Array<Make24Try> };
  "twenty48": { recipe: Twenty48Recipe; sheet: Twenty48Task; action: Direction; task: Twenty48Task; work: Twenty48Task };
  "inarow": { recipe: InarowRecipe; sheet: InarowSheet; action: number; task: InarowAttemptView; work: InarowAttemptView };
}
export type AnalysisEdit<Id extends ModeId = ModeId> = { [M in Id]: { "type": "first" } | { "type": "previous" } | { "type": "next" } | { "type": "last" } | { "type": "switch", is_down: boolean, } | { "type": "go", place: number, } | { "type": "go_in_review", index: number, } | { "type": "back_to_review" } | { "type": "play", action: AnalysisMove<M>, } | { "type": "promote" } | { "type": "delete" } | { "type": "undo_delete" } | { "type": "comment", place: number, text: string, } | { "type": "restart", start: AnalysisStart<M>, } }[Id];
export type AnalysisLabel<M extends ModeId = ModeId> = Modes[M]['label'];
export type AnalysisLines<M extends ModeId = ModeId> = Modes[M]['lines'];
export type AnalysisMove<M extends ModeId = ModeId> = Modes[M]['move'];
export type AnalysisPosition<M extends ModeId = ModeId> = Modes[M]['board'];
export type AnalysisStart<M extends ModeId = ModeId> = Modes[M]['start'];
export type AnalysisSummary = { width: number, height: number,
/** Of the main line. */
moves: number, variations: number, comments: number, };
export type AnalysisView<Id extends ModeId = ModeId> = { [M in Id]: {
/** Names the position in events. */
serial: number, mode: M, id: number | null, name: string, start: AnalysisStart<M>, board: AnalysisPosition<M>, comment: string,
/** Of the position in the move list. */
place: number, places: number,
/** Those near the position. */
moves: Array<ListedMove<M>>,
/** Changes whenever the whole move list does. */
revision: number,
/** The moves that are known to follow. */
next: Array<AnalysisLabel<M>>,
/** How many of the review's moves lead to the position, if it is on that line. */
reviewed: number | null,
/** Whether the review covers the whole line through the position. */
is_line_reviewed: boolean, can_go_back: boolean, is_in_variation: boolean, can_undo_delete: boolean, } }[Id];
export type AnyBoard = { size: InarowSize, opponent: Opponent | null, squares: Side, clock: TimeControl | null, };
export type AppError = { "code": "name_empty" } | { "code": "name_too_long", limit: number, } | { "code": "name_unprintable" } | { "code": "name_taken" } | { "code": "name_held" } | { "code": "unknown_name" } | { "code": "profile_deleted" } | { "code": "password_too_long", limit: number, } | { "code": "password_empty" } | { "code": "wrong_password" } | { "code": "wrong_recovery_code" } | { "code": "no_password_set" } | { "code": "too_many_guesses", seconds: number, } | { "code": "not_logged_in" } | { "code": "needs_profile" } | { "code": "illegal_action" } | { "code": "stale" } | { "code": "cancelled" } | { "code": "unsupported" } | { "code": "malformed" } | { "code": "bad_settings" } | { "code": "paused" } | { "code": "level_locked" } | { "code": "not_your_turn" } | { "code": "would_help", mode: ModeId, } | { "code": "no_such_game" } | { "code": "no_moves" } | { "code": "analysis_damaged" } | { "code": "analysis_too_large", moves: number, } | { "code": "comment_too_long", limit: number, } | { "code": "moves_do_not_fit" } | { "code": "daily_done" } | { "code": "challenge_first" } | { "code": "code_length", count: number, wanted: number, } | { "code": "code_mistyped" } | { "code": "code_newer" } | { "code": "too_many_pupils", limit: number, } | { "code": "pupil_twice", name: string, } | { "code": "bad_pupil", name: string, } | { "code": "roster_unreadable" } | { "code": "roster_too_large", megabytes: number, } | { "code": "set_damaged" } | { "code": "room_open" } | { "code": "room_not_served" } | { "code": "room_closed" } | { "code": "room_locked" } | { "code": "wrong_room_number" } | { "code": "seat_taken" } | { "code": "seat_lost" } | { "code": "pupil_removed" } | { "code": "too_many_names" } | { "code": "too_fast" } | { "code": "file_unreadable" } | { "code": "file_not_written" } | { "code": "file_too_large", megabytes: number, } | { "code": "record_too_large", megabytes: number, } | { "code": "file_truncated" } | { "code": "file_foreign" } | { "code": "file_newer" } | { "code": "file_damaged" } | { "code": "file_bad_game", number: number, } | { "code": "file_bad_analysis", number: number, } | { "code": "file_bad_class" } | { "code": "file_game_too_long", number: number, entries: number, megabytes: number, } | { "code": "two_in_progress", conflicts: Array<Conflict>, } | { "code": "no_backup" } | { "code": "disk_full" } | { "code": "storage_locked" } | { "code": "storage_read_only" } | { "code": "storage_damaged" } | { "code": "storage_missing" } | { "code": "storage_newer" } | { "code": "storage_failed" } | { "code": "match_damaged" } | { "code": "no_such_analysis" } | { "code": "unexpected" } | GameError;
export type Attendance = "absent" | "unfinished" | "finished";
export type Blunder = { board: string | null, four_in: number, played: Direction, };
export type Card = { rank: number, suit: Suit, };
export type Chart = {
/** Unix milliseconds and a value, the earliest first. */
points: Array<[number, number]>,
/** Each point stands for one or more whole days. Otherwise they are spaced evenly, whatever their times. */
is_by_day: boolean, measures: number,
/** Where the player stands now. A mean is of the latest `recent_measures`. */
recent: number, recent_measures: number,
/** What its measures are stored under. */
topic: string,
/** What is measured. Lines with the same measure share a card. */
measure: string, mode: ModeId,
/** Its width and height, where each board has a line. */
board: [number, number] | null,
/** Where a rule has a line of its own on that board. */
rule: string | null, };
export type Class = { id: number, name: string, has_roster: boolean, pupils: number, };
export type ClassPage = { class: Class,
/** The earliest first. */
runs: Array<RunHeading>, pupils: Array<PupilProgress>, };
export type ClassesPage = { classes: Array<Class>, sets: Array<KeptSet>, kinds: Array<SetKind>, };
export type Classic = { four_in: number, side: number, };
export type ClockView = { used_ms: number, limit_ms: number, paused: boolean, };
export type CodeTable = {
/** The best first, and then those that were not finished. */
rows: Array<CodeTry>, unreadable: number, };
export type CodeTry = {
/** `None` if the viewer cannot open it: of other people's games, only those with points to show are public. */
match_id: number | null,
/** `None` if it was not finished. */
rank: number | null,
/** Empty for the guest. */
name: string, at: number, is_own: boolean, result: GameResult, };
export type Coded = { code: string, };
export type Command<Id extends ModeId = ModeId> = { [M in Id]: { "type": "act", action: ModeAction<M>, } | { "type": "undo", accepted: boolean, } | { "type": "pause" } | { "type": "resume" } }[Id];
export type Conflict = { here: ListedMatch,
/** `None` if the file has the game from here as left, and no other. */
file: ListedMatch | null,
/** What the other computer would suggest too. */
suggested: Keep, };
export type CourseView = { game: GameId, stops: Array<StopView>,
/** The stop to go on with. */
next: number | null, check: MatchSetup, };
export type Dailies = { day: string, games: Array<DailyStanding>, };
export type Daily = { day: string, };
export type DailyStanding = { mode: ModeId, table: string,
/** Today's try, once it is begun. */
today: DailyTry | null,
/** The day of an earlier try that can still be finished. */
unfinished: string | null,
/** Days in a row with a score, up to today or yesterday. */
streak: number, };
export type DailyTry = { id: number, is_live: boolean, result: GameResult, };
export type Debrief = { own: Solution | null,
/** The distinct solutions that are not the player's, easiest first. */
others: Array<Solution>, difficulty: Difficulty | null,
/** Solutions with fractions or negatives were not looked for. */
whole: boolean, target: number, };
export type Difficulty = {
/** The median time of practised players, to a hundredth of a second. */
seconds: number,
/** From 1 to 5. */
stars: number, };
export type Direction = "left" | "right" | "up" | "down";
export type DoorName = { is_taken: boolean, id: number, name: string, };
export type DoorView = { class: string, set: string, game: GameId,
/** The class has no roster. */
may_type: boolean, names: Array<DoorName>, };
export type DrillAction<M> = { "type": "try", tried: M, } | { "type": "reveal" };
export type DrillView<B, M> = { board: B | null, wrong: Array<M>,
/** Being judged, or accepted. */
tried: M | null,
/** Given at the end. */
best: M | null, };
export type Exercise = { cards: Array<Card>, target: number,
/** The easiest few. */
answers: Array<string>, more_answers: number, };
export type Exported = {
/** As History counts them. Drills and games in which nothing happened are in the file too. */
games: number,
/** Games that could not be read, or are too long. With them, the file would not open. */
left_out: number, analyses: number, analyses_left_out: number, classes: number,
/** Sets, runs and answers that could not be read. */
class_parts_left_out: number, };
export type Fault = { "code": "too_long", limit: number, } | { "code": "syntax", cause: SyntaxCause, } | { "code": "wrong_cards", unused: Array<number>, repeated: Array<number>, foreign: Array<number>, } | { "code": "divide_by_zero" } | { "code": "wrong_value", value: string, target: number, } | { "code": "not_whole", value: string, } | { "code": "not_a_sum" } | { "code": "wrong_step", step: string, fault: StepFault, };
export type FindAllAction = { "type": "hand", action: HandAction, } | { "type": "reveal" };
export type FindAllSettings = { many: boolean, };
export type FindAllSummary = { found: number, hinted: number, total: number, };
export type FindAllView = { hand: HandView | null, total: number,
/** Right answers given, repeats included. */
answers: number, found: Array<Solution>,
/** How many of those a hint led to. */
hinted: number, repeat: Repeat | null,
/** Given once the player has stopped looking. */
missed: Array<Solution>, };
export type FirstMove = { merge: Merge, step: WorkStep, };
export type FirstTry = "solved" | "solved_after_pause" | "missed" | "helped" | "timed_out";
export type Five = {
/** From 1 to 7, or `None` for two people. */
strength: number | null, exact: boolean,
/** It takes the place of `exact`. */
renju: boolean, swap2: boolean, squares: Side, clock: TimeControl | null, };
export type GameError = GameErrors;
export type GameInfo = { id: GameId, modes: Array<ModeInfo>, };
export type GameResult<Id extends ModeId = ModeId> = { [M in Id]: {
/** The score that counted. `None` until there is one, and in a game that is not played for points. */
points: number | null,
/** The game's summary as far as it counted: up to the first help, or to the end of a run. */
counted: ModeSummary<M> | null,
/** The summary of the whole game, if play went on after that. */
later: ModeSummary<M> | null,
/** Help ended the count, or cost the win. */
is_helped: boolean,
/** Another branch of this game, or another try at its day, counts in its place. */
is_repeat: boolean,
/** Of a challenge code, from 1. A start in which nothing was seen or done is no try. */
try_number: number | null, } }[Id];
export type Goal = {
/** Exact, written as `23`, `-5` or `8/3`. */
value: string,
/** The place of the pile that has this value already. */
place: number | null, };
export type HandAction = { "type": "answer", text: string, } | { "type": "merge", merge: Merge, } | { "type": "take_back" } | { "type": "hint" };
export type HandAdvice = { "code": "way", idea: Idea, first_move: FirstMove | null, solution: Solution | null, } | { "code": "dead_end" } | { "code": "no_solution" };
export type HandCount = { hands: number,
/** With no hint. */
solved: number, hinted: number, };
export type HandEnd = "passed" | "timed_out" | "gave_up";
export type HandOutcome = "solved" | "hinted" | "missed" | "unseen";
export type HandResult = { how: HandEnd,
/** The player's answer, or a solution that they missed. */
solution: string, points: number, used_ms: number, };
export type HandView = { target: number, whole: boolean, sums_only: boolean,
/** In the order dealt; `None` where a pile was merged away. */
places: Array<PileView | null>, can_take_back: boolean,
/** What is wrong with the last answer or the last pile. */
fault: Fault | null,
/** The last answer, if it was typed and wrong. */
typed: string | null, answer: string | null, advice: HandAdvice | null, };
export type HighScores = {
/** The top of the table, then the viewer's best if it lies lower. */
rows: Array<ScoreRow>, unreadable: number, };
export type Holder = { name: string,
/** It has some of the file's games or analyses, so it is the same person. Otherwise only the name is the same. */
has_its_games: boolean, needs_password: boolean, };
export type Home = { modes: { [M in ModeId]: ModeStanding<M> }, mistakes_due: number, dailies: Dailies, next: NextStop | null,
/** Matches in progress that could not be read, and were set aside. */
damaged: number, };
export type Idea = { "code": "pair", left: Goal, operator: Operator, right: Goal, spare: number | null, } | { "code": "sum", subtracts: boolean, } | { "code": "keep", spare: number, };
export type IdeaCount = { solved: number,
/** Those that were solved or missed. */
tried: number, };
export type IdeaStrength = { game: GameId, idea: string, tried: number, solved: number, is_weak: boolean, practice: MatchSetup | null, };
export type ImportOffer = {
/** Empty for a guest. */
name: string, games: number, analyses: number, classes: number, holder: Holder | null, };
export type ImportTarget = { "type": "new", name: string, } | { "type": "holder", password: string, keep: { [key in string]: Keep }, };
export type Imported = { signed_in: SignedIn, merged: Merged, };
export type InarowAbout = { title: string, black: string, white: string, event: string, date: string,
/** Black's score first: `1-0`, `0-1` or `½-½`. A result in other words is kept as written. */
result: string, };
export type InarowAction = { "type": "place", number: string, } | { "type": "choose", choice: Swap2Choice, } | { "type": "resign" };
export type InarowAnalysisMove = { "type": "place", cell: number, } | { "type": "pass" };
export type InarowAnswer = { "type": "hint", "value": InarowHint } | { "type": "overlay", "value": InarowOverlay } | { "type": "even_stone", "value": number } | { "type": "choice", "value": Swap2Choice };
export type InarowAttemptView = {
/** The player's side. */
squares: Side, goal: InarowGoal, phase: InarowPuzzlePhase, moves_left: number,
/** How many stones the puzzle starts with. */
given: number, hint: InarowPuzzleHint | null,
/** What the other side does to the move that was tried, from its reply on. */
refutation: InarowForcedWin | null, size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type InarowBadMove = {
/** From 1. */
number: number, word: string, cause: InarowBadMoveCause, };
export type InarowBadMoveCause = "unreadable" | "off_board" | "taken" | "over" | "colours" | "numbers" | "too_long";
export type InarowBoardView = { size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type InarowDrillBoard = { squares: Side, played: number, wins: boolean, size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type InarowError = { "code": "cell_out_of_range", cells: number, } | { "code": "cell_taken", number: number, } | { "code": "forbidden_point", foul: InarowFoul, } | { "code": "choose_first" } | { "code": "bad_board_size" } | { "code": "renju_needs_five" } | { "code": "bad_move_list", bad: InarowBadMove, } | { "code": "bad_record", bad: InarowReadError, } | { "code": "not_for_psq", bad: InarowPsqError, };
export type InarowFirstTry = "solved" | "missed" | "helped";
export type InarowForbidden = "overline" | "double_four" | "double_three";
export type InarowForcedWin = { side: Side, idea: InarowIdea,
/** The winner's stones that it starts from. */
stones: Array<number>,
/** The winner's move, then alternating replies, to the winning stone. */
line: Array<InarowPly>, };
export type InarowFormat = "sgf" | "psq" | "rec" | "rif" | "playok" | "c5" | "link" | "list";
export type InarowFoul = { cell: number, kind: InarowForbidden,
/** The black stones of the lines that make it so. */
stones: Array<number>, };
export type InarowGoal = { "type": "win", moves: number, } | { "type": "defend" };
export type InarowHint = { theme: InarowTheme, idea: InarowIdea,
/** The stones that the theme is about. */
cells: Array<number>, best: number, makes: InarowMakes,
/** The win that the move begins, or the one that the other side threatens. */
win: InarowForcedWin | null,
/** The other side's win after the move, where even this one loses. */
loss: InarowForcedWin | null, };
export type InarowIdea = "win" | "block" | "fork" | "stop_fork" | "four" | "open_four" | "open_three" | "broken_three" | "which_end" | "double_four" | "four_three" | "double_three" | "by_fours" | "by_threats" | "counter_four" | "sound_start" | "forbidden" | "force_forbidden";
export type InarowLabel = { "type": "place", number: number, side: Side, cell: number, } | { "type": "pass", number: number, side: Side, } | { "type": "set_up" };
export type InarowLessonBoard = { squares: Side, size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type InarowLine = {
/** The move, then the replies in turn. */
cells: Array<number>,
/** That the side to move wins, with a draw as a half. */
chance: number, makes: InarowMakes, proof: InarowProof | null, };
export type InarowLines = {
/** In plies, of the best line's search. */
depth: number,
/** The best first. Where most moves lose at once, only the others are listed. A solved board has all. */
lines: Array<InarowLine>, };
export type InarowMakes = "line" | "fork" | "open_four" | "double_four" | "forced_foul" | "four_three" | "threat" | "four" | "double_three" | "three" | "block" | "quiet";
export type InarowMoment = {
/** Of the move, from 0. */
index: number, kind: InarowMomentKind,
/** Whether the win that was missed, or the one that was allowed, is proven. */
is_proven: boolean, idea: InarowIdea,
/** The stones of that idea. */
cells: Array<number>, better: InarowHint,
/** The other player's best answer to the move, where that forces no win. */
reply: InarowHint | null,
/** The other player's forced win after the move. */
loss: InarowForcedWin | null,
/** The move was a four, and the loss begins with the block that it forced. */
is_hasty_four: boolean,
/** With [`MomentKind::Forbidden`], the rule that the move broke. */
foul: InarowFoul | null, };
export type InarowMomentKind = "missed_win" | "missed_block" | "losing_move" | "quicker_loss" | "forbidden";
export type InarowOpening = {
/** The second stone is straight beside the first. In an indirect opening it is diagonal to it. */
is_direct: boolean,
/** From 1 to 13, as in D4 or I7. */
number: number, };
export type InarowOverlay = { threats: Array<InarowThreat>,
/** The true result of each free cell, on a board small enough to solve. */
values: Array<InarowValue | null> | null, };
export type InarowPly = { cell: number, makes: InarowMakes,
/** The stones that it makes that with. */
stones: Array<number>,
/** With [`Makes::ForcedFoul`], the block that Black may not play. */
foul: InarowFoul | null, };
export type InarowProof = { value: InarowValue,
/** How the winner wins, and in how many of its own moves, where the line could be played out. */
win: [InarowIdea, number] | null, };
export type InarowPsqError = { "cause": "set_up" } | { "cause": "pass" } | { "cause": "line" };
export type InarowPuzzleAction = { "type": "place", number: string, } | { "type": "hint" } | { "type": "show_win" } | { "type": "retry" };
export type InarowPuzzleHint = { theme: InarowTheme, idea: InarowIdea, steps: number,
/** From the second step on. */
cells: Array<number>, makes: InarowMakes | null,
/** From the third step on. */
best: number | null, win: InarowForcedWin | null,
/** The player's own win can be asked for. */
has_more: boolean, };
export type InarowPuzzlePhase = "to_move" | "hinting" | "replying" | "escaped" | "doubted" | "solved";
export type InarowPuzzleView = { stars: number,
/** What a daily puzzle would earn from here, without help. */
points: number,
/** Once it is solved. */
idea: InarowIdea | null,
/** The player's side. */
squares: Side, goal: InarowGoal, phase: InarowPuzzlePhase, moves_left: number,
/** How many stones the puzzle starts with. */
given: number, hint: InarowPuzzleHint | null,
/** What the other side does to the move that was tried, from its reply on. */
refutation: InarowForcedWin | null, size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type InarowQuestion = { "type": "hint" } | { "type": "overlay" };
export type InarowRated = Record<symbol, never>;
export type InarowReadCause = "no_moves" | "not_text" | "syntax" | "cut_short" | "size" | "no_header" | "empty_link" | "unreadable" | "off_board" | "taken" | "over" | "colours" | "numbers" | "list_too_long" | "too_large" | "too_many_games" | "too_many_nodes" | "too_deep" | "comment_too_long";
export type InarowReadError = {
/** `None` if the file was refused before its format was known. */
format: InarowFormat | null,
/** Only in a file of several games. */
game: number | null, line: number | null,
/** The move's number in its variation. */
number: number | null,
/** The start of what stands there, if that helps. */
word: string, cause: InarowReadCause,
/** The limit that was passed. */
limit: number | null, };
export type InarowRecipe = { puzzles: number,
/** None means any. */
ideas: Array<InarowIdea>, seconds: number | null, };
export type InarowRecord = { size: InarowSize,
/** A move list, or a position such as `h8 i9 / g7 / white` if no moves from an empty board lead there. */
moves: string, };
export type InarowReplay = { board: InarowBoardView, squares: Side, resigned: Side | null, out_of_time: Side | null, };
export type InarowReview = {
/** The first player's chances, from 0 to 1, before each move and after the last. A draw is a half. */
chances: Array<number>, moments: Array<InarowMoment>, };
export type InarowSeriesAction = { "type": "puzzle", action: InarowPuzzleAction, } | { "type": "next" };
export type InarowSeriesSummary = { puzzles: number, solved: number, rating: number | null, };
export type InarowSeriesView = { puzzle: InarowAttemptView | null,
/** In the rated series, only once the puzzle is solved. */
idea: InarowIdea | null, dealt: number, length: number | null, solved: number, first_try: InarowFirstTry | null, can_go_on: boolean,
/** The latest ratings, the present one last. */
ratings: Array<number>, is_provisional: boolean, };
export type InarowSetUp = { first: Array<number>, second: Array<number>, to_move: Side, };
export type InarowSheet = { puzzle: InarowAttemptView, solution: Array<number>, };
export type InarowSize = { width: number, height: number, line: number, exact: boolean,
/** Left out when false, because settings are stored and compared as text. */
renju?: boolean, };
export type InarowStart = { size: InarowSize, first: Array<Point>, second: Array<Point>, to_move: Side,
/** The side that a small board draws as squares. */
squares: Side,
/** What a record said of its game, which is saved with it again. */
about: InarowAbout, };
export type InarowStudy = { from: InarowRecord, squares: Side, };
export type InarowSummary = { size: InarowSize, moves: number, squares: Side, is_over: boolean, winner: Side | null, is_out_of_time?: boolean,
/** Swap2 has not come to a choice of colours, so the sides are only seats. */
is_colourless?: boolean, };
export type InarowTheme = "win_now" | "fork" | "fork_later" | "block_win" | "stop_fork" | "stop_fork_by_threat" | "stop_fork_early" | "threaten" | "many_lines" | "spoil_line" | "no_lines" | "finish_four" | "open_four" | "double_four" | "four_three" | "double_three" | "by_fours" | "by_threats" | "quiet_win" | "block_and_win" | "block_four" | "stop_open_three" | "stop_broken_three" | "which_end" | "counter_four" | "stop_double_four" | "stop_four_three" | "stop_double_three" | "stop_fours" | "stop_threats" | "hit_back" | "make_four" | "make_three" | "prepare" | "make_two" | "spoil_three" | "spoil_two" | "centre" | "stay_close" | "force_forbidden" | "stop_forced_foul" | "block_forbidden";
export type InarowThreat = { side: Side, kind: InarowThreatKind, stones: Array<number>,
/** The empty cells that win, or that make an open three unstoppable. */
cells: Array<number>, };
export type InarowThreatKind = "one_to_win" | "two_to_win";
export type InarowValue = "win" | "draw" | "loss";
export type InarowView = { squares: Side,
/** The side that the profile plays. */
person: Side,
/** The side whose player acts next. */
turn: Side, has_computer: boolean, was_resigned: boolean,
/** The loser's time ran out. */
is_out_of_time: boolean, swap2: Swap2 | null,
/** What the player to act must choose among, if not a stone. */
choices: Array<Swap2Choice>, time_left: TimeLeft | null, size: InarowSize,
/** `None` if the moves began on an empty board, with the first side's. */
set_up: InarowSetUp | null,
/** The cells played, in order. */
moves: Array<number>, to_move: Side, is_over: boolean, winner: Side | null,
/** The winning cells, from one end to the other. */
line: Array<number>,
/** Where Black may not play, whoever is to move, while the game goes on. */
forbidden: Array<InarowFoul>,
/** The last move was on this forbidden point, and lost. */
foul: InarowFoul | null, opening: InarowOpening | null, record: InarowRecord, };
export type ItemMark = { outcome: ItemOutcome, ms: number, points: number, };
export type ItemOutcome = "open" | "solved" | "missed" | "played";
export type ItemSheet = { sheet: SetSheet, idea: string | null, };
export type Keep = "here" | "file";
export type KeptSet = { id: number, name: string, plan: SetPlan, };
export type Language = "system" | "en" | "zh";
export type LessonAction<M> = { "type": "try", tried: M, } | { "type": "hint" } | { "type": "go_on" };
export type LessonFrame<B> = { board: B, lit: Array<number>, };
export type LessonPageKind = "show" | "guided" | "alone";
export type LessonPhase = "asking" | "wrong" | "done";
export type LessonPicture = unknown;
export type LessonSettings = {
/** The first of the course, if none is named. */
lesson: string | null, };
export type LessonView<B, M> = { lesson: string,
/** From 1. */
page: number, pages: number, kind: LessonPageKind, phase: LessonPhase,
/** What has just happened, to be shown in turn. The last is how the board stands. */
frames: Array<LessonFrame<B>>,
/** The move to make, on a guided page or after a hint. */
pointed: M | null,
/** Of the moves on this page, the other side's too. */
moves: number, why: string | null, is_check: boolean,
/** Stars, or the chapters passed in a check. */
level: number, };
export type ListedMatch<Id extends ModeId = ModeId> = { [M in Id]: { mode: M, settings: ModeSettings<M>, is_live: boolean, played_at: number, result: GameResult<M>, } }[Id];
export type ListedMove<Id extends ModeId = ModeId> = { [M in Id]: {
/** Its place in the whole list, where the start is 0. */
place: number,
/** How many variations it is inside. */
depth: number, begins_variation: boolean, label: AnalysisLabel<M>, comment: string,
/** Its number in the review, if that covers it: the first move is 0. */
reviewed: number | null, } }[Id];
export type LiveRound = { "phase": "waiting" } | { "phase": "playing", item: number, } | { "phase": "shown", item: number, } | { "phase": "done" };
export type LoadedPreferences = { preferences: Preferences, is_system_chinese: boolean, last_profile: number | null,
/** Where a damaged settings file was moved at this start. */
set_aside: string | null, };
export type Lobby = { profiles: Array<Profile>, unreadable: number,
/** What damage to the database cost, until someone has read it. */
salvage: Salvage | null,
/** The day of a backup that is on offer. */
backup: string | null,
/** How many games a new profile could take over from the guest. */
guest_games: number, guest_analyses: number, };
export type LogText = { path: string, text: string, };
export type LostAnalysis = {
/** Its owner's name, if that is still known. */
owner: string | null, name: string, changed_at: number,
/** It is as the backup has it, so only its latest changes are gone. */
is_partly_saved: boolean, };
export type LostGame = { name: string | null, mode: ModeId | null, played_at: number | null,
/** Only its latest moves are gone. */
is_partly_saved: boolean, is_score_saved: boolean, };
export type LostProfile = { name: string,
/** Its name and password are those of the backup. Otherwise it has no password. */
is_from_backup: boolean, };
export type Make24Error = { "code": "bad_merge", fault: Fault, } | { "code": "card_count", count: number, } | { "code": "not_a_card", word: string, } | { "code": "cards_too_large" } | { "code": "bad_card_range" } | { "code": "no_such_hand" } | { "code": "bad_target", limit: number, } | { "code": "same_name_twice" } | { "code": "typed_not_a_card", line: number, word: string, } | { "code": "typed_card_count", line: number, count: number, } | { "code": "typed_unsolvable", line: number, } | { "code": "too_many_hands", limit: number, } | { "code": "too_few_hands", count: number, };
export type Make24LessonBoard = { hand: HandView, work: Array<WorkStep>, };
export type Make24Level = { techniques: Array<Technique>, };
export type Make24Recipe = { hands: number,
/** None means any. */
ideas: Array<Technique>, seconds: number | null,
/** A hand a line, such as `3 3 8 8` or `2 3 4 = 10`. If there are any, they are the set. */
typed: string, cards: number, highest: number, sums_only: boolean,
/** Each hand has a target of its own, as it does with fewer than four cards. */
small_targets: boolean,
/** These two are for the usual game: four cards that make 24 with any sign. No stars means any number. */
stars: number, whole: boolean, };
export type Make24Sheet = { cards: Array<Card>, target: number, whole: boolean, sums_only: boolean,
/** The easiest few. */
solutions: Array<Solution>, more_solutions: number, };
export type Make24Try = { typed: string | null, steps: Array<WorkStep>, fault: Fault | null, is_right: boolean, };
export type MatchSetup<Id extends ModeId = ModeId> = { [M in Id]: { mode: M, settings: ModeSettings<M>, } }[Id];
export type MatchView<Id extends ModeId = ModeId> = { [M in Id]: { id: number, mode: M,
/** Rises with every view. Events may overtake replies, so the UI keeps only the highest. */
serial: number,
/** The length of the log. */
revision: number, settings: ModeSettings<M>, game: ModeView<M>, clock: ClockView | null, over: boolean, has_progress: boolean, can_undo: boolean, helped: boolean,
/** The player must be told, and accept, before any help. */
help_costs: boolean, computer_to_move: boolean,
/** The profile's first match of this mode, which teaches itself. */
is_first: boolean, table: string | null, result: GameResult<M>,
/** The profile's best in its table. */
best: number | null,
/** Present once its points are stored. In a table of outcomes, the points are the streak. */
placing: Placing | null,
/** What the match before it earned by being left, until the first move. */
left_behind: Placing | null, } }[Id];
export type Merge = { left: number, operator: Operator, right: number, };
export type MergeCounts = {
/** New here, or taken further in the file. */
added: number, already_here: number,
/** Of those added, the ones that went on differently here. Both branches are kept, a game's with one score. */
differing: number, };
export type Merged = { games: MergeCounts, analyses: MergeCounts,
/** In the file. Each has joined its copy here, or been added. */
classes: number, };
export type Miss = "wrong_answer" | "wrong_claim" | "too_slow";
export type MissedHand = {
/** In rising order, so that a hand is one thing to practise however it was dealt. */
ranks: Array<number>, whole: boolean, };
export type MissedMove = { from: InarowRecord | null, played: number,
/** A win was there to be had. Otherwise a threat had to be stopped. */
wins: boolean, };
export type ModeAction<M extends ModeId = ModeId> = Modes[M]['action'];
export type ModeAdvice<M extends ModeId = ModeId> = Modes[M]['advice'];
export type ModeAnswer<M extends ModeId = ModeId> = Modes[M]['answer'];
export type ModeId = keyof Modes;
export type ModeInfo = { id: ModeId, role: Role,
/** A profile has one such match for good: asking for a new one continues it. */
is_endless: boolean, options: Array<ModeOption>, tables: Array<TableInfo>,
/** The rules that a challenge code can stand for, each with its number inside the code. */
codes: Array<[number, string]>, };
export type ModeLevel<M extends ModeId = ModeId> = Modes[M]['level'];
export type ModeOption = { name: string, values: Array<OptionValue>, };
export type ModeQuestion<M extends ModeId = ModeId> = Modes[M]['question'];
export type ModeReplay<M extends ModeId = ModeId> = Modes[M]['replay'];
export type ModeSettings<M extends ModeId = ModeId> = Modes[M]['settings'];
export type ModeStanding<Id extends ModeId = ModeId> = { [M in Id]: {
/** The last ones used. The table, the best and the level are those that they play for. */
settings: ModeSettings<M>, played_at: number | null, table: string | null, best: number | null,
/** On a path, the stars of all its levels. */
level: number, live: MatchView<M> | null,
/** The tables that this player may not play for yet. */
closed: Array<string>, } }[Id];
export type ModeSummary<M extends ModeId = ModeId> = Modes[M]['summary'];
export type ModeVerdicts<M extends ModeId = ModeId> = Modes[M]['verdicts'];
export type ModeView<M extends ModeId = ModeId> = Modes[M]['view'];
export type Motion = { from: number, to: number, };
export type NextStop = { game: GameId, stop: StopView,
/** How many of the course's stops are done or passed. */
behind: number, stops: number,
/** The player's games show that they need this lesson. */
is_weak: boolean,
/** Offered until it or the first lesson has been taken. */
check: MatchSetup | null, };
export type OneIdea = { idea: InarowIdea, };
export type OneTechnique = { technique: Technique, };
export type Operator = "+" | "-" | "*" | "/";
export type Opponent = "easy" | "normal" | "perfect";
export type OptionValue = unknown;
export type Ordinary = { gentle: boolean, };
export type PastAnalyses = {
/** The latest changed first. */
analyses: Array<PastAnalysis>, has_more: boolean, };
export type PastAnalysis = { id: number, game: GameId,
/** May be empty. */
name: string, changed_at: number,
/** `None` if it cannot be read. The analysis is listed all the same, so that it can be opened or deleted. */
summary: AnalysisSummary | null, has_drills: boolean, };
export type PastGame = { id: number, listed: ListedMatch, };
export type PastGames = {
/** The latest first. */
games: Array<PastGame>, has_more: boolean, unreadable: number, };
export type PathLevel = {
/** From 1. */
level: number, };
export type PathStep<Id extends ModeId = ModeId> = { [M in Id]: { about: ModeLevel<M>, stars: number, is_open: boolean, } }[Id];
export type Period = "today" | "week" | "all" | { "day": string };
export type PileView = { value: string, formula: string,
/** `None` for merged cards, and for numbers that were not dealt from a deck. */
card: Card | null, };
export type Placing = { points: number, rank: number, is_own_best: boolean, };
export type Point = { x: number, y: number, };
export type PracticeAction = { "type": "deal" } | { "type": "hand", action: HandAction, } | { "type": "claim_no_solution" } | { "type": "reveal" };
export type PracticePhase = "undealt" | "playing" | "claimed_wrongly" | "claimed_rightly" | "solved" | "revealed";
export type PracticeSettings = { ace_high: boolean, whole: boolean,
/** The range of ranks in the deck. */
lowest: number, highest: number, cards: number, target: number,
/** Each hand has a target of its own, in place of `target`. */
small_targets: boolean, sums_only: boolean, };
export type PracticeView = { phase: PracticePhase, hand: HandView | null, dealt: number,
/** With no hint. */
right: number,
/** Whether a hint was taken on this hand. */
is_hinted: boolean,
/** Every hand has a solution. */
is_junior: boolean,
/** Given once the hand is over. */
debrief: Debrief | null, };
export type Preferences = { language: Language, theme: Theme, muted: boolean, zoom: Zoom, };
export type Presence = "here" | "away" | "removed";
export type Profile = {
/** Keys the profile's settings. No request accepts one. */
id: number,
/** Empty for the guest. */
name: string, has_password: boolean,
/** If it is deleted: on how many more days Suan can be opened before it is erased. */
days_left: number | null, };
export type ProgressPage = {
/** The games that this person plays, the latest first. */
played: GameId[], charts: Array<Chart>, ideas: Array<IdeaStrength>, next: Suggestion, };
export type Prompt = { title: string,
/** Without its extension. */
file_name?: string, };
export type PupilProgress = {
/** For each run. */
runs: Array<PupilTotal>,
/** Over all of them, the weakest first. */
ideas: Array<[string, IdeaCount]>, id: number, name: string, };
export type PupilRow = {
/** For each item, if it was reached. */
marks: Array<ItemMark | null>,
/** For each of the report's ideas. */
ideas: Array<IdeaCount>, id: number, name: string, attendance: Attendance, solved: number, points: number, };
export type PupilTotal = { attendance: Attendance, solved: number, points: number, };
export type PuzzleSummary = { wins_in: number, stars: number, };
export type QuickAction = { "type": "hand", action: HandAction, } | { "type": "touch" } | { "type": "hint" } | { "type": "give_up" } | { "type": "next" };
export type QuickSummary = {
/** `None` for a branch, which counts only some of the hands. */
score: number | null,
/** Of a daily challenge. */
outcomes: Array<HandOutcome> | null, is_complete: boolean, hands: number,
/** With no hint. */
solved: number, hinted: number, };
export type QuickView = {
/** Hidden while paused. */
hand: HandView | null, level: number, tested: number, passed: number, ranked_hands: number, limit_ms: number, score: number, cards_left: number, is_gentle: boolean, hints: number, hints_left: number, hint: string | null, can_hint: boolean, earns_bonus: boolean, replaced: number, reshuffled: boolean, result: HandResult | null,
/** The hand timed out with no input, so the run waits. */
away: boolean, debrief: Debrief | null, };
export type RaceAction = { "type": "deal" } | { "type": "slap", player: number, } | { "type": "hand", action: HandAction, } | { "type": "claim_no_solution" } | { "type": "reveal" };
export type RacePhase = { "type": "ready" } | { "type": "open" } | { "type": "answering", player: number, } | { "type": "won", player: number, } | { "type": "unsolved" };
export type RaceSettings = {
/** The players after the profile, who is the first. An empty name shows as a number. */
guests: Array<string>, to_win: number,
/** To show the answer after a slap. */
seconds: number, highest: number, };
export type RaceSummary = { scores: Array<number>, winner: number | null, };
export type RaceView = {
/** Hidden while paused. */
hand: HandView | null, phase: RacePhase, dealt: number, scores: Array<number>,
/** The players who are out of this hand and why, in the order that they missed. */
misses: Array<[number, Miss]>, debrief: Debrief | null, };
export type RatedAction = { "type": "hand", action: HandAction, } | { "type": "reveal" } | { "type": "next" };
export type RatedSettings = Record<symbol, never>;
export type RatedSummary = { hands: number, solved: number,
/** `None` for a branch, which counts only some of the hands. */
rating: number | null, };
export type RatedView = {
/** Hidden while paused. */
hand: HandView | null, dealt: number, solved: number, limit_ms: number, used_ms: number | null,
/** The latest ratings, the present one last. */
ratings: Array<number>, is_provisional: boolean, first_try: FirstTry | null, debrief: Debrief | null, };
export type RecordListing = { name: string,
/** Such as its event, date and result, as the file has them. */
details: Array<string>, moves: number, };
export type RecordPage = {
/** Of those that match. */
count: number,
/** Each with its number in the file. */
records: Array<[number, RecordListing]>, has_more: boolean, };
export type Repeat = { formula: string,
/** An index into those found. */
same_as: number, };
export type ReplayedHand = {
/** As dealt, and after each thing that the player did. */
frames: Array<HandView>, outcome: HandOutcome, used_ms: number | null,
/** In a race, the player who took it. */
racer: number | null,
/** The settings of a match that plays this hand again, if one can. */
again: MissedHand | null, };
export type ReportCell = number | string;
export type ReportTable = { name: string, rows: Array<Array<ReportCell | null>>, };
export type Retry = { hands: Array<Array<Card>>, whole: boolean, };
export type ReviewView<Id extends ModeId = ModeId> = { [M in Id]: {
/** Names it in events. */
serial: number, mode: M,
/** Whose game it is, if not the viewer's. */
player: string | null,
/** `None` for a line of an analysis. */
settings: ModeSettings<M> | null, result: GameResult<M>, replay: ModeReplay<M>, } }[Id];
export type Role = "listed" | "unlisted" | "daily" | "code" | "drill" | "lesson";
export type RoomAddress = {
/** As it is typed, such as `192.168.1.5:8024`. */
address: string,
/** The rows of a QR code that has the room's number too, with `#` for dark. */
qr: Array<string>, };
export type Roster = {
/** Two pupils with one name are told apart by their numbers. */
names: Array<string>,
/** The rows that were taken for no pupil. */
left_out: Array<string>, };
export type RunHeading = { id: number, name: string, game: GameId, started_at: number, items: number, seconds: number | null, is_live: boolean,
/** Its items have scores, not right answers. */
is_scored: boolean,
/** Its room was never closed, and opens again with the same number. */
was_left_open: boolean, };
export type RunView = {
/** While its room is open to the network. */
room: ServedRoom | null, run: RunHeading, class: Class, items: Array<ItemSheet>,
/** Those of its items, each with how the whole class did. */
ideas: Array<[string, IdeaCount]>, pupils: Array<PupilRow>,
/** The item that most pupils missed. */
to_go_over: [number, number] | null, weakest_idea: string | null,
/** The best five with their points, and never more than half of those who played. */
leaders: Array<[string, number]>, };
export type Salvage = {
/** Where the damaged file is. */
kept_as: string,
/** How many there are now. */
games: number,
/** The day of the backup, if one could be used. */
backup: string | null, lost_games: Array<LostGame>, lost_profiles: Array<LostProfile>,
/** The list of games was destroyed too, so any that came after the backup may be gone uncounted. */
may_lack_more: boolean, lost_analyses: Array<LostAnalysis>,
/** As `may_lack_more`, of the list of analyses. */
may_lack_analyses: boolean,
/** Part of the classes, their sets or their answers was destroyed, so what came after the backup may be gone. */
may_lack_classes: boolean, };
export type ScoreRow = { match_id: number, rank: number,
/** Empty for the guest. */
name: string, points: number, scored_at: number, is_own_best: boolean, };
export type SeatClaim = { "type": "listed", pupil: number, } | { "type": "typed", name: string, };
export type SeatPhase = "waiting" | "playing" | "between" | "done";
export type SeatView = { name: string, set: string, game: GameId, is_live: boolean, phase: SeatPhase, item: number,
/** How each item has gone so far. */
outcomes: Array<ItemOutcome | null>, points: number,
/** For each item. */
seconds: number | null, left_ms: number | null, mark: ItemMark | null, task: SetTask | null, solution: ItemSheet | null, };
export type Seated = {
/** The page keeps it, to come back with. */
token: string, view: SeatView, };
export type SeriesAction = { "type": "hand", action: HandAction, } | { "type": "next" };
export type SeriesSummary = { stars: number | null, hands: number,
/** With no hint. */
solved: number, hinted: number, };
export type SeriesView = { hand: HandView | null,
/** Of this hand, from 1. */
number: number, hands: number,
/** What finishing from here would earn. */
stars: number, techniques: Array<Technique>, debrief: Debrief | null, };
export type ServedRoom = {
/** The likeliest first. There are none without a network. */
addresses: Array<RoomAddress>, number: number, is_locked: boolean, round: LiveRound | null, left_ms: number | null,
/** Those who have taken their name, or were removed. */
seats: Array<[number, Presence]>, };
export type SessionEvent<Id extends ModeId = ModeId> = { [M in Id]: { "type": "clock", view: MatchView<M>, error: AppError | null, } | { "type": "review", serial: number, done: number, so_far: ModeVerdicts<M> | null, } | { "type": "lines", serial: number, lines: AnalysisLines<M>, } | { "type": "seat" } | { "type": "dropped", extension: string, } }[Id];
export type SetAction = Sets[GameId]['action'];
export type SetItem = unknown;
export type SetKind = { game: GameId, can_be_live: boolean, ideas: Array<string>, recipe: SetRecipe, };
export type SetPlan = { game: GameId,
/** For each item. */
seconds: number | null, items: Array<SetItem>, };
export type SetPreview = { plan: SetPlan, items: Array<ItemSheet>, };
export type SetRecipe = Sets[GameId]['recipe'];
export type SetSheet = Sets[GameId]['sheet'];
export type SetTask = Sets[GameId]['task'];
export type SetWork = Sets[GameId]['work'];
export type SheetTable = { id: string, game: string, rules: string, };
export type SheetWords = {
/** Game, rules, rank, name, score, its date, try, note, games, wins, draws, losses and best streak. */
columns: Array<string>, guest: string, helped: string, unfinished: string,
/** In the order of the sheet. An `id` is that of a table, or of a mode whose every day or code is a table. */
tables: Array<SheetTable>, };
export type Side = "first" | "second";
export type SignedIn = { profile: Profile,
/** Shown this once. Only its hash is kept. */
recovery_code: string | null, };
export type Solution = { formula: string,
/** The one that finishes the hand comes first. */
techniques: Array<Technique>,
/** In the order of work. */
steps: Array<WorkStep>, };
export type SolverQuestion = { "type": "cards", cards: string, target: string, whole: boolean, } | { "type": "hand", action: HandAction, } | { "type": "show_more" };
export type SolverView = { hand: HandView,
/** `None` if there is no solution. */
difficulty: Difficulty | null,
/** Given with the first solutions. */
total: number | null, solutions: Array<Solution>, };
export type StepFault = { "code": "makes", value: string, } | { "code": "unequal", left: string, right: string, } | { "code": "lacks", number: number, } | { "code": "unused" };
export type StopAbout = { "type": "lesson", id: string, picture: LessonPicture, } | { "type": "levels", mode: ModeId, first: number, last: number, done: number, };
export type StopView = { chapter: number, about: StopAbout, stars: number, is_done: boolean,
/** The check says that it can be skipped. */
is_passed: boolean,
/** The lesson, or the first level still to do. `None` while that is closed. */
start: MatchSetup | null, };
export type Suggestion = { "code": "mistakes", count: number, } | { "code": "idea", weakest: IdeaStrength, } | { "code": "game", mode: ModeId, is_new: boolean, };
export type Suit = "spades" | "hearts" | "clubs" | "diamonds";
export type Swap2 = { "type": "open", stage: Swap2Stage, } | { "type": "settled", taken: Side, stones: number, };
export type Swap2Choice = "black" | "white" | "add_two";
export type Swap2Stage = "place_three" | "first_choice" | "place_two" | "last_choice";
export type SyntaxCause = { "code": "empty" } | { "code": "unknown_symbol", symbol: string, } | { "code": "missing_number" } | { "code": "missing_sign" } | { "code": "brackets" } | { "code": "ambiguous_division" } | { "code": "equation" };
export type TableInfo<Id extends ModeId = ModeId> = { [M in Id]: { id: string, mode: M,
/** Of a match that plays for it. */
settings: ModeSettings<M>,
/** It counts wins, not points. */
is_tally: boolean, } }[Id];
export type Tallies = {
/** Best streak first. */
rows: Array<Tally>, unreadable: number, };
export type Tally = { rank: number,
/** Empty for the guest. */
name: string, wins: number, draws: number, losses: number, best_streak: number,
/** The latest game. */
match_id: number, is_own: boolean, };
export type Technique = "add_them_up" | "add_and_subtract" | "factor_pair" | "multiply_then_adjust" | "divide_then_adjust" | "divide_down" | "times_one" | "make_one" | "make_zero" | "common_factor" | "big_numbers" | "fractions";
export type Theme = "system" | "light" | "dark";
export type TicTacToe = { opponent: Opponent | null, squares: Side, };
export type TimeControl = { seconds: number,
/** The seconds added after each turn. */
increment: number, };
export type TimeLeft = { first: number | null, second: number | null, };
export type TimeTrial = { minutes: number, };
export type ToolAnswer<M extends ToolId = ToolId> = Tools[M]['answer'];
export type ToolId = keyof Tools;
export type ToolQuestion<M extends ToolId = ToolId> = Tools[M]['question'];
export type Twenty48Action = { "type": "slide", direction: Direction, } | { "type": "keep_going" } | { "type": "stop" } | { "type": "safety_net", on: boolean, };
export type Twenty48Advice = { best: Direction,
/** Left, right, up and down. `None` where nothing moves. */
choices: [Twenty48Choice | null, Twenty48Choice | null, Twenty48Choice | null, Twenty48Choice | null], why: Twenty48Explanation, };
export type Twenty48Aim = { next_tile: Twenty48NextTile | null, sign: Twenty48Sign | null, idea: Twenty48Idea | null,
/** The cells to light, on the board before the move. */
cells: Array<number>, };
export type Twenty48AnalysisMove = { "type": "slide", direction: Direction, is_by_hand: boolean, } | { "type": "place", cell: number, is_four: boolean, };
export type Twenty48Answer = { "type": "hint", "value": Twenty48Advice } | { "type": "suspects", "value": Array<Direction> } | { "type": "vet", "value": Twenty48Verdict | null };
export type Twenty48BadBoard = { "cause": "side", rows: number, } | { "cause": "cell_count", cells: number, } | { "cause": "row_length", row: number, found: number, side: number, } | { "cause": "tile", word: string, } | { "cause": "too_long", limit: number, };
export type Twenty48Choice = { direction: Direction,
/** From 0 to 1, and 1 for the best move. Points differ too little to draw. */
bar: number, };
export type Twenty48DrillBoard = { side: number, tiles: Array<number>, played: Direction, };
export type Twenty48Endgame = {
/** The large tile that a second one must join. */
tile: number,
/** The tile that the join must end beside. */
beside: number | null,
/** Exact, for play that keeps the seven largest tiles still. `None` if this slide does not. */
chance: number | null, };
export type Twenty48Error = { "code": "bad_board", bad: Twenty48BadBoard, } | { "code": "bad_replay", bad: Twenty48ReplayError, } | { "code": "no_move_on_board" };
export type Twenty48Explanation = { "type": "against", worse: Direction, reason: Twenty48Reason, } | { "type": "alone", aim: Twenty48Aim, also_fine: Direction | null, };
export type Twenty48Frame = { tiles: Array<number>, score: number, played: Direction | null, is_by_coach: boolean,
/** Where the new tile landed after the move. */
dealt: number | null, };
export type Twenty48Goal = { "type": "make_tile", tile: number, } | { "type": "rescue_corner" } | { "type": "make_room", cells: number, };
export type Twenty48Grade = "fine" | "mistake" | "blunder";
export type Twenty48Habit = { idea: Twenty48Idea, kept: number,
/** The moves on which the idea made a difference. It may be 0. For the corner, also those made without one. */
of: number, };
export type Twenty48Habits = {
/** In the order of `Idea::ALL`. */
bars: Array<Twenty48Habit>,
/** `None` if the board stayed in good shape. */
stretch: Twenty48Stretch | null,
/** The lesson that would help most. `None` if no habit was broken more than once or twice. */
lesson: Twenty48Idea | null, };
export type Twenty48Idea = "corner" | "three_directions" | "locked_row" | "chain" | "line_up" | "wait_to_merge" | "room" | "trapped_tile" | "forced_move" | "corner_back";
export type Twenty48Insight = { "type": "lines", "value": [Array<Twenty48LineFrame>, Array<Twenty48LineFrame>] } | { "type": "advice", "value": { advice: Twenty48Advice, aim: Twenty48Aim | null, } };
export type Twenty48Label = { number: number, direction: Direction | null, };
export type Twenty48LessonBoard = { side: number, tiles: Array<number>,
/** The slide that led here, and the tiles that it moved. */
slid: Direction | null, is_warning: boolean, before: Array<number>, motions: Array<Motion>, };
export type Twenty48LessonMove = { direction: Direction,
/** The new tile's cell, and whether it is a 4. The lesson chooses it. */
tile?: [number, boolean], };
export type Twenty48Level = { grade: number, goal: Twenty48Goal, };
export type Twenty48LevelAction = { "type": "slide", direction: Direction, } | { "type": "hint" };
export type Twenty48LevelSummary = { moves: number, tile: number, stars: number, };
export type Twenty48LevelView = { side: number, tiles: Array<number>, motions: Array<Motion>, moves: number, goal: Twenty48Goal,
/** The most moves that earn one, two and three stars. */
star_moves: [number, number, number],
/** What meeting the goal now would earn, or did. */
stars: number, is_met: boolean, few_hints: number, hint: Direction | null,
/** What the hinted move achieves. */
aim: Twenty48Aim | null,
/** The likely move, if it puts the goal out of reach. */
avoid: Direction | null,
/** A hint was asked for and there is no way to win: certainly, or as far as could be seen. */
no_way: boolean | null, };
export type Twenty48Line = { direction: Direction,
/** After the slide, before its new tile. */
tiles: Array<number>, gained: number,
/** From 0 to 1, and 1 for the best move. */
bar: number,
/** Only in a crowded endgame. */
endgame: Twenty48Endgame | null,
/** These two come a moment after the rest. */
aim: Twenty48Aim | null, verdict: Twenty48Verdict | null, };
export type Twenty48LineFrame = { direction: Direction, motions: Array<Motion>, tiles: Array<number>, };
export type Twenty48Moment = {
/** An index into the moves. */
index: number, kind: Twenty48MomentKind, };
export type Twenty48MomentKind = "bad_move" | "bad_luck";
export type Twenty48NextTile = { tile: number, within: number, chance: number, };
export type Twenty48Outlook = {
/** Twice the largest on the board. */
tile: number,
/** From 0 to 1, and 0 once the game is over. */
chance: number, };
export type Twenty48Question = { "type": "hint" } | { "type": "suspects" } | { "type": "vet", direction: Direction, };
export type Twenty48Reason = {
/** Moves after the one that is judged. */
within: number,
/** Of the benefit with good play: after the better move, then after the played one. */
chances: [number, number], } & ({ "kind": "make_tile", tile: number, } | { "kind": "survive" } | { "kind": "hold_corner", big_tile: number, } | { "kind": "have_room", free_cells: number, } | { "kind": "avoid_full_board" } | { "kind": "avoid_forced_move" }) & { sign: Twenty48Sign | null, idea: Twenty48Idea | null,
/** The cells to light, on the board before the move. */
cells: Array<number>, };
export type Twenty48Recipe = { side: number, minutes: number, };
export type Twenty48Replay = { side: number, four_in: number,
/** Before each move, and after the last. */
positions: Array<Twenty48Frame>, };
export type Twenty48ReplayError = { "cause": "foreign" } | { "cause": "other_site" } | { "cause": "several" } | { "cause": "size", size: string, } | { "cause": "too_large", megabytes: number, } | { "cause": "too_long", limit: number, } | { "cause": "cut_short", number: number, } | { "cause": "character", number: number, word: string, } | { "cause": "slide", number: number, } | { "cause": "tile", number: number, };
export type Twenty48Review = {
/** From 0 to 100, which is the best move every time. `None` if the player made no move. */
accuracy: number | null,
/** `None` for a move that the coach played. */
moves: Array<Twenty48ReviewedMove | null>,
/** The few that mattered, in the order of play. */
moments: Array<Twenty48Moment>,
/** Always of the whole game. */
habits: Twenty48Habits,
/** Before each move, and after the last. */
outlook: Array<Twenty48Outlook>, };
export type Twenty48ReviewedMove = { verdict: Twenty48Verdict,
/** After the better move and after the played one. `None` for a fine move. */
sides: [Twenty48Side, Twenty48Side] | null,
/**
 * From -1 to 1: how much better the new tile was than the average one, on the scale of a loss.
 * It is 0 for a bad tile that was likely. It plays no part in the verdict or the accuracy.
 */
luck: number, };
export type Twenty48Side = { tiles: Array<number>,
/** Where the cells that the reason lights have gone. */
cells: Array<number>, };
export type Twenty48Sign = { "type": "leaves_corner", tile: number, } | { "type": "breaks_chain" } | { "type": "traps_tile", tile: number, } | { "type": "merges_early", tile: number, } | { "type": "leaves_no_pair" } | { "type": "leaves_dead_end", tile: number, } | { "type": "regains_corner", tile: number, } | { "type": "keeps_corner", tile: number, } | { "type": "locks_row", tile: number, } | { "type": "joins", tile: number, } | { "type": "lines_up", tile: number, } | { "type": "makes_pair", tile: number, } | { "type": "keeps_pair", tile: number, } | { "type": "builds_chain", tile: number, onto: number, } | { "type": "frees_cells", count: number, } | { "type": "holds_still" } | { "type": "leaves_room", count: number, } | { "type": "prepares", next: Direction, } | { "type": "only_move" };
export type Twenty48Stand = { side: number, tiles: Array<number>, score: number, four_in: number, moves: number,
/** How the last slide moved the tiles of the board before it. */
motions: Array<Motion>, new_tile: number | null,
/** The slide is made, and its tile is to be placed by hand. */
wants_tile: boolean,
/** The directions that move something. */
can_slide: Array<Direction>, };
export type Twenty48Start = { four_in: number,
/** The cells as they were typed, row by row. A blank one is empty. */
cells: Array<string>, score: number, };
export type Twenty48Stretch = {
/**
 * What was wrong. `corner_back`: the largest tile was in no corner. `chain`: a tile in its row stood before
 * a larger one. `trapped_tile`: a tile had only neighbours four times as large. `room`: at most two cells were free.
 */
idea: Twenty48Idea,
/** The indexes of the first and the last move made in that state. */
from: number, to: number,
/** How many moves were, since there may be short breaks. */
moves: number,
/** The game ended without its being mended. */
is_final: boolean,
/** The cells to light on the board before move `from`. */
cells: Array<number>, };
export type Twenty48Study = { four_in: number,
/** The cells as they were typed, row by row. A blank one is empty. */
cells: Array<string>, score: number, };
export type Twenty48Summary = { side: number, score: number, moves: number, tile: number, };
export type Twenty48Task = { side: number, tiles: Array<number>, score: number, moves: number,
/** How the last slide moved the tiles of the board before it. */
motions: Array<Motion>, };
export type Twenty48Verdict = { grade: Twenty48Grade,
/**
 * From 0 to 1: the share of the points still expected that the move gave away. That is about
 * how much likelier it made the game to end soon.
 */
loss: number,
/** `None` for a fine move. */
better: Direction | null,
/** What follows `better`, next to what follows the move. `None` for a fine move. */
reason: Twenty48Reason | null, };
export type Twenty48View = { side: number,
/** All empty while a time trial is paused. */
tiles: Array<number>, score: number, moves: number,
/** `None` in a study, and in a time trial, where a notice would eat the clock. */
winning_tile: number | null, won: boolean, was_stopped: boolean,
/** The win notice is up, and waits for an answer. */
asks_to_go_on: boolean, safety_net: boolean,
/** How the last slide moved the tiles of the board before it. */
motions: Array<Motion>, };
export type WorkStep = { left: string, operator: Operator, right: string, result: string, };
export type Worksheet = { cards: number, highest: number, sums_only: boolean,
/** Each hand has a target of its own, as it does with fewer than four cards. */
small_targets: boolean,
/** These two are for the usual game: four cards that make 24 with any sign. No stars means any number. */
stars: number, whole: boolean, };
export type Zoom = number;
