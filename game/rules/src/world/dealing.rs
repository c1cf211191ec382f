//! Carries out a player's dealings in camp, and keeps each character's ledger up to date.

use super::World;
use crate::{
    camp::{News, Request, Shelf},
    event::{Event, Refusal},
    item::Item,
    units::{LevelId, PlayerId},
};

impl World {
    /// Whether the camp's services are open to a player.
    pub fn offers_services(&self, player: PlayerId) -> bool {
        self.heroes.get(&player).is_some_and(|hero| hero.level == self.home)
    }

    pub(super) fn deal(&mut self, player: PlayerId, request: &Request) -> Result<(), Refusal> {
        let in_camp = self.offers_services(player);
        let (content, hero) = (&*self.content, self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?);
        let character = &mut hero.character;
        let reach = |shelf| if in_camp || shelf == Shelf::Bag { Ok(()) } else { Err(Refusal::StashIsInCamp) };
        let news = match *request {
            Request::SetFilter(ref filter) => {
                character.ledger.filter = filter.clone();
                News::FilterSet
            }
            Request::Sort(shelf, order) => {
                reach(shelf)?;
                character.belongings.sort(content, shelf, order);
                News::Arranged
            }
            Request::Arrange(item, to) => {
                reach(character.belongings.shelf_of(item)?)?;
                character.belongings.arrange(item, to);
                News::Arranged
            }
            _ if !in_camp => return Err(Refusal::NotInCamp),
            Request::Buy(ware) => character.buy(content, &mut self.streams, ware)?,
            Request::Sell(item) => character.sell(content, item)?,
            Request::BuyBack(item) => character.buy_back(content, item)?,
            Request::Craft(item, ref work) => character.craft(content, &self.streams.loot, item, work)?,
        };
        hero.refit(content, None);
        self.events.push(Event::Camp { player, news });
        Ok(())
    }

    /// Ends a tick: the codex notes what has come to hand, and the vendor restocks for those in camp.
    pub(super) fn keep_ledgers(&mut self) {
        let players: Vec<_> = self.heroes.keys().map(|&player| (player, self.offers_services(player))).collect();
        for (player, in_camp) in players {
            let has_gained = self.events.iter().any(|event| match *event {
                Event::PlayerJoined { player: who }
                | Event::ItemTaken { player: who, .. }
                | Event::ItemAwakened { player: who, .. }
                | Event::RemnantKept { player: who, .. } => who == player,
                _ => false,
            });
            let Some(hero) = self.heroes.get_mut(&player) else { continue };
            let (character, mut news) = (&mut hero.character, Vec::new());
            if has_gained {
                let found = character.belongings.all().flat_map(|(_, owned)| character.ledger.codex.note(&owned.item));
                news.extend(found.map(|modifier| News::EchoFound { modifier }));
            }
            if in_camp && character.restock(&self.content, &self.streams.loot) {
                news.push(News::Restocked);
            }
            self.events.extend(news.into_iter().map(|news| Event::Camp { player, news }));
        }
    }

    /// Whether an item on the ground is shown: it is, unless everyone in its level filters it out.
    pub(super) fn is_seen(&self, level: LevelId, item: &Item) -> bool {
        let mut present = self.heroes.values().filter(|hero| hero.level == level).peekable();
        present.peek().is_none() || present.any(|hero| hero.character.wants_to_see(&self.content, item))
    }
}
