use argon2::password_hash::phc::PasswordHash;
use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

use super::*;

/// No two of these look alike in handwriting.
const CODE_SYMBOLS: &[u8] = b"34679ACDEFGHJKMNPRTWXY";

/// Argon2id with a fresh salt. NFKC lets a password typed full-width match one typed narrow.
pub fn hash(secret: &str) -> Result<String> {
    let secret: String = secret.nfkc().collect();
    Ok(Argon2::default().hash_password(secret.as_bytes()).map_err(Error::unexpected)?.to_string())
}

pub fn matches(guess: &str, hash: &str) -> bool {
    let guess: String = guess.nfkc().collect();
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(guess.as_bytes(), &hash).is_ok())
}

/// Three groups of four symbols.
pub fn new_recovery_code() -> String {
    let mut rng = rand::rng();
    let mut group = || {
        (0..4).map(|_| char::from(CODE_SYMBOLS[rng.random_range(0..CODE_SYMBOLS.len())])).collect::<String>()
    };
    [group(), group(), group()].join("-")
}

/// A recovery code without its case, spaces and dashes.
pub fn bare_code(typed: &str) -> String {
    typed.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}
