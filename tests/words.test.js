import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { seatFiles } from "../ui/lib/words.js";

const read = (path) => readFileSync(`ui/${path}`, "utf8");
const bindings = read("bindings.d.ts");

/** Each message id of a language, with the variables that it uses. */
function messages(language) {
  const texts = readdirSync(`ui/locales/${language}`).map((file) => read(`locales/${language}/${file}`));
  const parsed = texts.flatMap((text) => new FluentResource(text).body);
  const variables = ({ value }) =>
    [...JSON.stringify(value).matchAll(/"var","name":"(\w+)"/g)].map((match) => match[1]);
  const byId = new Map(parsed.map((message) => [message.id, new Set(variables(message))]));
  assert.equal(
    byId.size,
    texts.join("").match(/^[a-z][\w-]* =/gm).length,
    "a message is malformed or repeated",
  );
  return byId;
}

/** The codes of one of Rust's enums. */
function codes(type) {
  const [, declaration] = bindings.match(new RegExp(`export type ${type} = (.*?);\\n(?:export|$)`, "s"));
  const pattern = declaration.startsWith('"') ? /"(\w+)"/g : /"(?:code|type|cause|kind)": "(\w+)"/g;
  return [...declaration.matchAll(pattern)].map((match) => match[1]);
}

const [english, chinese] = ["en", "zh"].map(messages);

test("both languages have the same messages, with the same values in them", () => {
  assert.deepEqual([...chinese.keys()].sort(), [...english.keys()].sort());
  // A count may be there only to choose a plural.
  const shown = (variables) => [...variables].filter((name) => name !== "count").sort();
  for (const [id, variables] of english) assert.deepEqual(shown(chinese.get(id)), shown(variables), id);
});

test("every code that Rust sends has a sentence", () => {
  const wanted = [
    ...["AppError", "Make24Error", "Twenty48Error", "InarowError"].flatMap(codes).flatMap((code) => {
      const causes = {
        bad_board: "Twenty48BadBoard",
        bad_move_list: "InarowBadMoveCause",
        not_for_psq: "InarowPsqError",
        bad_record: "InarowReadCause",
        bad_replay: "Twenty48ReplayError",
      }[code];
      return causes ? codes(causes).map((cause) => `error-${code}-${cause}`) : `error-${code}`;
    }),
    ...codes("InarowFormat").map((code) => `format-${code}`),
    ...codes("ItemOutcome").map((code) => `mark-${code}`),
    ...codes("Attendance").map((code) => `attendance-${code}`),
    ...codes("Presence").map((code) => `presence-${code}`),
    ...codes("SyntaxCause").map((code) => `syntax-${code}`),
    ...codes("Fault").flatMap((code) => {
      if (code === "wrong_cards")
        return ["unused", "repeated", "foreign"].map((list) => `fault-${code}-${list}`);
      if (code === "wrong_step") return codes("StepFault").map((fault) => `fault-${code}-${fault}`);
      return code === "syntax" ? [] : `fault-${code}`;
    }),
    ...codes("HandEnd").flatMap((code) => `hand-${code}`),
    ...codes("Technique").flatMap((code) => [`idea-${code}`, `tip-${code}`]),
    ...codes("Idea").map((code) => `nudge-${code}`),
    ...codes("HandAdvice").flatMap((code) => (code === "way" ? [] : `advice-${code}`)),
    ...codes("FirstTry").map((code) => `first-try-${code}`),
    ...codes("Twenty48Reason").flatMap((code) =>
      ["reason", "benefit", "reached", "missed"].map((use) => `${use}-${code}`),
    ),
    ...codes("Twenty48Sign").map((code) => `sign-${code}`),
    ...codes("Twenty48Idea").map((code) => `idea-${code}`),
    ...codes("Twenty48Grade").flatMap((code) => [`grade-${code}`, `direction-${code}`]),
    ...codes("Twenty48Goal").map((code) => `goal-${code}`),
    ...codes("InarowTheme").flatMap((code) => ["", "-stones", "-move"].map((step) => `theme-${code}${step}`)),
    ...codes("InarowIdea").map((code) => `idea-${code}`),
    ...codes("InarowMakes").map((code) => `ply-${code}`),
    ...codes("InarowFirstTry").map((code) => `series-first-try-${code}`),
    ...codes("InarowMomentKind").map((code) => `moment-${code}`),
    ...codes("InarowForbidden").map((code) => `foul-${code}`),
    ...codes("Swap2Stage").flatMap((code) => [`swap2-${code}`, `swap2-computer-${code}`]),
    ...codes("Swap2Choice").flatMap((code) => [`swap2-take-${code}`, `swap2-hint-${code}`]),
    ...codes("InarowValue").map((code) => `value-${code}`),
    ...codes("InarowPuzzlePhase").flatMap((code) => (code === "solved" ? [] : `puzzle-${code}`)),
    ...codes("HandOutcome").map((code) => `outcome-${code}`),
    ...codes("Miss").map((code) => `miss-${code}`),
    ...codes("PracticePhase").flatMap((code) => (code === "playing" ? [] : `practice-${code}`)),
    ...codes("Opponent").flatMap((code) => [`option-opponent-${code}`, `inarow-tip-${code}`]),
    ...codes("Direction").map((code) => `direction-${code}`),
  ];
  assert.ok(wanted.length > 60);
  assert.deepEqual(
    wanted.filter((id) => !english.has(id)),
    [],
  );
});

