use game_patterns_strategy::chance::Generator;
use game_patterns_strategy::{
    Cell, Consideration, Fallback, Field, Grid, Id, Move, Sighting, Size, Survey, Touch, Utility,
};

use crate::cast::{Step, Thing, pirate};

#[derive(Clone, Debug, PartialEq)]
enum Urge {
    Gold,
    Habit(i32),
    Solvent,
}

impl Consideration<Grid<Thing>> for Urge {
    fn score(&self, me: Sighting<'_, Grid<Thing>>, _: &mut Survey<'_, Grid<Thing>>) -> Option<i32> {
        match *self {
            Self::Gold => Some(me.character.gold as i32),
            Self::Habit(score) => Some(score),
            Self::Solvent => (me.character.gold > 0).then_some(0),
        }
    }
}

const TAVERN: Cell = Cell::new(9, 0);
const SHIP: Cell = Cell::new(0, 9);

type Port = Field<Thing, Utility<Step, Urge>, Touch>;

fn port(ship: i32) -> (Port, Id) {
    let mind = Utility::new()
        .with_choice(Move::patrol([TAVERN]), [Urge::Gold, Urge::Solvent])
        .with_choice(Move::patrol([SHIP]), [Urge::Habit(ship)])
        .with_reluctance(2);
    let mut port = Field::new(Size::new(10, 10).unwrap(), Touch);
    let id = port.add(pirate(0, mind), Cell::new(5, 5)).unwrap();
    (port, id)
}

fn plan_with(gold: u32, port: &mut Port, id: Id) -> Option<Cell> {
    port.get_mut(id).unwrap().gold = gold;
    port.plan(id, &mut Generator::new(0)).unwrap()
}

#[test]
fn it_switches_only_when_the_reluctance_is_overcome() {
    let (mut port, id) = port(5);
    let plans = [5, 3, 2, 6, 7].map(|gold| plan_with(gold, &mut port, id));
    assert_eq!(plans, [TAVERN, TAVERN, SHIP, SHIP, TAVERN].map(Some));
    assert_eq!(port.strategy(id).unwrap().current(), Some(&Move::patrol([TAVERN])));
}

#[test]
fn a_choice_that_is_ruled_out_loses_to_any_score() {
    let (mut port, id) = port(i32::MIN);
    assert_eq!([1, 0].map(|gold| plan_with(gold, &mut port, id)), [Some(TAVERN), Some(SHIP)]);
}

#[test]
fn it_says_why() {
    let (mut port, id) = port(5);
    let mut why = |gold| {
        plan_with(gold, &mut port, id);
        let appraisals = port.strategy(id).unwrap().explain(port.get(id).unwrap(), port.grid());
        appraisals.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(why(6), ["8 = Gold 6 + Solvent 0 + reluctance 2", "5 = Habit(5) 5"]);
    assert_eq!(why(0), ["7 = Habit(5) 5 + reluctance 2", "ruled out by Solvent"]);
}

#[test]
fn with_a_fallback_it_follows_the_best_choice_that_has_a_plan() {
    let mind = Utility::<Step, _>::new()
        .with_choice(Move::patrol([TAVERN]), [Urge::Habit(1)])
        .with_choice(Move::Stationary, [Urge::Habit(9)])
        .with_choice(Move::patrol([Cell::new(1, 1)]), [Urge::Habit(8), Urge::Solvent])
        .with_choice(Move::patrol([SHIP]), [Urge::Habit(2)]);
    let mut port = Field::new(Size::new(10, 10).unwrap(), Touch);
    let id = port.add(pirate(0, Fallback(mind.clone())), Cell::new(5, 5)).unwrap();
    assert_eq!(port.plan(id, &mut Generator::new(0)), Ok(Some(SHIP)));
    assert_eq!(port.strategy(id).unwrap().0.current(), Some(&Move::patrol([SHIP])));

    let mut port = Port::new(Size::new(10, 10).unwrap(), Touch);
    let id = port.add(pirate(0, mind), Cell::new(5, 5)).unwrap();
    assert_eq!(plan_with(0, &mut port, id), None);
}

#[test]
fn it_chooses_an_ability_from_a_file_with_no_world() {
    let file = r#"
        reluctance = 3
        choices = [
            { strategy = "heal", considerations = ["wounds", "mana"] },
            { strategy = "slash", considerations = ["anger"] },
        ]"#;
    let mut mind: Utility<String, String> = toml::from_str(file).unwrap();
    let facts = |wounds, has_mana: bool| {
        move |_: &String, it: &String| match it.as_str() {
            "wounds" => Some(wounds),
            "mana" => has_mana.then_some(0),
            _ => Some(4),
        }
    };
    let chosen = [(3, true), (6, true), (7, true), (9, false)]
        .map(|(wounds, has_mana)| mind.choose(facts(wounds, has_mana)).unwrap().clone());
    assert_eq!(chosen, ["slash", "slash", "heal", "slash"]);
    assert_eq!(mind.explain_with(facts(1, false))[1].to_string(), r#"ruled out by "mana""#);
    assert_eq!(mind.choose(|_, _| None), None);
}
