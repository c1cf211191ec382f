//! The one focus that the mouse, the keys and a pad share, and the signals that their presses become.

use super::{
    element::{Handling, Id},
    panel::Signal,
    repeat::Repeat,
};
use fyrox::core::{algebra::Vector2, math::Rect};

/// In layout units. A press that moves less than this is a click.
const DRAG_START: f32 = 6.0;

/// Something with an id, where it was last laid out.
#[derive(Clone, Copy, Debug)]
pub(super) struct FocusTarget {
    pub id: Id,
    pub handling: Handling,
    pub bounds: Rect<f32>,
    pub track: Rect<f32>,
}

#[derive(Clone, Copy, Debug)]
enum Grip {
    /// The pointer went down on this, at this point.
    Pressed(Id, Vector2<f32>),
    Dragging(Id),
    /// Picked up by a key or a pad, it goes with the focus.
    Carrying(Id),
}

#[derive(Debug, Default)]
pub(super) struct Focus {
    pub on: Option<Id>,
    /// The text field that takes the keys.
    pub typing: Option<Id>,
    /// Whether the player has pointed or pressed, and so the focus is where they want it.
    pub is_chosen: bool,
    pub repeat: Repeat,
    /// In the order that they are drawn.
    targets: Vec<FocusTarget>,
    last_place: Option<Vector2<f32>>,
    /// In a menu something stays lit when the pointer leaves it. In the bag a tooltip must go.
    lingers: bool,
    pointer: Vector2<f32>,
    grip: Option<Grip>,
}

/// How far apart two spans are, or zero if they overlap.
fn gap(a: (f32, f32), b: (f32, f32)) -> f32 {
    (a.0.max(b.0) - a.1.min(b.1)).max(0.0)
}

/// What it costs to move from one place to another that lies in a direction. Straying from the line costs most.
fn cost(from: Rect<f32>, to: Rect<f32>, way: Vector2<f32>) -> Option<f32> {
    let (along, aside) = if way.x == 0.0 { (1, 0) } else { (0, 1) };
    let span = |rect: Rect<f32>, axis: usize| (rect.position[axis], rect.position[axis] + rect.size[axis]);
    let offset = to.center() - from.center();
    let is_beyond = offset.dot(&way) > from.size[along].max(to.size[along]) * 0.5;
    let strays = gap(span(from, aside), span(to, aside));
    is_beyond.then(|| gap(span(from, along), span(to, along)) + strays * 3.0 + offset[aside].abs() * 0.05)
}

impl Focus {
    pub fn starting(on: Option<Id>, typing: Option<Id>, lingers: bool) -> Self {
        Self { on, typing, lingers, ..Self::default() }
    }

    pub fn target(&self, id: Id) -> Option<FocusTarget> {
        self.targets.iter().copied().find(|target| target.id == id)
    }

    fn focused(&self) -> Option<FocusTarget> {
        self.target(self.on?)
    }

    pub fn dragged(&self) -> Option<(Id, Vector2<f32>)> {
        match self.grip? {
            Grip::Dragging(id) => Some((id, self.pointer)),
            Grip::Carrying(id) => Some((id, self.focused()?.bounds.center() + Vector2::new(14.0, -14.0))),
            Grip::Pressed(..) => None,
        }
    }

    pub fn lay_out(&mut self, targets: Vec<FocusTarget>) {
        self.last_place = self.focused().map(|target| target.bounds.center()).or(self.last_place);
        self.targets = targets;
    }

    /// If the focus is on nothing, puts it on what is nearest to where it last was, or on the first thing drawn.
    pub fn settle(&mut self) {
        if self.focused().is_none() && !self.targets.is_empty() {
            let from = self.last_place;
            let nearness = |it: &&FocusTarget| from.map_or(0, |from| (it.bounds.center() - from).norm() as u32);
            self.on = self.targets.iter().min_by_key(nearness).map(|target| target.id);
        }
    }

    fn under_pointer(&self) -> Option<FocusTarget> {
        self.targets.iter().rev().copied().find(|target| target.bounds.contains(self.pointer))
    }

    fn share_of(&self, target: FocusTarget) -> f32 {
        ((self.pointer.x - target.track.x()) / target.track.w()).clamp(0.0, 1.0)
    }

