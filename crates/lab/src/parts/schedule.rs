//! Who sits where in each game, and which thread plays it.

use std::ops::Range;

/// Games differ a lot in length, and with many small shares the threads finish close together.
#[cfg(feature = "rayon")]
const SHARES_PER_THREAD: u64 = 64;

/// Puts `bots` in their seats for the game with this number.
///
/// The bots move by one seat with each game. Each bot would then always have the same neighbours,
/// so after every full rotation they change to their next permutation.
pub fn rotate_seats<T>(bots: &mut [T], number: u64) {
    let seats = bots.len();
    if seats < 2 {
        return;
    }
    let mut rest = number;
    let mut digit = |base: usize| {
        let digit = rest % base as u64;
        rest /= base as u64;
        digit as usize
    };
    let rotation = digit(seats);
    for seat in 1..seats - 1 {
        bots[seat..].rotate_left(digit(seats - seat));
    }
    bots.rotate_right(rotation);
}

/// Splits `games` into shares, and gives what `play` made of each, in order. With the `rayon`
/// feature they are played on rayon's current pool, and without it there is one share.
pub fn in_shares<T: Send>(games: Range<u64>, play: impl Fn(Range<u64>) -> T + Sync) -> Vec<T> {
    #[cfg(feature = "rayon")]
    {
        use rayon::prelude::*;
        let shares = SHARES_PER_THREAD * rayon::current_num_threads() as u64;
        let size = games.end.saturating_sub(games.start).div_ceil(shares).max(1);
        let firsts: Vec<u64> = games.clone().step_by(size as usize).collect();
        let share = |first: u64| play(first..games.end.min(first.saturating_add(size)));
        firsts.into_par_iter().with_max_len(1).map(share).collect()
    }
    #[cfg(not(feature = "rayon"))]
    vec![play(games)]
}
