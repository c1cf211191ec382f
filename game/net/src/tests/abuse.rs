//! Either side sends what it should not. Nothing panics, and the others play on.

use super::*;
use crate::{
    channels::{Channel, Channels},
    commands::{CommandBatch, Outbox, Receipt},
    limits::{DECISIONS_A_SECOND, LARGEST_UNPACKED},
    packing::{compress, decompress, from_binary, to_binary},
    update::{UpdateMessage, UpdateReader, UpdateWriter},
};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use remnant_rules::{bot::Bot, remote::Prediction};

#[derive(Clone, Debug)]
enum Harm {
    Cut(Index),
    Set(Vec<(Index, u8)>),
    Flip(Index, u8),
    Grow(usize, u8),
}

fn harm() -> impl Strategy<Value = Harm> {
    let byte = prop_oneof![any::<u8>(), Just(0), Just(255), b'0'..=b'9'];
    prop_oneof![
        any::<Index>().prop_map(Harm::Cut),
        prop::collection::vec((any::<Index>(), byte), 1..4).prop_map(Harm::Set),
        (any::<Index>(), 0..8_u8).prop_map(|(at, bit)| Harm::Flip(at, bit)),
        (1..200_000_usize, any::<u8>()).prop_map(|(count, byte)| Harm::Grow(count, byte)),
    ]
}

impl Harm {
    fn done_to(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let length = bytes.len();
        match self {
            Self::Cut(at) => bytes.truncate(at.index(length)),
            Self::Set(changes) => changes.iter().for_each(|(at, byte)| bytes[at.index(length)] = *byte),
            Self::Flip(at, bit) => bytes[at.index(length)] ^= 1 << bit,
            Self::Grow(count, byte) => bytes.resize(length + count, *byte),
        }
        bytes
    }

    /// To what is inside, so that the harm gets past the decompressor.
    fn done_within(&self, packed: &[u8]) -> Vec<u8> {
        compress(&self.done_to(decompress(packed, &[]).unwrap()), &[])
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_plays_on(game: &mut Game, place: usize) {
    let before = game.truth(place).hero().pose.at;
    game.guest(place).send(walking(1.0, 0.0));
    game.wait(40);
    assert!(game.guest(place).dismissal().is_none() && game.truth(place).hero().pose.at.distance(before) > 1.0);
}

fn some_commands(tick: u64) -> Vec<u8> {
    let mut outbox = Outbox::default();
    let commands =
        [walking(1.0, 0.0), Command::UseSkill(1), Command::Say("hello".into()), Command::Ping(Vec2::FORWARD)];
    let more = [Command::Follow(PlayerId(2)), Command::SlotSkill { slot: 1, skill: "whirl".into() }];
    commands.into_iter().chain(more).for_each(|command| outbox.push(tick, command));
    outbox.batch(tick, Some(3))
}

/// The level and the first update of a guest who is in a fight.
static FIRST_WORDS: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let mut game = Game::new(2, Conditions::default(), 0);
    game.spawn("husk", 6, Vec2::ZERO, 3.0);
    game.guest(0).send(Command::Act(Intent { strike: true, ..Intent::default() }));
    let mut writer = UpdateWriter::begin(&game.world, PlayerId(1)).unwrap();
    for _ in 0..100 {
        game.wait(1);
        writer.note_events(&game.world);
    }
    let (mut near, mut far) = (Channels::open(), Channels::open());
    writer.send(&game.world, Receipt::default(), &mut near);
    near.flush(|packet| {
        far.take_in(packet, 0);
        0
    });
    (far.receive(Channel::Levels).unwrap().into(), far.receive(Channel::Stream).unwrap().into())
});

/// Whether a guest accepts these, after which it runs ahead and lets a bot look at the result.
fn is_accepted(level: &[u8], update: &[u8]) -> bool {
    let mut reader = UpdateReader::new();
    let update = reader.read_level(level).and_then(|()| reader.read(update)).ok().flatten();
    let Some(mut prediction) = update.and_then(|update| Prediction::begin(&CONTENT, update.state)) else {
        return false;
    };
    let (now, command) = (prediction.tick(), Command::Act(Intent { strike: true, dodge: true, ..Intent::default() }));
    let client = prediction.client_at((now + 12).next_multiple_of(6), [(now, &command)].into_iter());
    Bot::new(client.me()).play(&client);
    true
}

