//! The colours that the scene, its effects and the interface share.

use fyrox::core::{algebra::Vector4, color::Color};
use remnant_rules::{
    client::Client,
    content::{Content, DamageType, Power, Status},
    units::PlayerId,
};

/// Everything that is about to hurt is marked in this colour.
pub(crate) const DANGER: Color = Color::opaque(255, 48, 40);
/// Where enemies are about to appear. Standing there does no harm, so it is not the colour of danger.
pub(crate) const OMEN: Color = Color::opaque(225, 90, 255);
pub(crate) const ELITE: Color = Color::opaque(255, 214, 90);
pub(crate) const GOLD: Color = Color::opaque(255, 200, 70);
const NO_ERA: Color = Color::opaque(200, 215, 240);
/// None is near the colour of danger, of an omen or of an elite.
const HEROES: [Color; 4] = [
    Color::opaque(110, 215, 255),
    Color::opaque(130, 240, 130),
    Color::opaque(255, 165, 70),
    Color::opaque(255, 150, 210),
];

/// Each has the colour of their id, or the next that is free, so every machine gives the same.
pub(crate) fn hero_colour(client: &Client, player: PlayerId) -> Color {
    let mut earlier: Vec<_> = client.snapshot().allies.iter().map(|ally| ally.player).chain([client.me()]).collect();
    earlier.retain(|&other| other < player);
    earlier.sort();
    let mut taken = Vec::new();
    for id in earlier.into_iter().chain([player]) {
        let places = (0..HEROES.len()).map(|step| (usize::from(id.0) + step) % HEROES.len());
        taken.extend(places.into_iter().find(|place| !taken.contains(place)));
    }
    HEROES[taken[taken.len() - 1]]
}

pub(crate) fn era_colour(content: &Content, era: Option<&str>) -> Color {
    era.and_then(|era| content.era(era)).map_or(NO_ERA, |era| Color::opaque(era.colour.0, era.colour.1, era.colour.2))
}

pub(crate) fn element_colour(element: DamageType) -> Color {
    match element {
        DamageType::Physical => Color::opaque(255, 240, 220),
        DamageType::Fire => Color::opaque(255, 140, 50),
        DamageType::Cold => Color::opaque(140, 215, 255),
        DamageType::Electric => Color::opaque(150, 190, 255),
        DamageType::Poison => Color::opaque(150, 230, 90),
        DamageType::Arcane => Color::opaque(215, 130, 255),
        DamageType::Radiant => Color::opaque(255, 235, 140),
        DamageType::Void => Color::opaque(140, 100, 235),
    }
}

/// A colour as the glow shader takes it: linear, and premultiplied.
pub(crate) fn glow_tint(colour: Color, strength: f32, cover: f32) -> Vector4<f32> {
    (colour.srgb_to_linear_f32().xyz() * strength).push(cover * strength.min(1.0))
}

/// Its own, or that of its damage type, or else that of a blessing.
pub(crate) fn power_colour(power: &Power) -> Color {
    let own = power.colour.map(|(red, green, blue)| Color::opaque(red, green, blue));
    let is_a_weapons = power.cast.is_some().then_some(DamageType::Physical);
    own.or(power.damage_type().or(is_a_weapons).map(element_colour)).unwrap_or(Color::opaque(255, 205, 110))
}

pub(crate) fn status_colour(status: Status) -> Color {
    match status {
        Status::Bleed => Color::opaque(235, 30, 55),
        Status::Ignite => element_colour(DamageType::Fire),
        Status::Chill => element_colour(DamageType::Cold),
        Status::Shock => element_colour(DamageType::Electric),
    }
}
