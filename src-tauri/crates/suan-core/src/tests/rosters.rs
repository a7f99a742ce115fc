//! Lists of names, as teachers paste and save them.

use rust_xlsxwriter::Workbook;

use super::rig::*;
use crate::services::roster::Roster;

fn names(text: &str) -> String {
    Roster::of_text(text).unwrap().names.join("|")
}

#[test]
fn the_names_are_found_among_titles_numbers_and_other_columns() {
    for text in [
        "Ann Lee\nBo Chen\nCy Day",
        "\u{feff}Ann Lee\r\n\r\n  Bo  Chen \r\nCy Day\r\n",
        "Ann Lee\rBo Chen\rCy Day",
        "Ann Lee, Bo Chen, Cy Day",
        "Class 3B\nAnn Lee; Bo Chen; Cy Day",
        "1. Ann Lee\n2) Bo Chen\n3 Cy Day",
        "Robins 2026\n1. Ann Lee\n2. Bo Chen\n3. Cy Day",
        "Class 3B\nAnn Lee\nBo Chen\nCy Day\nTotal: 3",
        "Robins,,\n,,\nNo.,NAME,Sex\n1,Ann Lee,F\n,,\n2,Bo Chen,M\n3,Cy Day,M\n4,,",
        "sep=;\nSurname;First name;E-mail\nLee;Ann;a@x.example\nChen;Bo;b@x.example\nDay;Cy;c@x.example",
        "1\tF\tAnn Lee\t2017-01-02\n2\tM\tBo Chen\t2017-03-04\n3\tM\tCy Day\t2017-05-06",
        "Name,Role\nAnn Lee,Student\nBo Chen,Student\nName,Role\nCy Day,Pupil",
        "Girls\nAnn Lee\nBoys\nBo Chen\nCy Day",
        "No.,Name\n1,Ann\tLee\n2,Bo Chen\n3,Cy Day",
        "Ann\tLee\nBo\tChen\nCy\tDay",
        "\"Student Name\",\"Parent\"\n\"Ann Lee\",\"Jo Lee\"\n\"Bo Chen\",\"Li Chen\"\n\"Cy Day\",\"Al Day\"",
    ] {
        assert_eq!(names(text), "Ann Lee|Bo Chen|Cy Day", "{text}");
    }
    for text in [
        "王小雨、李明、张子轩",
        "王小雨 李明 张子轩",
        "王小雨、李明\n张子轩",
        "1 王小雨 女\n2 李明 男\n3 张子轩 男",
        "第一组\t第二组\t第三组\n王小雨\t李明\t张子轩",
        "三年级二班\n王小雨\n李　明\n张子轩",
        "１．王小雨\n２、李明\n3张子轩",
        "三(2)班学生名单\n序号,姓　名,性别,序号,姓名,性别\n1,王小雨,女,3,张子轩,男\n2,李明,男,,,",
        "20260101\t王小雨\t女\t王大海\n20260102\t李明\t男\t李建国\n20260103\t张子轩\t男\t张伟",
    ] {
        assert_eq!(names(text), "王小雨|李明|张子轩", "{text}");
    }
}

#[test]
fn two_pupils_with_one_name_are_told_apart_and_what_is_left_out_is_shown() {
    let roster = Roster::of_text("Class 3B\nNo,Name\n7,Li Wei\n8,Ann\n12,LI WEI").unwrap();
    assert_eq!(roster.names, ["Li Wei (7)", "Ann", "LI WEI (12)"]);
    assert_eq!(roster.left_out, ["Class 3B", "No Name"]);
    assert_eq!(names("Ann\tBo\tCy\nDi\tEd\tFlo\nGus"), "Ann|Bo|Cy|Di|Ed|Flo|Gus");
    assert_eq!(Roster::of_text("张三,张大海\n李四,李建国").unwrap().left_out, ["张大海", "李建国"]);
    assert_eq!(names("Born,Name\n2017-01-02,Bo\n2017-03-04,Bo"), "Bo (1)|Bo (2)");
    assert_eq!(names("Bo\nAnn\nBo"), "Bo (1)|Ann|Bo (3)");
    assert_eq!(names("Name\n\"Lee, Ann\"\nJo Grade"), "Lee, Ann|Jo Grade");
}

#[test]
fn a_file_is_read_in_whatever_encoding_excel_gave_it() {
    let (chinese, french) = ("序号,姓名\r\n1,王小雨\r\n2,李明\r\n", "Name\r\nZoé Müller\r\nRené Côté\r\n");
    let utf_16 = Vec::from_iter(format!("\u{feff}{chinese}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [chinese.as_bytes(), &encoding_rs::GBK.encode(chinese).0, &utf_16] {
        assert_eq!(Roster::of_file(bytes).unwrap().names, ["王小雨", "李明"]);
    }
    assert_eq!(
        Roster::of_file(&encoding_rs::WINDOWS_1252.encode(french).0).unwrap().names,
        ["Zoé Müller", "René Côté"]
    );
    for bytes in [&b"PK\x03\x04 cut short"[..], b"\xd0\xcf\x11\xe0\0\0"] {
        assert_eq!(Roster::of_file(bytes), Err(Error::RosterUnreadable));
    }
    assert_eq!(Roster::of_text(&"Ann\n".repeat(5_000)), Err(Error::TooManyPupils { limit: 1_000 }));
}

#[test]
fn a_workbook_gives_its_first_sheet_with_anything_on_it_however_far_a_stray_cell_lies() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 1, "三年级二班").unwrap().write_row(2, 1, ["学号", "姓名"]).unwrap();
    for (row, number, name) in [(3, 1, "王小雨"), (5, 2, "李明"), (6, 3, "王小雨")] {
        sheet.write(row, 1, number).unwrap().write(row, 2, name).unwrap();
    }
    sheet.write(1_000_000, 16_000, "x").unwrap();
    assert_eq!(
        Roster::of_file(&workbook.save_to_buffer().unwrap()).unwrap().names,
        ["王小雨 (1)", "李明", "王小雨 (3)"]
    );
}
