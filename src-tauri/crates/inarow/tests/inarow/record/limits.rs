use inarow::record::{
    Cause, Collection, MOST_BYTES, MOST_COMMENT_CHARACTERS, MOST_DEPTH, MOST_GAMES, MOST_NODES,
};

use super::{moves, read, try_read};

fn refusal(bytes: impl AsRef<[u8]>) -> (Cause, Option<usize>) {
    let error = try_read(bytes).map(drop).unwrap_err();
    (error.cause, error.limit)
}

#[test]
fn a_file_may_reach_each_limit_but_not_pass_it() {
    assert_eq!(refusal(vec![0; MOST_BYTES + 1]).0, Cause::TooLarge);

    let games = |count| "(;B[hh])".repeat(count);
    assert_eq!(Collection::read(games(MOST_GAMES).as_bytes(), None).unwrap().len(), MOST_GAMES);
    assert_eq!(refusal(games(MOST_GAMES + 1)), (Cause::TooManyGames, Some(MOST_GAMES)));

    let wide = |count| format!("(;{})", "(;B[hh])".repeat(count));
    assert_eq!(read(wide(MOST_NODES)).nodes.len(), MOST_NODES + 1);
    assert_eq!(refusal(wide(MOST_NODES + 1)), (Cause::TooManyNodes, Some(MOST_NODES)));

    let comment = |count| format!("(;C[{}])", "棋".repeat(count));
    assert_eq!(
        read(comment(MOST_COMMENT_CHARACTERS)).nodes[0].comment.chars().count(),
        MOST_COMMENT_CHARACTERS
    );
    assert_eq!(refusal(comment(MOST_COMMENT_CHARACTERS + 1)).0, Cause::CommentTooLong);
}

/// The stack is a quarter of what Rust gives a thread.
#[test]
fn deep_nesting_is_read_or_refused_on_a_small_stack() {
    let nested = |pairs| format!("(;{}{})", "(;B[](;W[]".repeat(pairs), "))".repeat(pairs));
    let check = move || {
        let deepest = read(nested(MOST_DEPTH / 2));
        assert_eq!(deepest.main_line().len(), MOST_DEPTH + 1);
        assert_eq!(read(deepest.to_sgf()), deepest);
        assert_eq!(refusal(nested(500_000)), (Cause::TooDeep, Some(MOST_DEPTH)));
        assert_eq!(refusal(format!("(;B[hh]{})", ";".repeat(1_000_000))).0, Cause::TooDeep);
        assert_eq!(refusal(format!("(;B[hh]{}", "(".repeat(1_000_000))).0, Cause::Syntax);
        let [open, close] = ["<a>", "</a>"].map(|tag| tag.repeat(100_000));
        assert_eq!(moves(&read(format!("<game>{open}<move>h8</move>{close}</game>"))), "h8");
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn entities_that_a_file_declares_are_never_expanded() {
    let text = "<?xml version=\"1.0\"?><!DOCTYPE d [<!ENTITY a \"long\">]><game><move>h8</move><info>&a;</info></game>";
    assert_eq!(read(text).nodes[0].comment, "&a;");
}
