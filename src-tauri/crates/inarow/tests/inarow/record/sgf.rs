use inarow::{Shape, record::Change};

use super::{moves, position, read};

#[test]
fn only_whole_keys_are_moves() {
    let text = "(;GM[11]CA[gb2312]PB[aa]LB[bb:x]TB[cc]C[;B[dd\\] (;W[ee\\])\\\\];B[hh]LB[ff:1];;W[ii])";
    assert_eq!(moves(&read(text)), "h8 i7");
    assert_eq!(read(text).nodes[0].comment, ";B[dd] (;W[ee])\\");
}

#[test]
fn the_first_node_may_be_empty_or_hold_a_move() {
    for text in ["(;B[hh];W[ii])", "(;;SZ[15];B[hh];W[ii];)", "( ;GM[5]B[hh]\n(;(;W[ii])(;W[jj])))"] {
        assert_eq!(moves(&read(text)), "h8 i7", "{text}");
    }
}

#[test]
fn variations_keep_their_order_and_their_comments() {
    let record = read("(;B[hh](;W[ii]C[好\n棋](;B[jj])(;B[kk]))(;C[Or];W[aa]C[far]))");
    let tree = Vec::from_iter(record.nodes.iter().map(|node| (node.parent, node.comment.as_str())));
    let after = |parent| (Some(parent), "");
    assert_eq!(tree, [(None, ""), after(0), (Some(1), "好\n棋"), after(2), after(2), (Some(1), "Or\nfar")]);
    assert_eq!(moves(&record), "h8 i7 j6");
}

#[test]
fn stones_are_set_up_and_taken_away_at_any_node() {
    let record = read("(;AB[aa:ba][hh]AW[ii];W[jj];AE[aa]AW[ba]PL[W];W[kk])");
    assert_eq!(position(&record, 1), "a15 b15 h8 / i7 / white");
    assert_eq!(position(&record, 3), "h8 / b15 i7 j6 / white");
    assert_eq!(moves(&record), "j6 k5");
}

#[test]
fn an_empty_move_is_a_pass_and_so_is_a_missing_one() {
    for text in ["(;B[hh];W[];B[ii])", "(;B[hh];W[tt];B[ii])", "(;B[hh];B[ii])"] {
        assert_eq!(read(text).nodes[2].change, Change::Pass, "{text}");
        assert_eq!(position(&read(text), 4), "h8 i7 / / white");
    }
    assert_eq!(moves(&read("(;SZ[20];B[tt])")), "t1");
}

#[test]
fn the_rule_is_a_name_or_piskvorks_number() {
    let shape = |rule: &str| read(format!("(;RU[{rule}];B[hh])")).shape;
    assert_eq!([shape("4"), shape("Renju"), shape("RIF")], [Shape::RENJU; 3]);
    assert_eq!([shape("0"), shape("Japanese")], [Shape::FIVE_IN_A_ROW; 2]);
    assert!(shape("1").is_exact());
}
