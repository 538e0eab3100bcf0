//! The baseline: a hand-written UCT that knows only Connect Four.

pub struct Luck(pub u64);

impl Luck {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let wide = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        let word = (wide >> 64) as u64 ^ wide as u64;
        (((word >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// Seven bits a column, the top one always empty.
#[derive(Clone, Copy, Default)]
pub struct Board {
    to_move: u64,
    all: u64,
    discs: u8,
    last_won: bool,
}

impl Board {
    fn is_open(&self, column: u8) -> bool {
        self.all & (32 << (7 * column)) == 0
    }

    fn is_over(&self) -> bool {
        self.last_won || self.discs == 42
    }

    fn play(&mut self, column: u8) {
        self.to_move ^= self.all;
        self.all |= self.all + (1 << (7 * column));
        self.discs += 1;
        let mover = self.to_move ^ self.all;
        let fours = |step: u32| {
            let pairs = mover & (mover >> step);
            pairs & (pairs >> (2 * step))
        };
        self.last_won = fours(1) | fours(6) | fours(7) | fours(8) != 0;
    }

    /// Plays on at random, and scores that for whoever moved last: 0, 0.5 or 1.
    fn play_out(mut self, luck: &mut Luck) -> f32 {
        let start = self.discs;
        while !self.is_over() {
            let column = luck.below(7) as u8;
            if self.is_open(column) {
                self.play(column);
            }
        }
        if self.last_won { f32::from(1 - (self.discs - start) % 2) } else { 0.5 }
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    first_child: u32,
    visits: u32,
    score: f32,
    children: u8,
    tried: u8,
    column: u8,
}

pub fn best_column(root: Board, simulations: u32, luck: &mut Luck) -> u8 {
    let mut tree = Vec::with_capacity(4 * simulations as usize + 8);
    tree.push(Node::default());
    let mut path = [0; 44];
    for _ in 0..simulations {
        let (mut board, mut at, mut depth) = (root, 0, 0);
        while !board.is_over() {
            if tree[at].children == 0 {
                let first = tree.len();
                for column in (0..7).filter(|&column| board.is_open(column)) {
                    tree.push(Node { column, ..Node::default() });
                    let last = tree.len() - 1;
                    tree.swap(last, first + luck.below((last - first + 1) as u32) as usize);
                }
                (tree[at].first_child, tree[at].children) =
                    (first as u32, (tree.len() - first) as u8);
            }
            let node = tree[at];
            let (first, is_new) = (node.first_child as usize, node.tried < node.children);
            let mut chosen = usize::from(node.tried);
            if is_new {
                tree[at].tried += 1;
            } else {
                let (curiosity, mut best) = (((node.visits as f32).ln() / 2.0).sqrt(), f32::MIN);
                for (index, child) in tree[first..][..usize::from(node.children)].iter().enumerate()
                {
                    let visits = child.visits as f32;
                    let bound = (child.score + curiosity * visits.sqrt()) / visits;
                    if bound > best {
                        (best, chosen) = (bound, index);
                    }
                }
            }
            (at, depth) = (first + chosen, depth + 1);
            path[depth] = at;
            board.play(tree[at].column);
            if is_new {
                break;
            }
        }
        let mut score = board.play_out(luck);
        for &at in path[..=depth].iter().rev() {
            tree[at].visits += 1;
            tree[at].score += score;
            score = 1.0 - score;
        }
    }
    let moves = &tree[tree[0].first_child as usize..][..usize::from(tree[0].children)];
    moves.iter().max_by_key(|node| node.visits).unwrap().column
}
