//! Finds the pupils' names in a list as teachers keep one, among its titles, numbers and other columns.

mod cells;

use itertools::Itertools;

use crate::model::*;

pub(crate) const MOST_ROSTER_BYTES: usize = 2 << 20;

const NAME_HEADINGS: &str = "name names fullname pupil pupils pupilname pupilsname student students studentname \
                             studentsname child childsname 姓名 名字 学生 学生姓名 學生姓名";
const FIRST_NAME_HEADINGS: &str = "first firstname givenname forename 名";
const LAST_NAME_HEADINGS: &str = "last lastname surname familyname 姓";
const TITLE_WORDS: &str =
    "class roster register list grade year period pupils students total teacher boys girls group";
const CHINESE_TITLE_WORDS: [&str; 9] =
    ["男生", "女生", "名单", "名册", "年级", "班级", "班主任", "合计", "总计"];
const ROWS_BEFORE_A_HEADING: usize = 10;

/// What was read, for the teacher to look over.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Roster {
    /// Two pupils with one name are told apart by their numbers.
    pub names: Vec<String>,
    /// The rows that were taken for no pupil.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

impl Roster {
    pub fn of_file(bytes: &[u8]) -> Result<Self> {
        cells::of_file(bytes).map(Self::of_rows)
    }

    pub fn of_text(text: &str) -> Result<Self> {
        cells::of_text(text).map(Self::of_rows)
    }

    fn of_rows(mut rows: Vec<Row>) -> Self {
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let heading = rows.iter().take(ROWS_BEFORE_A_HEADING).position(|row| !named_columns(row).is_empty());
        if heading.is_none() {
            rows = one_to_a_row(rows);
        }
        let (above, body) = rows.split_at(heading.map_or_else(|| title_rows(&rows), |heading| heading + 1));
        let (lists, other_names) = match heading {
            Some(heading) => (named_columns(&rows[heading]), Vec::new()),
            None => likely_columns(body),
        };
        // A long list repeats its heading on each page.
        let is_heading = |row: &Row| heading.is_some_and(|heading| *row == rows[heading]);
        let pupil = |row: &Row, columns: &[usize]| pupil_in(row, columns).filter(|_| !is_heading(row));
        let pupils = lists.iter().flat_map(|columns| body.iter().filter_map(|row| pupil(row, columns)));
        let unused = body.iter().filter(|row| lists.iter().all(|columns| pupil(row, columns).is_none()));
        let written = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).join(" ");
        // A row that has only its number was left empty.
        let left_out = above
            .iter()
            .chain(unused)
            .map(written)
            .chain(other_names)
            .filter(|text| !is_number(text))
            .collect();
        Self { names: told_apart(pupils.collect()), left_out }
    }
}

fn is_number(cell: &str) -> bool {
    !cell.chars().any(char::is_alphabetic)
}

fn is_chinese(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '\u{3400}'..='\u{9fff}' | ' ' | '·'))
}

fn is_title(cell: &str) -> bool {
    let mut words = cell.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    words.any(|word| TITLE_WORDS.split(' ').contains(&word.as_str()))
        || CHINESE_TITLE_WORDS.iter().any(|word| cell.contains(word))
        || (cell.ends_with(['班', '组']) && cell.chars().count() > 2)
        || cell.contains(':')
}

