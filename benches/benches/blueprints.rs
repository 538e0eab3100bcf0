//! Loading ten times the blueprints should take about ten times as long, sound or faulty.
//!
//!     cargo bench --bench blueprints

use std::collections::BTreeMap;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use game_patterns::chance::Dice;
use game_patterns::factory::{Catalog, Source};
use serde::Deserialize;

#[derive(Deserialize)]
#[expect(dead_code, reason = "only loading is measured")]
struct Monster {
    health: Dice,
    damage: Dice,
    tags: Vec<String>,
    resist: BTreeMap<String, i16>,
}

/// Families of ten: a founder, and nine generations that each override a number and a nested field.
/// `parent` and `health` are how the children spell those words.
fn blueprints(count: usize, parent: &str, health: &str) -> impl Iterator<Item = Blueprint> {
    (0..count).map(move |number| {
        let fields = if number % 10 == 0 {
            vec![
                ("health".into(), r#""2d6+3""#.into()),
                ("damage".into(), "4".into()),
                ("tags".into(), r#"["wild", "small"]"#.into()),
                ("resist".into(), r#"{ "fire" = 10, "cold" = 20 }"#.into()),
            ]
        } else {
            vec![
                ("extends".into(), format!(r#""{parent}_{}""#, number - 1)),
                (health.into(), (number % 500).to_string()),
                ("resist".into(), format!(r#"{{ "fire" = {} }}"#, number % 100)),
            ]
        };
        Blueprint { name: format!("monster_{number}"), fields }
    })
}

struct Blueprint {
    name: String,
    fields: Vec<(String, String)>,
}

fn toml(blueprints: impl Iterator<Item = Blueprint>) -> Source {
    let tables = blueprints.map(|Blueprint { name, fields }| {
        let lines: String =
            fields.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        format!("[{name}]\n{lines}")
    });
    Source::toml("monsters.toml", tables.collect::<String>())
}

fn json(blueprints: impl Iterator<Item = Blueprint>) -> Source {
    let objects = blueprints.map(|Blueprint { name, fields }| {
        let members =
            fields.iter().map(|(key, value)| format!("{key:?}: {}", value.replace(" =", ":")));
        format!("{name:?}: {{ {} }}", members.collect::<Vec<_>>().join(", "))
    });
    Source::json("monsters.json", format!("{{ {} }}", objects.collect::<Vec<_>>().join(",\n")))
}

fn loading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("blueprints");
    group.sample_size(20);
    for count in [1000, 10_000] {
        let children = count / 10 * 9;
        let cases = [
            ("toml", toml(blueprints(count, "monster", "health")), Ok(count)),
            ("json", json(blueprints(count, "monster", "health")), Ok(count)),
            ("misspelt_fields", toml(blueprints(count, "monster", "helth")), Err(children)),
            ("unknown_parents", toml(blueprints(count, "monstre", "health")), Err(children)),
        ];
        group.throughput(Throughput::Elements(count as u64));
        for (case, source, expected) in cases {
            let sources = [source];
            let load = || Catalog::<Monster>::load(black_box(&sources));
            let counted = load().map(|catalog| catalog.len()).map_err(|error| error.faults().len());
            assert_eq!(counted, expected, "{case}");
            group.bench_function(BenchmarkId::new(case, count), |bencher| bencher.iter(load));
        }
    }
    group.finish();
}

criterion_group!(benches, loading);
criterion_main!(benches);
