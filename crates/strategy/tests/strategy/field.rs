use game_patterns_strategy::chance::{Generator, RandomSource, Scripted};
use game_patterns_strategy::{Cell, Field, FieldRefusal, Layer, Move, Size};
use serde_json::{Value, json};

use crate::cast::{Island, LOOTING, cell_of, chest, gold_of, island, pirate, put};

#[test]
fn a_side_is_from_one_to_the_limit() {
    assert!(Size::new(1, Size::MAX_SIDE).is_ok());
    assert!(Size::new(1, Size::MAX_SIDE + 1).is_err());
    let message = Size::new(0, 4).unwrap_err().to_string();
    assert_eq!(message, "a field's sides must be 1 to 8192 cells long, not 0 and 4");
    assert_eq!(format!("{:?}", Size::new(0, 4).unwrap_err()), message);
}

#[test]
fn a_cell_holds_one_character_on_each_layer() {
    let mut field = island();
    let anne = put(&mut field, pirate(0, Move::Stationary), 2, 3);
    let oak = put(&mut field, chest("oak", 1), 2, 3);
    let mary = put(&mut field, pirate(0, Move::Stationary), 0, 0);
    let cell = Cell::new(2, 3);
    assert_eq!(Layer::ALL.map(|layer| field.grid().at(cell, layer)), [Some(oak), Some(anne), None]);

    assert_eq!(field.grid().at(Cell::new(16 + 2, 3), Layer::Standing), None);

    let before = field.clone();
    let taken = FieldRefusal::Taken { cell, layer: Layer::Standing, by: anne };
    assert_eq!(field.check(cell, Layer::Standing), Err(taken));
    assert_eq!(field.add(pirate(0, Move::Stationary), cell), Err(taken));
    assert_eq!(field.place(mary, cell), Err(taken));
    let off = field.place(mary, Cell::new(10, 0)).unwrap_err();
    assert_eq!(off.to_string(), "cell (10, 0) is off the 10×10 field");
    assert_eq!(field.place(anne, cell), Ok(()));
    assert_eq!(field, before);
}

#[test]
fn the_id_of_a_removed_character_is_refused_for_good() {
    let mut field = island();
    let piece = pirate(7, Move::Random).with_reach(2);
    let gone = put(&mut field, piece.clone(), 0, 0);
    assert_eq!(field.remove(gone), Ok(piece.clone()));
    assert_ne!(put(&mut field, piece, 0, 0), gone);

    let (before, unknown) = (field.clone(), Some(FieldRefusal::Unknown(gone)));
    assert_eq!(field.remove(gone).err(), unknown);
    assert_eq!(field.place(gone, Cell::new(1, 1)).err(), unknown);
    assert_eq!(field.set_strategy(gone, Move::Random).err(), unknown);
    assert_eq!(field.set_reach(gone, None).err(), unknown);
    assert!(field.get(gone).is_none() && field.get_mut(gone).is_none() && !field.contains(gone));
    assert_eq!(field, before);
}

#[test]
fn ids_stay_valid_while_most_others_leave() {
    let mut field = island();
    let ids: Vec<_> =
        (0..100).map(|n| put(&mut field, chest("oak", n.into()), n % 10, n / 10)).collect();
    for (&id, _) in ids.iter().zip(0..).filter(|(_, n)| n % 7 != 3) {
        field.remove(id).unwrap();
    }
    assert_eq!(field.len(), 14);
    for (&id, n) in ids.iter().zip(0..) {
        assert_eq!(field.contains(id).then(|| gold_of(&field, id)), (n % 7 == 3).then_some(n));
    }
}

#[test]
fn scattering_fills_a_layer_and_then_refuses_without_drawing() {
    let mut field = Island::new(Size::new(2, 1).unwrap(), LOOTING);
    let mut script = Scripted::new([1, 1, 1, 0]);
    let ids = [(); 2].map(|()| field.scatter(chest("oak", 1), &mut script).unwrap());
    assert_eq!(ids.map(|id| cell_of(&field, id)), [(1, 0), (0, 0)]);
    assert_eq!(field.scatter(chest("oak", 1), &mut script), Err(FieldRefusal::Full(Layer::Ground)));
    assert!(script.is_exactly_spent());
}

#[test]
fn scattering_ends_even_if_the_draws_never_change() {
    struct Stuck;
    impl RandomSource for Stuck {
        fn up_to(&mut self, _: u32) -> u32 {
            0
        }
    }
    let mut field = island();
    let ids = [(); 2].map(|()| field.scatter(chest("oak", 1), &mut Stuck).unwrap());
    assert_eq!(ids.map(|id| cell_of(&field, id)), [(0, 0), (1, 0)]);
}

fn load_altered(alter: impl FnOnce(&mut Value)) -> Result<Island, String> {
    let mut field = island();
    put(&mut field, pirate(0, Move::Random), 0, 0);
    put(&mut field, pirate(0, Move::Random), 1, 0);
    let mut saved = serde_json::to_value(&field).unwrap();
    alter(&mut saved);
    serde_json::from_value(saved).map_err(|error| error.to_string())
}

#[test]
fn an_impossible_save_is_refused_with_its_cause() {
    for (path, value, cause) in [
        ("/pieces/1/id", 0, "#0 is repeated"),
        ("/next_id", 1, "#1 is not before the next id"),
        ("/pieces/1/cell/x", 0, "(0, 0) is taken"),
        ("/pieces/1/cell/y", 10, "(1, 10) is off"),
        ("/size/width", 9000, "not 9000 and 10"),
    ] {
        let error = load_altered(|saved| *saved.pointer_mut(path).unwrap() = json!(value));
        assert!(error.as_ref().is_err_and(|error| error.contains(cause)), "{path}: {error:?}");
    }
}

#[test]
fn counters_at_their_maximum_do_not_wrap() {
    let at_maximum = |saved: &mut Value| {
        (saved["now"], saved["next_id"]) = (json!(u32::MAX), json!(u32::MAX - 1));
    };
    let mut field = load_altered(at_maximum).unwrap();
    let last = put(&mut field, chest("oak", 3), 5, 5);
    assert_eq!(field.add(chest("oak", 1), Cell::new(6, 6)), Err(FieldRefusal::OutOfIds));
    field.tick(&mut Generator::new(0), Field::apply_tag);
    assert_eq!((field.now(), gold_of(&field, last)), (u32::MAX, 3));
}
