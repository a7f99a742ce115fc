use super::Session;
use crate::model::*;
use crate::services::{fairness, in_background};

impl Session {
    pub(crate) fn ask_tool(&self, ToolId(id): &ToolId, question: &ToolQuestion) -> Result<ToolAnswer> {
        let (entry, mut state) = (self.core.catalogue.tool(id)?, self.state.lock());
        // A copy, so that a refusal changes nothing.
        let mut tool = state.tools.get(entry.id).map_or_else(entry.new, |tool| tool.duplicate());
        let (player, positions) = (state.player()?, tool.ask(question)?);
        state.leave_match();
        fairness::check_positions(&player, id, &positions)?;
        state.tools.insert(entry.id, tool.duplicate());
        drop(state);
        in_background(move || tool.answer())
    }
}
