//! Writes the UI's client and its types from the protocol and the catalogue, so that `tsc` holds the UI to Rust.

use std::{collections::BTreeMap, env, fs};

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use ts_rs::{Config, TS, TypeVisitor};

use super::rig::*;
use crate::{play::Mode, services::home::ModeStanding, session::signatures};

const HEADING: &str = "// Generated from the Rust types by `make bindings`.";
const MODE_PARTS: &str =
    "settings action view summary question answer replay verdicts advice level start move board label lines";

/// Declarations by name.
#[derive(Default)]
pub struct Types(BTreeMap<String, String>);

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Types {
    /// Declares a type and all that it refers to, and gives its name.
    pub fn declare<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::visit_generics(self);
        T::name(&config())
    }

    /// One line of `Modes`, `Tools` or `Sets`. What it lacks is `never`.
    fn parts(&mut self, id: &str, all: &str, bindings: &[(&str, Binding)]) -> String {
        let mut part = |name| {
            bindings.iter().find(|(part, _)| *part == name).map_or("never".into(), |(_, it)| it.0(self))
        };
        format!(
            "  {id:?}: {{ {} }};\n",
            all.split(' ').map(|name| format!("{name}: {}", part(name))).join("; ")
        )
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = T::decl(&config());
            match self.0.insert(T::ident(&config()), declaration.clone()) {
                None => T::visit_dependencies(self),
                Some(other) => assert_eq!(other, declaration, "two types share a name"),
            }
        }
    }
}

/// Whatever holds a sealed value takes its mode or tool as the parameter `M`.
struct Generics {
    sealed: Regex,
    all: Regex,
}

impl Generics {
    fn of(types: &Types) -> Self {
        let holding = |pattern: &Regex| {
            let names =
                types.0.iter().filter(|(_, declaration)| pattern.is_match(declaration)).map(|(name, _)| name);
            Regex::new(&format!(r"\b({})\b", names.format("|"))).unwrap()
        };
        let sealed = holding(&Regex::new(r"s\[M\]").unwrap());
        Self { all: holding(&sealed), sealed }
    }

    /// The bound of `M`, and the text with `M` passed on.
    fn apply(&self, text: &str) -> (&'static str, String) {
        let bound = if text.contains("Tool") { "ToolId" } else { "ModeId" };
        (bound, self.all.replace_all(text, "$1<M>").replace(bound, "M"))
    }

    /// A union over the modes, so that testing `mode` narrows the rest.
    fn declaration(&self, name: &str, declaration: &str) -> String {
        let body = declaration.split_once(" = ").unwrap().1.trim_end_matches(';');
        match self.apply(body) {
            _ if !self.sealed.is_match(declaration) => format!("export {declaration}"),
            (bound, _) if body.contains("s[M]") => {
                format!("export type {name}<M extends {bound} = {bound}> = {body};")
            }
            (bound, body) => {
                format!("export type {name}<Id extends {bound} = {bound}> = {{ [M in Id]: {body} }}[Id];")
            }
        }
    }
}

fn generate() -> [(&'static str, String); 2] {
    let (mut types, games) = (Types::default(), &CATALOGUE.games);
    let line = |mode: &Mode| {
        let boards = games.iter().flat_map(|game| &game.analysis).filter(|board| board.mode == mode.id());
        let bindings = mode.bindings.iter().copied().chain(boards.flat_map(|board| board.bindings));
        types.parts(mode.id(), MODE_PARTS, &bindings.collect_vec())
    };
    let modes = CATALOGUE.modes().map(line).join("");
    let tools = games.iter().flat_map(|game| &game.tools);
    let tools = tools.map(|tool| types.parts(tool.id, "question answer", &tool.bindings)).join("");
    let sets = games
        .iter()
        .map(|game| types.parts(game.id, "recipe sheet action task work", &game.set.bindings))
        .join("");
    let errors = games.iter().map(|game| game.errors.0(&mut types)).join(" | ");
    let requests = Vec::from_iter(signatures().into_iter().map(|(name, fields, reply)| {
        (
            name,
            Vec::from_iter(fields.iter().map(|(field, it)| (*field, it.0(&mut types)))),
            reply.0(&mut types),
        )
    }));
    types.declare::<(Event, ModeStanding)>();
    let generics = Generics::of(&types);

    let declarations =
        types.0.iter().map(|(name, declaration)| generics.declaration(name, declaration)).join("\n");
    let declarations = Regex::new(r"/\*\*\n \* (.*)\n \*/").unwrap().replace_all(&declarations, "/** $1 */");
    let ids = games.iter().map(|game| format!("{:?}", game.id)).join(" | ");
    let bindings = format!(
        "{HEADING}\n\nexport as namespace Rust;\nexport type GameId = {ids};\nexport type GameErrors = {errors};\n\
         export interface Modes {{\n{modes}}}\nexport interface Tools {{\n{tools}}}\n\
         export interface Sets {{\n{sets}}}\n{declarations}\n"
    );
    let (word, underscore) = (Regex::new(r"\b[A-Z]\w+").unwrap(), Regex::new("_(.)").unwrap());
    let function = |(name, fields, reply): &(&str, Vec<(&str, String)>, String)| {
        let parameters = fields.iter().map(|(field, it)| format!("{field}: {it}")).join(", ");
        let mut signature = format!("({parameters}) => Promise<{reply}>");
        if parameters.contains("ModeId") || generics.all.is_match(&parameters) {
            let (bound, generic) = generics.apply(&signature);
            signature = format!("<M extends {bound}>{generic}");
        }
        let signature = word.replace_all(&signature, |it: &Captures| {
            if types.0.contains_key(&it[0]) { format!("Rust.{}", &it[0]) } else { it[0].into() }
        });
        let (fields, camel) = (
            fields.iter().map(|it| it.0).join(", "),
            underscore.replace_all(name, |it: &Captures| it[1].to_uppercase()),
        );
        format!(
            "/** @type {{{signature}}} */\nexport const {camel} = ({fields}) => send({{ {name}: {{{fields}}} }});\n"
        )
    };
    let client = format!(
        "{HEADING}\n\nimport {{ send }} from \"./api.js\";\n\n{}",
        requests.iter().map(function).join("")
    );
    [("bindings.d.ts", bindings), ("client.js", client)]
}

#[test]
fn the_ui_has_the_current_client_and_types() {
    for (name, text) in generate() {
        let path = format!("{}/../../../ui/{name}", env!("CARGO_MANIFEST_DIR"));
        let wanted: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        if env::var_os("WRITE_BINDINGS").is_some() {
            fs::write(&path, &wanted).unwrap();
        }
        let found = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(found == wanted, "ui/{name} is out of date: run `make bindings`");
    }
}
