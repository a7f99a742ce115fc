/// Lets a burst through, and then so many a second.
#[derive(Clone, Copy)]
pub struct Allowance {
    burst: u32,
    every_ms: u32,
    /// When the whole burst will be there again.
    full_at: i64,
}

impl Allowance {
    pub const fn new(burst: u32, every_ms: u32) -> Self {
        Self { burst, every_ms, full_at: i64::MIN }
    }

    /// Until there is one to spend, or 0.
    pub fn wait_ms(self, now_ms: i64) -> u32 {
        let owed = self.full_at.max(now_ms) - now_ms;
        u32::try_from(owed - i64::from((self.burst - 1) * self.every_ms)).unwrap_or(0)
    }

    pub fn spend(&mut self, now_ms: i64) {
        self.full_at = self.full_at.max(now_ms) + i64::from(self.every_ms);
    }
}
