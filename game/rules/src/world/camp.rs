//! Carries out a player's requests to the camp's services, and keeps each character's ledger up to date.

use super::World;
use crate::{
    camp::{CampEvent, Request, Storage},
    content::PowerKind,
    event::Event,
    refusal::Refusal,
    units::PlayerId,
};

impl World {
    /// Whether the camp's services are open to a player.
    pub fn offers_services(&self, player: PlayerId) -> bool {
        self.heroes.get(&player).is_some_and(|hero| hero.level == self.home)
    }

    pub(super) fn serve(&mut self, player: PlayerId, request: &Request) -> Result<(), Refusal> {
        let in_camp = self.offers_services(player);
        let (content, hero) = (&*self.content, self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?);
        let character = &mut hero.character;
        let reach = |storage| if in_camp || storage == Storage::Bag { Ok(()) } else { Err(Refusal::StashIsInCamp) };
        let news = match *request {
            Request::SetFilter(ref filter) => {
                character.ledger.filter = filter.clone();
                CampEvent::FilterSet
            }
            Request::Sort(storage, order) => {
                reach(storage)?;
                character.belongings.sort(content, storage, order);
                CampEvent::Arranged
            }
            Request::Arrange(item, to) => {
                reach(character.belongings.storage_of(item)?)?;
                character.belongings.arrange(item, to);
                CampEvent::Arranged
            }
            Request::SetLock(item, locked) => character.lock(item, locked)?,
            Request::ChooseEcho(item, ref echo) => character.choose_echo(item, echo)?,
            _ if !in_camp => return Err(Refusal::NotInCamp),
            Request::Buy(ware) => character.buy(content, &mut hero.streams, ware)?,
            Request::Sell(item) => character.sell(content, item)?,
            Request::SellUnlocked => character.sell_unlocked(content)?,
            Request::BuyBack(item) => character.buy_back(content, item)?,
            Request::Unmake(item) => character.unmake(content, item)?,
            Request::Craft(item, ref work) => character.craft(content, &hero.streams.loot, item, work)?,
        };
        hero.refit(content, None);
        self.events.push(Event::Camp { player, news });
        Ok(())
    }

    /// Ends a tick: Remnants grow with their wearers, the codex notes what has come to hand, and the vendor
    /// restocks for those in camp.
    pub(super) fn keep_ledgers(&mut self) {
        let players: Vec<_> = self.heroes.keys().map(|&player| (player, self.offers_services(player))).collect();
        for (player, in_camp) in players {
            let has_gained = self.events.iter().any(|event| match *event {
                Event::PlayerJoined { player: who }
                | Event::ItemTaken { player: who, .. }
                | Event::ItemAwakened { player: who, .. }
                | Event::RankReached { player: who, .. }
                | Event::Camp { player: who, news: CampEvent::Crafted { .. } | CampEvent::EchoChosen { .. } }
                | Event::RemnantKept { player: who, .. } => who == player,
                _ => false,
            });
            let Some(hero) = self.heroes.get_mut(&player) else { continue };
            if hero.character.grow_remnants(&self.content) {
                hero.refit(&self.content, None);
            }
            let (character, mut news) = (&mut hero.character, Vec::new());
            if has_gained {
                let found = character.belongings.all().flat_map(|(_, owned)| character.ledger.codex.note(&owned.item));
                news.extend(found.map(|modifier| CampEvent::EchoFound { modifier }));
            }
            let granted = hero.equipment.grants.iter().map(|grant| &self.content.powers()[grant.power]);
            for resonance in granted.filter(|power| matches!(power.kind, PowerKind::Resonance { .. })) {
                let is_new = character.ledger.codex.note_resonance(resonance);
                news.extend(is_new.then(|| CampEvent::ResonanceFound { power: resonance.id.clone() }));
            }
            if in_camp && character.restock(&self.content, &hero.streams.loot) {
                news.push(CampEvent::Restocked);
            }
            self.events.extend(news.into_iter().map(|news| Event::Camp { player, news }));
        }
    }
}
