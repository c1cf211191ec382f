//! The camp's services, the loot filter and the character sheet.

mod bench;
mod chains;
mod codex;
mod conservation;
mod corruption;
mod filter;
mod forgotten;
mod locks;
mod outfit;
mod raising;
mod remaking;
mod respec;
mod shards;
mod shopping;
mod sorting;
mod vendor;

use crate::harness::*;
use remnant_rules::{
    camp::{CampEvent, Request, WareId},
    content::ContentFiles,
    item,
    save::Character,
};
use std::sync::{Arc, LazyLock};

const RICH: u64 = 1_000_000;

/// The usual content, with a bag and a stash of the shipped sizes.
static ROOMY: LazyLock<ContentFiles> = LazyLock::new(|| tuned(|it, _| (it.bag_size, it.stash_size) = (24, 48)));

fn start(content: Arc<Content>, edit: impl FnOnce(&mut Character)) -> Game {
    let mut opening = opening(&content, camp());
    edit(&mut opening.save.character);
    let mut game = Game { world: World::open(content, opening).unwrap(), realm: realm() };
    game.run(1);
    game
}

fn with_gold(gold: u64) -> Game {
    start(CONTENT.clone(), |character| character.belongings.gold = gold)
}

fn roomy(gold: u64) -> Game {
    static LOADED: LazyLock<Arc<Content>> = LazyLock::new(|| load(&ROOMY));
    start(LOADED.clone(), |character| character.belongings.gold = gold)
}

fn rolled(id: &str, at: u32, seed: u64) -> Item {
    item::give(&CONTENT, id, level(at), seed).unwrap()
}

impl Game {
    fn me(&self) -> &Character {
        self.world.character(ME).unwrap()
    }

    fn purse(&self) -> u64 {
        self.belongings().gold
    }

    fn place_of(&self, item: ItemUid) -> Option<Whereabouts> {
        self.belongings().find(item).map(|(place, _)| place)
    }

    fn wares(&self) -> Vec<(WareId, Item, u64)> {
        let offers = self.me().ledger.vendor.on_offer(self.world.content());
        offers.map(|(ware, price)| (ware.id, ware.item.clone(), price)).collect()
    }

    #[track_caller]
    fn deal(&mut self, request: Request) -> CampEvent {
        let events = self.command(Command::Camp(request));
        assert_eq!(refusals(&events), []);
        let news = events.into_iter().find_map(|it| if let Event::Camp { news, .. } = it { Some(news) } else { None });
        news.expect("a deal announces itself")
    }

    /// The character must be exactly as it was.
    #[track_caller]
    fn is_denied(&mut self, request: Request, why: Refusal) {
        let before = self.me().clone();
        assert_eq!(refusals(&self.command(Command::Camp(request))), [why]);
        assert_eq!(self.me(), &before);
    }
}
