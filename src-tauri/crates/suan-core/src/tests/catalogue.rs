use itertools::Itertools;
use serde_json::json;

use super::rig::*;

#[test]
fn no_two_modes_tables_or_codes_share_an_id() {
    let modes = || CATALOGUE.modes().map(|mode| &mode.info);
    assert!(modes().map(|mode| mode.id).all_unique());
    assert!(modes().flat_map(|mode| &mode.codes).map(|(number, _)| number).all_unique());
    let tables = modes().flat_map(|mode| &mode.tables).map(|table| table.id.as_str()).collect_vec();
    assert!(tables.len() >= 2 + 9 + 9 + 12 && tables.iter().all_unique());
    for stored in ["quick24.gentle", "2048.5x5.6", "row.3x3.easy", "row.6x5.perfect", "row.five.exact.6"] {
        assert!(tables.contains(&stored), "{stored}");
    }
}

#[test]
fn every_option_on_offer_is_a_setting_that_its_mode_accepts() {
    for mode in CATALOGUE.modes() {
        for (name, value) in
            mode.info.options.iter().flat_map(|it| it.values.iter().map(|value| (it.name, value)))
        {
            let settings = (mode.complete_settings)(&ModeSettings::seal(json!({ name: value }))).unwrap();
            assert_eq!(as_json(&settings).get(name), Some(&as_json(value)), "{} {name}", mode.id());
            assert!((mode.new)(&settings).is_ok(), "{} {name}", mode.id());
        }
    }
}

#[test]
fn a_path_gives_each_level_its_stars_and_says_which_are_open() {
    let rig = Rig::new();
    rig.sql("INSERT INTO levels VALUES (1, 'level24.1', 2), (1, 'level24.2', 3), (1, 'level2048.1', 1)");
    let steps = |mode| {
        let path = as_json(rig.player().path(mode).unwrap());
        json!([0, 1, 2, 3].map(|level| json!([path[level]["stars"], path[level]["is_open"]])))
    };
    assert_eq!(steps("level24"), json!([[2, true], [3, true], [0, true], [0, false]]));
    assert_eq!(steps("puzzlerow"), json!([[0, true], [0, true], [0, true], [0, true]]));
    assert_eq!(rig.player().home().unwrap().modes["level24"].level, 5);
}

#[test]
fn a_code_for_rules_that_come_later_says_so() {
    assert_eq!(
        Rig::new().player().open_code(&challenge::Code::new(15, 1).to_string()),
        Err(Error::CodeNewer)
    );
}
