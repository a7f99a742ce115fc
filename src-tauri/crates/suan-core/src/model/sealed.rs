//! Values whose type belongs to one mode or tool. Shared code carries them, and cannot look inside.
//!
//! The mode seals and opens them as its own Rust types, and the UI sees those same types.

use std::fmt;
use std::ops::Deref;

use serde_json::Value;

use super::*;

macro_rules! sealed {
    ($($(#[$doc:meta])* $name:ident = $typescript:tt;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[ts(type = $typescript)]
        pub struct $name(Value);

        #[allow(dead_code, reason = "some values only travel one way")]
        impl $name {
            pub fn seal(value: impl Serialize) -> Self {
                Self(serde_json::to_value(value).expect("no mode has a map with keys that are not text"))
            }

            pub fn open<T: DeserializeOwned>(&self) -> Option<T> {
                T::deserialize(&self.0).ok()
            }
        }

        /// As it is stored.
        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )*};
}

sealed! {
    ModeSettings = "Modes[M]['settings']";
    ModeAction = "Modes[M]['action']";
    ModeView = "Modes[M]['view']";
    ModeSummary = "Modes[M]['summary']";
    ModeQuestion = "Modes[M]['question']";
    ModeAnswer = "Modes[M]['answer']";
    ModeReplay = "Modes[M]['replay']";
    ModeVerdicts = "Modes[M]['verdicts']";
    ModeAdvice = "Modes[M]['advice']";
    ModeLevel = "Modes[M]['level']";
    AnalysisStart = "Modes[M]['start']";
    AnalysisMove = "Modes[M]['move']";
    AnalysisPosition = "Modes[M]['board']";
    AnalysisLabel = "Modes[M]['label']";
    AnalysisLines = "Modes[M]['lines']";
    ToolQuestion = "Tools[M]['question']";
    ToolAnswer = "Tools[M]['answer']";
    SetRecipe = "Sets[GameId]['recipe']";
    SetItem = "unknown";
    SetSheet = "Sets[GameId]['sheet']";
    SetAction = "Sets[GameId]['action']";
    SetTask = "Sets[GameId]['task']";
    SetWork = "Sets[GameId]['work']";
    /// A position, as the lessons of its game draw it.
    LessonPicture = "unknown";
    /// One value that a setting can have.
    OptionValue = "unknown";
    /// Why the rules of one game refused a request.
    GameError = "GameErrors";
    /// A board or a hand. Two of one game are equal if they are exactly the same position.
    Position = "never";
}

impl ModeSummary {
    /// A summary that an earlier release stored may have other fields, so only those in both are compared.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_same = |(key, value): (&String, &Value)| other.0.get(key).is_none_or(|other| other == value);
        self.0.as_object().is_none_or(|fields| fields.iter().all(is_same))
    }
}

#[derive(Debug, Deserialize, TS)]
#[ts(type = "keyof Modes")]
pub struct ModeId(String);

#[derive(Debug, Deserialize, TS)]
#[ts(type = "keyof Tools")]
pub struct ToolId(pub String);

impl Deref for ModeId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A type for `make bindings` to declare in TypeScript. It is empty in the app.
#[derive(Clone, Copy)]
pub struct Binding(#[cfg(test)] pub fn(&mut crate::tests::bindings::Types) -> String);

impl Binding {
    #[allow(clippy::extra_unused_type_parameters)]
    pub const fn of<T: TS + 'static>() -> Self {
        Self(
            #[cfg(test)]
            crate::tests::bindings::Types::declare::<T>,
        )
    }
}
