// The forms that make and change a profile.

/** @import { Child } from "../lib/dom.js" */

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { RESULT_MS, offer } from "../lib/haste.js";
import { noteNewProfile, player, setPlayer } from "../lib/player.js";
import { ifAny, t } from "../lib/words.js";
import { actions, button } from "./button.js";
import { labelledChoice } from "./choice.js";
import { dialog } from "./dialog.js";
import { Refusal, field, form, textInput } from "./form.js";

/**
 * Makes the profile the player, and shows a new recovery code, which is given only this once.
 * @param {Rust.SignedIn} signedIn
 */
export async function welcome({ profile, recovery_code }) {
  await setPlayer(profile);
  if (!recovery_code) return;
  const noted = dialog(
    t("recovery-title"),
    (close) => [
      h("p", {}, t("recovery-text")),
      h("p", "recovery-code", recovery_code),
      actions(button(t("recovery-noted"), close, { look: "primary", first: true })),
    ],
    "insistent",
  );
  offer(document.body, RESULT_MS);
  await noted;
}

/**
 * @param {Child} otherButton
 * @param {(signedIn: Rust.SignedIn) => unknown} done
 * @param {{ games: number, analyses: number, isMine: boolean }} [guest] What a guest has played here, and whose that seems to be.
 */
export function registerForm(otherButton, done, guest = { games: 0, analyses: 0, isMine: false }) {
  let { isMine } = guest;
  const name = textInput({ name: "name", "data-first": true });
  const password = newPassword(t("password-optional"), { isOptional: true });
  const nameOf = (/** @type {boolean} */ mine) => t(mine ? "guest-games-mine" : "guest-games-not-mine");
  const question = ifAny("guest-games", guest.games) || ifAny("guest-analyses", guest.analyses);
  const whose = question && labelledChoice(question, [true, false], nameOf, isMine, (to) => (isMine = to));
  return form(
    [field(t("name"), name), ...password.fields, whose],
    [otherButton, submit("create-profile")],
    async () => {
      const signedIn = await (whose && isMine ? client.registerGuest : client.register)(
        name.value,
        password.read(),
      );
      noteNewProfile(signedIn.profile);
      await done(signedIn);
    },
  );
}

/** Turns the guest into a profile. True if that happened. */
export function offerProfile() {
  return ask(t("make-profile"), (cancel, done) => [
    h("p", {}, t("guest-keeps-scores")),
    registerForm(cancel, done),
  ]);
}

/** @param {string} knownName */
export async function askToResetPassword(knownName) {
  const name = textInput({ name: "name", value: knownName, "data-first": knownName === "" });
  const code = textInput({ name: "code", "data-first": true });
  const password = newPassword(t("new-password"));
  const fields = [
    field(t("name"), name),
    field(t("recovery-code"), code),
    ...password.fields,
    h(
      "p",
      "quiet small",
      t("recovery-lost"),
      h("code", {}, `${await client.resetCommand()} ${t("name-in-command")}`),
    ),
  ];
  return ask(t("reset-password"), (cancel, done) => [
    h("p", {}, t("reset-text")),
    form(fields, [cancel, submit("save")], async () =>
      done(await client.resetPassword(name.value, code.value, password.read())),
    ),
  ]);
}

export function askToRename() {
  const name = textInput({
    name: "name",
    value: player().name,
    "data-first": true,
    onfocus: () => name.select(),
  });
  return ask(t("rename"), (cancel, done) => [
    form([field(t("name"), name)], [cancel, submit("save")], async () =>
      done(await client.rename(name.value)),
    ),
  ]);
}

export function askToChangePassword() {
  const old = textInput({ type: "password", name: "old", "data-first": true });
  const { has_password } = player();
  const password = newPassword(t("new-password"));
  const fields = [has_password && field(t("current-password"), old), ...password.fields];
  return ask(t(has_password ? "change-password" : "add-password"), (cancel, done) => [
    form(fields, [cancel, submit("save")], async () =>
      done(await client.changePassword(old.value, password.read())),
    ),
  ]);
}

export function askToRemovePassword() {
  const old = textInput({ type: "password", name: "old", "data-first": true });
  return ask(t("remove-password"), (cancel, done) => [
    h("p", {}, t("remove-password-text")),
    form([field(t("current-password"), old)], [cancel, submit("remove-password")], async () =>
      done(await client.changePassword(old.value, "")),
    ),
  ]);
}

/** True if the profile was deleted. */
export async function askToDelete() {
  const password = textInput({ type: "password", name: "password", "data-first": true });
  const deleted = await dialog(t("delete-title", { name: player().name }), (close) => [
    h("p", {}, t("delete-text")),
    form(
      [player().has_password && field(t("password"), password)],
      [
        button(t("cancel"), close, { first: true }),
        button(t("delete-profile"), "submit", { look: "danger" }),
      ],
      () => client.deleteProfile(password.value).then(() => close(true)),
    ),
  ]);
  return deleted === true;
}

/**
 * @param {string} title
 * @param {(cancel: Child, done: (signedIn: Rust.SignedIn) => void) => Child[]} content
 */
async function ask(title, content) {
  const signedIn = await dialog(
    title,
    /** @param {(signedIn?: Rust.SignedIn) => void} close */
    (close) => content(button(t("cancel"), close), close),
  );
  if (signedIn) await welcome(signedIn);
  return signedIn !== undefined;
}

/**
 * A password typed twice, because a slip would lock its owner out.
 * @param {string} label
 */
function newPassword(label, { isOptional = false } = {}) {
  const again = textInput({ type: "password", name: "again" });
  const repeat = field(t("password-again"), again);
  const oninput = () => (repeat.hidden = password.value === "");
  const password = textInput({ type: "password", name: "password", "data-first": true, oninput });
  repeat.hidden = true;
  return {
    fields: [field(label, password, isOptional ? t("password-optional-note") : undefined), repeat],
    read() {
      if (password.value === "" && !isOptional) {
        password.focus();
        throw new Refusal(t("error-password_empty"));
      }
      if (password.value === "" || password.value === again.value) return password.value;
      again.focus();
      again.select();
      throw new Refusal(t(again.value === "" ? "password-once-more" : "passwords-differ"));
    },
  };
}

/** @param {string} id */
const submit = (id) => button(t(id), "submit", { look: "primary" });
