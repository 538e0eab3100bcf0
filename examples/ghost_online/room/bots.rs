//! The bots that fill empty seats, and stand in for people who have gone.

use std::time::Duration;

use game_patterns::chance::RandomSource;
use game_patterns::ghost::{Action, Bot, MAX_PLAYERS, Playable, Seat, Step};

use super::{Attendance, Room};

pub(super) const NAMES: [&str; MAX_PLAYERS as usize] =
    ["Pixel", "Widget", "Cog", "Tinker", "Dot", "Sprocket", "Echo", "Bolt", "Gizmo", "Rivet"];

impl Room {
    /// How long the next bot seems to think, so that people can follow; `None` if none is due.
    pub fn bot_pause(
        &self,
        attendance: &Attendance,
        pace: Duration,
        rng: &mut impl RandomSource,
    ) -> Option<Duration> {
        self.next_bot(attendance)?;
        Some(match self.game_in_play()?.step() {
            // Uneven, or the length of the conference would show that its ghosts are all bots.
            Step::Conference => pace * (3 + rng.up_to(12)) / 10,
            Step::Voting => pace / 4,
            Step::Guessing => pace * 2,
            _ => pace,
        })
    }

    /// Makes one bot's move, if any is due. The bot gets its seat's view, as a person does.
    pub fn move_bot(&mut self, attendance: &Attendance, rng: &mut impl RandomSource) -> Option<()> {
        let seat = self.next_bot(attendance)?;
        let game = self.game.as_mut()?;
        let does = Bot::new().choose(&game.view(seat)?, rng)?;
        game.apply(&Action { seat, does }, |_| {}).ok().map(drop)
    }

    fn next_bot(&self, attendance: &Attendance) -> Option<Seat> {
        let game = self.game_in_play().filter(|_| !attendance.is_paused())?;
        let is_bot = |seat: &Seat| {
            let member = self.members.get(seat.index());
            member.is_none_or(|member| attendance.may_bot_move_for(&member.token))
        };
        let (bots, people): (Vec<_>, Vec<_>) = game.awaited().into_iter().partition(is_bot);
        if game.step() != Step::Conference {
            return bots.first().copied();
        }
        // Each has its say, and then waits to follow the people's votes.
        let is_silent = |&seat: &&Seat| game.transcript().iter().all(|it| it.speaker != Some(seat));
        bots.iter().find(is_silent).or(bots.first().filter(|_| people.is_empty())).copied()
    }
}
