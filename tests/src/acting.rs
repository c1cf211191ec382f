//! What a scenario does to the game: keys, commands, cheats, and the steps of the loop. A refusal fails the test.

use crate::{Run, sound};
use fyrox::keyboard::KeyCode;
use remnant_game::controls::{Action, Button, Controls, PadButton};
use remnant_rules::{
    command::{Cheat, Command, Input},
    event::Event,
    item::{self, Item},
    math::{Circle, Vec2},
    save::Save,
    units::{ActorId, ItemUid, PlayerId},
    view::HoldView,
    world::FIRST_PLAYER,
};

/// In ticks. The longest fade, that of a death, is a fraction of it.
const FADE_LIMIT: u32 = 600;
const LETHAL: f32 = 1e6;

impl Run {
    pub fn controls(&mut self) -> &mut Controls {
        &mut self.host.play_mut().controls
    }

    /// Presses and releases a key or a button, which gives whatever it is bound to.
    pub fn tap(&mut self, button: Button) {
        self.controls().set(button, true);
        self.controls().set(button, false);
        self.let_the_interface_answer();
        self.step();
        self.proofread();
    }

    pub fn key(&mut self, key: KeyCode) {
        self.tap(Button::Key(key));
    }

    pub fn pad(&mut self, button: PadButton) {
        self.tap(Button::Pad(button));
    }

    pub fn type_text(&mut self, text: &str) {
        self.controls().type_text(text);
        self.step();
    }

    /// Gives an action for one frame, whatever it is bound to.
    pub fn press(&mut self, action: Action) {
        self.host.play_mut().controls.press(action);
        self.step();
        self.host.play_mut().controls.release(action);
        self.proofread();
    }

    pub fn hold_down(&mut self, action: Action, seconds: f32) {
        self.host.play_mut().controls.press(action);
        self.wait(seconds);
        self.host.play_mut().controls.release(action);
    }

    /// Opens the console, enters a line and closes it again. Gives the lines that it answered with.
    pub fn console(&mut self, line: &str) -> String {
        self.press(Action::Console);
        self.host.play_mut().controls.type_text(line);
        self.press(Action::Confirm);
        let (lines, echo) = (self.texts("console.line"), format!("> {line}"));
        let answer = lines.rsplit(|shown| *shown == echo).next().unwrap_or_default().join("\n");
        self.press(Action::Console);
        answer
    }

    /// Quits by the pause screen, and closes the window.
    #[track_caller]
    pub fn quit(mut self) {
        self.press(Action::Pause);
        // The first press only closes a panel, if one was open.
        if !self.shows("pause") {
            self.press(Action::Pause);
        }
        self.click_on("pause.quit");
        assert!(self.host.wants_to_close(), "the game did not ask to close");
        self.host.close();
    }

    #[track_caller]
    fn insist(&mut self, input: Input) -> &[Event] {
        let (asked, events) = (format!("{input:?}"), self.send(input));
        if let Some(Event::Refused { why, .. }) = events.iter().find(|it| matches!(it, Event::Refused { .. })) {
            panic!("{asked} was refused: {why:?}");
        }
        events
    }

    #[track_caller]
    pub fn command(&mut self, command: Command) {
        self.insist(Input::Command(self.player, command));
    }

    #[track_caller]
    pub fn cheat(&mut self, cheat: Cheat) {
        self.insist(Input::Cheat(self.player, cheat));
    }

    /// A new character joins at the start. They report ready at once, unless they are set lagging.
    #[track_caller]
    pub fn add_player(&mut self) -> PlayerId {
        let unused = (1..).map(PlayerId).find(|&player| self.session().world().character(player).is_none());
        let player = unused.expect("there are more ids than players");
        self.insist(Input::Connect(player, Box::new(sound(Save::new(&self.content(), player.0.into())))));
        player
    }

