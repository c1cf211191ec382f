//! A level as floors and walls on a grid, and the kit pieces that follow from them.
//!
//! The editor reads one from a scene, changes it, and replaces only the pieces that differ.

use crate::{BlockRole, KitPalette, Step};
use remnant_rules::{
    level::TILE,
    math::Vec2,
    rng::{Rng, Stream},
};
use std::collections::{BTreeMap, BTreeSet};

/// The height of a terrace and the rise of a ramp, in metres.
pub const STOREY: f32 = 1.5;
/// A wall is a metre deep. Where the floor ends or drops, it stands this far in, wholly on the higher side.
const WALL_INSET: f32 = 0.5;
/// A post is wider than a wall.
const POST_INSET: f32 = 0.7;

/// A tile's square, counted along X and Z. Its middle is at four times these numbers.
pub type GridCell = (i32, i32);
/// Where four cells meet, by the cell on its -X and -Z.
pub type GridCorner = (i32, i32);

/// The line between a cell and the next one along Z, or else along X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridSide {
    pub cell: GridCell,
    pub runs_along_x: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridFloor {
    /// A ramp's is that of its foot.
    pub storey: u8,
    /// The quarter turns from +Z to the way that it rises.
    pub ramp: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Blockout {
    pub floors: BTreeMap<GridCell, GridFloor>,
    /// Each with the storey that it stands at where it has no floor beside it.
    pub walls: BTreeMap<GridSide, u8>,
}

/// A place that holds pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BlockSlot {
    Floor(GridCell),
    Rim(GridSide),
    Wall(GridSide),
    Post(GridCorner),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    pub role: BlockRole,
    pub at: Vec2,
    pub height: f32,
    /// In degrees.
    pub yaw: f32,
}

/// By quarter turns.
const WAYS: [GridCell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn cell_at(at: Vec2) -> GridCell {
    ((at.x / TILE).round() as i32, (at.z / TILE).round() as i32)
}

pub fn corner_near(at: Vec2) -> GridCorner {
    ((at.x / TILE).floor() as i32, (at.z / TILE).floor() as i32)
}

pub fn cell_centre((x, z): GridCell) -> Vec2 {
    Vec2::new(x as f32, z as f32) * TILE
}

pub fn corner_point(corner: GridCorner) -> Vec2 {
    cell_centre(corner) + Vec2::new(0.5, 0.5) * TILE
}

/// Those of the rectangle that has these two at opposite corners.
pub fn cells_between(a: GridCell, b: GridCell) -> impl Iterator<Item = GridCell> {
    (a.0.min(b.0)..=a.0.max(b.0)).flat_map(move |x| (a.1.min(b.1)..=a.1.max(b.1)).map(move |z| (x, z)))
}

impl GridSide {
    pub fn nearest(at: Vec2) -> Self {
        let (cell, corner) = (cell_at(at), corner_near(at));
        let away = at - cell_centre(cell);
        let runs_along_x = away.z.abs() >= away.x.abs();
        Self { cell: if runs_along_x { (cell.0, corner.1) } else { (corner.0, cell.1) }, runs_along_x }
    }

    /// Round the rectangle between two corners. Where they are in line, that is the line itself.
    pub fn between(a: GridCorner, b: GridCorner) -> BTreeSet<Self> {
        let across = (a.0.min(b.0)..a.0.max(b.0)).flat_map(|x| [a.1, b.1].map(|z| ((x + 1, z), true)));
        let along = (a.1.min(b.1)..a.1.max(b.1)).flat_map(|z| [a.0, b.0].map(|x| ((x, z + 1), false)));
        across.chain(along).map(|(cell, runs_along_x)| Self { cell, runs_along_x }).collect()
    }

    fn across(self) -> GridCell {
        WAYS[usize::from(!self.runs_along_x)]
    }

    fn cells(self) -> [GridCell; 2] {
        [self.cell, (self.cell.0 + self.across().0, self.cell.1 + self.across().1)]
    }

    pub fn ends(self) -> [GridCorner; 2] {
        [(self.cell.0 - self.across().1, self.cell.1 - self.across().0), self.cell]
    }

    pub fn middle(self) -> Vec2 {
        cell_centre(self.cell) + cell_centre(self.across()) * 0.5
    }
}

impl Block {
    /// One of the kit's pieces for its role: always the same one for the same place.
    pub fn piece<'a>(&self, kit: &'a KitPalette) -> Option<&'a String> {
        self.luck().pick(kit.pieces(self.role))
    }

    fn luck(&self) -> Rng {
        let [x, z] = [self.at.x, self.at.z].map(|along| u64::from(along.to_bits()));
        Rng::new(x << 32 | z, Stream::Layout)
    }
}

