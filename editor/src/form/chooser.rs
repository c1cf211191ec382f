//! The list that a picker opens. It stays within the window, scrolls, and can be searched.

use super::{
    Form, Sheet, Tone, matches,
    picker::{PickerMessage, label_of},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        Thickness, UiNode, UserInterface, VerticalAlignment,
        grid::{Column, GridBuilder, Row},
        message::{KeyCode, MessageDirection, UiMessage},
        popup::{Placement, Popup, PopupBuilder, PopupMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage},
        text::TextMessage,
        text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const LINE: f32 = 24.0;
const MOST_LINES: usize = 12;
/// More would take too long to lay out. Searching finds the rest.
const MOST_LISTED: usize = 150;
const LEAST_WIDTH: f32 = 280.0;

pub struct Chooser {
    popup: Handle<Popup>,
    search_box: Handle<TextBox>,
    scroll: Handle<ScrollViewer>,
    sheet: Sheet,
    picker: Handle<UiNode>,
    choices: Vec<String>,
    value: String,
    search: String,
}

impl Chooser {
    pub fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let sheet = Sheet::new(ctx);
        let search_box =
            TextBoxBuilder::new(WidgetBuilder::new().with_name("Search").with_margin(Thickness::uniform(3.0)))
                .with_text_commit_mode(TextCommitMode::Immediate)
                .with_empty_text_placeholder(EmptyTextPlaceholder::Text("Type to search"))
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .build(ctx);
        let scroll = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(sheet.root()).build(ctx);
        let both = GridBuilder::new(WidgetBuilder::new().with_child(search_box).with_child(scroll))
            .add_rows(vec![Row::strict(LINE + 4.0), Row::stretch()])
            .add_column(Column::stretch())
            .build(ctx);
        let popup = PopupBuilder::new(WidgetBuilder::new().with_name("Choices")).with_smart_placement(false);
        let (popup, (picker, choices, value, search)) = (popup.with_content(both).build(ctx), Default::default());
        Self { popup, search_box, scroll, sheet, picker, choices, value, search }
    }

    fn found(&self) -> impl Iterator<Item = &String> {
        self.choices.iter().filter(|choice| matches(label_of(choice), &self.search))
    }

    fn show(&self, form: &mut Form) -> Option<String> {
        let mut chosen = None;
        for choice in self.found().take(MOST_LISTED) {
            if form.entry(label_of(choice), Tone::Plain, *choice == self.value) {
                chosen = Some(choice.clone());
            }
        }
        match self.found().count() {
            0 => form.text("Nothing has those words.", Tone::Muted),
            count if count > MOST_LISTED => {
                form.text(format!("And {} more: search.", count - MOST_LISTED), Tone::Muted)
            }
            _ => {}
        }
        chosen
    }

    fn draw(&mut self, ui: &mut UserInterface) {
        let mut form = Form::default();
        self.show(&mut form);
        self.sheet.draw(form, ui);
        ui.send(self.scroll, ScrollViewerMessage::VerticalScroll(0.0));
    }

    fn open(&mut self, ui: &mut UserInterface) {
        let (under, scale) = (ui[self.picker].screen_bounds(), ui[self.picker].visual_max_scaling());
        let lines = self.choices.len().clamp(1, MOST_LINES) as f32;
        let size = Vector2::new((under.w() / scale).max(LEAST_WIDTH), lines * LINE + LINE + 18.0);
        let position = under.left_bottom_corner().inf(&(ui.screen_size() - size * scale)).sup(&Vector2::zeros());
        self.search.clear();
        self.draw(ui);
        ui.send_sync(self.search_box, TextMessage::Text(String::new()));
        ui.send_many(self.popup, [WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)]);
        ui.send(self.popup, PopupMessage::Placement(Placement::Position { position, target: self.picker }));
        ui.send(self.popup, PopupMessage::Open);
    }

    pub fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        let is_from_search = message.destination() == self.search_box;
        let mut chosen = self.sheet.hear(message).and_then(|mut form| self.show(&mut form));
        if let Some(PickerMessage::Opened(picker, choices, value)) = message.data() {
            (self.picker, self.choices, self.value) = (*picker, choices.clone(), value.clone());
            self.open(ui);
        } else if message.destination() == self.popup && matches!(message.data(), Some(PopupMessage::Open)) {
            // After the popup has taken the focus for itself.
            ui.send(self.search_box, WidgetMessage::Focus);
        } else if let Some(TextMessage::Text(search)) = message.data().filter(|_| is_from_search)
            && message.direction() == MessageDirection::FromWidget
        {
            self.search.clone_from(search);
            self.draw(ui);
        } else if is_from_search && matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter))) {
            chosen = self.found().min_by_key(|choice| label_of(choice) != self.search).cloned();
        }
        if let Some(chosen) = chosen {
            ui.send(self.popup, PopupMessage::Close);
            ui.send(self.picker, PickerMessage::Chosen(chosen));
        }
    }
}
