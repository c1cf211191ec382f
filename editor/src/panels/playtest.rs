//! The Playtest panel: who the Play button drops into the open level and where, and the bot's simulation of it.

use super::{Panel, item_card, scene_tests::SceneTests, simulation::Simulation};
use crate::{
    checkout,
    form::{Form, REST, Tone},
    project::Project,
    scene::{Tool, Workspace, is_placing, take_up},
};
use fyroxed_base::{Editor, Message, Mode, settings::build::BuildSettings};
use remnant_game::{Failure, profile::Profile};
use remnant_rules::{
    bot::{Sample, Trial},
    math::Vec2,
    units::ItemLevel,
    world::MOST_PLAYERS,
};
use std::path::PathBuf;

/// In the project's folder. A playtest saves nothing, so only its inbox is ever here.
const PROFILE: &str = ".playtest";
const USUAL_GEAR: &str = "ordinary rolls";
const THE_START: &str = "the start";
const MOST_SEEDS: u32 = 1000;
const LAST_SEED: u32 = 1_000_000;

pub fn profile() -> Profile {
    Profile::at(PROFILE)
}

pub struct Playtest {
    level: ItemLevel,
    gear: String,
    party: u32,
    seed: u32,
    seeds: u32,
    from: String,
    /// The arguments that the Play button has been given.
    armed: Vec<String>,
    /// A place that was clicked, until that playtest has begun.
    clicked: Option<Vec2>,
    simulation: Option<Simulation>,
    tests: SceneTests,
}

impl Default for Playtest {
    fn default() -> Self {
        let (level, gear, from) = (ItemLevel::FIRST, USUAL_GEAR.into(), THE_START.into());
        Self {
            level,
            gear,
            party: 1,
            seed: 1,
            seeds: 20,
            from,
            armed: Vec::new(),
            clicked: None,
            simulation: None,
            tests: SceneTests::default(),
        }
    }
}

/// Where a playtest can begin, each in words and as arguments.
fn beginnings(workspace: &Workspace) -> Vec<(String, Vec<String>)> {
    let stages = workspace.reading.iter().flat_map(|reading| &reading.survey.logic().stages);
    let later = stages.zip(1..).flat_map(|(stage, number): (_, u32)| {
        let waves = (1..=stage.schedule.waves.len())
            .map(move |wave| (format!(", wave {wave}"), vec![format!("--wave={wave}")]));
        let with_stage = move |(words, flags): (String, Vec<_>)| {
            (format!("stage {number}{words}"), [vec![format!("--stage={number}")], flags].concat())
        };
        [Default::default()].into_iter().chain(waves).map(with_stage)
    });
    [(THE_START.into(), Vec::new())].into_iter().chain(later).collect()
}

/// The game beside the editor, where the two have been installed together and cargo has no part in it.
fn installed_game() -> Option<PathBuf> {
    let beside = std::env::current_exe().ok()?.with_file_name(format!("remnant{}", std::env::consts::EXE_SUFFIX));
    (beside.is_file() && std::env::var_os("CARGO").is_none()).then_some(beside)
}

/// The editor's first build profile, told where the game is. It adds the scene itself.
/// Its other profiles would build the engine again, so they are left out.
fn build_settings(arguments: &[String]) -> BuildSettings {
    let mut settings = BuildSettings::default();
    settings.profiles.truncate(1);
    let profile = &mut settings.profiles[0];
    let run = &mut profile.run_command;
    if let Some(game) = installed_game() {
        (run.command, run.args) = (game.display().to_string(), Vec::new());
        // The editor plays nothing until it has run something that it takes for a build.
        profile.build_commands = vec![run.clone()];
        profile.build_commands[0].args.push("--version".into());
    } else {
        let manifest = ["--manifest-path".to_owned(), checkout().join("Cargo.toml").display().to_string()];
        profile.build_commands.iter_mut().for_each(|command| command.args.extend(manifest.clone()));
        run.args.extend(manifest.into_iter().chain(["--quiet", "--"].map(String::from)));
    }
    run.args.extend_from_slice(arguments);
    run.skip_passthrough_marker = true;
    settings
}