impl Blockout {
    pub fn fill(&mut self, cell: GridCell, storey: u8) {
        self.floors.insert(cell, GridFloor { storey, ramp: None });
    }

    /// It leads up to a higher neighbour, or is cut down to a lower one. Fails where there is neither.
    pub fn add_ramp(&mut self, cell: GridCell, others: &BTreeSet<GridCell>) -> bool {
        let level = |way: usize| {
            let next = (cell.0 + WAYS[way % 4].0, cell.1 + WAYS[way % 4].1);
            self.floors.get(&next).filter(|it| it.ramp.is_none() && !others.contains(&next)).map(|it| it.storey)
        };
        let own = self.floors.get(&cell).map(|floor| floor.storey);
        // Best of all is a way that has a floor at both of its ends.
        let score = |way: usize| {
            let (top, foot) = (level(way), level(way + 2));
            let joins = top.zip(foot).filter(|&(top, foot)| top == foot + 1).map(|(_, foot)| (3, foot));
            let rises = top.and_then(|top| top.checked_sub(1)).filter(|&foot| own.is_none_or(|own| own == foot));
            let falls = foot.filter(|&foot| own == Some(foot + 1));
            joins.or(rises.map(|foot| (2, foot))).or(falls.map(|foot| (1, foot))).map(|(rank, foot)| (rank, way, foot))
        };
        let best = (0..4).rev().filter_map(score).max_by_key(|it| it.0);
        best.map(|(_, way, storey)| self.floors.insert(cell, GridFloor { storey, ramp: Some(way as u8) })).is_some()
    }

    /// Of the floor at a point, in metres.
    pub fn height(&self, at: Vec2) -> Option<f32> {
        let floor = self.floors.get(&cell_at(at))?;
        let rise =
            |way: u8| (at - cell_centre(cell_at(at))).dot(cell_centre(WAYS[usize::from(way)])) / TILE / TILE + 0.5;
        Some((f32::from(floor.storey) + floor.ramp.map_or(0.0, rise)) * STOREY)
    }

    /// Its storey, and the way to the side that is higher, which is zero if neither is.
    fn footing(&self, side: GridSide) -> (u8, Vec2) {
        let [near, far] = side.cells().map(|cell| self.floors.get(&cell).map(|floor| floor.storey));
        let own = self.walls.get(&side).copied().unwrap_or(0);
        (near.max(far).unwrap_or(own), cell_centre(side.across()) * (f32::from(far.cmp(&near) as i8) / TILE))
    }

    fn floor_blocks(cell: GridCell, floor: GridFloor) -> Vec<Block> {
        let block = |role, storey: u8| {
            let block = Block { role, at: cell_centre(cell), height: f32::from(storey) * STOREY, yaw: 0.0 };
            let mut luck = block.luck();
            luck.seed();
            Block { yaw: luck.below(4) as f32 * 90.0, ..block }
        };
        let ramp = floor.ramp.map(|way| Block { yaw: f32::from(way) * 90.0, ..block(BlockRole::Ramp, floor.storey) });
        let top = ramp.or((floor.storey == 0).then(|| block(BlockRole::Tile, 0)));
        (0..floor.storey).map(|storey| block(BlockRole::Terrace, storey)).chain(top).collect()
    }