#[test]
fn unharmed_words_are_accepted_and_a_bomb_is_not_unpacked() {
    assert!(is_accepted(&FIRST_WORDS.0, &FIRST_WORDS.1));
    assert!(!is_accepted(&compress(&vec![0; LARGEST_UNPACKED + 1], &[]), &FIRST_WORDS.1));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_harm_to_an_update_or_a_level_makes_a_guest_panic(harm in harm(), part in 0..13_usize) {
        let (mut level, mut update) = FIRST_WORDS.clone();
        let mut message: UpdateMessage = from_binary(&update).unwrap();
        match part {
            ..8 => message.parts[part] = message.parts[part].as_ref().map(|it| harm.done_within(it)),
            8 | 9 => message.changes = harm.done_within(&message.changes),
            10 => level = harm.done_within(&level),
            11 => level = harm.done_to(level),
            _ => {}
        }
        update = if part == 12 { harm.done_to(update) } else { to_binary(&message) };
        let accepted = is_accepted(&level, &update);
        prop_assert!(!(accepted && matches!(harm, Harm::Cut(_))));
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn no_harm_to_commands_or_packets_troubles_the_other_guests(harm in harm(), way in 0..3_u8) {
        let mut game = Game::new(2, Conditions::default(), 0);
        let batch = some_commands(game.world.ticks());
        let dialler = &mut game.guest(0).dialler;
        if way == 0 {
            dialler.channels.send(Channel::Stream, harm.done_to(batch));
        } else {
            let mut channels = Channels::open();
            channels.send(Channel::Levels, if way == 1 { batch } else { vec![7; 3000] });
            channels.flush(|packet| {
                // Most of a slice is payload, and the harm is meant for its heading.
                let (heading, rest) = packet.split_at(packet.len().min(12));
                let mut forged = [&harm.done_to(heading.into()), rest].concat();
                forged.truncate(renetcode::NETCODE_MAX_PAYLOAD_BYTES);
                dialler.forge(&forged);
                dialler.forge(packet);
                0
            });
        }
        assert_plays_on(&mut game, 1);
    }

    #[test]
    fn no_harm_to_a_greeting_troubles_the_other_guests(harm in harm(), within in any::<bool>()) {
        let mut game = Game::new(1, Conditions::default(), 0);
        let (party, save) = (&game.party, hero(5));
        let greeting = party.edition.greeting(&save);
        let mut guest = Guest::open(party.network.dial(), &party.key, party.edition.clone(), CONTENT.clone(), &save);
        guest.dialler.channels.send(Channel::Handshake, if within { harm.done_within(&greeting) } else { harm.done_to(greeting) });
        game.party.guests.push(guest);
        assert_plays_on(&mut game, 0);
    }

    #[test]
    fn no_datagram_from_either_side_makes_the_other_panic(datagram in prop::collection::vec(any::<u8>(), 0..40), filler in any::<u8>()) {
        let mut game = Game::new(1, Conditions::default(), 0);
        let (host, guest) = (game.party.authority.address(), game.guest(0).address());
        for datagram in [datagram.clone(), [&datagram[..datagram.len().min(1)], &[filler; 2000]].concat()] {
            game.guest(0).dialler.socket.wire.send(host, &datagram);
            game.party.authority.listener.socket.wire.send(guest, &datagram);
        }
        assert_plays_on(&mut game, 0);
    }
}

#[test]
fn slices_that_disagree_and_empty_messages_never_reach_renet() {
    let mut game = Game::new(1, Conditions::default(), 0);
    let slice = |index: u8, count: u8| [&[2, 63, 2, 9, index, count, 0x44, 0xb0][..], &[0; 1200]].concat();
    for packet in [slice(5, 2), slice(0, 2), slice(40, 60), vec![0, 62, 2, 0, 1, 30, 0]] {
        game.guest(0).dialler.forge(&packet);
    }
    assert_plays_on(&mut game, 0);
}

#[test]
fn a_guest_who_floods_the_host_moves_no_faster_and_decides_no_more_than_the_limit() {
    let mut game = Game::new(2, Conditions::default(), 0);
    let starts = [0, 1].map(|place| game.truth(place).hero().pose.at);
    game.guest(1).send(walking(0.0, 1.0));
    let mut refused = 0;
    for tick in 0..120 {
        let first = game.party.authority.listener.connections[0].state.inbox.receipt(game.world.ticks()).received;
        for batch in 0..200 {
            let commands =
                if tick < 60 { vec![(0, walking(0.0, 1e9)); 40] } else { vec![(0, Command::ResetPoints); 40] };
            let batch = CommandBatch { step: u64::MAX, update: Some(u64::MAX), first: first + batch * 40, commands };
            game.guest(0).dialler.channels.send(Channel::Stream, to_binary(&batch));
        }
        game.guest(0).dialler.flush();
        refused +=
            game.wait(1).iter().filter(|it| matches!(it, Event::Refused { .. } | Event::PointsReset { .. })).count()
                as u64;
    }
    let [cheat, honest] = [0, 1].map(|place| game.truth(place).hero().pose.at.distance(starts[place]));
    let speeds = [0, 1].map(|place| {
        let before = game.truth(place).hero().pose.at;
        game.wait(1);
        game.truth(place).hero().pose.at.distance(before)
    });
    assert!(cheat > 5.0 && cheat <= speeds[0] * 120.1 && speeds[0] < speeds[1] * 1.3 && honest > speeds[1] * 110.0);
    assert!((1..=2 * DECISIONS_A_SECOND + 1).contains(&refused), "{refused}");
}
