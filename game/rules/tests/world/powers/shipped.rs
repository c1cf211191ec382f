//! Every shipped power, granted as a player would get it. The tests walk the content, so a new power is tested too.

use super::{skills::reach_level, *};
use remnant_rules::{
    camp::Outfit,
    content::{ModKind, Power, PowerKind, SkillRole, Trigger, WeaponClass},
    item,
};
use serde_json::Value;
use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

/// With the shipped heroes' timings, but nothing that would multiply a power's damage: no critical hit and no Shock.
/// A `sparrer` strikes often for little, and soon staggers and dies. A `bruiser` breaks shields.
static SPARRING: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut files = tuned(|balance, enemies| {
        (balance.shock.strength, balance.bag_size, balance.hero.stamina_rest_seconds) = (0.0, 20, 0.0);
        (balance.hero.stamina_regen, balance.dodge.stamina, balance.hero.poise) = (40.0, 20.0, 1000.0);
        let mut bruiser = EnemyKind { id: "bruiser".into(), health: 700.0, poise: 25.0, ..enemies[1].clone() };
        let mut sparrer = EnemyKind { id: "sparrer".into(), ..bruiser.clone() };
        (sparrer.attack.damage, bruiser.attack.damage) = (2.0, 30.0);
        enemies.extend([bruiser, sparrer]);
    });
    let timings = "passives: [PerfectDodge(seconds: 0.2), PerfectBlock(seconds: 0.2, rest: 0.0)]";
    files.insert("content/powers/timings.ron".into(), format!("[{}]", written("timings", "Innate", timings)));
    load(&files)
});

fn numbers<'a>(value: &'a Value, name: &str) -> Vec<&'a Value> {
    match value {
        Value::Array(all) => all.iter().flat_map(|each| numbers(each, name)).collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| if key == name { vec![it] } else { numbers(it, name) }).collect()
        }
        _ => Vec::new(),
    }
}

fn weapon_for(power: &Power) -> &'static str {
    match power.kind {
        PowerKind::Skill { class: WeaponClass::TwoHand, .. } => "bastard_sword",
        PowerKind::Skill { class: WeaponClass::Ranged, .. } => "short_bow",
        _ => "arming_sword",
    }
}

fn remnant(base: &str, mods: &[&str], rank: u8) -> Item {
    let mut item = of_rank(awakened(&Vec::from_iter(mods.iter().map(|&id| (id, 0.0)))), rank);
    item.base = base.into();
    item
}

/// Gives the power, and what takes it away again.
fn grant(game: &mut Game, power: &Power, slot: usize) -> Command {
    let put = |game: &mut Game, slot| {
        assert_eq!(refusals(&game.command(Command::SlotSkill { slot, skill: power.id.clone() })), []);
    };
    match &power.kind {
        PowerKind::Skill { class, .. } => {
            put(game, slot);
            let is_off_the_bar =
                |it: &&Power| game.own().skills.iter().flatten().all(|on| on.power != game.power(&it.id));
            let spare = SPARRING.skills_of(*class).into_iter().map(|it| it.1).find(is_off_the_bar).unwrap();
            Command::SlotSkill { slot, skill: spare.id.clone() }
        }
        PowerKind::Rite { base } => {
            let item = game.wear(remnant(base, &[], 1));
            put(game, slot);
            Command::Unequip(item)
        }
        PowerKind::Memory { level } => {
            game.command(Command::ChooseMemory(power.id.clone()));
            Command::ChooseMemory(SPARRING.memories()[level].iter().find(|it| it.id != power.id).unwrap().id.clone())
        }
        PowerKind::Resonance { echoes: (a, b) } => Command::Unequip(game.wear(remnant("iron_ring", &[a, b], 1))),
        PowerKind::Boon { burden } => Command::Unequip(game.wear(remnant("iron_ring", &[burden], 3))),
        PowerKind::Affix => Command::Unequip(game.wear(item("iron_ring", &[(&power.id, 0.0), ("crit_chance", 50.0)]))),
        _ => Command::Unequip(game.wear(remnant("iron_ring", &[&power.id], 1))),
    }
}

/// All that was seen of one power in a bout, and how the bout went.
#[derive(Default)]
struct Bout {
    is_seen: bool,
    /// As multiples of the weapon's damage.
    hits: Vec<f32>,
    course: Vec<[f32; 5]>,
}

