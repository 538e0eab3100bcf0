//! A field as its strategies see it.

use super::cell::STEPS;
use super::occupancy::Occupancy;
use super::roster::Roster;
use super::{Cell, FieldRefusal, Id, Layer, Size};
use crate::{Map, Profile, Sighting, Terrain, Walkable, World};

/// The [`World`] of a [`Field`](crate::Field): everything but the strategies.
///
/// The strategies are kept separately, so that a strategy can change its own state while it reads
/// everything else.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<C> {
    pub(super) terrain: Terrain,
    pub(super) now: u32,
    pub(super) bodies: Roster<Body<C>>,
    layers: [Occupancy; Layer::ALL.len()],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Body<C> {
    pub(super) character: C,
    pub(super) cell: Cell,
    pub(super) layer: Layer,
    pub(super) reach: Option<u8>,
}

impl<C> Grid<C> {
    pub(super) fn new(terrain: Terrain) -> Self {
        let layers = Layer::ALL.map(|_| Occupancy::new(terrain.size()));
        Self { terrain, now: 0, bodies: Roster::new(), layers }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// Its walls and costs.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Who is in a cell, on one layer.
    pub fn at(&self, cell: Cell, layer: Layer) -> Option<Id> {
        self.size().contains(cell).then(|| self.occupancy(layer).holder(cell))?
    }

    /// Whether a cell is on the field, is not a wall, and is empty on this layer.
    pub fn is_free(&self, cell: Cell, layer: Layer) -> bool {
        !self.terrain.get(cell).is_wall() && !self.occupancy(layer).is_taken(cell)
    }

    /// A character's layer, or `None` if it is not here.
    pub fn layer(&self, id: Id) -> Option<Layer> {
        self.bodies.get(id).map(|body| body.layer)
    }

    /// How far a character can tag, or `None` if it tags nobody or is not here.
    pub fn reach(&self, id: Id) -> Option<u8> {
        self.bodies.get(id)?.reach
    }

    pub(super) fn occupancy(&self, layer: Layer) -> &Occupancy {
        &self.layers[layer as usize]
    }

    pub(super) fn check_floor(&self, cell: Cell) -> Result<(), FieldRefusal> {
        if !self.size().contains(cell) {
            return Err(FieldRefusal::OffField { cell, size: self.size() });
        }
        if self.terrain.get(cell).is_wall() { Err(FieldRefusal::Wall(cell)) } else { Ok(()) }
    }

    pub(super) fn check(&self, cell: Cell, layer: Layer) -> Result<(), FieldRefusal> {
        self.check_floor(cell)?;
        self.at(cell, layer).map_or(Ok(()), |by| Err(FieldRefusal::Taken { cell, layer, by }))
    }

    /// `id` must be greater than any before it.
    pub(super) fn insert(&mut self, id: Id, body: Body<C>) -> Result<(), FieldRefusal> {
        self.check(body.cell, body.layer)?;
        let layer = body.layer;
        self.layers[layer as usize].enter(body.cell, id);
        self.bodies.push(id, body);
        self.refit(layer);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: Id) -> Option<Body<C>> {
        let body = self.bodies.remove(id)?;
        self.layers[body.layer as usize].leave(body.cell);
        self.refit(body.layer);
        Some(body)
    }

    fn refit(&mut self, layer: Layer) {
        let on_layer = self.bodies.iter().filter(|(_, body)| body.layer == layer);
        self.layers[layer as usize].refit(on_layer.map(|(id, body)| (body.cell, id)));
    }

    /// `cell` must be free.
    pub(super) fn relocate(&mut self, id: Id, cell: Cell) {
        if let Some(body) = self.bodies.get_mut(id) {
            let occupancy = &mut self.layers[body.layer as usize];
            occupancy.leave(body.cell);
            occupancy.enter(cell, id);
            body.cell = cell;
        }
    }
}

impl<C: Profile> Body<C> {
    pub(super) fn seen(&self, id: Id) -> Sighting<'_, Grid<C>> {
        Sighting { id, position: self.cell, character: &self.character }
    }
}

/// Characters come in the order added, and the cells that a step can lead to in reading order.
impl<C: Profile> World for Grid<C> {
    type Id = Id;
    type Position = Cell;
    type Character = C;

    fn now(&self) -> u32 {
        self.now
    }

    fn get(&self, id: Id) -> Option<Sighting<'_, Self>> {
        self.bodies.get(id).map(|body| body.seen(id))
    }

    fn iter(&self) -> impl Iterator<Item = Sighting<'_, Self>> {
        self.bodies.iter().map(|(id, body)| body.seen(id))
    }

    fn distance(&self, from: Cell, to: Cell) -> u32 {
        from.distance(to)
    }

    fn neighbours(&self, of: Cell) -> impl Iterator<Item = Cell> {
        STEPS.iter().filter_map(move |&step| self.terrain.shift(of, step))
    }

    fn coordinates(&self, of: Cell) -> [i32; 2] {
        [of.x.into(), of.y.into()]
    }
}

impl<C: Profile> Walkable for Grid<C> {
    fn map(&self) -> &impl Map<Position = Cell> {
        &self.terrain
    }

    fn layer(&self, id: Id) -> Option<Layer> {
        Grid::layer(self, id)
    }
}
