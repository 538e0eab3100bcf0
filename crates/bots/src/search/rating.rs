//! What a search thinks of each action.

use super::tree::Tree;

/// What a search thinks of one action: the makings of a hint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating<Action> {
    /// The action.
    pub action: Action,
    /// How many simulations began with it.
    pub visits: u32,
    /// The seat's mean score in them, or its exact score if that is proven. `None` if unvisited.
    pub value: Option<f64>,
    /// How it ends with best play, if that is proven. Nothing is proven in a game with secrets.
    pub proven: Option<Verdict>,
}

/// How a game ends for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// Another seat scores more.
    Loss,
    /// Every seat scores the same, as is always so in a game for one.
    Draw,
    /// No seat scores more, and some seat scores less.
    Win,
}

impl Verdict {
    pub(super) fn of(scores: &[f64], seat: usize) -> Self {
        if scores.iter().any(|&other| other > scores[seat]) {
            Self::Loss
        } else if scores.iter().any(|&other| other < scores[seat]) {
            Self::Win
        } else {
            Self::Draw
        }
    }
}

/// Rates the actions at the root, which every tree lists in the same order, and puts the best first.
pub(super) fn rate<Action: Clone>(trees: &[&Tree<Action>], seat: usize) -> Vec<Rating<Action>> {
    let ratings = (0..trees[0].root().len()).map(|node| pool(trees, node, seat));
    let (mut proven, mut open): (Vec<_>, Vec<_>) =
        ratings.partition(|rating| rating.proven.is_some());
    let value = |rating: &Rating<Action>| rating.value.unwrap_or(f64::MIN);

    // Visits are a steadier guide than a mean of few games. Among proofs they favour the loss that
    // was hardest to prove, which an opponent is likeliest to miss.
    open.sort_by(|a, b| b.visits.cmp(&a.visits).then(value(b).total_cmp(&value(a))));
    proven.sort_by(|a, b| {
        b.proven.cmp(&a.proven).then(value(b).total_cmp(&value(a))).then(b.visits.cmp(&a.visits))
    });

    let hope = open.first().map_or(f64::MIN, value);
    let better = proven.partition_point(|rating| match rating.proven {
        Some(Verdict::Draw) => value(rating) > hope,
        verdict => verdict == Some(Verdict::Win),
    });
    proven.splice(better..better, open);
    proven
}

/// Puts together what the trees know of one action.
fn pool<Action: Clone>(trees: &[&Tree<Action>], node: usize, seat: usize) -> Rating<Action> {
    let nodes = trees.iter().map(|tree| &tree[node]);
    let visits: u32 = nodes.clone().map(|node| node.visits).sum();
    let mean = || nodes.map(|node| node.value * (f64::from(node.visits) / f64::from(visits))).sum();
    let scores = trees.iter().find_map(|tree| Some(tree.scores(tree[node].proof()?)));
    Rating {
        action: trees[0][node].action.clone(),
        visits,
        value: scores.map(|scores| scores[seat]).or((visits > 0).then(mean)),
        proven: scores.map(|scores| Verdict::of(scores, seat)),
    }
}
