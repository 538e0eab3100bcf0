//! A user's own kinds of square and card, in a file.

use game_patterns_monopoly::board::{BoardProblem, CardKind, Instruction, SquareKind};
use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::effect::{Effect, Movement};
use game_patterns_monopoly::file::{Edition, FaultKind, LoadError, PrintError};
use game_patterns_monopoly::{Board, Seat, SquareId, View};
use serde::{Deserialize, Serialize};

use crate::classic_with;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Magic {
    Fizzle,
    Gold(u64),
    Portal { steps: u8, sign: Option<String> },
}

impl Effect for Magic {
    fn resolve(
        &self,
        _: Seat,
        _: &View<impl Effect>,
        _: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        match *self {
            Self::Fizzle => vec![],
            Self::Gold(amount) => vec![Instruction::Collect(amount)],
            Self::Portal { steps, .. } => vec![Instruction::Forward(steps)],
        }
    }

    fn movement(&self) -> Movement {
        match *self {
            Self::Portal { steps, .. } => Movement::OneOf(vec![Instruction::Forward(steps)]),
            _ => Movement::Stays,
        }
    }
}

fn magic(changes: &str) -> Result<Edition<Magic>, LoadError> {
    Edition::from_toml_with_effects("magic.toml", classic_with(changes))
}

#[test]
fn custom_squares_and_cards_load_and_print() {
    let edition = magic(
        r#"squares.4 = { kind = "custom", effect = "fizzle" }
        squares.20 = { kind = "custom", effect.portal = { steps = 3, sign = "Mind\nthe gap" } }
        squares.38 = { kind = "custom", effect.portal.steps = 1 }
        decks.Chance.cards = [{ text = "Alchemy", kind = "custom", effect.gold = 70 }]"#,
    )
    .unwrap();
    let portal = Magic::Portal { steps: 3, sign: Some("Mind\nthe gap".into()) };
    assert_eq!(edition.board[SquareId(4)].kind, SquareKind::Custom(Magic::Fizzle));
    assert_eq!(edition.board[SquareId(20)].kind, SquareKind::Custom(portal));
    assert_eq!(edition.board.decks()[0].cards[0].kind, CardKind::Custom(Magic::Gold(70)));
    assert_eq!(Edition::from_toml_with_effects("", edition.to_toml().unwrap()), Ok(edition));
}

#[test]
fn a_bad_effect_is_a_fault_on_its_line() {
    for (effect, line, cause) in [
        ("", 2, "missing key"),
        ("effect = 'fizle'", 4, "`fizzle`"),
        ("[squares.4.effect.portal]\nsteps = 1\nsing = ''", 6, "sing"),
        ("[squares.4.effect.portal]\nsteps = -1", 5, "-1"),
    ] {
        let error = magic(&format!("[squares.4]\nkind = 'custom'\n{effect}")).unwrap_err();
        assert_eq!(error.faults()[0].line(), Some(line), "{error}");
        assert!(error.faults().len() == 1 && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn declared_moves_are_checked_like_any_others() {
    let error = magic("squares.4 = { kind = 'custom', effect.portal.steps = 40 }").unwrap_err();
    let endless = FaultKind::Board(BoardProblem::EndlessMoves(vec![SquareId(4)]));
    assert_eq!((error.faults()[0].line(), error.faults()[0].kind()), (Some(2), &endless));
}

#[test]
fn an_effect_that_toml_cannot_hold_is_not_printed() {
    let mut edition = magic("").unwrap();
    let mut plan = edition.board.plan().clone();
    plan.squares[4].kind = SquareKind::Custom(Magic::Gold(u64::MAX));
    edition.board = Board::new(plan).unwrap();
    assert!(matches!(edition.to_toml(), Err(PrintError::Effect { .. })));
}

#[test]
fn a_unit_struct_needs_no_effect_key() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Tithe;

    impl Effect for Tithe {
        fn resolve(
            &self,
            seat: Seat,
            view: &View<impl Effect>,
            _: &mut dyn RandomSource,
        ) -> Vec<Instruction> {
            vec![Instruction::Pay(view.cash(seat) / 10)]
        }
    }

    let text = classic_with("squares.4.kind = 'custom'");
    let edition = Edition::from_toml_with_effects("", text).unwrap();
    assert_eq!(edition.board[SquareId(4)].kind, SquareKind::Custom(Tithe));
    assert_eq!(Edition::from_toml_with_effects("", edition.to_toml().unwrap()), Ok(edition));
}
