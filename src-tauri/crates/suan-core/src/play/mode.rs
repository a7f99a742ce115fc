//! A line of the catalogue: one way to play, with its types sealed.

use super::timeline::Timeline;
use super::*;

/// How a player comes to a mode.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// From the game's list of modes.
    Listed,
    /// From another mode or a review.
    Unlisted,
    /// Its settings are a [`super::challenge::Daily`], which the calendar chooses.
    Daily,
    /// Its settings are a [`super::challenge::Coded`].
    Code,
    /// It practises one of the player's mistakes.
    Drill,
    /// It runs the lessons of its game's course.
    Lesson,
}

/// What the UI is told of a mode.
#[derive(Clone, Serialize, TS)]
pub(crate) struct ModeInfo {
    #[ts(as = "ModeId")]
    pub id: &'static str,
    pub role: Role,
    /// A profile has one such match for good: asking for a new one continues it.
    pub is_endless: bool,
    pub options: Vec<ModeOption>,
    pub tables: Vec<TableInfo>,
    /// The rules that a challenge code can stand for, each with its number inside the code.
    pub codes: Vec<(u8, &'static str)>,
}

/// A setting, with the values on offer.
#[derive(Clone, Serialize, TS)]
pub(crate) struct ModeOption {
    pub name: &'static str,
    pub values: Vec<OptionValue>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct TableInfo {
    pub id: String,
    #[ts(as = "ModeId")]
    pub mode: &'static str,
    /// Of a match that plays for it.
    pub settings: ModeSettings,
    /// It counts wins, not points.
    pub is_tally: bool,
}

pub(crate) struct Mode {
    pub info: ModeInfo,
    /// Fills in the defaults for whatever the given settings leave out.
    pub complete_settings: fn(&ModeSettings) -> Result<ModeSettings>,
    pub default_settings: ModeSettings,
    pub new: fn(&ModeSettings) -> Result<Box<dyn State>>,
    pub from_snapshot: fn(&str) -> Option<Box<dyn State>>,
    /// Its levels, if it is a path.
    pub path: Option<Box<dyn Fn() -> Vec<ModeLevel> + Send + Sync>>,
    pub reviewer: Option<Reviewer>,
    pub notes: Option<Notes>,
    pub analyse: Option<Analyse>,
    /// Whether a solver could give its positions away.
    pub is_solvable: bool,
    /// Present if it is made of rounds.
    pub summary_from: Option<SummaryFrom>,
    pub bindings: Vec<(&'static str, Binding)>,
}

impl Mode {
    pub fn of<G: Game>(role: Role) -> Self {
        fn open<G: Game>(settings: &ModeSettings) -> Result<G::Settings> {
            settings.open().ok_or(Error::BadSettings)
        }
        let abilities = G::ABILITIES;
        let mut bindings = vec![
            ("settings", Binding::of::<G::Settings>()),
            ("action", Binding::of::<G::Action>()),
            ("view", Binding::of::<G::View>()),
            ("summary", Binding::of::<G::Summary>()),
        ];
        bindings.extend(abilities.coached.iter().flat_map(|coach| coach.bindings));
        bindings.extend(abilities.reviewed.iter().flat_map(|reviewer| reviewer.bindings));
        let (options, tables, codes) = Default::default();
        Self {
            info: ModeInfo { id: G::ID, role, is_endless: false, options, tables, codes },
            complete_settings: |settings| open::<G>(settings).map(ModeSettings::seal),
            default_settings: ModeSettings::seal(G::Settings::default()),
            new: |settings| Ok(Box::new(Timeline::new(G::new(open::<G>(settings)?)?))),
            from_snapshot: |text| Some(Box::new(serde_json::from_str::<Timeline<G>>(text).ok()?)),
            path: None,
            reviewer: abilities.reviewed,
            notes: abilities.measured,
            analyse: abilities.analysed,
            is_solvable: abilities.solvable.is_some(),
            summary_from: abilities.rounds,
            bindings,
        }
    }

    pub fn endless(mut self) -> Self {
        self.info.is_endless = true;
        self
    }

    pub fn option(mut self, name: &'static str, values: impl IntoIterator<Item: Serialize>) -> Self {
        self.info
            .options
            .push(ModeOption { name, values: values.into_iter().map(OptionValue::seal).collect() });
        self
    }

    /// Lists the tables that matches with these settings play for.
    pub fn tables(mut self, is_tally: bool, all: impl IntoIterator<Item: Serialize>) -> Self {
        let (mode, new) = (self.id(), self.new);
        self.info.tables.extend(all.into_iter().map(ModeSettings::seal).filter_map(|settings| {
            Some(TableInfo { id: new(&settings).ok()?.status().table?, mode, settings, is_tally })
        }));
        self
    }

    pub fn codes(mut self, rules: impl IntoIterator<Item = (u8, &'static str)>) -> Self {
        self.info.codes.extend(rules);
        self
    }

    /// Its settings must be a [`super::PathLevel`].
    pub fn path<Level: Shown>(mut self, levels: fn() -> Vec<Level>) -> Self {
        self.bindings.push(("level", Binding::of::<Level>()));
        Self { path: Some(Box::new(move || levels().iter().map(ModeLevel::seal).collect())), ..self }
    }

    pub fn id(&self) -> &'static str {
        self.info.id
    }

    pub fn is_daily(&self) -> bool {
        self.info.role == Role::Daily
    }

    pub fn has_rounds(&self) -> bool {
        self.summary_from.is_some()
    }

    /// Of a listed mode, with its default settings.
    pub fn first_state(&self) -> Option<Box<dyn State>> {
        (self.info.role == Role::Listed).then(|| (self.new)(&self.default_settings).ok())?
    }

    /// The tables whose matches a player with these levels has still to earn.
    pub fn closed_tables(&self, levels: &Levels) -> Vec<&str> {
        let is_closed = |table: &&TableInfo| {
            (self.new)(&table.settings).is_ok_and(|state| state.admit("", levels) == Err(Error::LevelLocked))
        };
        self.info.tables.iter().filter(is_closed).map(|table| table.id.as_str()).collect()
    }

    /// A new match once it has started, and the entries that say how.
    pub fn deal(&self, settings: &ModeSettings, context: &Context) -> Result<(Box<dyn State>, Vec<String>)> {
        let mut state = (self.new)(settings)?;
        let entries = state.entries_for(Cause::Start, context)?;
        entries.iter().try_for_each(|entry| state.apply(entry))?;
        Ok((state, entries))
    }

    /// The state that a whole log leads to. `visit` sees each one on the way.
    pub fn replay(&self, log: &Log, mut visit: impl FnMut(&dyn State)) -> Result<Box<dyn State>, Mismatch> {
        let mut state = (self.new)(&log.settings).map_err(|_| Mismatch)?;
        for entry in &log.entries {
            state.apply(entry)?;
            visit(state.as_ref());
        }
        Ok(state)
    }
}
