//! The authoring faults of a room, and of a room's parts in a scene that is none.

use super::{LevelSpec, Role, RoomSpec, TILE};
use crate::{
    content::{Content, Place, Problem, did_you_mean},
    math::Pose,
};

type Findings = Vec<(String, String, String)>;

fn note(findings: &mut Findings, node: &str, message: impl Into<String>, fix: impl Into<String>) {
    findings.push((node.into(), message.into(), fix.into()));
}

impl LevelSpec {
    pub(super) fn room_problems(&self, content: &Content) -> Vec<Problem> {
        let mut findings = Findings::new();
        match &self.room {
            Some(room) => {
                self.check_doors(room, &mut findings);
                self.check_role(room, &mut findings);
                self.check_inhabitants(room, content, &mut findings);
            }
            None if self.layout.is_some() => {}
            None => {
                for node in self.packs.iter().map(|pack| &pack.node).chain(self.boss.iter().map(|boss| &boss.node)) {
                    note(&mut findings, node, "packs and bosses appear only in rooms", "use an enemy spawner here");
                }
            }
        }
        let problem = |(node, message, fix)| Problem::error(&self.scene, Place::Node(node), message, fix);
        findings.into_iter().map(problem).collect()
    }

    /// Whether the widest body could walk from the room's ground out through a doorway, onto a level floor.
    fn is_passable(&self, doorway: Pose) -> bool {
        let (sill, inside) = (doorway.at - doorway.facing * 0.25, doorway.at - doorway.facing * (TILE * 0.625));
        self.ground.is_walkable(inside)
            && self.ground.in_open_line(sill, inside)
            && self.ground.height(sill).abs() < 0.25
    }

    fn check_doors(&self, room: &RoomSpec, findings: &mut Findings) {
        let (least, doors) = if room.role.is_a_way() { (2, "two doors") } else { (1, "a door") };
        if room.doors.len() < least {
            note(findings, &room.node, format!("a {:?} room needs {doors}", room.role), "add one on its edge");
        }
        for (index, door) in room.doors.iter().enumerate() {
            match room.doorway(door) {
                None => {
                    let near = room.nearest_doorway(door.at).at;
                    let message = "the door is not in the middle of a tile's side, on the room's edge";
                    note(findings, &door.node, message, format!("move it to x {}, z {}", near.x, near.z));
                }
                Some(doorway) if room.doors[..index].iter().any(|other| room.doorway(other) == Some(doorway)) => {
                    note(findings, &door.node, "another door is in the same place", "remove one of them");
                }
                Some(doorway) if !self.is_passable(doorway) => {
                    let fix =
                        "lay floor at height 0 up to it, keep 3 m inside it clear, and join it to the other doors";
                    note(findings, &door.node, "nobody can walk through the door", fix);
                }
                Some(_) => {}
            }
        }
    }

    fn check_role(&self, room: &RoomSpec, findings: &mut Findings) {
        let is = |roles: &[Role]| roles.contains(&room.role);
        let parts = [
            ("portal", self.portals.len(), is(&[Role::Remnant])),
            ("exit", self.exits.len(), is(&[Role::Exit, Role::Boss])),
            ("boss", self.boss.iter().count(), is(&[Role::Boss])),
        ];
        for (part, count, is_wanted) in parts {
            if is_wanted && count == 0 {
                note(
                    findings,
                    &room.node,
                    format!("a {:?} room has no {part}", room.role),
                    "add one, or change its role",
                );
            } else if !is_wanted && count > 0 {
                let message = format!("a {:?} room cannot have this {part}", room.role);
                note(findings, &room.node, message, "remove it, or change the room's role");
            }
        }
        if is(&[Role::Treasure]) && self.chests.is_empty() {
            note(findings, &room.node, "a Treasure room has no chest", "add one, or change its role");
        }
        if let Some(hold) = &self.hold {
            note(findings, &hold.node, "a room cannot have a hold", "move it to a realm");
        }
    }

    fn check_inhabitants(&self, room: &RoomSpec, content: &Content, findings: &mut Findings) {
        let bosses = || content.enemies().iter().filter(|kind| kind.boss.is_some()).map(|kind| kind.id.as_str());
        if let Some(boss) = self.boss.as_ref().filter(|boss| !bosses().any(|id| id == boss.enemy)) {
            note(findings, &boss.node, format!("`{}` is no boss", boss.enemy), did_you_mean(&boss.enemy, bosses()));
        }
        let Some(domain) = content.atlas().domain_of(&self.scene) else {
            let folders: Vec<_> = content.atlas().domains.iter().map(|domain| domain.rooms.as_str()).collect();
            return note(
                findings,
                &room.node,
                "the room is in no domain's folder",
                format!("move it to {}", folders.join(" or ")),
            );
        };
        for (node, id) in self.packs.iter().filter_map(|pack| Some((&pack.node, pack.pack.as_ref()?))) {
            if domain.packs.iter().all(|pack| pack.id != *id) {
                let fix = did_you_mean(id, domain.packs.iter().map(|pack| pack.id.as_str()));
                note(findings, node, format!("the domain `{}` has no pack `{id}`", domain.id), fix);
            }
        }
    }
}
