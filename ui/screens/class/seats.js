// Who has a seat in the room. It may be on the projector, so it shows nobody's results.

import * as client from "../../client.js";
import { fill, h, whenChanged } from "../../lib/dom.js";
import { formatList, t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { attempt, dialog } from "../../widgets/dialog.js";

/** @param {() => Promise<unknown>} lookAgain */
export function seatsDialog(lookAgain) {
  const [rows, others, changed] = [h("div", "seat-rows"), h("p", "small"), whenChanged()];
  /** @type {(id: number, isRemoved: boolean) => Promise<unknown>} */
  const free = (id, isRemoved) => attempt(() => client.freeName(id, isRemoved)).then(lookAgain);

  /** @type {(pupil: { id: number, name: string }, presence: Rust.Presence) => Node} */
  const row = ({ id, name }, presence) =>
    h(
      "div",
      { role: "group", "aria-label": name },
      h("strong", "name", name),
      h("span", "quiet small", t(`presence-${presence}`)),
      button(t(presence === "removed" ? "let-back-in" : "free-name"), () => free(id, false)),
      presence !== "removed" && button(t("remove-pupil"), () => free(id, true)),
    );

  return {
    open: () =>
      dialog(
        t("room-pupils"),
        (close) => [
          h("p", "quiet small", t("room-pupils-text")),
          rows,
          others,
          actions(button(t("close"), close, { first: true })),
        ],
        "wide",
      ),
    /** @param {Rust.RunView} view */
    show({ pupils, room }) {
      const seats = new Map(room?.seats);
      const seated = pupils.flatMap(({ id, name }) =>
        seats.has(id) ? [{ id, name, presence: seats.get(id) }] : [],
      );
      const missing = pupils.flatMap(({ id, name }) => (seats.has(id) ? [] : name));
      changed([seated, missing], () => {
        fill(rows, ...seated.map((pupil) => row(pupil, pupil.presence ?? "away")));
        fill(
          others,
          missing.length > 0
            ? t("room-not-here", { names: formatList(missing) })
            : seated.length === 0 && t("room-nobody-yet"),
        );
      });
    },
  };
}
