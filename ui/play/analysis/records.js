// The list of a file's games, to search and choose from.

import * as client from "../../client.js";
import { fill, h } from "../../lib/dom.js";
import { nullIfMoot } from "../../lib/errors.js";
import { dotted, t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { dialog } from "../../widgets/dialog.js";
import { textInput } from "../../widgets/form.js";

/**
 * A game that cannot be opened leaves the list up, for another to be chosen.
 * @param {(index: number) => Promise<number | null>} keep
 * @returns {Promise<number | undefined>} What `keep` gave.
 */
export function chooseRecord(keep) {
  return dialog(
    t("choose-record"),
    (close) => {
      let [page, asked] = [0, 0];
      /** @type {unknown} */
      let searching = null;
      const [rows, found] = [h("div", "records"), h("span", { class: "quiet gap", role: "status" })];
      const label = t("search-records");
      const attributes = { name: "search", placeholder: label, "aria-label": label, "data-first": true };
      const search = textInput({ ...attributes, oninput: () => show(0) });
      const earlier = button(t("records-earlier"), () => show(page - 1), { repeats: true });
      const later = button(t("records-later"), () => show(page + 1), { repeats: true });

      /** @param {[number, Rust.RecordListing]} record */
      function row([index, { name, details, moves }]) {
        const onclick = () => keep(index).then((id) => id === null || close(id));
        return h(
          "button",
          { class: "record-row", onclick },
          h("strong", "name", name || t("record-number", { number: index + 1 })),
          h("span", "quiet small name", dotted(...details, t("move-count", { count: moves }))),
        );
      }

      /**
       * One search at a time, because the first of a large file takes seconds.
       * @param {number} wanted
       */
      async function show(wanted) {
        const own = ++asked;
        await searching;
        if (own !== asked) return;
        found.textContent = t("one-moment");
        const listing = client.listRecords(search.value, wanted).catch(nullIfMoot);
        searching = listing.catch(() => null);
        const listed = await listing;
        if (!listed || own !== asked) return;
        page = wanted;
        fill(rows, ...listed.records.map(row));
        rows.scrollTop = 0;
        found.textContent = t("records-found", { count: listed.count });
        [earlier.disabled, later.disabled] = [page === 0, !listed.has_more];
        earlier.hidden = later.hidden = earlier.disabled && later.disabled;
      }

      show(0);
      return [search, rows, actions(found, earlier, later, button(t("cancel"), close))];
    },
    "wide",
  );
}
