//! What earlier releases offered under other names.

use crate::Run;
use remnant_game::render::DrawList;

impl Run {
    #[deprecated = "use `draw_list`"]
    pub fn sketch(&mut self) -> DrawList {
        self.draw_list()
    }
}
