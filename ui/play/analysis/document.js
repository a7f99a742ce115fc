// The open analysis. Its requests go to Rust one at a time and in order, so a hasty player loses none.

import * as client from "../../client.js";
import { nullIfMoot } from "../../lib/errors.js";
import { finishFirst } from "../../lib/navigation.js";
import { attempt } from "../../widgets/dialog.js";

export class OpenAnalysis {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #changed;
  /** Called as each edit is asked for. */
  onEdit = () => {};
  /** @type {{ field: string, text: string } | null} The last request, if it is typed text and not sent yet. */
  #typed = null;

  /**
   * @param {Rust.AnalysisView<any>} view
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(view, changed, signal) {
    this.view = view;
    this.#changed = () => signal.aborted || changed();
    // What was typed last is saved before the analysis closes.
    signal.addEventListener("abort", () => finishFirst(this.#queue.then(client.closeReview)));
  }

  /** Whether more edits are on their way, so that the view is about to change again. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {Rust.AnalysisEdit<any>} edit */
  edit(edit) {
    this.onEdit();
    return this.request(() => client.editAnalysis(edit));
  }

  /**
   * Keys that come while a save is under way are saved together.
   * @param {string} field
   * @param {string} text
   * @param {(text: string) => Promise<Rust.AnalysisView<any>>} send
   */
  write(field, text, send) {
    if (this.#typed?.field === field) return void (this.#typed.text = text);
    const typed = { field, text };
    this.request(() => {
      if (this.#typed === typed) this.#typed = null;
      return send(typed.text);
    });
    this.#typed = typed;
  }

  /**
   * Runs after the edits that were asked for before it.
   * @param {() => Promise<Rust.AnalysisView<any> | null>} send
   */
  request(send) {
    this.#waiting++;
    this.#typed = null;
    const run = async () => {
      this.view = (await attempt(() => send().catch(nullIfMoot))) ?? this.view;
      this.#waiting--;
      this.#changed();
    };
    const done = this.#queue.then(run);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Resolves when every edit so far is saved. */
  settled() {
    return this.#queue;
  }
}
