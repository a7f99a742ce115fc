// Sets the scene for a class, without the clicks.

export const HANDS = { "1 2 3 4": "1*2*3*4", "4 4 6 8": "(4+8)*(6-4)", "3 3 8 8": "8/(3-8/3)" };

/** Answers with the run. By default its set is the three hands, with no time limit. */
export async function beginRun(
  window,
  names,
  { game = "make24", recipe, isLive = false, titles = ["3B", "Monday"] } = {},
) {
  const { plan } = await window.call(
    "dealSet",
    game,
    recipe ?? { typed: Object.keys(HANDS).join("\n"), seconds: null },
  );
  const [id, set] = [
    await window.call("createClass", titles[0], names),
    await window.call("keepSet", titles[1], plan),
  ];
  return window.call("beginRun", id, set, isLive);
}

/** Shows the projector, and answers with the address and the number that it shows. */
export async function openRoom(window, run) {
  await window.call("openRoom", run);
  await window.show("projector", { run });
  return readProjector(window);
}

export async function readProjector(window) {
  await window.find(".room-number");
  const [address, number] = await window.all(".room-address, .room-number");
  return { address, number: number.replace(" ", "") };
}

/** Has pupils take turns at a set of 24. `isRight(pupil, item)` is `null` from where that pupil stops. */
export async function takeTurns(window, run, isRight) {
  await window.call("openTurns", run);
  const { pupils, items } = await window.call("runView", run);
  for (const [pupil, { id }] of pupils.entries()) {
    await window.call("takeSeat", { type: "listed", pupil: id });
    for (let item = 0; item < items.length && isRight(pupil, item) !== null; item++) {
      const { cards, solutions } = items[item].sheet;
      const text = isRight(pupil, item) ? solutions[0].formula : cards.map(({ rank }) => rank).join("-");
      await window.call("seatBegin", item);
      await window.call("seatAct", item, { type: "answer", text });
      await window.call("seatGiveUp", item);
    }
  }
  await window.call("leaveSeat");
}