    fn wall_block(&self, side: GridSide) -> Block {
        let (storey, inward) = self.footing(side);
        let is_by_a_ramp = side.cells().iter().any(|cell| self.floors.get(cell).is_some_and(|it| it.ramp.is_some()));
        // The camera is toward -Z, and must see over any wall that has floor behind it.
        let hides = side.runs_along_x && self.floors.contains_key(&side.cells()[1]) && !is_by_a_ramp;
        let facing = if inward == Vec2::ZERO { cell_centre(side.across()) * -1.0 } else { inward };
        let role = if hides { BlockRole::LowEdge } else { BlockRole::Edge };
        Block { role, at: side.middle() + inward * WALL_INSET, height: f32::from(storey) * STOREY, yaw: yaw_of(facing) }
    }

    /// None stands in a straight run, unless the wall steps there.
    fn post_blocks(&self, corner: GridCorner, walls: &[GridSide]) -> Vec<Block> {
        if let [a, b] = *walls
            && (a.runs_along_x, self.footing(a)) == (b.runs_along_x, self.footing(b))
        {
            return Vec::new();
        }
        let storeys = BTreeSet::from_iter(walls.iter().map(|&wall| self.footing(wall).0));
        let post = |storey: u8| {
            let footings = walls.iter().map(|&wall| self.footing(wall)).filter(|footing| footing.0 == storey);
            let inward = footings.fold(Vec2::ZERO, |sum, (_, way)| sum + way);
            let mut inward = Vec2::new(inward.x.clamp(-1.0, 1.0), inward.z.clamp(-1.0, 1.0));
            // At a wall's end it stands within the wall's own length, so that a doorway keeps its width.
            if let [only] = *walls {
                inward += (only.middle() - corner_point(corner)) * (2.0 / TILE);
            }
            let (at, height) = (corner_point(corner) + inward * POST_INSET, f32::from(storey) * STOREY);
            Block { role: BlockRole::Corner, at, height, yaw: 0.0 }
        };
        storeys.into_iter().map(post).collect()
    }

    pub fn blocks(&self) -> BTreeMap<BlockSlot, Vec<Block>> {
        let mut blocks = BTreeMap::new();
        for (&cell, &floor) in &self.floors {
            blocks.insert(BlockSlot::Floor(cell), Self::floor_blocks(cell, floor));
            for side in GridSide::between((cell.0 - 1, cell.1 - 1), cell) {
                if !side.cells().iter().all(|cell| self.floors.contains_key(cell)) {
                    let yaw = yaw_of(cell_centre(cell) - side.middle());
                    let rim = Block { role: BlockRole::Rim, at: side.middle(), height: 0.0, yaw };
                    blocks.insert(BlockSlot::Rim(side), vec![rim]);
                }
            }
        }
        let mut corners = BTreeMap::<GridCorner, Vec<GridSide>>::new();
        for &side in self.walls.keys() {
            blocks.insert(BlockSlot::Wall(side), vec![self.wall_block(side)]);
            side.ends().into_iter().for_each(|corner| corners.entry(corner).or_default().push(side));
        }
        blocks
            .extend(corners.iter().map(|(&corner, walls)| (BlockSlot::Post(corner), self.post_blocks(corner, walls))));
        blocks
    }

    /// The steps of a plan that lay it out, in the groups Floor and Walls.
    pub(crate) fn steps(&self, kit: &KitPalette) -> Vec<Step> {
        let (mut steps, mut group) = (Vec::new(), "");
        for (slot, blocks) in self.blocks() {
            if std::mem::replace(&mut group, slot.group()) != slot.group() {
                steps.push(Step::Group(slot.group().into()));
            }
            for (block, piece) in blocks.iter().filter_map(|block| Some((block, block.piece(kit)?))) {
                steps.extend([
                    Step::Height(block.height),
                    Step::Put(piece.clone(), (block.at.x, block.at.z), block.yaw),
                ]);
            }
        }
        steps.push(Step::Height(0.0));
        steps
    }
}

impl BlockSlot {
    /// The name of the node that its pieces go under.
    pub fn group(self) -> &'static str {
        match self {
            Self::Floor(_) | Self::Rim(_) => "Floor",
            Self::Wall(_) | Self::Post(_) => "Walls",
        }
    }
}

fn yaw_of(facing: Vec2) -> f32 {
    facing.x.atan2(facing.z).to_degrees().round()
}
