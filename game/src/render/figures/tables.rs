//! Keeps a pose table for each enemy kind, and has it ready before the first of that kind appears.

use super::PoseTable;
use crate::{
    Failure,
    library::{Library, Loading},
};
use fyrox::resource::model::Model;
use remnant_rules::{content::Content, level::LevelSpec};
use std::{sync::Arc, thread::JoinHandle};

#[derive(Default)]
pub(super) struct PoseTables {
    /// By kind.
    slots: Vec<TableSlot>,
}

#[derive(Default)]
enum TableSlot {
    #[default]
    Unread,
    Sampling(JoinHandle<Result<PoseTable, Failure>>),
    Ready(Arc<PoseTable>),
    /// Its fault has been reported.
    Unusable,
}

impl PoseTables {
    pub fn get(&self, kind: usize) -> Option<&Arc<PoseTable>> {
        match self.slots.get(kind)? {
            TableSlot::Ready(table) => Some(table),
            _ => None,
        }
    }

    /// In the window, every kind is sampled on another thread, one at a time, from the moment that the game opens.
    pub fn read_ahead(&mut self, library: &mut Library, content: &Content) {
        self.slots.resize_with(content.enemies().len(), TableSlot::default);
        let is_busy = |slot: &TableSlot| matches!(slot, TableSlot::Sampling(thread) if !thread.is_finished());
        if library.loading() == Loading::Blocking || self.slots.iter().any(is_busy) {
            return;
        }
        for (slot, kind) in self.slots.iter_mut().zip(content.enemies()).filter(|it| matches!(it.0, TableSlot::Unread))
        {
            match library.poll::<Model>(&kind.model) {
                Some(Ok(model)) => {
                    let entry = content.figure(&kind.id).cloned();
                    *slot = TableSlot::Sampling(std::thread::spawn(move || PoseTable::sample(&model, entry.as_ref())));
                }
                // It is reported if the kind is ever needed.
                Some(Err(_)) => continue,
                None => {}
            }
            break;
        }
    }

    /// Waits for one kind's table.
    pub fn need(&mut self, library: &mut Library, content: &Content, kind: usize) -> Result<(), Failure> {
        let (path, slot) = (&content.enemies()[kind].model, &mut self.slots[kind]);
        let sampled = match std::mem::replace(slot, TableSlot::Unusable) {
            TableSlot::Unread => PoseTable::sample(&library.model(path)?, content.figure(&content.enemies()[kind].id)),
            TableSlot::Sampling(thread) => {
                thread.join().unwrap_or_else(|_| Err(Failure("its clips are damaged".into())))
            }
            settled => {
                *slot = settled;
                return Ok(());
            }
        };
        *slot = TableSlot::Ready(Arc::new(
            sampled.map_err(|cause| Failure::of(format!("cannot use {path} for an enemy"), cause))?,
        ));
        Ok(())
    }

    /// Waits for those of every kind that a level places, and every kind that they call.
    pub fn need_all(&mut self, library: &mut Library, content: &Content, level: &LevelSpec) -> Result<(), Failure> {
        for kind in level.spawners.iter().filter_map(|spawner| content.enemy(&spawner.enemy)) {
            let calls =
                kind.boss.iter().flat_map(|boss| &boss.phases).flat_map(|phase| &phase.calls).map(|call| &call.0);
            for id in calls.chain(kind.summons.as_ref().map(|summons| &summons.enemy)).chain([&kind.id]) {
                let index = content.enemies().iter().position(|kind| kind.id == *id);
                index.into_iter().try_for_each(|index| self.need(library, content, index))?;
            }
        }
        Ok(())
    }
}
