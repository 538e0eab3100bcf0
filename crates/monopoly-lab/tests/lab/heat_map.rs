use std::collections::BTreeSet;

use game_patterns_monopoly_lab::monopoly::board::{BoardPlan, SquareKind};
use game_patterns_monopoly_lab::{JailPolicy, LandingOdds};

use crate::boards::{Wheel, board, ring};

fn draw(plan: BoardPlan<Wheel>) -> String {
    LandingOdds::new(&board(plan), 2, JailPolicy::Pay).unwrap().heat_map()
}

/// The numbers in the attributes of each `svg` tag: the whole picture's, and then each square's.
fn frames(picture: &str) -> Vec<Vec<i32>> {
    let tags = picture.lines().filter(|line| line.starts_with("<svg"));
    tags.map(|tag| tag.split('"').filter_map(|value| value.parse().ok()).collect()).collect()
}

#[test]
fn every_square_has_its_own_cell_next_to_the_last_and_inside_the_picture() {
    for size in (4..=30).chain([255, 256]) {
        let frames = frames(&draw(ring(size, [])));
        let (whole, cells) = frames.split_first().unwrap();
        assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), size);
        for cell in cells {
            assert!(cell[0] + cell[2] <= whole[0] && cell[1] + cell[3] <= whole[1], "{size}");
        }
        for pair in cells.windows(2) {
            let step = (pair[0][0] - pair[1][0]).abs() + (pair[0][1] - pair[1][1]).abs();
            assert_eq!(step, pair[0][2], "{size}");
        }
    }
}

#[test]
fn names_stay_text() {
    let mut plan = ring(6, [(2, SquareKind::Jail)]);
    plan.name = "</title><script>&".into();
    plan.squares[1].name = "<b>\u{0}\u{1b}\u{ffff}]]>".into();
    plan.squares[3].name = "東京都千代田区丸の内一丁目の長い長い名前".into();
    let picture = draw(plan);
    assert!(picture.contains("&lt;/title&gt;&lt;script&gt;&amp;"));
    for markup in ["<script", "<b>", "]]>", "\u{0}", "\u{1b}", "\u{ffff}", "NaN"] {
        assert!(!picture.contains(markup), "{markup:?}");
    }
    assert!(picture.contains(">東京都千代</text>") && picture.contains("…</text>"));
}
