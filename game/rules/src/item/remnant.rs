//! A Remnant's own state: its seal, the Desire that breaks it, and what lies behind it.

use super::chain::DesireChain;
use super::rolled::RolledMod;
use crate::content::{Content, DesireTemplate, RemnantPool, Task, built_in_phrase, fill};
use serde::{Deserialize, Serialize};

/// A kill meets the low-health Desire strictly below this share of the wearer's health.
const LOW_HEALTH: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemnantState {
    /// That of the pool it was rolled from.
    pub era: String,
    pub pool: String,
    /// Echoes, then Burdens.
    pub(super) mods: Vec<RolledMod>,
    pub(super) seal: Seal,
    #[serde(default, skip_serializing_if = "DesireChain::is_empty")]
    pub(super) chain: DesireChain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Seal {
    Sealed(Desire),
    Awakened,
}

/// The item's own task and target, which later changes to its pool do not reach. Its words are the content's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desire {
    pub task: String,
    pub progress: u32,
    pub target: u32,
    /// Which it is, if the pool has several with this task and target.
    #[serde(default, skip_serializing_if = "is_zero")]
    variant: usize,
    /// Format version 1 stored it.
    #[serde(default, skip_serializing)]
    template: Unsaved,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// The words that a Desire came with. They are no part of its state.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
struct Unsaved(Option<String>);

impl PartialEq for Unsaved {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl RemnantState {
    pub(super) fn sealed(pool: &RemnantPool, mods: Vec<RolledMod>, desire: &DesireTemplate) -> Self {
        let mut alike = pool.all_desires().filter(|other| (&other.task, other.target) == (&desire.task, desire.target));
        let desire = Desire {
            task: desire.task.clone(),
            progress: 0,
            target: desire.target,
            variant: alike.position(|other| std::ptr::eq(other, desire)).unwrap_or_default(),
            template: Unsaved(Some(desire.text.clone())),
        };
        Self {
            era: pool.era.clone(),
            pool: pool.id.clone(),
            mods,
            seal: Seal::Sealed(desire),
            chain: DesireChain::default(),
        }
    }

    pub(super) fn mods(&self) -> &[RolledMod] {
        &self.mods
    }

    /// A sealed Remnant has one, and an awakened one only from being deepened until it reaches that rank.
    pub fn desire(&self) -> Option<&Desire> {
        match &self.seal {
            Seal::Sealed(desire) => Some(desire),
            Seal::Awakened => self.chain.next.as_ref().map(|(_, desire)| desire),
        }
    }

    /// What its Desire asks for, without the count, in the content's words and language.
    pub fn desire_text(&self, content: &Content) -> Option<String> {
        let desire = self.desire()?;
        let of_its_pool = content.remnant_pool(&self.pool).and_then(|pool| {
            let (index, template) = desire.template_in(pool)?;
            Some(content.entry_phrase(&pool.desire_key(index), &template.text, &[("target", desire.target)]))
        });
        let former = desire.former_text(content, &self.pool).filter(|_| desire.template.0.is_none());
        let of_its_pool = former.or(of_its_pool);
        let general = || content.phrase(desire.general_key(), &[("target", &desire.target)]);
        let written = if self.is_awakened() { self.chain.desire_text(content) } else { of_its_pool };
        Some(written.or_else(|| desire.unsaved_text()).unwrap_or_else(general))
    }

    pub fn is_awakened(&self) -> bool {
        self.seal == Seal::Awakened
    }

    /// Counts one deed, and says whether the Desire is met. It does not awaken: on-kill effects come between the two.
    pub fn feed(&mut self) -> bool {
        let ((Seal::Sealed(desire), _) | (Seal::Awakened, Some((_, desire)))) = (&mut self.seal, &mut self.chain.next)
        else {
            return false;
        };
        desire.progress = desire.progress.saturating_add(1).min(desire.target);
        desire.progress == desire.target
    }

    /// For good: nothing seals a Remnant again.
    pub fn awaken(&mut self) {
        self.seal = Seal::Awakened;
    }
}

impl Desire {
    pub(super) fn unfed(task: &str, target: u32) -> Self {
        Self { task: task.into(), progress: 0, target, variant: 0, template: Unsaved(None) }
    }

    /// What it asks for, where there is no content to ask: once it has been saved, in general English words.
    /// Show a player [`RemnantState::desire_text`].
    pub fn text(&self) -> String {
        self.unsaved_text().unwrap_or_else(|| built_in_phrase(self.general_key(), &[("target", self.target)]))
    }

    fn unsaved_text(&self) -> Option<String> {
        Some(fill(self.template.0.as_ref()?, &[("target", self.target)]))
    }

    fn general_key(&self) -> &'static str {
        Task::from_tag(&self.task).unwrap_or(Task::Any).key()
    }

    /// The words of one that its pool once rolled, and that saves still hold.
    fn former_text(&self, content: &Content, pool: &str) -> Option<String> {
        let mut current = content.remnant_pool(pool)?.all_desires();
        let key = format!("former_desire.{pool}.{}_{}", self.task.rsplit('.').next()?, self.target);
        let text = content.entry_phrase(&key, "", &[("target", self.target)]);
        (!text.is_empty() && !current.any(|it| (&it.task, it.target) == (&self.task, self.target))).then_some(text)
    }

    /// Once a pool has been tuned, a Desire with no words of its own takes those of the nearest in target.
    fn template_in<'a>(&self, pool: &'a RemnantPool) -> Option<(usize, &'a DesireTemplate)> {
        let of_its_task = || pool.all_desires().enumerate().filter(|(_, it)| it.task == self.task);
        let exact = of_its_task().filter(|(_, it)| it.target == self.target).nth(self.variant);
        let nearest = || of_its_task().min_by_key(|(_, it)| it.target.abs_diff(self.target));
        exact.or_else(|| nearest().filter(|_| self.template.0.is_none()))
    }
}

/// An unknown task counts every kill, so that no saved Remnant is stuck. The caller logs it: see [`is_known_desire`].
/// A task that asks more than these two facts is not met by them.
pub fn kill_meets_desire(task: &str, victim_bleeding: bool, wearer_health_fraction: f32) -> bool {
    match Task::from_tag(task) {
        Some(Task::Bleeding) => victim_bleeding,
        Some(Task::LowHealth) => wearer_health_fraction < LOW_HEALTH,
        Some(Task::Any) | None => true,
        Some(_) => false,
    }
}

pub fn is_known_desire(task: &str) -> bool {
    Task::from_tag(task).is_some()
}
