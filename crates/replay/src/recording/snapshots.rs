//! The Memento half of a recording: copies of the game, evenly spaced and bounded in number.

/// When there would be more than this, every second snapshot is dropped, and the spacing doubles.
const MOST: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Snapshots<G> {
    /// `games[i]` is the game after `i * spacing` actions. The start is always there.
    games: Vec<G>,
    spacing: usize,
}

impl<G> Snapshots<G> {
    pub(super) fn start(&self) -> &G {
        &self.games[0]
    }
}

impl<G: Clone> Snapshots<G> {
    pub(super) fn new(start: G) -> Self {
        Self { games: vec![start], spacing: 32 }
    }

    /// Keeps a copy of `game`, which has played `position` actions, if a snapshot is due there.
    pub(super) fn offer(&mut self, position: usize, game: &G) {
        if position != self.games.len() * self.spacing {
            return;
        }
        self.games.push(game.clone());
        if self.games.len() > MOST {
            self.games = self.games.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    pub(super) fn forget_after(&mut self, position: usize) {
        self.games.truncate(position / self.spacing + 1);
    }

    /// The latest snapshot that is not past `position`, and its own position.
    pub(super) fn at_or_before(&self, position: usize) -> (&G, usize) {
        let index = position / self.spacing;
        (&self.games[index], index * self.spacing)
    }
}
