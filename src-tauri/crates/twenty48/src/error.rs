/// Why the engine or the coach has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("a board has 3 to 5 rows, not {0}")]
    Side(usize),
    #[error("one new tile in N is a 4, so N is at least 1")]
    FourIn,
    #[error("the depth is from 1 to {}", crate::engine::DEEPEST)]
    Depth,
    #[error("this engine is for boards of another size")]
    OtherSide,
    #[error("nothing moves in that direction")]
    IllegalMove,
    #[error("the weights are damaged, or are not weights")]
    Weights,
    #[error("cancelled")]
    Cancelled,
}
