//! The computer's moves and the coach's advice, which are searched for away from the app's lock.

use serde_json::Value;

use super::job::{Job, Ticket};
use crate::{
    App, Error, MatchView, Result,
    play::{OpenMatch, Search},
};

/// A search to run on a worker thread.
pub struct Thinking<T> {
    position: (i64, u32),
    search: Search<T>,
    ticket: Ticket,
}

/// A search's answer, with the position it belongs to.
pub struct Thought<T> {
    position: (i64, u32),
    answer: Option<T>,
    ticket: Ticket,
}

impl<T> Thinking<T> {
    pub fn run(self) -> Thought<T> {
        Thought {
            position: self.position,
            answer: (self.search)(self.ticket.cancelled()),
            ticket: self.ticket,
        }
    }
}

impl<T> Thought<T> {
    fn answer_for(self, open: &OpenMatch) -> Result<T> {
        self.ticket.still_wanted()?;
        self.answer.filter(|_| open.position() == self.position).ok_or(Error::NotNow)
    }
}

impl App {
    pub fn start_thinking(&mut self) -> Result<Thinking<Vec<String>>> {
        self.think(|open| open.search().ok_or(Error::NotNow))
    }

    pub fn start_autoplay(&mut self, in_a_hurry: bool) -> Result<Thinking<Vec<String>>> {
        self.think(|open| open.autoplay(in_a_hurry))
    }

    /// Plays the answer, unless the position has changed or play was paused since it was asked for.
    pub fn finish_thinking(&mut self, thought: Thought<Vec<String>>) -> Result<MatchView> {
        let now = self.now();
        let open = self.open.as_mut().ok_or(Error::NotNow)?;
        let entries = thought.answer_for(open)?;
        open.commit(&mut self.store, &entries, now)?;
        self.view()
    }

    pub fn start_advising(&mut self, question: &Value) -> Result<Thinking<Value>> {
        if let Some(position) = self.open.as_ref().and_then(OpenMatch::position_name) {
            self.keep_secrets(&[position])?;
        }
        self.think(|open| open.advise(question))
    }

    pub fn finish_advising(&mut self, thought: Thought<Value>) -> Result<Value> {
        thought.answer_for(self.open.as_ref().ok_or(Error::NotNow)?)
    }

    fn think<T>(&mut self, search: impl FnOnce(&OpenMatch) -> Result<Search<T>>) -> Result<Thinking<T>> {
        let open = self.open.as_ref().ok_or(Error::NotNow)?;
        let (position, search) = (open.position(), search(open)?);
        self.search = Job::default();
        Ok(Thinking { position, search, ticket: self.search.ticket() })
    }
}
