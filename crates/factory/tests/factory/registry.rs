use std::fmt::Display;

use game_patterns_factory::{Catalog, NameError, Registry};

use crate::toml;

fn greetings() -> Registry<Box<dyn Display>, str> {
    let mut greetings = Registry::<Box<dyn Display>, str>::new();
    greetings.register("wave", |name| Box::new(format!("hello, {name}"))).unwrap();
    greetings.register("count", |name| Box::new(name.len())).unwrap();
    greetings
}

#[test]
fn a_name_is_refused_at_its_second_registration_and_the_first_stays() {
    let mut greetings = greetings();
    let again = greetings.register("wave", |_| Box::new('x'));
    assert_eq!(again, Err(NameError::Duplicate { name: "wave".into() }));
    assert_eq!(greetings.create("wave", "Ada").unwrap().to_string(), "hello, Ada");
    assert_eq!(greetings.create("count", "Ada").unwrap().to_string(), "3");
    assert!(greetings.names().eq(["count", "wave"]));
}

#[test]
fn it_can_be_shared_between_threads_though_its_products_cannot() {
    let greetings = greetings();
    let greet = || greetings.create("count", "four").unwrap().to_string();
    assert_eq!(std::thread::scope(|scope| scope.spawn(greet).join().unwrap()), "4");
}

#[test]
fn a_blueprint_that_names_no_constructor_is_a_fault_at_load() {
    #[derive(Debug, serde::Deserialize)]
    struct Npc {
        greeting: String,
    }
    let source = toml("mayor.greeting = 'wave'\nbaker.greeting = 'waev'");
    let loaded = Catalog::load_with(&[source], |_, npc: &Npc| greetings().check(&npc.greeting));
    assert_eq!(
        loaded.unwrap_err().to_string(),
        "base.toml:2: in `baker`: nothing is named `waev`; did you mean `wave`?"
    );
}
