use anyhow::Result;
use make24::simulate_ratings;
use rand::{SeedableRng, rngs::StdRng};

use crate::output::{Answer, Output, Status};

const PLAYERS: usize = 1000;

pub fn run(output: Output) -> Result<Status> {
    let mut chance = StdRng::seed_from_u64(1);
    for strength in [600.0, 900.0, 1200.0, 1500.0, 1800.0, 2100.0] {
        let settling = simulate_ratings(strength, PLAYERS, &mut chance);
        let [early, settled, late] = settling.errors;
        let plain = format!(
            "strength {strength}: median error {early:.0} after 10 hands, {settled:.0} after 30, {late:.0} after 100; \
             {:.0}% of hands 31 to 100 solved",
            settling.solved * 100.0
        );
        output.print(&Answer { plain, json: serde_json::to_value(settling)?, status: Status::Done })?;
    }
    Ok(Status::Done)
}
