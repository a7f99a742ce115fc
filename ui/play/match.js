import { listen } from "../api.js";
import * as client from "../client.js";
import { asAppError, isFault, isStorageFailure, nullIfMoot } from "../lib/errors.js";
import { currentRoute, finishFirst, navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { confirm, reportFailure } from "../widgets/dialog.js";
import { withConsent } from "./consent.js";

/**
 * The open match: sends input to Rust in order, and draws the newest view that comes back.
 * @template {Rust.ModeId} M
 */
export class Match {
  /** @type {(before: any) => void} */
  #draw = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #failures = 0;

  /**
   * @param {Rust.MatchView<M>} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
    listen("clock", ({ view, error }) => this.#hearClock(view, error), signal);
    // Nobody should lose a hand to the clock while reading a dialog.
    document.addEventListener("covered", () => this.#stopClock(), { signal });
    signal.addEventListener("abort", () => finishFirst(this.#queue.then(client.leaveMatch)));
  }

  /** @returns {Rust.ModeView<M>} */
  get game() {
    return this.view.game;
  }

  get isPaused() {
    return this.view.clock?.paused ?? false;
  }

  /**
   * Draws now, and after every change with the game as it was before.
   * @param {(before: Rust.ModeView<M> | null) => void} draw
   */
  watch(draw) {
    this.#draw = draw;
    draw(null);
  }

  /** @param {Rust.ModeAction<M>} action */
  act(action) {
    return this.send({ type: "act", action });
  }

  /** @param {Rust.Command<M>} command */
  send(command) {
    return this.request(() => client.command(command));
  }

  async undo() {
    if (await this.#agreesToHelp(t("undo-title"), t("undo")))
      await this.send({ type: "undo", accepted: true });
  }

  /**
   * The question stops a running clock, and a yes starts it again, so that what was asked about can be done.
   * @param {Parameters<typeof confirm>} question
   */
  async confirm(...question) {
    const wasPaused = this.isPaused;
    const agreed = await confirm(...question);
    if (agreed && this.view.clock && !wasPaused) await this.send({ type: "resume" });
    return agreed;
  }

  /** Says what the first help costs, asks, and records a yes. True if the coach may now help. */
  async allowHelp() {
    await this.#queue;
    if (this.view.help_costs && (await this.#agreesToHelp(t("help-title"), t("help-accept")))) {
      await this.request(async () => (await client.acceptHelp(this.view.mode)) ?? this.view);
    }
    return !this.view.help_costs;
  }

  /**
   * Asks the coach, beside the queue. `null` if the position has changed by the time it answers.
   * @param {Rust.ModeQuestion<M>} question
   * @returns {Promise<Rust.ModeAnswer<M> | null>}
   */
  async ask(question) {
    await this.#queue;
    const { revision } = this.view;
    const answer = await withConsent(() => client.advise(question)).catch(nullIfMoot);
    return revision === this.view.revision ? answer : null;
  }

  /**
   * @param {string} title
   * @param {string} yes
   */
  async #agreesToHelp(title, yes) {
    return !this.view.help_costs || this.confirm(title, t(`help-cost-${this.view.mode}`), yes);
  }

  /**
   * Starts another match of this mode, asking first if that throws anything away.
   * @param {Partial<Rust.ModeSettings<M>>} [change] To the settings.
   */
  async restart(change) {
    // Moves still on their way may be the progress that is worth asking about.
    await this.#queue;
    const { mode, settings } = this.view;
    const agreed = await mayAbandon(this.view);
    const { from } = /** @type {{ from?: object }} */ (currentRoute().details);
    if (agreed) await navigate("play", { mode, settings: { ...settings, ...change }, from });
    return agreed;
  }

  /**
   * Runs a search beside the queue, so that input never waits for it. False if it failed.
   * @param {() => Promise<Rust.MatchView | Rust.MatchView<M>>} call
   */
  async think(call) {
    const failures = this.#failures;
    await this.#queue;
    if (!this.signal.aborted) await this.#run(call);
    return failures === this.#failures;
  }

  /**
   * Runs a request after those before it. Answers with the refusal, if the rules refused it.
   * @param {() => Promise<Rust.MatchView | Rust.MatchView<M>>} call
   * @returns {Promise<Rust.AppError | null>}
   */
  request(call) {
    if (this.signal.aborted) return Promise.resolve(null);
    const failures = this.#failures;
    // Input given behind a failed write was meant for a position that did not come about.
    const done = this.#queue.then(() => (failures === this.#failures ? this.#run(call) : null));
    this.#queue = done.catch(asAppError);
    return done;
  }

  /**
   * @param {() => Promise<Rust.MatchView | Rust.MatchView<M>>} call
   * @returns {Promise<Rust.AppError | null>}
   */
  async #run(call) {
    try {
      this.#accept(await call());
      return null;
    } catch (thrown) {
      const error = asAppError(thrown);
      if (this.signal.aborted) return null;
      if (!isStorageFailure(error) && !isFault(error)) return error;
      this.#failures++;
      this.#accept(await client.view());
      if (!(await reportFailure(error))) return null;
      // The failure stopped the clock.
      return this.#run(() => client.command({ type: "resume" }).then(call));
    }
  }

  #stopClock() {
    if (this.view.clock?.paused === false) this.send({ type: "pause" });
  }

  /**
   * @param {Rust.MatchView} view
   * @param {Rust.AppError | null} error
   */
  async #hearClock(view, error) {
    this.#accept(view);
    if (error && (await reportFailure(error))) this.send({ type: "resume" });
  }

  /** @param {Rust.MatchView | Rust.MatchView<M>} view */
  #accept(view) {
    if (view.id !== this.view.id || view.serial < this.view.serial || this.signal.aborted) return;
    const before = this.game;
    this.view = /** @type {Rust.MatchView<M>} */ (view);
    this.#draw(before);
  }
}

/** @param {Pick<Rust.MatchView, "mode" | "has_progress" | "placing"> | null} view */
export async function mayAbandon(view) {
  return (
    !view?.has_progress ||
    confirm(
      t("abandon-title"),
      t(`abandon-${view.mode}`, { scored: `${view.placing !== null}` }),
      t("start-new"),
    )
  );
}