/// The hero does everything that a power can answer, against enemies that keep coming.
fn spar(game: &mut Game, power: usize, rounds: u32, risks_death: bool) -> Bout {
    let mut bout = Bout::default();
    let weapon = item::weapon_stats(&SPARRING, &game.belongings().worn[&Slot::Weapon].item).unwrap().total_damage();
    let enemy =
        if SPARRING.powers()[power].triggers().contains(&Trigger::ShieldBreaks) { "bruiser" } else { "sparrer" };
    let is_spared = enemy == "bruiser" || SPARRING.powers()[power].kind == PowerKind::Burden;
    for tick in 0..rounds * 900 {
        let (client, part) = (game.client(ME), tick % 900);
        let (hero, enemies) = (client.hero(), &client.level().enemies);
        let nearest =
            enemies.iter().min_by(|a, b| a.pose.at.distance(hero.pose.at).total_cmp(&b.pose.at.distance(hero.pose.at)));
        let aim = nearest.map_or(Vec2::FORWARD, |it| it.pose.at - hero.pose.at);
        let is_due = enemies.iter().any(|it| matches!(it.doing, Doing::WindingUp(through) if through > 0.8));
        let intent = Intent {
            movement: if aim.length() > 2.0 { aim } else { Vec2::ZERO },
            aim,
            strike: part < 300 && tick % 12 == 0,
            heavy: part == 840,
            dodge: (480..600).contains(&part) && is_due,
            block: (600..780).contains(&part) && is_due,
            flask: part == 780,
            ..Intent::default()
        };
        let area = Circle { centre: hero.pose.at.capped(9.0), radius: 3.0 };
        let mut inputs = vec![Input::Command(ME, Command::Act(intent))];
        inputs.extend(
            (part % 60 == 30 && part < 270).then_some(Input::Command(ME, Command::UseSkill(part as usize / 60))),
        );
        inputs.extend(
            (enemies.len() < 4).then(|| Input::Cheat(ME, Cheat::Spawn { enemy: enemy.into(), count: 1, area })),
        );
        // Once from afar, for a skill that lands somewhere else.
        inputs.extend(
            nearest
                .filter(|_| tick == 926)
                .map(|it| Input::Cheat(ME, Cheat::Teleport(it.pose.at.capped(4.0) + at(8.0, 0.0)))),
        );
        // A death every few seconds, whatever the hero deals, and a victim that a heavy attack can finish.
        inputs.extend(nearest.filter(|_| part % 100 == 99).map(|it| slay(ME, it.id)));
        inputs.extend(nearest.filter(|_| part == 850).map(|it| hurt(it.id, it.health.now * 0.7)));
        let wanted = if risks_death { 1.0 } else { hero.health.max * 0.34 };
        inputs.extend((tick == 890 && !is_spared).then(|| hurt(hero.actor, (hero.health.now - wanted).max(0.0))));
        game.world.tick(&inputs);

        let (seen, after) = (game.seen(), game.client(ME));
        let own = seen.hits.iter().filter(|it| it.0 == Some(DamageSource::Power(power)));
        bout.hits.extend(own.map(|it| it.1.amount / weapon));
        let is_its = |news: &PowerEvent| matches!(*news, PowerEvent::Acted { power: it, .. } | PowerEvent::Traced { power: it, .. } if it == power);
        bout.is_seen |= seen.news.iter().any(is_its) || lingers(&after, power);
        let (hero, left) = (after.hero(), after.level().enemies.iter().map(|it| it.health.now).sum());
        let waits = hero.skills.iter().flatten().map(|it| it.cooldown.now).sum();
        bout.course.push([hero.health.now, hero.stamina.now, hero.flask.now, left, waits]);
        if risks_death && bout.is_seen {
            break;
        }
    }
    bout
}

fn lingers(client: &Client, power: usize) -> bool {
    client.hero().buffs.iter().any(|it| it.power == power)
        || client.level().constructs.iter().any(|it| it.power == power)
}

/// A hero who has all that the power builds on, and every other skill off the bar.
fn ready_for(power: &Power) -> Game {
    let mut game = Game::with(SPARRING.clone(), camp());
    reach_level(&mut game, 60);
    game.wear(plain(weapon_for(power)));
    let class = game.hero().weapon;
    let skills = SPARRING.skills_of(class).into_iter().map(|it| it.1);
    let has_a_named_role = |it: &&Power| power.roles().contains(&it.cast.as_ref().unwrap().role);
    let mut wanted: Vec<_> = skills.clone().filter(has_a_named_role).collect();
    wanted.extend(skills.filter(|it| !has_a_named_role(it) && it.id != power.id));
    for (slot, skill) in wanted.into_iter().take(4).enumerate() {
        grant(&mut game, skill, slot);
    }
    let tree = serde_json::to_value(power).unwrap();
    for id in tree["measured_with"].as_array().unwrap() {
        grant(&mut game, SPARRING.power(id.as_str().unwrap()).unwrap(), 3);
    }
    game
}

