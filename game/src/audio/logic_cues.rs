//! The sounds of a level's logic, and of the Descent's runs.

use super::cues::{SoundCue, noise};
use remnant_rules::{
    client::Client,
    event::{Event, LevelEvent, RunEvent},
    level::{TriggerAction, TriggerCause},
};

fn added(name: &str) -> String {
    format!("added/sounds/{name}")
}

pub(super) fn for_event(client: &Client, event: &Event) -> Vec<SoundCue> {
    let (here, logic) = (client.level().id, client.logic());
    let signal = |name| vec![SoundCue::signal(&added(name))];
    let news = match *event {
        Event::Run { player, news } if player == client.me() => {
            return signal(if news == RunEvent::Descended { "door_chosen" } else { "haul_banked" });
        }
        Event::Said { .. } | Event::TravelCalled { .. } => return signal("line"),
        Event::Pinged { .. } => return signal("anchor_full"),
        Event::Level { level, news } if level == here => news,
        _ => return Vec::new(),
    };
    let at = |name, at| vec![noise(&added(name), here, at)];
    match news {
        LevelEvent::StageWon { stage } if stage + 1 < logic.stages.len() => signal("stage_won"),
        LevelEvent::TimeRanOut => signal("whistle"),
        LevelEvent::RingFilled { .. } => signal("anchor_full"),
        LevelEvent::RingLost { .. } => signal("anchor_lost"),
        LevelEvent::Fed { at: place, .. } => at("goal_fed", place),
        LevelEvent::VowTaken { .. } => signal("vow_taken"),
        LevelEvent::Lent { .. } => signal("shrine"),
        LevelEvent::Blinked { to, .. } => at("blink", to),
        LevelEvent::Escaped { .. } => signal("thief_laugh"),
        LevelEvent::GateMoved { gate, is_shut } => {
            at(if is_shut { "gate_shut" } else { "gate_open" }, logic.gates[gate].span.point(0.5))
        }
        LevelEvent::TriggerFired { trigger } => {
            let trigger = &logic.triggers[trigger];
            let sound = |action: &TriggerAction| match action {
                TriggerAction::Play(name) if matches!(trigger.cause, TriggerCause::Struck(_)) => {
                    Some(noise(name, here, trigger.at))
                }
                TriggerAction::Play(name) => Some(SoundCue::signal(name)),
                TriggerAction::Say(_) => Some(SoundCue::signal(&added("line"))),
                _ => None,
            };
            trigger.actions.iter().filter_map(sound).collect()
        }
        _ => Vec::new(),
    }
}
