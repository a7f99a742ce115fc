// A pupil's page must work in the browsers that schools keep. This holds its sheets and its modules to MDN's tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as css from "css-tree";
import ts from "typescript";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 109, safari: 15, safari_ios: 15 };
/** A browser that lacks one of these has it under a prefix, or keeps its own look. */
const HARMLESS = [":focus-visible", "resize", "user-select", "appearance"];

function isLacking(feature) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, prefix, flags, alternative_name }) =>
          !prefix &&
          !flags &&
          !alternative_name &&
          parseFloat(`${version_added}`.replace("≤", "")) <= oldest &&
          !(parseFloat(version_removed) <= oldest),
      );
  return feature?.__compat !== undefined && !Object.entries(OLDEST).every(has);
}

function lackingInSheet(text) {
  const { properties, selectors, types, "at-rules": atRules } = tables.css;
  const featureOf = ({ type, name, property, unit }) =>
    ({
      Declaration: [property, properties[property]],
      Atrule: [`@${name}`, atRules[name]],
      PseudoClassSelector: [`:${name}`, selectors[name]],
      Function: [`${name}()`, types[name] ?? types.color[name]],
      Dimension: [
        unit,
        types.length[
          /^cq/.test(unit)
            ? "container_query_length_units"
            : /^[dsl]v/.test(unit)
              ? "viewport_percentage_units_dynamic"
              : unit
        ],
      ],
    })[type] ?? [];
  const used = css.findAll(css.parse(text, { parseCustomProperty: true }), () => true).map(featureOf);
  return used.flatMap(([name, feature]) => (isLacking(feature) ? name : []));
}

/** The type checker says whose each name is. Modules that are reached only for their types are never loaded. */
function lackingInModules(entry) {
  const options = {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const program = ts.createProgram([entry, "ui/bindings.d.ts"], {
    ...options,
    allowUmdGlobalAccess: true,
    types: [],
  });
  const [checker, modules, lacking] = [program.getTypeChecker(), new Set([program.getSourceFile(entry)]), []];
  function visit(node) {
    const path = ts.isImportDeclaration(node)
      ? node.moduleSpecifier
      : node.expression?.kind === ts.SyntaxKind.ImportKeyword && node.arguments[0];
    if (path) modules.add(checker.getSymbolAtLocation(path).valueDeclaration);
    for (const declared of (ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations) || []) {
      if (!program.isSourceFileDefaultLibrary(declared.getSourceFile())) continue;
      const owner = declared.parent.name?.text?.replace(/^Readonly|Constructor$/g, "");
      const receiver =
        ts.isPropertyAccessExpression(node.parent) &&
        checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
      const owners = owner
        ? [owner, receiver, "Element", "HTMLElement"].map(
            (it) => tables.api[it] ?? tables.javascript.builtins[it],
          )
        : [tables.api];
      const feature = owners
        .map((it) => it?.[node.text] ?? it?.[`${node.text}_static`])
        .find((it) => it?.__compat);
      if (isLacking(feature)) lacking.push(owner ? `${owner}.${node.text}` : node.text);
    }
    ts.forEachChild(node, visit);
  }
  for (const module of modules) if (!module.isDeclarationFile) visit(module);
  return { lacking, count: modules.size };
}

const grave = (names) => [...new Set(names)].filter((name) => !HARMLESS.includes(name));

test("a pupil's page uses nothing that Chrome 109 or Safari 15 lacks", () => {
  const sheets = [...readFileSync("ui/pupil.html", "utf8").matchAll(/href="(.+?\.css)"/g)].map(
    ([, path]) => `ui/${path}`,
  );
  assert.deepEqual(grave(sheets.flatMap((path) => lackingInSheet(readFileSync(path, "utf8")))), []);
  const { lacking, count } = lackingInModules("ui/main-pupil.js");
  assert.deepEqual(grave(lacking), []);
  assert.ok(sheets.length > 5 && count > 25);
});

test("the same check finds what the window's own pages use", () => {
  const found = [
    ...lackingInSheet(
      "@container (width < 1px) { a:has(b) { color: color-mix(in srgb, red, blue); width: 1cqw } }",
    ),
    ...lackingInModules("ui/screens/index.js").lacking,
  ];
  for (const name of [
    "@container",
    ":has",
    "color-mix()",
    "cqw",
    "Array.at",
    "structuredClone",
    "HTMLElement.inert",
  ])
    assert.ok(found.includes(name), name);
});
