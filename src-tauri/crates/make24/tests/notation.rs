use make24::{Fault, Puzzle, PuzzleError, Rules, StepFault, read_cards};

fn check(cards: &str, answer: &str) -> Result<String, Fault> {
    let puzzle = Puzzle::new(read_cards(cards).unwrap(), Rules::default()).unwrap();
    puzzle.check(answer).map(|formula| formula.to_string())
}

#[test]
fn a_hand_reads_the_same_however_it_is_written() {
    for text in [
        "1 10 11 3",
        "1,10,11,3",
        "１，１０、１１；３。",
        "[1, 10, 11, 3]",
        "(a t j 3)",
        "ATJ 3",
        "1-10-11-3",
        "A♠️ 10♥️ J♦️ 3♣️",
        "♠A♥10♦J♣3",
        "As Th Jd 3c",
        "黑桃A 红桃10 方块J 梅花3",
    ] {
        assert_eq!(read_cards(text), Ok(vec![1, 10, 11, 3]), "{text}");
    }
}

#[test]
fn a_word_that_is_no_card_or_could_be_two_is_named() {
    for word in ["-3", "2.5", "A2", "1,500", "1,500,", "1/2", "1)", "(1)", "three"] {
        assert_eq!(read_cards(&format!("4 {word} 6")), Err(PuzzleError::NotACard(word.into())));
    }
}

#[test]
fn an_answer_in_steps_is_the_formula_that_they_build() {
    for (cards, answer, formula) in [
        ("4 4 6 8", "4+8=12, 6-4=2, 2*12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "①4+8=12 ②6−4=2 ③12×2=24。", "(4+8)*(6-4)"),
        ("4 4 6 8", "4+8=12、6-4=2、2×12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "4 + 8 = 12\r\n6 - 4 = 2\r\n2 x 12 = 24.", "(6-4)*(4+8)"),
        ("4 4 6 8", "4+8=12 (6-4)*12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "12=4+8; 2=6-4; 24=2*12", "(6-4)*(4+8)"),
        ("4 4 6 8", "4+8, 6-4, 12*2", "(4+8)*(6-4)"),
        ("1 1 2 6", "1+1=2, 2*2=4, 4*6=24", "(1+1)*2*6"),
        ("3 3 8 8", "8÷3=8/3, 3-8/3=1/3, 8÷1/3=24", "8/(3-8/3)"),
        ("3 3 8 8", "8:(3-8:3)\n= 8:(1:3)\n= 24", "8/(3-8/3)"),
        ("1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8*5=24", "(5-1/5)*5"),
        ("1 5 5 5", "1÷5=1/5, 5-1/5=24/5, 5×24/5=24", "5*(5-1/5)"),
        ("2 6 6 12", "6-12=-6, 2-6=-4, (-6)*(-4)=24", "(6-12)*(2-6)"),
        ("1 7 1 5", "1-7=-6\n-6*(1-5)=24", "(1-7)*(1-5)"),
        ("4 4 6 8", "1. 4+8=12 2. 6-4=2 3. 2*12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "(1) 4+8=12\n(2) 6-4=2\n(3) 2*12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "1) 4+8=12, 2) 6-4=2, 3) 2*12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "（1）4+8=12（2）6-4=2（3）2×12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "1、4+8=12 2、6-4=2 3、2×12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "解：第一步：4+8=12 第二步：6-4=2，所以2×12=24", "(6-4)*(4+8)"),
        ("4 4 6 8", "4+8=12 and 6-4=2, so 2*12=24", "(6-4)*(4+8)"),
        ("1 2 3 4", "(1) * (2) * (3) * 4", "1*2*3*4"),
        ("2 6 8 1", "6*8*1、2=48、2=24", "6*8*1/2"),
        ("T T 4 4", "(T*T-4)/4", "(10*10-4)/4"),
    ] {
        assert_eq!(check(cards, answer).as_deref(), Ok(formula), "{answer}");
    }
}

#[test]
fn a_wrong_step_is_named() {
    let makes = |value: &str| StepFault::Makes { value: value.into() };
    let unequal = |left: &str, right: &str| StepFault::Unequal { left: left.into(), right: right.into() };
    for (answer, step, fault) in [
        ("4+8=12, 6 - 4 = 3, 8*3=24", "6-4=3", makes("2")),
        ("4+8=12, 12+12=24", "12+12=24", StepFault::Lacks { number: 12 }),
        ("4+8=12, 8-6=2, 12*2=24", "8-6=2", StepFault::Lacks { number: 8 }),
        ("8-4=4, 6-4=2, 4*1=4", "4*1=4", StepFault::Lacks { number: 1 }),
        ("8+4=12, 6*4=24", "8+4=12", StepFault::Unused),
        ("(4+8)*(6-4) = 12*3 = 24", "(4+8)*(6-4)=12*3=24", unequal("24", "36")),
        ("4+8=12*(6-4)=24", "4+8=12*(6-4)=24", unequal("12", "24")),
        ("4+8=12, 6-4=2, 12+2=24", "12+2=24", makes("14")),
    ] {
        assert_eq!(check("4 4 6 8", answer), Err(Fault::WrongStep { step: step.into(), fault }), "{answer}");
    }
    assert_eq!(
        check("4 4 6 8", "4+8=12, 6+4=10, 12+10=22"),
        Err(Fault::WrongValue { value: "22".into(), target: 24 })
    );
    assert_eq!(check("4 4 6 8", "4+8=12"), check("4 4 6 8", "4+8"), "an answer that is only begun");
    let huge = format!("(4+8)*(6-4)={}1=24", "999999999*".repeat(9));
    assert!(matches!(check("4 4 6 8", &huge), Err(Fault::WrongStep { .. })));
}
