//! Tables of a report, as a spreadsheet.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::*;
use crate::services::Player;

/// A sheet, in the reader's language. Its first row is its headings.
#[derive(Deserialize, TS)]
#[ts(rename = "ReportTable")]
pub struct Table {
    name: String,
    rows: Vec<Vec<Option<Cell>>>,
}

#[derive(Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "ReportCell")]
enum Cell {
    Number(f64),
    Text(String),
}

impl Player {
    pub(crate) fn save_tables(&self, tables: &[Table], path: &Path) -> Result<()> {
        let (bytes, database) =
            (workbook(tables).map_err(Error::unexpected)?, self.core.store()?.path().to_owned());
        write_whole(path, &database, |out| out.write_all(&bytes).map_err(not_written))
    }
}

/// Each cell has its type, so a name such as `=1+1` or `007` stays text.
fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for Table { name, rows } in tables {
        let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
        sheet.set_row_format(0, &Format::new().set_bold())?;
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Some(Cell::Number(number)) => _ = sheet.write_number(row, column, *number)?,
                    Some(Cell::Text(text)) => _ = sheet.write_string(row, column, text)?,
                    None => {}
                }
            }
        }
        sheet.autofit();
    }
    workbook.save_to_buffer()
}