    pub fn point(&mut self, at: Vector2<f32>) -> Option<Signal> {
        (self.pointer, self.is_chosen) = (at, true);
        if let Some(Grip::Pressed(id, from)) = self.grip {
            match self.target(id) {
                Some(it) if it.handling == Handling::Slide => return Some(Signal::Slide(id, self.share_of(it))),
                Some(it) if it.handling == Handling::Drag && (at - from).norm() > DRAG_START => {
                    self.grip = Some(Grip::Dragging(id))
                }
                _ => {}
            }
        }
        self.on = self.under_pointer().map(|target| target.id).or(self.on.filter(|_| self.lingers));
        None
    }

    pub fn pointer_down(&mut self) -> Option<Signal> {
        let target = self.under_pointer();
        if let Some(Grip::Carrying(id)) = self.grip {
            self.grip = Some(Grip::Dragging(id));
            return None;
        }
        // A click on a label must not throw its slider to zero.
        let is_held = |it: &FocusTarget| it.handling != Handling::Slide || self.pointer.x >= it.track.x() - DRAG_START;
        self.grip = target.filter(is_held).map(|target| Grip::Pressed(target.id, self.pointer));
        self.point(self.pointer)
    }

    pub fn pointer_up(&mut self) -> Option<Signal> {
        let target = self.under_pointer();
        match self.grip.take()? {
            Grip::Dragging(from) | Grip::Carrying(from) => {
                let onto = target.map(|target| target.id);
                (onto != Some(from)).then_some(Signal::Drop { from, onto })
            }
            Grip::Pressed(..) if self.repeat.has_repeated() => None,
            Grip::Pressed(id, _) => {
                let target = target.filter(|target| target.id == id)?;
                let is_on_the_left = self.pointer.x >= target.track.x() && self.share_of(target) < 0.5;
                self.activate(target, if is_on_the_left { -1 } else { 1 })
            }
        }
    }

    /// Notes what the pointer, or else Confirm, is being held on.
    pub fn note_held(&mut self, confirms: bool) {
        let is_held = |id| confirms || matches!(self.grip, Some(Grip::Pressed(pressed, _)) if pressed == id);
        let held = self.focused().filter(|it| it.handling == Handling::Repeat && is_held(it.id));
        self.repeat.hold(held.map(|target| target.id));
    }

    fn activate(&mut self, target: FocusTarget, by: isize) -> Option<Signal> {
        match target.handling {
            Handling::Press | Handling::Repeat | Handling::Drag => return Some(Signal::Activate(target.id)),
            Handling::Step => return Some(Signal::Step(target.id, by)),
            Handling::Type => self.typing = Some(target.id),
            Handling::Slide => {}
        }
        None
    }

    pub fn confirm(&mut self) -> Option<Signal> {
        match self.grip {
            Some(Grip::Carrying(_)) => self.grab(),
            _ => self.activate(self.focused()?, 1),
        }
    }

    /// Picks up what has the focus, or puts down what has been picked up.
    pub fn grab(&mut self) -> Option<Signal> {
        let target = self.focused()?;
        match self.grip.take() {
            Some(Grip::Carrying(from)) if from != target.id => return Some(Signal::Drop { from, onto: self.on }),
            None if target.handling == Handling::Drag => self.grip = Some(Grip::Carrying(target.id)),
            _ => {}
        }
        None
    }

    /// Whether there was a drag to give up.
    pub fn let_go(&mut self) -> bool {
        matches!(self.grip.take(), Some(Grip::Dragging(_) | Grip::Carrying(_)))
    }

    /// Moves to the nearest thing in a direction of the screen, or steps the value that has the focus.
    pub fn steer(&mut self, way: Vector2<f32>) -> Option<Signal> {
        let Some(from) = self.focused() else {
            self.settle();
            return None;
        };
        if way.x != 0.0 && matches!(from.handling, Handling::Step | Handling::Slide) {
            return Some(Signal::Step(from.id, way.x as isize));
        }
        let costs = self.targets.iter().filter_map(|to| Some((cost(from.bounds, to.bounds, way)?, to.id)));
        self.on = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id).or(self.on);
        None
    }
}
