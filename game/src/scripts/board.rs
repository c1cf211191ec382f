//! Where the game and its scripts leave things for each other. It is a script on the scene's root, so that the others
//! can reach it without reaching the game.

use super::{Announcement, Cast, HazeKind, LogicCast, News, prelude::*};
use fyrox::{core::algebra::Vector3, resource::model::ModelResource, scene::Scene, script::ScriptMessageSender};
use remnant_rules::{
    client::Client,
    command::Target,
    event::LevelEvent,
    snapshot::VisibleHero,
    units::{LevelId, PlayerId},
};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b14")]
pub(crate) struct Board {
    #[visit(skip)]
    #[reflect(hidden)]
    input: Option<ScriptInput>,
    #[visit(skip)]
    #[reflect(hidden)]
    output: ScriptOutput,
}

#[derive(Clone, Debug)]
pub(crate) struct ScriptInput {
    pub client: Arc<Client>,
    pub roster: Arc<Roster>,
    /// The models of what the heroes wear, by path.
    pub gear: BTreeMap<String, ModelResource>,
    /// The game time that the frame covers. It stands still in a pause.
    pub seconds: f32,
}

/// What is on stage.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub casts: BTreeMap<LevelId, Cast>,
    pub logic: BTreeMap<LevelId, LogicCast>,
    pub heroes: BTreeMap<PlayerId, Handle<Node>>,
    pub active_rig: Option<Handle<Node>>,
}

/// What the scripts asked for in one frame. Places are in the world.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScriptOutput {
    pub pins: Vec<(Vector3<f32>, Pin)>,
    pub hazes: Vec<ShownHaze>,
    /// The foot and colour of each portal that stands in the hero's level.
    pub portals: Vec<(Vector3<f32>, Color)>,
    /// The engine drops a script's errors in a run with no window.
    pub faults: Vec<Failure>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ShownHaze {
    pub kind: HazeKind,
    pub at: Vector3<f32>,
    pub size: f32,
    pub colour: Color,
}

/// A widget that stands at a point of the world.
#[derive(Clone, Debug)]
pub(crate) enum Pin {
    /// With the control that interacts.
    Prompt(String),
    Label(String),
    Hold(HoldWidget),
    /// One of a goal's places, and how full it is.
    Place {
        words: String,
        fill: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HoldWidget {
    Holding { colour: Color, fill: f32, left: Ticks, paused: bool, final_stretch: bool, wave_near: bool },
    Closing { colour: Color, left: Ticks },
}

impl ScriptTrait for Board {}

impl Board {
    pub fn add_to(scene: &mut Scene) {
        let root = scene.graph.get_root();
        scene.graph[root].add_script(Self::default());
    }

    fn of(scene: &mut Scene) -> Option<&mut Self> {
        let root = scene.graph.get_root();
        scene.graph[root].try_get_script_mut()
    }

    /// Sets out a new frame for the scripts, and gives what they left in the last.
    pub fn exchange(scene: &mut Scene, input: ScriptInput) -> ScriptOutput {
        let Some(board) = Self::of(scene) else { return ScriptOutput::default() };
        board.input = Some(input);
        std::mem::take(&mut board.output)
    }

    pub fn hazes(scene: &Scene) -> &[ShownHaze] {
        scene.graph[scene.graph.get_root()].try_get_script::<Self>().map_or(&[], |board| &board.output.hazes)
    }
}

/// What a script has to work with in one frame.
pub(super) struct ScriptFrame<'a> {
    pub client: &'a Client,
    pub roster: &'a Roster,
    pub gear: &'a BTreeMap<String, ModelResource>,
    pub output: &'a mut ScriptOutput,
    pub scene: &'a mut Scene,
    pub node: Handle<Node>,
    /// Real seconds since the last frame.
    pub dt: f32,
    /// The game's, which stand still in a pause.
    pub seconds: f32,
    /// Seconds since the engine started.
    pub clock: f32,
    sender: &'a ScriptMessageSender,
}

type CastList = fn(&Cast) -> &Vec<Handle<Node>>;

impl<'a> ScriptFrame<'a> {
    pub fn announce(&self, news: News) {
        self.sender.send_global(Announcement { from: self.node, news });
    }