fn walk(kinds: impl Fn(&PowerKind) -> bool) {
    let mut faults = Vec::new();
    for power in SPARRING.powers().iter().filter(|power| kinds(&power.kind)) {
        let (mut without, mut game) = (ready_for(power), ready_for(power));
        let (index, risks_death) = (game.power(&power.id), power.triggers().contains(&Trigger::Dying));
        let mut fault = |is_so: bool, what: String| faults.extend(is_so.then(|| format!("{}: {what}", power.id)));
        let rounds = if power.describe(&SPARRING).contains("empty") { 4 } else { 2 };
        let before = spar(&mut without, index, rounds, false);
        fault(before.is_seen || !before.hits.is_empty(), "it acted before it was granted".into());

        let undo = grant(&mut game, power, 0);
        let during = spar(&mut game, index, rounds, risks_death);
        fault(!during.is_seen && during.course == before.course, "it changed nothing".into());
        for stated in numbers(&serde_json::to_value(power).unwrap(), "power").iter().filter_map(|it| it.as_f64()) {
            // A `Spend` multiplies it by a whole number, and the sword's Control skill leaves its victims Sundered.
            let sundered = if power.roles().contains(&SkillRole::Control) { 1.25 } else { 1.0 };
            let mut allowed = (1..=10).map(|stacks| stacks as f32).chain([sundered]).map(|it| it * stated as f32);
            let is_met = allowed.any(|amount| during.hits.iter().any(|hit| (hit - amount).abs() < 1e-3));
            fault(
                stated > 0.0 && !is_met,
                format!("no hit of {stated} among {:?}", &during.hits[..during.hits.len().min(6)]),
            );
        }

        assert_eq!(refusals(&game.command(undo)), [], "{}", power.id);
        fault(lingers(&game.client(ME), index), "something of it was left".into());
        game.send(Input::Cheat(ME, Cheat::Invulnerable(risks_death)));
        if !game.belongings().worn.contains_key(&Slot::Weapon) {
            game.wear(plain("arming_sword"));
        }
        let after = spar(&mut game, index, 1, false);
        fault(after.is_seen || !after.hits.is_empty(), "it acted after it was taken away".into());
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_skill_and_rite_acts_as_stated_only_while_it_is_on_the_bar() {
    walk(|kind| matches!(kind, PowerKind::Skill { .. } | PowerKind::Rite { .. }));
}

#[test]
fn every_echo_resonance_and_proc_affix_acts_as_stated_only_while_it_is_worn() {
    walk(|kind| matches!(kind, PowerKind::Echo | PowerKind::Resonance { .. } | PowerKind::Affix));
}

#[test]
fn every_rule_burden_and_boon_acts_as_stated_only_while_it_is_worn() {
    walk(|kind| matches!(kind, PowerKind::Burden | PowerKind::Boon { .. }));
}

#[test]
fn every_memory_acts_as_stated_only_while_it_is_chosen() {
    walk(|kind| matches!(kind, PowerKind::Memory { .. }));
}

#[test]
fn no_echo_or_rule_burden_acts_while_it_is_sealed() {
    let hidden = SPARRING.powers().iter().filter(|it| matches!(it.kind, PowerKind::Echo | PowerKind::Burden));
    let hidden = Vec::from_iter(hidden.map(|power| (power.id.as_str(), 0.0)));
    let courses = [&hidden[..], &[]].map(|mods| {
        let mut game = ready_for(&SPARRING.powers()[0]);
        game.wear(sealed(ANY, 1000, mods));
        spar(&mut game, 0, 1, false).course
    });
    assert!(courses[0] == courses[1]);
}

/// With only the sign of each number.
fn shape(value: &Value) -> Value {
    match value {
        Value::Number(number) => Value::from(number.as_f64().unwrap().total_cmp(&0.0) as i8),
        Value::Array(all) => all.iter().map(shape).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), shape(it))).collect(),
        other => other.clone(),
    }
}

