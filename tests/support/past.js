// Gives a profile a past: real games played through Rust's commands, and copies of them by the thousand.

import { cli, eventually } from "./window.js";

const DAY_MS = 86_400_000;
export const act = (window, action) => window.call("command", { type: "act", action });

/** Hands of `mode`, of which those that `misses` picks are given up. */
export async function playHands(window, mode, hands, misses = () => false) {
  let view = await window.call("startMatch", mode, {});
  if (view.clock?.paused) await window.call("command", { type: "resume" });
  for (let hand = 0; hand < hands; hand++) {
    if (!view.game.hand || view.game.debrief) view = await act(window, { type: "next" });
    const [text] = cli("24", "solve", ...view.game.hand.places.map(({ value }) => value)).solutions;
    const giveUp = { type: mode === "rated24" ? "reveal" : "give_up" };
    view = await act(window, misses(hand) ? giveUp : { type: "hand", action: { type: "answer", text } });
  }
  await window.call("leaveMatch");
}

/** A whole game that tries the directions in turn, which blunders near its end. */
export function playTwenty48(window, mode = "2048", settings = {}) {
  const script = `return import("./client.js").then(async (api) => {
    let view = await api.startMatch(...arguments);
    for (let turn = 0; !view.over; turn++) {
      const direction = ["left", "down", "right", "up"][turn % 4];
      view = await api.command({ type: "act", action: { type: "slide", direction } });
    }
    await api.leaveMatch();
    return view.game.score;
  })`;
  return window.run(script, mode, settings);
}

export function playTicTacToe(window, opponent = "easy") {
  const script = `return import("./client.js").then(async (api) => {
    let view = await api.startMatch("row", { opponent: arguments[0] });
    while (!view.over) {
      const number = [5, 1, 9, 3, 7, 2, 4, 6, 8].find((number) => !view.game.moves.includes(number - 1));
      const place = { type: "act", action: { type: "place", number: String(number) } };
      view = await (view.computer_to_move ? api.computerMove() : api.command(place));
    }
    await api.leaveMatch();
  })`;
  return window.run(script, opponent);
}

export async function playOneOfEach(window, round = 0) {
  await playHands(window, "quick24", 13, (hand) => (hand + round) % 5 === 2);
  await playHands(window, "rated24", 4, (hand) => (hand + round) % 4 === 1);
  await playTwenty48(window);
  await playTicTacToe(window, round % 3 === 2 ? "normal" : "easy");
}

export const studyAll = (window) =>
  eventually("the coach to finish", async () => (await window.call("collectFindings")) === null, 120_000);

/** Adds copies of the studied games until there are `games` that have ended, over a year and `profiles` profiles. */
export function multiply(window, games, profiles = 1) {
  window.sql(`
    BEGIN;
    WITH RECURSIVE n(i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n WHERE i < ${profiles})
      INSERT OR IGNORE INTO profiles (name, name_key, created_at) SELECT 'Player ' || i, 'player ' || i, 0 FROM n WHERE i <= ${profiles};
    CREATE TEMP TABLE real AS SELECT row_number() OVER () - 1 AS place, * FROM matches WHERE state != 'live' AND study = 2;
    CREATE INDEX temp.by_place ON real (place);
    CREATE TEMP TABLE copies AS
      WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ${games} - (SELECT count(*) FROM real))
      SELECT (SELECT max(id) FROM matches) + i AS id, 1 + i % ${profiles} AS profile_id,
             i * 7919 / 13 % (SELECT count(*) FROM real) AS place, (${games} - i) * ${365 * DAY_MS} / ${games} AS ago FROM n;
    INSERT INTO matches SELECT copies.id, copies.profile_id, kind, settings, copies.id, state, clock_ms, summary,
      started_at - ago, played_at - ago, study, noted, points, counted, is_helped, is_repeat, shared
      FROM copies JOIN real USING (place);
    INSERT INTO packed_logs SELECT copies.id, entries FROM copies JOIN real USING (place) JOIN packed_logs ON match_id = real.id;
    INSERT INTO scores SELECT copies.id, copies.profile_id, rule_set, iif(verdict IS NULL, scores.points + copies.id % 97 * 4, scores.points), verdict, scored_at - ago
      FROM copies JOIN real USING (place) JOIN scores ON match_id = real.id;
    CREATE TEMP TABLE found AS SELECT * FROM measures;
    CREATE INDEX temp.by_match ON found (match_id);
    INSERT INTO measures SELECT copies.profile_id, topic, at - ago, copies.id, entry,
      -- Made up, so that the charts have a slope: the player was slower and less sure a year ago.
      CASE WHEN topic = 'speed24' THEN 9 + ago / ${14 * DAY_MS}.0 + ago / ${7 * DAY_MS} * 37 % 5
           WHEN topic LIKE '%2048%' THEN value * (1.4 - ago / ${500 * DAY_MS}.0 + ago / ${7 * DAY_MS} * 37 % 11 / 70.0)
           ELSE value END
      FROM copies JOIN real USING (place) JOIN found ON match_id = real.id;
    -- A script answers in no time, which no player does.
    UPDATE measures SET value = 9 + entry % 5 WHERE topic = 'speed24' AND value < 9;
    -- The rating comes from one endless match, so it is given a point on each earlier day instead.
    INSERT OR IGNORE INTO measures SELECT profile_id, 'rating24', played_at, id, 0,
      (SELECT value FROM found WHERE topic = 'rating24' ORDER BY entry DESC) - ((SELECT max(played_at) FROM real) - played_at) / ${DAY_MS} + id % 61 - 30
      FROM matches WHERE kind = 'quick24' AND id > (SELECT max(id) FROM real) AND EXISTS (SELECT 1 FROM found WHERE topic = 'rating24');
    REPLACE INTO tallies SELECT rule_set, profile_id, sum(verdict = 'win'), sum(verdict = 'draw'), sum(verdict = 'loss'), max(points), max(match_id)
      FROM scores WHERE verdict IS NOT NULL GROUP BY 1, 2;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);`);
}

/** Tries the directions in turn in the open game of 2048, and gives its last view. */
export async function slideRounds(window, rounds) {
  let view;
  for (const direction of Array(rounds).fill(["left", "down", "right", "up"]).flat())
    view = await act(window, { type: "slide", direction });
  return view;
}

/** A race to three, in which the racers take turns to win a hand. */
export async function playRace(window) {
  let view = await window.call("startMatch", "race24", { guests: ["Bo"], to_win: 3 });
  for (let turn = 1; !view.over; turn++) {
    view = await act(window, { type: "deal" });
    const [text] = cli("24", "solve", ...view.game.hand.places.map(({ value }) => value)).solutions;
    await act(window, { type: "slap", player: turn % 2 });
    view = await act(
      window,
      text ? { type: "hand", action: { type: "answer", text } } : { type: "claim_no_solution" },
    );
  }
  await window.call("leaveMatch");
}
