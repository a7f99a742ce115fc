use super::try_read;

#[test]
fn a_refusal_names_the_format_the_place_and_the_cause() {
    let cases = [
        ("Title\n(;GM[4]\n;B[hh]\n;W[hh])", "SGF, line 4, move 2 (h8): that cell is taken"),
        ("(;B[hh]\n;W[pp])", "SGF, line 2, move 2 (pp): it is off the board"),
        ("(;B[hh];W[h8])", "SGF, line 1, move 2 (h8): it is not a move"),
        ("(;B[hh]\n;W[ii", "SGF, line 2: the game is cut short"),
        ("(;B[hh]\n?;W[ii])", "SGF, line 2 (?;W[ii])): that does not belong there"),
        ("(;B[hh])\n;W[ii])", "SGF, line 2 (;W[ii])): that does not belong there"),
        ("(;SZ[25];B[hh])", "SGF, line 1 (25): a board is 3 to 20 cells on each side"),
        ("Piskvorky 15x15\n8,8,0\n\n0,3,0", "Piskvork .psq, line 4, move 2 (0,3,0): it is off the board"),
        ("Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0", "Piskvork .psq, line 3, move 2 (9,x,0): it is not a move"),
        ("Piskvorky 15x15\n8,8,0\n9,9,1,200", "Piskvork .psq, line 3, move 2 (9,9,1,200): it is not a move"),
        ("Mei\nBo\n7,7,1\n7,7,2", "Gomotur .rec, line 4, move 2 (h13): that cell is taken"),
        ("7,7,1\n8,8,2", "Gomotur .rec, line 1: neither a Piskvorky line nor two names come first"),
        ("<game>\n<move>h8 p9</move></game>", "RIF, line 2, move 2 (p9): it is off the board"),
        ("<game>\n<move>h8 i9", "RIF, line 2: the game is cut short"),
        ("[Event \"?\"]\n1. h8 oops", "PlayOK text, move 2 (oops): it is not a move"),
        ("{[C5][][][][][];B(H,8);X(I,9)}", "C5, line 1, move 2 (X(I,9)): it is not a move"),
        ("{[C5][][][][][];B(H,8);W(I,", "C5, line 1: the game is cut short"),
        ("https://example.com/#/h8i9h8", "link, move 3 (h8): that cell is taken"),
        ("https://h8.example.com/game/12", "link: the link carries no moves"),
        ("h8 i9 oops", "move list, move 3 (oops): it is not a move"),
        (" \n", "move list: it has no moves"),
        ("\u{ff}RenLib\0\0", "it is not text"),
    ];
    for (text, message) in cases {
        let refusal = try_read(text).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}, for {text}");
    }
}