/// The columns that make up a name, for each of the lists that stand side by side under this heading.
fn named_columns(row: &Row) -> Vec<Vec<usize>> {
    let keys =
        row.iter().map(|cell| cell.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")).collect_vec();
    let under = |headings: &str| {
        keys.iter().positions(|key| headings.split_whitespace().contains(&key.as_str())).collect_vec()
    };
    let (whole, first, last) = (under(NAME_HEADINGS), under(FIRST_NAME_HEADINGS), under(LAST_NAME_HEADINGS));
    match (first.first().or(whole.first()), last.first()) {
        (Some(&first), Some(&last)) if is_chinese(&keys[last]) => vec![vec![last, first]],
        (Some(&first), Some(&last)) => vec![vec![first, last]],
        _ if whole.is_empty() => first.into_iter().chain(last).map(|column| vec![column]).collect(),
        _ => whole
            .iter()
            .filter(|&&column| keys[column] == keys[whole[0]])
            .map(|&column| vec![column])
            .collect(),
    }
}

/// Names that were written along a line, or laid out as the class sits.
fn one_to_a_row(rows: Vec<Row>) -> Vec<Row> {
    let titles = rows.iter().take_while(|row| row.len() == 1 && is_title(&row[0])).count();
    let cells = rows[titles..].iter().flatten().filter(|cell| !cell.is_empty()).collect_vec();
    let has_columns = rows.len() > titles + 1 && rows.iter().all(|row| row.len() < 3);
    let is_word =
        |cell: &&String| cell.chars().count() > 1 && !cell.contains(|c: char| c == '@' || c.is_ascii_digit());
    let is_all_names =
        !has_columns && cells.iter().all(is_word) && cells.iter().unique().count() * 10 >= cells.len() * 9;
    let cells = rows.into_iter().flat_map(|row| {
        if is_all_names { row.into_iter().map(|cell| vec![cell]).collect() } else { vec![row] }
    });
    let split = |row: Row| match &row[..] {
        // A space inside a name of two characters only pads it.
        [cell]
            if is_chinese(cell)
                && !is_title(cell)
                && cell.split(' ').all(|name| name.chars().count() > 1) =>
        {
            cell.split(' ').map(|name| vec![name.to_owned()]).collect()
        }
        _ => vec![row],
    };
    cells.flat_map(split).collect()
}

/// With no heading, a title is a first row that is not shaped as the others are.
fn title_rows(rows: &[Row]) -> usize {
    let has_number = |row: &Row| row.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    let shape = |row: &Row| (row.iter().filter(|cell| !cell.is_empty()).count() > 1, has_number(row));
    let usual = rows.iter().map(shape).counts().into_iter().max_by_key(|&(shape, count)| (count, shape));
    let is_lone_text =
        |row: &&Row| shape(row) == (false, false) && usual.is_some_and(|(usual, _)| usual != (false, false));
    rows.iter().take(ROWS_BEFORE_A_HEADING).take_while(is_lone_text).count()
}

/// Names are words, and mostly differ, as a sex or a group does not. Two such columns are first and last names.
/// Also gives what stands in any other column of that kind, such as the parents.
fn likely_columns(rows: &[Row]) -> (Vec<Vec<usize>>, Vec<String>) {
    let words = |column: usize| {
        let cells = rows.iter().filter_map(move |row| row.get(column));
        cells
            .map(|cell| unlabelled(cell).1)
            .filter(|cell| !is_number(cell) && !cell.contains(|c: char| c == '@' || c.is_ascii_digit()))
    };
    let kinds = |column| words(column).filter(|cell| cell.chars().count() > 1).unique().count();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let most = (0..width).map(kinds).max().unwrap_or(0);
    let likely = (0..width).filter(|&column| kinds(column) * 3 > most * 2).collect_vec();
    let used = match likely[..] {
        [first, second, ..]
            if second == first + 1 && words(first).all(|cell| !cell.contains(' ') && !is_chinese(cell)) =>
        {
            vec![first, second]
        }
        [first, ..] => vec![first],
        [] => Vec::from_iter(
            (0..width)
                .find(|&column| rows.iter().any(|row| row.get(column).is_some_and(|it| !is_number(it)))),
        ),
    };
    let others = likely.iter().filter(|column| !used.contains(column)).flat_map(|&column| words(column));
    let others = others.map(String::from).collect();
    (vec![used], others)
}

/// The `12` of `12. Mei`, and the rest.
fn unlabelled(cell: &str) -> (&str, &str) {
    let text = cell.trim_start_matches(['(', '-', '*', '•', ' ']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start_matches(['.', ')', '、', '-', ':', ' ']);
    let is_label = name.len() < rest.len() || rest.len() == text.len() || is_chinese(rest);
    if is_label { (&text[..text.len() - rest.len()], name) } else { ("", text) }
}

/// A name, and the pupil's number if the row has one.
fn pupil_in(row: &Row, columns: &[usize]) -> Option<(String, String)> {
    let whole = columns.iter().filter_map(|&column| row.get(column)).join(" ");
    let (label, name) = unlabelled(&whole);
    // A sex after a whole name. After one character, it is the name's second.
    let name = name
        .strip_suffix(" 男")
        .or(name.strip_suffix(" 女"))
        .filter(|name| name.chars().count() > 1)
        .unwrap_or(name);
    let name = if is_chinese(name) { name.replace(' ', "") } else { single_spaced(name) };
    let before = row.iter().take(*columns.iter().min()?).rev();
    // Never a birthday or a telephone, since the whole class sees it.
    let is_figures = |cell: &&str| cell.trim_end_matches('.').parse::<u32>().is_ok();
    let number = before.map(String::as_str).find(is_figures).unwrap_or(label);
    // A pupil may be called Grade, but then has no figure or colon beside it.
    let is_plain =
        !is_chinese(&name) && name.contains(' ') && !name.contains(|c: char| c == ':' || c.is_ascii_digit());
    (!is_number(&name)
        && (is_plain && !["class", "group"].iter().any(|word| name.to_lowercase().contains(word))
            || !is_title(&name)))
    .then(|| (name, number.trim_end_matches('.').to_owned()))
}

fn told_apart(pupils: Vec<(String, String)>) -> Vec<String> {
    let key = |name: &str| Name::parse(name).map_or(name.to_owned(), |name| name.key());
    let namesakes = pupils.iter().map(|(name, _)| key(name)).counts();
    let same_numbers = pupils.iter().map(|(name, number)| (key(name), number.clone())).counts();
    let named = |(place, (name, number)): (usize, &(String, String))| match namesakes[&key(name)] {
        1 => name.clone(),
        _ if !number.is_empty() && same_numbers[&(key(name), number.clone())] == 1 => {
            format!("{name} ({number})")
        }
        _ => format!("{name} ({})", place + 1),
    };
    pupils.iter().enumerate().map(named).collect()
}