    /// Inside the closure, commands, cheats and questions about the hero are another player's.
    pub fn as_player<T>(&mut self, player: PlayerId, act: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.player, player);
        let result = act(self);
        self.player = before;
        result
    }

    #[track_caller]
    pub fn disconnect(&mut self, player: PlayerId) {
        self.set_lagging(player, true);
        self.insist(Input::Disconnect(player));
    }

    /// Rolls a base, or a Remnant of an era, into the bag.
    #[track_caller]
    pub fn give(&mut self, id: &str) -> ItemUid {
        self.receive(sound(item::give(&self.content(), id, self.level().level, self.ticks())))
    }

    /// A Remnant like a character's first, whose short Desire any kill feeds.
    #[track_caller]
    pub fn give_remnant(&mut self) -> ItemUid {
        let content = self.content();
        let pool = sound(content.reward_pool("factory", None));
        self.receive(sound(item::roll_first_remnant(&content, pool, self.level().level, self.ticks())))
    }

    #[track_caller]
    pub fn receive(&mut self, item: Item) -> ItemUid {
        self.cheat(Cheat::Receive(Box::new(item)));
        self.belongings().bag.last().expect("it has just been put there").uid
    }

    #[track_caller]
    pub fn equip(&mut self, item: ItemUid) {
        self.command(Command::Equip { item, slot: None });
    }

    /// Drops all that the bag holds. A new character starts with spare gear there.
    pub fn empty_bag(&mut self) {
        self.belongings().bag.clone().iter().for_each(|owned| self.command(Command::Drop(owned.uid)));
    }

    pub fn fill_bag(&mut self) {
        while !self.belongings().bag_is_full(&self.content()) {
            self.give("iron_ring");
        }
    }

    /// To a point of the hero's level.
    #[track_caller]
    pub fn teleport(&mut self, x: f32, z: f32) {
        self.cheat(Cheat::Teleport(Vec2::new(x, z)));
    }

    /// Adds one enemy at a point of the hero's level.
    #[track_caller]
    pub fn spawn(&mut self, enemy: &str, at: Vec2) -> ActorId {
        self.cheat(Cheat::Spawn { enemy: enemy.into(), count: 1, area: Circle { centre: at, radius: 0.6 } });
        self.level().enemies.iter().map(|enemy| enemy.id).max().expect("one has just been added")
    }

    /// The player takes health from a hero or an enemy, past all defences.
    #[track_caller]
    pub fn damage(&mut self, target: ActorId, amount: f32) {
        self.cheat(Cheat::Damage { target, amount, credited: true });
    }

    #[track_caller]
    pub fn kill(&mut self, target: ActorId) {
        self.damage(target, LETHAL);
    }

    #[track_caller]
    pub fn die(&mut self) {
        self.kill(self.hero().actor);
    }

    /// Spawns and kills this many enemies beside the hero.
    #[track_caller]
    pub fn make_kills(&mut self, count: u32) {
        for _ in 0..count {
            let enemy = self.spawn("husk", self.hero().pose.at);
            self.kill(enemy);
        }
    }

    /// Waits for an awakening's card, reveals all of it and puts it away.
    #[track_caller]
    pub fn read_the_awakening(&mut self) {
        self.until("the card comes", 120, |game| game.shows("awakening"));
        self.press(Action::Interact);
        self.press(Action::Interact);
    }

    /// The kills that a sealed Remnant still asks for.
    #[track_caller]
    pub fn kills_wanted(&self, remnant: ItemUid) -> u32 {
        let desire = self.item(remnant).remnant().and_then(|it| it.desire()).expect("it should be a sealed Remnant");
        desire.target - desire.progress
    }

    /// Stands at a point and uses what is there: the first player by key, any other by command.
    #[track_caller]
    pub fn use_what_is_at(&mut self, at: Vec2) {
        self.teleport(at.x, at.z);
        let target = self.hero().focus.expect("there should be something to use there");
        if self.player == FIRST_PLAYER { self.press(Action::Interact) } else { self.command(Command::Interact(target)) }
    }

    /// Uses the level's first standing portal, and stops as the fade begins. Any other players decline to come.
    #[track_caller]
    pub fn use_portal(&mut self) {
        self.call_to_portal(Command::DeclineCall);
    }

    /// The same, with everyone who is in the level.
    #[track_caller]
    pub fn use_portal_together(&mut self) {
        self.call_to_portal(Command::AcceptCall);
    }

    /// Everyone else in the level gives this answer to the call to travel, if there is one.
    pub(crate) fn answer_call(&mut self, answer: Command) {
        let is_asked = |player: &PlayerId| {
            let client = self.session().world().client(*player);
            client.is_some_and(|it| it.snapshot().call.as_ref().is_some_and(|call| !call.is_accepted))
        };
        let asked: Vec<_> = self.view().heroes.iter().map(|hero| hero.player).filter(is_asked).collect();
        asked.into_iter().for_each(|player| _ = self.send(Input::Command(player, answer.clone())));
    }

    #[track_caller]
    fn call_to_portal(&mut self, answer: Command) {
        let standing = self.level().portals.iter().position(|&stands| stands).expect("a portal should be standing");
        self.use_what_is_at(self.spec().portals[standing].pose.at);
        self.answer_call(answer);
        assert!(self.view().transition.is_some(), "using the portal began no journey");
    }

    /// Steps until the journey that has begun is over, and its last frame has been drawn.
    #[track_caller]
    pub fn finish_travelling(&mut self) {
        assert!(self.view().transition.is_some(), "nobody is travelling");
        self.until("the fade has lifted", FADE_LIMIT, |game| game.view().transition.is_none());
        self.step();
    }

    #[track_caller]
    pub fn enter_realm(&mut self) {
        self.use_portal();
        self.finish_travelling();
        assert!(self.view().is_in_realm(self.player), "the portal led nowhere");
    }

    #[track_caller]
    pub fn start_hold(&mut self) {
        self.use_what_is_at(self.spec().hold.as_ref().expect("the level should have a hold").ring.centre);
        assert!(matches!(self.level().hold, Some(HoldView::Holding { .. })), "the hold did not start");
    }

    /// Starts the hold if it is waiting, and stands until it is won.
    #[track_caller]
    pub fn win_hold(&mut self) {
        if self.level().hold == Some(HoldView::Waiting) {
            self.start_hold();
        }
        let limit = self.spec().hold.as_ref().map_or(0, |hold| hold.target.0 * 2);
        self.until("the hold is won", limit, |game| matches!(game.level().hold, Some(HoldView::Closing { .. })));
    }

    #[track_caller]
    pub fn take_reward(&mut self) -> ItemUid {
        let client = self.client();
        let reward = client.level().containers.iter().find(|it| it.is_reward).expect("a reward should be lying there");
        self.use_what_is_at(reward.at);
        let taken = self.belongings().bag.last().filter(|owned| owned.item.remnant().is_some());
        taken.expect("the reward should be in the bag").uid
    }

    /// Leaves a realm, or rests until the camp is made anew.
    #[track_caller]
    pub fn return_to_camp(&mut self) {
        self.command(Command::ReturnToCamp);
        self.answer_call(Command::AcceptCall);
        self.finish_travelling();
    }
}
