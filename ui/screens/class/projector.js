// An open room, large enough for the whole class to read. It shows the best five, and never who is last.

/** @import { Child } from "../../lib/dom.js" */

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { fill, h, whenChanged, write } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { formatNumber, formatTimeLeft, t } from "../../lib/words.js";
import { innerScreen } from "../../widgets/bar.js";
import { button, relabel } from "../../widgets/button.js";
import { attempt, confirm } from "../../widgets/dialog.js";
import { invitation, joiningHelp, showJoiningHelp } from "./joining.js";
import { seatsDialog } from "./seats.js";
import { watchRun } from "./watch.js";

/** With nobody in by then, something is likely wrong. */
const WORRY_AFTER_MS = 60_000;
const MOST_SOLUTIONS = 3;

export async function askToClose() {
  const isWanted = await confirm(t("close-room-title"), t("close-room-text"), t("close-room"));
  return isWanted && (await attempt(() => client.closeRoom().then(() => true))) === true;
}

/**
 * @param {{ run: number, address?: string }} details
 * @param {AbortSignal} signal
 */
export async function projectorScreen(details, signal) {
  const { run } = details;
  let view = await client.runView(run);
  if (!view.room) throw { code: "room_closed" };
  const [kit, openedAt] = [gameById(view.run.game).set, performance.now()];
  const [stage, leaders, corner] = [
    h("div", "projector-stage"),
    h("div", "projector-leaders"),
    h("div", "projector-corner"),
  ];
  const [place, clock, count, bar] = [
    h("strong"),
    h("strong", { class: "projector-clock", role: "timer" }),
    h("strong"),
    h("span", "bar-track"),
  ];
  const [whenStage, whenLeaders, whenCorner] = [whenChanged(), whenChanged(), whenChanged()];
  const seats = seatsDialog(() => look());
  /** @param {() => Promise<unknown>} request */
  const change = (request) => attempt(request).then(look);
  const toReport = () => navigate("report", { run });
  // Not to the report, which the whole class would see.
  const leave = () => navigate("classes");
  const close = async () => (await askToClose()) && leave();
  const advance = () => (view.room?.round ? client.advanceRound(view.room.round) : Promise.resolve());
  const goOn = button("", () => change(advance), { look: "primary", key: "Enter", first: true });
  const lock = button("", () => change(() => client.lockRoom(!view.room?.is_locked)), { key: "L" });
  /** @param {string} address */
  const choose = (address) => ((details.address = address), look());

  /** @param {Rust.RunView} latest */
  function draw(latest) {
    const { room, pupils, items } = (view = latest);
    if (!room) return void leave();
    const { round, number, addresses, left_ms } = room;
    const address = addresses.find((it) => it.address === details.address) ?? addresses[0];
    const presence = new Map(room.seats);
    const joined = pupils.filter(({ id, attendance }) =>
      presence.has(id) ? presence.get(id) !== "removed" : attendance !== "absent",
    );
    const item = round && "item" in round ? round.item : null;
    const isInviting = item === null && round?.phase !== "done";
    const isWorried = joined.length === 0 && performance.now() - openedAt > WORRY_AFTER_MS;
    whenStage([round, isInviting && address], () =>
      fill(stage, ...(isInviting ? [invitation(address, number)] : roundPicture(round))),
    );
    whenCorner([isInviting, address], () => fill(corner, !isInviting && invitation(address, number)));
    const names = view.leaders.length === 0 && isInviting ? joined.map(({ name }) => name) : null;
    whenLeaders([view.leaders, names, isWorried, addresses], () =>
      fill(
        leaders,
        ...(isWorried
          ? [h("h2", {}, t("cannot-join")), ...joiningHelp(addresses, choose)]
          : names
            ? arrivals(names)
            : leaderList(view.leaders)),
      ),
    );
    write(place, item === null ? "" : t("projector-item", { number: item + 1, count: items.length }));
    write(clock, left_ms === null ? "" : formatTimeLeft(left_ms));
    const [id, done, of] = progress(joined, item);
    write(count, t(id, { done, of }));
    bar.style.setProperty("--length", `${of && done / of}`);
    goOn.hidden = !round || round.phase === "done";
    relabel(
      goOn,
      t(
        round?.phase === "shown"
          ? item === items.length - 1
            ? "round-finish"
            : "round-next"
          : round?.phase === "playing"
            ? "round-show"
            : "start",
      ),
    );
    relabel(lock, t(room.is_locked ? "unlock-room" : "lock-room"));
    seats.show(view);
  }

  /** @type {(joined: Rust.PupilRow[], item: number | null) => [string, number, number]} */
  function progress(joined, item) {
    const having = (/** @type {(pupil: Rust.PupilRow) => boolean} */ test) => joined.filter(test).length;
    if (item !== null)
      return ["projector-solved", having(({ marks }) => marks[item]?.outcome === "solved"), joined.length];
    if (having(({ attendance }) => attendance !== "absent") > 0)
      return [
        "projector-finished",
        having(({ attendance }) => attendance === "finished"),
        view.pupils.length,
      ];
    return [
      view.class.has_roster ? "projector-joined-of" : "projector-joined",
      joined.length,
      view.pupils.length,
    ];
  }

  /** @type {(round: Rust.LiveRound | null) => Child[]} */
  function roundPicture(round) {
    if (!round || !("item" in round)) return [h("p", "projector-end", t("projector-end"))];
    const { sheet } = view.items[round.item];
    const solutions = round.phase === "shown" ? kit.solutions(sheet).slice(0, MOST_SOLUTIONS) : [];
    const picture = h(
      "div",
      { class: "picture", role: "img", "aria-label": kit.label(sheet, round.item) },
      kit.picture(sheet),
    );
    return [
      picture,
      solutions.length > 0 && h("div", "projector-solutions", ...solutions.map((line) => h("p", {}, line))),
    ];
  }

  const tools = h(
    "div",
    "projector-tools",
    button(t("cannot-join"), () => showJoiningHelp(view.room?.addresses ?? [], choose), { look: "link" }),
    h("span", "gap"),
    button(t("room-pupils"), seats.open),
    lock,
    button(t("report"), toReport),
    button(t("close-room"), close),
    goOn,
  );
  const look = watchRun(view, draw, signal);
  const main = h(
    "section",
    "projector-main",
    h("header", {}, place, clock),
    stage,
    h("footer", {}, count, bar),
  );
  return innerScreen(
    { game: view.run.game, title: view.class.name, subtitle: view.run.name, back: leave },
    h("main", "projector", main, h("aside", "card projector-side", leaders, corner), tools),
  );
}

/** @param {string[]} names */
const arrivals = (names) => [
  h("h2", {}, t("projector-here")),
  names.length > 0
    ? h("div", "chips", ...names.map((name) => h("span", "chip", name)))
    : h("p", "quiet", t("room-nobody-yet")),
];

/** @param {Rust.RunView["leaders"]} leaders */
const leaderList = (leaders) => [
  h("h2", {}, t("projector-leaders")),
  h(
    "ol",
    {},
    ...leaders.map(([name, points], place) =>
      h(
        "li",
        {},
        h("span", { class: "medal", "data-rank": place + 1 }, place + 1),
        h("span", "name", name),
        h("strong", {}, formatNumber(points)),
      ),
    ),
  ),
];
