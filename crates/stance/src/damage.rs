//! What a hit deals.

use crate::{Equipment, Stats};

/// A hit deals the attacker's damage minus the defender's protection, and at least 0.
///
/// The rule reads only stats. Weapons, armour and stances all reach it as modifiers, so a new
/// stance needs no change here. `K` names a stat and `L` a slot.
///
/// ```
/// use game_patterns_stance::{DamageRule, Equipment, Item, Modifier, Stats};
///
/// let rule = DamageRule::new("damage", "protection", "hand");
/// let knight = Stats::new().with_base("protection", 5);
/// let (mut goblin, mut held) = (Stats::new(), Equipment::new(["hand"])?);
/// assert_eq!(rule.hit(&held, &goblin, &knight), None);
///
/// let club = Item::new("club", ["hand"]).with_modifier(Modifier::flat("damage", 8));
/// held.equip(&"hand", &club, &mut goblin)?;
/// assert_eq!(rule.hit(&held, &goblin, &knight), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct DamageRule<K, L> {
    damage: K,
    protection: K,
    weapon_slot: L,
}

impl<K: PartialEq, L: PartialEq> DamageRule<K, L> {
    /// The rule on these two stats. A fighter with nothing in `weapon_slot` is unarmed.
    pub const fn new(damage: K, protection: K, weapon_slot: L) -> Self {
        Self { damage, protection, weapon_slot }
    }

    /// The damage that `attacker`, who has `equipment`, deals to `defender`, up to `i32::MAX`.
    /// It is `None` if the attacker is unarmed, whatever their stance.
    pub fn hit<S>(
        &self,
        equipment: &Equipment<L, K, S>,
        attacker: &Stats<K, S>,
        defender: &Stats<K, S>,
    ) -> Option<i32> {
        equipment.item(&self.weapon_slot)?;
        Some(attacker.value(&self.damage).saturating_sub(defender.value(&self.protection)).max(0))
    }
}