impl Panel for Playtest {
    fn title(&self) -> &'static str {
        "Playtest"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[44.0, REST, 46.0, REST, 42.0, REST], |form| {
            let mut level = self.level.get();
            form.text("Level", Tone::Muted);
            form.whole("Level", &mut level, 1..=ItemLevel::MAX.get());
            self.level = level.try_into().unwrap_or(self.level);
            form.label("Party", "How many heroes. In Play, all but yours are bots.");
            form.whole("Party", &mut self.party, 1..=MOST_PLAYERS as u32);
            form.label("Seed", "Play uses it each time, and Simulate begins with it.");
            form.whole("First seed", &mut self.seed, 0..=LAST_SEED);
        });
        form.row(&[44.0, REST, 46.0, REST], |form| {
            let ids = content.loadouts().iter().map(|it| &it.id).chain(content.builds().iter().map(|it| &it.id));
            form.text("Gear", Tone::Muted);
            form.choice("Gear", [USUAL_GEAR.into()].into_iter().chain(ids.cloned()).collect(), &mut self.gear);
            form.text("From", Tone::Muted);
            form.choice("From", beginnings(workspace).into_iter().map(|it| it.0).collect(), &mut self.from);
        });
        form.row(&[REST, REST], |form| {
            if form.named_button("Play", if editor.mode.is_edit() { "Play" } else { "Stop" }) {
                editor.message_sender.send(Message::SwitchMode);
            }
            let is_aiming = is_placing(editor) && workspace.brush.tool == Tool::PlayFrom;
            if form.toggle("Play from a click", "Saves the level, and begins where you click next.", is_aiming) {
                take_up(Tool::PlayFrom, workspace, editor);
            }
        });
        form.row(&[44.0, 64.0, REST, REST], |form| {
            form.text("Runs", Tone::Muted);
            form.whole("Seeds", &mut self.seeds, 1..=MOST_SEEDS);
            if form.button("Simulate", "The bot plays the level as it stands, from its start, once for each seed.") {
                let outcome = self.simulate(workspace);
                workspace.tell(outcome);
            }
            if form.button("Run tests", "Those in the `tests` folder that open this level, as it was last saved.") {
                let outcome = self.tests.start(workspace);
                workspace.tell(outcome);
            }
        });
        form.column(|form| self.tests.show(form));
        let Some(simulation) = &self.simulation else { return };
        form.column(|form| simulation.show(form));
        let is_the_same = |it: &crate::scene::Reading| {
            it.survey.spec == simulation.level.spec && *it.survey.logic() == simulation.level.logic
        };
        if !workspace.reading.as_ref().is_some_and(is_the_same) {
            form.text("The level has changed since.", Tone::Warning);
        } else if let Some(test) = simulation.as_a_test()
            && form.button("Keep as a test", "Writes a test that fails if the bot's wins stray far from these.")
        {
            let outcome = SceneTests::keep(&simulation.level.scene, &test, workspace);
            workspace.tell(outcome);
        }
    }

    fn follow(&mut self, workspace: &mut Workspace, editor: &mut Editor) -> bool {
        self.clicked.take_if(|_| {
            !matches!(editor.mode, Mode::Build { .. }) && self.armed.iter().any(|it| it.starts_with("--at"))
        });
        if let Some(at) = workspace.play_from.take().filter(|_| editor.mode.is_edit()) {
            self.clicked = Some(at);
            editor.message_sender.send(Message::SwitchMode);
        }
        let wanted = self.arguments(workspace);
        if self.armed != wanted {
            editor.settings.build = build_settings(&wanted);
            self.armed = wanted;
        }
        self.tests.poll() | self.simulation.as_mut().is_some_and(|simulation| simulation.poll(workspace))
    }

    fn is_busy(&self) -> bool {
        self.tests.is_busy() || self.simulation.as_ref().is_some_and(Simulation::is_busy)
    }
}

/// Those that give the game the project's data.
fn data_arguments(project: &Project) -> [&'static str; 2] {
    if project.is_a_mod() { ["--mod", "."] } else { ["--data", "data"] }
}

impl Playtest {
    fn loadout(&self) -> Option<String> {
        (self.gear != USUAL_GEAR).then(|| self.gear.clone())
    }

    fn arguments(&self, workspace: &Workspace) -> Vec<String> {
        let (level, [flag, data]) = (self.level.get().to_string(), data_arguments(&workspace.project));
        let mut all = Vec::from([flag, data, "--profile", PROFILE, "--level", &level].map(String::from));
        all.extend(self.loadout().into_iter().flat_map(|loadout| ["--loadout".into(), loadout]));
        all.extend([format!("--seed={}", self.seed), format!("--party={}", self.party)]);
        match self.clicked {
            Some(at) => all.push(format!("--at={:.1},{:.1}", at.x, at.z)),
            None => all.extend(beginnings(workspace).into_iter().filter(|it| it.0 == self.from).flat_map(|it| it.1)),
        }
        all
    }

    fn simulate(&mut self, workspace: &mut Workspace) -> Result<String, Failure> {
        if self.is_busy() {
            return Err(Failure("The bot is still playing.".into()));
        }
        let mut sample = Sample::new(self.seed.into(), self.party as usize);
        sample.loadout = self.loadout();
        self.simulation = Some(Simulation::start(workspace, Trial::new(self.level, self.seeds), sample)?);
        workspace.deaths.clear();
        Ok(String::new())
    }
}