#[test]
fn no_two_powers_differ_only_in_their_numbers() {
    let (mut shapes, mut copies) = (std::collections::BTreeMap::new(), Vec::new());
    for power in SHIPPED.1.powers().iter().filter(|it| !matches!(it.kind, PowerKind::Mark { .. } | PowerKind::Affix)) {
        let tree = serde_json::to_value(power).unwrap();
        let parts = [&tree["cast"]["effects"], &tree["rules"], &tree["passives"], &tree["buff"]].map(shape);
        // A Vow, a curse and a Burden may all ask the same price, since no player chooses between them.
        let is_a_price = matches!(power.kind, PowerKind::Vow { .. } | PowerKind::Curse | PowerKind::Difficulty);
        let group = if is_a_price { (&power.kind).into() } else { "" };
        copies.extend(shapes.insert(format!("{group} {parts:?}"), &power.id).map(|other| (other, &power.id)));
    }
    assert_eq!(copies, []);
}

#[test]
fn each_class_era_and_base_has_its_share_of_powers() {
    let content = &*SHIPPED.1;
    for class in [WeaponClass::OneHand, WeaponClass::TwoHand, WeaponClass::Ranged] {
        let roles = BTreeSet::from_iter(content.skills_of(class).iter().map(|it| it.1.cast.as_ref().unwrap().role));
        let altered = BTreeSet::from_iter(content.memories().into_values().flatten().flat_map(Power::roles));
        assert!(roles.len() >= 5 && roles.is_superset(&altered), "{class:?}");
    }
    assert!(content.memories().values().all(|row| row.len() == 3));
    for pool in ["factory", "drowned", "astral"].map(|id| content.remnant_pool(id).unwrap()) {
        let rules = pool.burdens.iter().filter(|id| content.boon_of(id).is_some()).count();
        assert!(pool.echoes.len() >= 10 && rules * 2 >= pool.burdens.len(), "{}", pool.id);
        assert!(pool.bases.iter().all(|base| content.rite_of(base).is_some()));
    }
    let era = |echo: &String| content.remnant_pools().iter().position(|pool| pool.echoes.contains(echo));
    for power in content.powers() {
        assert!(!matches!(&power.kind, PowerKind::Resonance { echoes: (a, b) } if era(a) == era(b)), "{}", power.id);
        let is_an_affix =
            content.modifier(&power.id).is_some_and(|it| !matches!(it.kind, ModKind::Echo | ModKind::Burden));
        assert!(power.icon.is_some() || is_an_affix || power.kind == PowerKind::Difficulty, "{} has no icon", power.id);
    }
}

#[test]
fn the_sheets_damage_is_within_a_tenth_of_the_dummys_for_each_build() {
    let content = &SHIPPED.1;
    let dummy = &content.enemies().iter().find(|kind| kind.dummy).unwrap().id;
    let mut worst = 0.0_f32;
    for (build, at_level) in content.builds().iter().zip([20, 40, 70].map(level).into_iter().cycle()) {
        let mut save = Save::geared(content, 5, at_level).unwrap();
        save.dress(content, &build.id).unwrap();
        let (sheet, _) = Outfit::of(content, &save.character).measured_damage();
        let world = World::open(content.clone(), Opening { save, home: camp(), level: at_level }).unwrap();
        let mut game = Game { world, realm: realm() };
        let (dummy, mut readings) = (game.spawn(dummy, at(0.0, 2.0)), Vec::new());
        // Long enough for the luck of critical hits to even out.
        for tick in 0..6 * 3600 {
            let client = game.client(ME);
            let (hero, dummy) = (client.hero(), client.level().enemies.iter().find(|it| it.id == dummy).unwrap());
            let aim = dummy.pose.at - hero.pose.at;
            let ready = hero.skills.iter().position(|skill| {
                skill.is_some_and(|it| {
                    it.cooldown.now == 0.0 && aim.length() <= content.powers()[it.power].cast.as_ref().unwrap().reach
                })
            });
            let is_near = aim.length() < content.balance().chain(hero.weapon)[0].reach;
            let movement = if is_near || ready.is_some() { Vec2::ZERO } else { aim };
            let intent = Intent { aim, movement, strike: is_near && ready.is_none(), ..Intent::default() };
            let commands = ready.map(Command::UseSkill).into_iter().chain([Command::Act(intent)]);
            game.world.tick(&Vec::from_iter(commands.map(|command| Input::Command(ME, command))));
            readings.extend(dummy.damage_per_second.filter(|_| tick > 600));
        }
        let read = readings.iter().sum::<f32>() / readings.len() as f32;
        println!("{}: the sheet says {sheet:.0}, and the dummy {read:.0}", build.id);
        worst = worst.max((sheet / read - 1.0).abs());
    }
    assert!(worst <= 0.1, "{worst}");
}
