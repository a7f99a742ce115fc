//! A course as its `course.json` writes it. `docs/lessons.md` describes the format.

use super::Subject;
use crate::play::*;

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Script<S: Subject> {
    pub chapters: Vec<Vec<Item<S>>>,
    /// Its pages are tasks, in the order of their chapters.
    pub check: Vec<Page<S>>,
}

#[derive(Deserialize)]
#[serde(bound = "", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Item<S: Subject> {
    Lesson {
        id: String,
        pages: Vec<Page<S>>,
    },
    /// The first and the last.
    Levels(usize, usize),
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Page<S: Subject> {
    pub kind: PageKind,
    pub from: S::Start,
    /// What the player is asked to do.
    #[serde(default)]
    pub goal: S::Goal,
    /// The coach's own way, with the other side's replies.
    #[serde(default)]
    pub line: Vec<String>,
    /// The cells or cards that the words mean, at the start and at the end.
    #[serde(default)]
    pub light: String,
    #[serde(default)]
    pub light_after: String,
    #[serde(default)]
    pub wrong: Vec<WrongTry>,
    /// In the check, the chapter that it asks about.
    #[serde(default)]
    pub chapter: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LessonPageKind")]
pub(crate) enum PageKind {
    /// The coach plays the line.
    Show,
    /// The player does, with each move pointed out.
    Guided,
    Alone,
}

/// Likely wrong moves, with an answer of their own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrongTry {
    /// How many moves of the line come first.
    #[serde(default)]
    pub after: usize,
    pub tries: Vec<String>,
    /// Names the message `wrong-WHY`.
    pub why: String,
    /// The one try and what follows it, in place of the solver's own answer.
    #[serde(default)]
    pub line: Vec<String>,
    #[serde(default)]
    pub light: String,
}

impl<S: Subject> Script<S> {
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json).expect("the built-in course is well formed")
    }

    pub fn lessons(&self) -> impl Iterator<Item = (&str, &[Page<S>])> {
        let lessons = self.chapters.iter().flatten().filter_map(|item| match item {
            Item::Lesson { id, pages } => Some((id.as_str(), pages.as_slice())),
            Item::Levels(..) => None,
        });
        lessons.chain([(CHECK, self.check.as_slice())])
    }

    pub fn pages(&self, lesson: &str) -> Option<&[Page<S>]> {
        self.lessons().find_map(|(id, pages)| (id == lesson).then_some(pages))
    }

    /// `path` is the mode that its levels belong to.
    pub fn course(&'static self, path: &'static str) -> Course {
        let stop = |chapter, item: &'static Item<S>| {
            let kind = match *item {
                Item::Lesson { ref id, ref pages } => {
                    let picture = LessonPicture::seal(pages.first().and_then(Page::picture));
                    StopKind::Lesson { id, picture }
                }
                Item::Levels(first, last) => StopKind::Levels { mode: path, levels: first..=last },
            };
            Stop { chapter, kind }
        };
        let chapters = (1..).zip(&self.chapters);
        let stops = chapters.flat_map(|(chapter, items)| items.iter().map(move |item| stop(chapter, item)));
        Course { mode: S::ID, stops: stops.collect() }
    }
}

impl<S: Subject> Page<S> {
    /// The start, and the position after each of these moves that can be played.
    pub fn positions(&self, moves: &[S::Move]) -> Vec<S::Position> {
        let mut moves = moves.iter();
        std::iter::successors(S::start(&self.from), |now| S::after(now, moves.next()?)).collect()
    }

    pub fn line(&self) -> Vec<S::Move> {
        S::start(&self.from).map(|start| read_moves::<S>(start, &self.line)).unwrap_or_default()
    }

    /// The coach's next move, while the player has kept to the line.
    pub fn next_in_line(&self, played: &[S::Move]) -> Option<S::Move> {
        let line = self.line();
        let mut positions = self.positions(played).into_iter().zip(played.iter().zip(&line));
        let is_on_line = positions.all(|(now, (own, coachs))| S::name(&now, own) == S::name(&now, coachs));
        line.get(played.len()).filter(|_| is_on_line).cloned()
    }

    /// The answer that is written for this try, if there is one.
    pub fn answer_to(&self, played: &[S::Move], now: &S::Position, tried: &S::Move) -> Option<&WrongTry> {
        self.next_in_line(played)?;
        let name = S::name(now, tried);
        self.wrong.iter().find(|wrong| wrong.after == played.len() && wrong.tries.contains(&name))
    }

    /// Its start if something is lit there, and else its end.
    fn picture(&self) -> Option<S::Board> {
        let moves = if self.light.is_empty() { self.line() } else { Vec::new() };
        self.positions(&moves).last().map(S::board)
    }
}

/// As many as can be read and played.
pub(crate) fn read_moves<S: Subject>(from: S::Position, texts: &[String]) -> Vec<S::Move> {
    let play = |now: &mut S::Position, text: &String| {
        let read = S::read(now, text)?;
        *now = S::after(now, &read)?;
        Some(read)
    };
    texts.iter().scan(from, play).collect()
}
