// Chooses a set for a class, and the way to play it.

import * as client from "../../client.js";
import { fill, h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { dotted, t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { attempt, dialog } from "../../widgets/dialog.js";
import { field } from "../../widgets/form.js";
import { setFacts } from "./set.js";

/** @param {number} run */
export const openRoom = (run) =>
  attempt(() => client.openRoom(run).then(() => navigate("projector", { run })));

/**
 * @param {number} classId
 * @param {number} [chosen] A set. By default it is the latest.
 */
export async function askToPlay(classId, chosen) {
  const { sets, kinds } = await client.classes();
  const newSet = () => navigate("set", { classId });
  if (sets.length === 0) return newSet();
  const options = sets.map(({ id, name, plan }) =>
    h("option", { value: id, selected: id === chosen }, dotted(name, setFacts(plan))),
  );
  const select = h("select", { name: "set", onchange: offerWays }, ...options);
  const ways = h("div", "ways-to-play");

  /** @param {"own" | "live" | "turns"} way */
  async function begin(way) {
    ways.inert = true;
    const run = await attempt(() => client.beginRun(classId, Number(select.value), way === "live"));
    if (run !== undefined) await (way === "turns" ? navigate("turns", { run }) : openRoom(run));
    ways.inert = false;
  }

  function offerWays() {
    const { game } = sets[select.selectedIndex].plan;
    const canBeLive = kinds.some((kind) => kind.game === game && kind.can_be_live);
    /** @param {Parameters<typeof begin>[0]} way */
    const offer = (way) =>
      h(
        "button",
        { class: "list-row", "data-first": true, onclick: () => begin(way) },
        h("strong", {}, t(`way-${way}`)),
        h("span", "quiet small", t(`way-${way}-text`)),
      );
    fill(ways, offer("own"), canBeLive && offer("live"), offer("turns"));
  }

  offerWays();
  await dialog(t("play-a-set"), (close) => [
    field(t("which-set"), select),
    ways,
    actions(button(t("new-set"), newSet), h("span", "gap"), button(t("cancel"), close)),
  ]);
}
