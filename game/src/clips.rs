//! Which clip a figure plays for what it is doing, and the short blend from the clip before.

use remnant_rules::snapshot::Doing;

const BLEND_SECONDS: f32 = 0.12;
/// This much of a charger's attack clip is the run, and the rest is its skid.
pub(crate) const CHARGE_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clip {
    /// At its own pace, this many seconds in.
    Looping(&'static str, f32),
    /// At its own pace, this many seconds in, and then held.
    Once(&'static str, f32),
    /// Fitted to an action that the rules are timing, this far through.
    Stretched(&'static str, f32),
    /// The same for the clip that this one of the content's powers names.
    Cast(usize, f32),
}

impl Clip {
    pub fn of(doing: Doing) -> Self {
        match doing {
            Doing::Moving => Self::Looping("move", 0.0),
            Doing::Charging(through) => Self::Stretched("attack", through * CHARGE_SHARE),
            Doing::Drinking(through) => Self::Stretched("drink", through),
            Doing::Blocking => Self::Looping("block", 0.0),
            Doing::Dodging(through) => Self::Stretched("dodge", through),
            Doing::WindingUp(through) => Self::Stretched("windup", through),
            Doing::Recovering(through) => Self::Stretched("attack", through),
            Doing::Staggered(through) => Self::Stretched("hit", through),
            Doing::Roaring(through) => Self::Stretched("roar", through),
            Doing::Dead => Self::Once("death", 0.0),
            _ => Self::Looping("idle", 0.0),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Looping(name, _) | Self::Once(name, _) | Self::Stretched(name, _) => name,
            Self::Cast(..) => "cast",
        }
    }

    pub fn renamed(self, name: &'static str) -> Self {
        match self {
            Self::Looping(_, seconds) => Self::Looping(name, seconds),
            Self::Once(_, seconds) => Self::Once(name, seconds),
            Self::Stretched(_, through) | Self::Cast(_, through) => Self::Stretched(name, through),
        }
    }

    /// From 0 to 1, in a clip of this many seconds.
    pub fn through(self, length: f32) -> f32 {
        match self {
            Self::Looping(_, seconds) => (seconds / length.max(0.01)).fract(),
            Self::Once(_, seconds) => (seconds / length.max(0.01)).min(1.0),
            Self::Stretched(_, through) | Self::Cast(_, through) => through,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Playhead {
    clip: Clip,
    /// Where the last clip stopped, and the seconds since.
    before: (Clip, f32),
}

impl Default for Playhead {
    fn default() -> Self {
        Self::starting_at(0.0)
    }
}

impl Playhead {
    /// Idling, some way in, so that a pack does not breathe in step.
    pub fn starting_at(seconds: f32) -> Self {
        let clip = Clip::Looping("idle", seconds);
        Self { clip, before: (clip, BLEND_SECONDS) }
    }

    pub fn advance(&mut self, seconds: f32, wanted: Clip) {
        self.before.1 += seconds;
        self.clip = match self.clip {
            old if old.name() != wanted.name() => {
                self.before = (old, seconds);
                wanted
            }
            Clip::Looping(name, played) => Clip::Looping(name, played + seconds),
            Clip::Once(name, played) => Clip::Once(name, played + seconds),
            Clip::Stretched(..) | Clip::Cast(..) => wanted,
        };
    }

    pub fn clip(&self) -> Clip {
        self.clip
    }

    /// The clip before, and how much of it still shows.
    pub fn fading(&self) -> Option<(Clip, f32)> {
        (self.before.1 < BLEND_SECONDS).then(|| (self.before.0, 1.0 - self.before.1 / BLEND_SECONDS))
    }
}
