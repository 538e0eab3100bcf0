//! Slots and their refusals.

use game_patterns_stance::EquipmentRefusal::{NoSuchSlot, Taken, WrongSlot};
use game_patterns_stance::{Equipment, EquipmentError, Item, Modifier, Stats};

fn ring(power: i32) -> Item<&'static str, char, &'static str> {
    Item::new("ring", ["left", "right", "nose"]).with_modifier(Modifier::flat('a', power))
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let (mut worn, mut stats) = (Equipment::new(["left", "head"]).unwrap(), Stats::new());
    worn.equip(&"left", &ring(1), &mut stats).unwrap();
    let before = (worn.clone(), stats.clone());
    for (slot, refusal) in [
        ("nose", NoSuchSlot { slot: "nose" }),
        ("head", WrongSlot { slot: "head", item: "ring" }),
        ("left", Taken { slot: "left", by: "ring" }),
    ] {
        assert_eq!(worn.check(&slot, &ring(2)), Err(refusal.clone()));
        assert_eq!(worn.equip(&slot, &ring(2), &mut stats), Err(refusal));
    }
    assert_eq!(worn.unequip(&"head", &mut stats), None);
    assert_eq!(worn.unequip(&"nose", &mut stats), None);
    assert_eq!((worn, stats), before);
}

#[test]
fn items_of_one_name_each_take_back_their_own() {
    for other in [1, 10] {
        let (mut worn, mut stats) = (Equipment::new(["left", "right"]).unwrap(), Stats::new());
        worn.equip(&"left", &ring(1), &mut stats).unwrap();
        worn.equip(&"right", &ring(other), &mut stats).unwrap();
        assert_eq!(worn.unequip(&"left", &mut stats), Some(ring(1)));
        assert_eq!((worn.item(&"right"), stats.value(&'a')), (Some(&ring(other)), other));
    }
}

#[test]
fn a_slot_cannot_be_listed_twice() {
    let repeated = Equipment::<_, char>::new(["left", "head", "left"]);
    assert_eq!(repeated, Err(EquipmentError::RepeatedSlot { slot: "left" }));
}
