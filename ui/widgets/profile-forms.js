// The forms that make and change a profile.

/** @import { SignedIn } from "../bindings.js" */
/** @import { Child } from "../lib/dom.js" */

import * as api from "../api.js";
import { h } from "../lib/dom.js";
import { player, setPlayer } from "../lib/player.js";
import { t } from "../lib/words.js";
import { button } from "./button.js";
import { dialog } from "./dialog.js";
import { Refusal, field, form, textInput } from "./form.js";

/**
 * Makes the profile the player, and shows a new recovery code, which is given only this once.
 * @param {SignedIn} signedIn
 */
export async function welcome({ profile, recovery_code }) {
  await setPlayer(profile);
  if (!recovery_code) return;
  await dialog(
    t("recovery-title"),
    (close) => [
      h("p", {}, t("recovery-text")),
      h("p", "recovery-code", recovery_code),
      h("div", "actions", button(t("recovery-noted"), close, { look: "primary", first: true })),
    ],
    "insistent",
  );
}

/**
 * @param {Child} otherButton
 * @param {(signedIn: SignedIn) => unknown} done
 */
export function registerForm(otherButton, done) {
  const name = textInput({ name: "name", "data-first": true });
  const password = newPassword(t("password-optional"), t("password-optional-note"));
  return form(
    [field(t("name"), name), ...password.fields],
    [otherButton, submit("create-profile")],
    async () => done(await api.register(name.value, password.read())),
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
export function askToResetPassword(knownName) {
  const name = textInput({ name: "name", value: knownName, "data-first": knownName === "" });
  const code = textInput({ name: "code", "data-first": true });
  const password = newPassword(t("new-password"));
  const fields = [
    field(t("name"), name),
    field(t("recovery-code"), code),
    ...password.fields,
    h("p", "quiet small", t("recovery-lost"), h("code", {}, "suan --reset-password NAME")),
  ];
  return ask(t("reset-password"), (cancel, done) => [
    h("p", {}, t("reset-text")),
    form(fields, [cancel, submit("save")], async () =>
      done(await api.resetPassword(name.value, code.value, password.read())),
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
    form([field(t("name"), name)], [cancel, submit("save")], async () => done(await api.rename(name.value))),
  ]);
}

export function askToChangePassword() {
  const old = textInput({ type: "password", name: "old", "data-first": true });
  const { has_password } = player();
  const password = newPassword(t("new-password"), has_password ? t("password-remove-note") : undefined);
  const fields = [has_password && field(t("current-password"), old), ...password.fields];
  return ask(t(has_password ? "change-password" : "add-password"), (cancel, done) => [
    form(fields, [cancel, submit("save")], async () =>
      done(await api.changePassword(old.value, password.read())),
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
      () => api.deleteProfile(password.value).then(() => close(true)),
    ),
  ]);
  return deleted === true;
}

/**
 * @param {string} title
 * @param {(cancel: Child, done: (signedIn: SignedIn) => void) => Child[]} content
 */
async function ask(title, content) {
  const signedIn = await dialog(
    title,
    /** @param {(signedIn?: SignedIn) => void} close */
    (close) => content(button(t("cancel"), close), close),
  );
  if (signedIn) await welcome(signedIn);
  return signedIn !== undefined;
}

/**
 * A password typed twice, because a slip would lock its owner out.
 * @param {string} label
 * @param {string} [note]
 */
function newPassword(label, note) {
  const again = textInput({ type: "password", name: "again" });
  const repeat = field(t("password-again"), again);
  const oninput = () => (repeat.hidden = password.value === "");
  const password = textInput({ type: "password", name: "password", "data-first": true, oninput });
  repeat.hidden = true;
  return {
    fields: [field(label, password, note), repeat],
    read() {
      if (password.value === "" || password.value === again.value) return password.value;
      again.focus();
      again.select();
      throw new Refusal(t(again.value === "" ? "password-once-more" : "passwords-differ"));
    },
  };
}

/** @param {string} id */
const submit = (id) => button(t(id), "submit", { look: "primary" });