    /// The node's level, and its index among those of its role, which is its index in the spec.
    pub fn place(&self, role: CastList) -> Option<(LevelId, usize)> {
        let index = |cast| role(cast).iter().position(|&node| node == self.node);
        self.roster.casts.iter().find_map(|(&level, cast)| Some((level, index(cast)?)))
    }

    /// The same, while that is the hero's level. Of any other, the client knows nothing that changes.
    pub fn place_here(&self, role: CastList) -> Option<(LevelId, usize)> {
        self.place(role).filter(|&(level, _)| level == self.client.level().id)
    }

    /// The node's index among those of its role in the logic of the hero's level.
    pub fn place_in_logic(&self, role: fn(&LogicCast) -> &Vec<Handle<Node>>) -> Option<usize> {
        role(self.roster.logic.get(&self.client.level().id)?).iter().position(|&node| node == self.node)
    }

    /// Whether it has just happened in the hero's level.
    pub fn saw(&self, news: LevelEvent) -> bool {
        self.client.saw(&Event::Level { level: self.client.level().id, news })
    }

    pub fn announce_the_encounter(&self) {
        let here = self.client.level().id;
        for event in self.client.events() {
            match *event {
                Event::HoldStarted { level } if level == here => self.announce(News::HoldStarted),
                Event::HoldSucceeded { level } if level == here => self.announce(News::HoldSucceeded),
                Event::HoldFailed { level } if level == here => self.announce(News::HoldFailed),
                _ => {}
            }
        }
    }

    /// The node of this name directly under the script's.
    pub fn child(&self, name: &str) -> Option<Handle<Node>> {
        let graph = &self.scene.graph;
        graph[self.node].children().iter().copied().find(|&child| graph[child].name() == name)
    }

    /// Setting a flag marks a whole subtree as changed, even if its value stays.
    pub fn show(&mut self, node: Handle<Node>, is_shown: bool) {
        if self.scene.graph[node].visibility() != is_shown {
            self.scene.graph[node].set_visibility(is_shown);
        }
    }

    /// The one whose figure the node is.
    pub fn hero(&self) -> Option<&'a VisibleHero> {
        self.client.level().hero(*self.roster.heroes.iter().find(|&(_, &figure)| figure == self.node)?.0)
    }

    pub fn pin(&mut self, height: f32, pin: Pin) {
        self.output.pins.push((self.scene.graph[self.node].global_position() + Vector3::y() * height, pin));
    }

    /// Shows a text over the node, at a height, if the player would use this target now. Says whether they would.
    pub fn prompt(&mut self, target: Target, height: f32, key: &str) -> bool {
        let is_focus = self.client.hero().focus == Some(target);
        if is_focus {
            self.pin(height, Pin::Prompt(self.client.content().text(key).into()));
        }
        is_focus
    }
}

/// Runs a script's frame. In a scene that no game is playing, there is none.
pub(super) fn run_frame(
    context: &mut ScriptContext,
    run: impl FnOnce(&mut ScriptFrame) -> Result<(), Failure>,
) -> GameResult {
    let taken = Board::of(context.scene).and_then(|it| Some((it.input.take()?, std::mem::take(&mut it.output))));
    let Some((input, mut output)) = taken else { return Ok(()) };
    let outcome = run(&mut ScriptFrame {
        client: &input.client,
        roster: &input.roster,
        gear: &input.gear,
        output: &mut output,
        scene: context.scene,
        node: context.handle,
        dt: context.dt,
        seconds: input.seconds,
        clock: context.elapsed_time,
        sender: context.message_sender,
    });
    let name = || context.scene.graph[context.handle].name();
    output
        .faults
        .extend(outcome.err().map(|failure| Failure::of(format!("a script on \"{}\" failed", name()), failure)));
    if let Some(board) = Board::of(context.scene) {
        (board.input, board.output) = (Some(input), output);
    }
    Ok(())
}
