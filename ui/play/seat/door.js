// The way to a seat: the room's number, and then a name.

/** @import { Child } from "../../lib/dom.js" */

import * as client from "../../client.js";
import { fill, h } from "../../lib/dom.js";
import { asAppError, explain } from "../../lib/errors.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { field, form, textInput } from "../../widgets/form.js";
import { icon, seal } from "../../widgets/icons.js";

/** @type {(title: string, tool: Child, ...content: Child[]) => HTMLElement} */
export const doorCard = (title, tool, ...content) =>
  h(
    "main",
    "door",
    h("section", "card stack", h("header", {}, seal(), h("h1", {}, title), tool), ...content),
  );

/** @param {(number: string) => Promise<unknown>} knock */
export function numberForm(knock) {
  const number = textInput({ name: "number", inputmode: "numeric", maxlength: 20, "data-first": true });
  return form(
    [field(t("room-number"), number, t("room-number-tip"))],
    [button(t("seat-join"), "submit", { look: "primary" })],
    () => knock(number.value),
  );
}

/**
 * @param {Rust.DoorView} door
 * @param {object} host
 * @param {(seated: Rust.Seated) => unknown} host.seated
 * @param {() => Promise<Rust.DoorView>} host.lookAgain
 * @param {boolean} [host.isLocal] At the teacher's computer, a name is closed only once its set is done.
 */
export function nameList(door, { seated, lookAgain, isLocal }) {
  const [names, warning] = [h("div", "name-list"), h("p", { class: "warning", role: "alert" })];
  let isBusy = false;

  /** @param {number} pupil */
  async function take(pupil) {
    if (isBusy) return;
    isBusy = true;
    try {
      await seated(await client.takeSeat({ type: "listed", pupil }));
    } catch (thrown) {
      warning.textContent = explain(asAppError(thrown));
      warning.scrollIntoView({ block: "nearest" });
      lookAgain().then(lay, () => {});
    }
    isBusy = false;
  }

  /** @param {Rust.DoorView} door */
  function lay(door) {
    // One that is taken can still be pressed, because the teacher may have freed it since.
    const entry = (/** @type {Rust.DoorName} */ { id, name, is_taken }) =>
      h(
        "button",
        { class: is_taken ? "taken" : "", disabled: isLocal && is_taken, onclick: () => take(id) },
        h("span", {}, name),
        is_taken && h("span", "spoken", t(isLocal ? "seat-done" : "seat-taken")),
        is_taken && icon(isLocal ? "tick" : "lock"),
      );
    fill(names, ...door.names.map(entry));
  }

  const name = textInput({ name: "name", maxlength: 64, "data-first": door.names.length === 0 });
  const type = async () => seated(await client.takeSeat({ type: "typed", name: name.value }));
  lay(door);
  return h(
    "div",
    "stack",
    h("p", "quiet", t(door.names.length > 0 ? "seat-pick-name" : "seat-type-name", { set: door.set })),
    warning,
    door.names.length > 0 && names,
    door.may_type &&
      form([field(t("seat-your-name"), name)], [button(t("seat-join"), "submit", { look: "primary" })], type),
  );
}
