//! A spreadsheet or a pasted list, as rows of cells.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Xlsx};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{MOST_ROSTER_BYTES, Row};
use crate::model::*;

/// With room for titles and empty rows.
const MOST_ROWS: usize = 3 * MOST_PUPILS;
const MOST_COLUMNS: usize = 100;
const MOST_UNPACKED_BYTES: u64 = 30 * MOST_ROSTER_BYTES as u64;
const ZIP_MARK: &[u8] = b"PK\x03\x04";

pub(super) fn of_file(bytes: &[u8]) -> Result<Vec<Row>> {
    if bytes.starts_with(ZIP_MARK) {
        return of_workbook(bytes);
    }
    // Excel saves CSV in the system's own encoding, and does not say which.
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    of_text(&detector.guess(None, Utf8Detection::Allow).decode(bytes).0)
}

pub(super) fn of_text(text: &str) -> Result<Vec<Row>> {
    if text.len() > MOST_ROSTER_BYTES {
        return Err(Error::RosterTooLarge { megabytes: MOST_ROSTER_BYTES >> 20 });
    }
    if text.contains('\0') {
        return Err(Error::RosterUnreadable);
    }
    let text: String = text.trim_start_matches('\u{feff}').nfkc().collect();
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(&text);
    // Outside a table, the Chinese comma parts names. After a figure it ends a pupil's number.
    let parting = if text.contains([',', '\t']) { ' ' } else { '\n' };
    let plain = |pair| match pair {
        ('0'..='9', '、') => '.',
        (_, '、') => parting,
        (_, other) => other,
    };
    let text: String = ['\n'].into_iter().chain(text.chars()).zip(text.chars()).map(plain).collect();
    let commonest = [',', ';'].into_iter().max_by_key(|&mark| text.matches(mark).count());
    let lines_with = |mark| text.lines().filter(|line| line.contains(mark)).count();
    let delimiter = commonest.filter(|&mark| lines_with(mark) >= 2 * lines_with('\t')).unwrap_or('\t');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let row: Row =
            record.map_err(|_| Error::RosterUnreadable)?.iter().take(MOST_ROWS).map(tidied).collect();
        rows.extend(Some(row).filter(|row| row.iter().any(|cell| !cell.is_empty())));
        if rows.len() > MOST_ROWS {
            return Err(Error::TooManyPupils { limit: MOST_PUPILS });
        }
    }
    Ok(rows)
}

/// The first sheet that shows anything. It is read a cell at a time, since one stray cell can be a million rows down.
fn of_workbook(bytes: &[u8]) -> Result<Vec<Row>> {
    let mut packed = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::RosterUnreadable)?;
    let sizes = (0..packed.len()).filter_map(|index| packed.by_index_raw(index).map(|file| file.size()).ok());
    if sizes.fold(0, u64::saturating_add) > MOST_UNPACKED_BYTES {
        return Err(Error::RosterTooLarge { megabytes: MOST_ROSTER_BYTES >> 20 });
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Error::RosterUnreadable)?;
    for sheet in
        workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.visible == SheetVisible::Visible)
    {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(|_| Error::RosterUnreadable)?;
        let (mut rows, mut last) = (Vec::<Row>::new(), None);
        while let Some(cell) = cells.next_cell().map_err(|_| Error::RosterUnreadable)? {
            let ((row, column), text) =
                (cell.get_position(), tidied(&Data::from(cell.get_value().clone()).to_string()));
            if text.is_empty() || column as usize >= MOST_COLUMNS {
                continue;
            }
            rows.extend((last.replace(row) != Some(row)).then(Row::new));
            if let Some(row) = rows.last_mut() {
                row.resize(column as usize, String::new());
                row.push(text);
            }
            if rows.len() > MOST_ROWS {
                return Err(Error::TooManyPupils { limit: MOST_PUPILS });
            }
        }
        if !rows.is_empty() {
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

fn tidied(cell: &str) -> String {
    const LONGEST_CELL: usize = 2_000;
    let printable =
        cell.chars().take(LONGEST_CELL).nfkc().filter(|&c| c.is_whitespace() || !is_unprintable(c));
    single_spaced(&printable.collect::<String>())
}
