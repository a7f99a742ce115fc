// Pupils take turns at this computer, with no network.

import * as client from "../../client.js";
import { seatKit } from "../../games/seats.js";
import { h } from "../../lib/dom.js";
import { finishFirst, navigate } from "../../lib/navigation.js";
import { t } from "../../lib/words.js";
import { doorCard, nameList } from "../../play/seat/door.js";
import { seatScreen } from "../../play/seat/screen.js";
import { button, iconButton } from "../../widgets/button.js";

/**
 * @param {{ run: number, view?: Rust.SeatView }} details
 * @param {AbortSignal} signal
 */
export async function turnsScreen({ run, view }, signal) {
  const toNames = () => navigate("turns", { run });
  if (view) {
    signal.addEventListener("abort", () => finishFirst(client.leaveSeat()));
    const tools = iconButton("cross", t("seat-stop"), toNames, "Escape");
    return seatScreen(await seatKit(view.game), view, { leave: toNames, stopped: toNames, tools }, signal);
  }
  await client.openTurns(run);
  const lookAgain = () => client.knock("");
  const door = await lookAgain();
  const names = nameList(door, {
    seated: ({ view }) => navigate("turns", { run, view }),
    lookAgain,
    isLocal: true,
  });
  // It has no key, so that a pupil who presses Escape twice does not land on everyone's results.
  const finish = button(t("turns-finish"), () => navigate("report", { run }));
  return h("div", { class: "screen", "data-game": door.game }, doorCard(door.class, finish, names));
}
