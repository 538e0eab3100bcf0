//! Saves the types with no fields by name, since some formats, such as TOML, have no unit value.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! save_by_name {
    ($unit:ident) => {
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            enum Name {
                $unit,
            }

            impl Serialize for crate::$unit {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    Name::$unit.serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for crate::$unit {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Name::deserialize(deserializer).map(|_| Self)
                }
            }
        };
    };
}

save_by_name!(ByScore);
save_by_name!(Random);
