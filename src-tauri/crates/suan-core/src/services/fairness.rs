//! What a player may not be shown yet. This is fairness within a family, not a defence against a cheat.

use super::Player;
use crate::play::*;
use crate::store::{codes, matches, scores};

/// Asking a solver about the exact position of one's own live game is help, and is refused until the player accepts that.
/// `asker` is the mode or tool that would show these positions.
pub fn check_positions(player: &Player, asker: &str, positions: &[Position]) -> Result<()> {
    let others = player.core.catalogue.game_of(asker)?.modes.iter().filter(|mode| mode.id() != asker);
    for mode in others.filter(|mode| mode.is_solvable && !positions.is_empty()) {
        let Some(live) = player.live_match(mode)? else { continue };
        let (secrets, is_at_stake) = live.state().positions();
        let is_given_away = secrets.iter().any(|secret| positions.contains(secret));
        if is_at_stake && is_given_away && !live.state().status().helped {
            return Err(Error::WouldHelp { mode: mode.id() });
        }
    }
    Ok(())
}

/// A match with nothing at stake has a free coach, so it is a solver too.
pub fn check_match(player: &Player, mode: &Mode, state: &dyn State) -> Result<()> {
    let (positions, is_at_stake) = state.positions();
    if is_at_stake { Ok(()) } else { check_positions(player, mode.id(), &positions) }
}

/// Someone else's game of a challenge shows its deal, so it stays shut until the player's own try is behind them.
pub fn check_challenge(player: &Player, mode: &Mode, settings: &ModeSettings) -> Result<()> {
    let db = player.core.store()?;
    let is_to_come = match (mode.info.role, settings.open::<Daily>()) {
        (Role::Code, _) => !codes::has_tried(&db, player.id, mode.id(), settings)?,
        (Role::Daily, Some(Daily { day })) => {
            let own = matches::first_with(&db, player.id, mode.id(), settings)?;
            own.map_or(day >= player.core.calendar().today(), |(_, is_live)| is_live)
                && scores::best(&db, player.id, &challenge::name(mode.id(), day))?.is_none()
        }
        _ => false,
    };
    if is_to_come { Err(Error::ChallengeFirst) } else { Ok(()) }
}
