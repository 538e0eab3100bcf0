//! Slots and their refusals.

use game_patterns_stance::EquipmentRefusal::{NoSuchSlot, Taken, WrongSlot};
use game_patterns_stance::{Equipment, EquipmentError, Item, Modifier, Stats};
use proptest::prelude::*;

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
        assert_eq!(worn.equip(&slot, &ring(2), &mut stats), Err(refusal.clone()));
        if slot != "left" {
            assert_eq!(worn.replace(&slot, &ring(2), &mut stats), Err(refusal));
        }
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

#[test]
fn a_wide_slot_is_new_and_made_of_plain_ones() {
    let hands = Equipment::<_, char>::new(['l', 'r']).unwrap().with_wide_slot('b', ['l', 'r']);
    for (slot, part, error) in [
        ('l', 'r', EquipmentError::RepeatedSlot { slot: 'l' }),
        ('w', 'x', EquipmentError::NotAPlainSlot { slot: 'x' }),
        ('w', 'b', EquipmentError::NotAPlainSlot { slot: 'b' }),
    ] {
        assert_eq!(hands.clone().unwrap().with_wide_slot(slot, [part]), Err(error));
    }
}

fn sorted(slots: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let mut slots = Vec::from_iter(slots);
    slots.sort_unstable();
    slots
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    /// A slot is named by the bits of the plain slots that it takes up.
    #[test]
    fn items_never_overlap(
        moves in prop::collection::vec((prop::sample::select(&[1, 2, 4, 3, 6]), 0..3), 0..20),
    ) {
        let worn = Equipment::new([1, 2, 4])?.with_wide_slot(3, [1, 2])?;
        let (mut worn, mut stats) = (worn.with_wide_slot(6, [2, 4])?, Stats::new());
        let mut model: Vec<i32> = Vec::new();
        for (slot, action) in moves {
            let item = Item::new(slot, [slot]).with_modifier(Modifier::flat('a', slot));
            if action == 0 {
                let removed = worn.replace(&slot, &item, &mut stats)?;
                let expected = model.extract_if(.., |taken| *taken & slot != 0);
                prop_assert_eq!(sorted(removed.iter().map(|it| it.name)), sorted(expected));
                model.push(slot);
            } else if action == 1 {
                let is_free = model.iter().all(|taken| taken & slot == 0);
                prop_assert_eq!(worn.equip(&slot, &item, &mut stats).is_ok(), is_free);
                model.extend(is_free.then_some(slot));
            } else {
                let expected = model.extract_if(.., |taken| *taken & slot == slot).next();
                prop_assert_eq!(worn.item(&slot).map(|item| item.name), expected);
                prop_assert_eq!(worn.unequip(&slot, &mut stats).map(|item| item.name), expected);
            }
            (worn, stats) = crate::reloaded(&(worn, stats));
            prop_assert_eq!(stats.value(&'a'), model.iter().sum::<i32>());
            prop_assert_eq!(sorted(worn.items().map(|(slot, _)| *slot)), sorted(model.clone()));
        }
    }
}