const namedIn = (scripts) =>
  scripts
    .flatMap((path) => [...read(path).matchAll(/\bt\((?:[^(),`]*\? )?"([\w-]+)"(?: : "([\w-]+)")?/g)])
    .flatMap(([, ...ids]) => ids.filter(Boolean));

test("every message that the UI names exists", () => {
  const named = namedIn(
    readdirSync("ui", { recursive: true }).filter((path) => /^(?!vendor).*\.js$/.test(path)),
  );
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((id) => !english.has(id)),
    [],
  );
});

test("every message that a pupil's page names is in the few files that it loads", () => {
  // Shared modules have these for History and for files, which a pupil has not.
  const unused = ["record-place", "past-hands", "past-hinted", "period"];
  for (const game of ["make24", "twenty48", "inarow"]) {
    const scripts = new Set(["main-pupil.js", `games/${game}/set/seat.js`]);
    for (const script of scripts)
      for (const [, path] of read(script).matchAll(/^(?:import .*|\}) from "(?!.*vendor)(.+)";/gm))
        scripts.add(join(dirname(script), path));
    const loaded = seatFiles(game).map((file) => read(`locales/en/${file}.ftl`));
    const named = namedIn([...scripts]).filter((id) => !unused.includes(id));
    assert.ok(named.includes("seat-finish"));
    assert.deepEqual(
      named.filter((id) => !loaded.some((text) => `\n${text}`.includes(`\n${id} =`))),
      [],
    );
  }
});

/** Each game's course, and the messages that its pages name. */
const courses = ["make24", "twenty48", "inarow"].map((game) => {
  const { chapters, check } = JSON.parse(
    readFileSync(`src-tauri/crates/suan-core/src/games/${game}/course.json`),
  );
  const lessons = chapters.flat().flatMap(({ lesson }) => lesson ?? []);
  const ofPages = [...lessons, { id: `check-${game}`, pages: check }].flatMap(({ id, pages }) =>
    pages.flatMap(({ wrong = [] }, index) => [
      `lesson-${id}-${index + 1}`,
      ...wrong.map(({ why }) => `wrong-${why}`),
    ]),
  );
  const names = lessons.flatMap(({ id }) => [`idea-${id}`, `lesson-${id}`]);
  return [...ofPages, ...names, ...chapters.map((_, index) => `chapter-${game}-${index + 1}`)];
});

test("every page of every lesson has its words, and no words are for a page that is gone", () => {
  const wanted = new Set(courses.flat());
  assert.deepEqual(
    [...wanted].filter((id) => !english.has(id)),
    [],
  );
  const ofPages = [...english.keys()].filter((id) => /^lesson-.*-\d+(-done)?$/.test(id));
  assert.deepEqual(
    ofPages.filter((id) => !wanted.has(id.replace(/-done$/, ""))),
    [],
  );
});

test("a step of a lesson has at most two short sentences", () => {
  for (const [language, end, longest] of [
    ["en", /[.!?](?= |$)/g, 130],
    ["zh", /[。！？]/g, 55],
  ]) {
    const files = readdirSync(`ui/locales/${language}`).filter((file) => file.endsWith("-learn.ftl"));
    const steps = files.flatMap((file) => [
      ...read(`locales/${language}/${file}`).matchAll(/^(?:lesson|wrong)-\S+ = (.*)$/gm),
    ]);
    assert.ok(steps.length > 300);
    const tooLong = steps.filter(([, text]) => text.match(end)?.length > 2 || text.length > longest);
    assert.deepEqual(
      tooLong.map(([line]) => line),
      [],
    );
  }
});
