use super::*;

/// A screen that is no match, such as a solver. A session remembers it between questions, and saves nothing.
pub(crate) trait Tool: Clone + Default + Send + 'static {
    const ID: &'static str;
    type Question: DeserializeOwned + TS + 'static;
    type Answer: Shown;

    /// Takes the question in, quickly. Returns the positions that the answer would newly give away.
    fn ask(&mut self, question: Self::Question) -> Result<Vec<Position>>;

    /// May search.
    fn answer(&self) -> Result<Self::Answer>;
}

pub(crate) trait SealedTool: Send {
    fn ask(&mut self, question: &ToolQuestion) -> Result<Vec<Position>>;
    fn answer(&self) -> Result<ToolAnswer>;
    fn duplicate(&self) -> Box<dyn SealedTool>;
}

impl<T: Tool> SealedTool for T {
    fn ask(&mut self, question: &ToolQuestion) -> Result<Vec<Position>> {
        Tool::ask(self, question.open().ok_or(Error::Malformed)?)
    }

    fn answer(&self) -> Result<ToolAnswer> {
        Tool::answer(self).map(ToolAnswer::seal)
    }

    fn duplicate(&self) -> Box<dyn SealedTool> {
        Box::new(self.clone())
    }
}

pub(crate) struct ToolEntry {
    pub id: &'static str,
    pub new: fn() -> Box<dyn SealedTool>,
    #[cfg_attr(not(test), expect(dead_code))]
    pub bindings: [(&'static str, Binding); 2],
}

impl ToolEntry {
    pub fn of<T: Tool>() -> Self {
        let bindings = [("question", Binding::of::<T::Question>()), ("answer", Binding::of::<T::Answer>())];
        Self { id: T::ID, new: || Box::new(T::default()), bindings }
    }
}
