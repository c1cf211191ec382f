//! The widgets behind a form. Those that can be are kept from one drawing to the next, with their focus and drags.

use super::{
    Element, Form, Input, Look, Picker, REST, Tone,
    track::{Track, TrackMessage},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        decorator::{DecoratorBuilder, DecoratorMessage},
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        image::{ImageBuilder, ImageMessage},
        message::{MessageDirection, UiMessage},
        numeric::{NumericUpDownBuilder, NumericUpDownMessage},
        stack_panel::StackPanelBuilder,
        style::{Style, resource::StyleResourceExt},
        text::{TextBuilder, TextMessage},
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const LINE_HEIGHT: f32 = 22.0;
const PICTURE_SIDE: f32 = 68.0;

pub struct Sheet(Built);

struct Built {
    key: String,
    look: Look,
    widget: Handle<UiNode>,
    /// The part of a button that lights up.
    back: Handle<UiNode>,
    /// A tile's.
    picture: Handle<UiNode>,
    children: Vec<Built>,
}

impl Sheet {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let sheet = Self(build(Element { key: String::new(), look: Look::Column, children: Vec::new() }, 0, ctx));
        ctx[sheet.root()].set_margin(Thickness::uniform(4.0));
        sheet
    }

    pub fn root(&self) -> Handle<UiNode> {
        self.0.widget
    }

    pub fn draw(&mut self, form: Form, ui: &mut UserInterface) {
        self.0.update(Element { key: String::new(), look: Look::Column, children: form.elements }, ui);
    }

    /// A form that holds the input, if this message is one from a widget here.
    pub fn hear(&mut self, message: &UiMessage) -> Option<Form> {
        if message.direction() != MessageDirection::FromWidget {
            return None;
        }
        let used = self.0.find(message.destination())?;
        // The look takes the new value too, so that the widget is put right if the panel refuses it.
        let input = match &mut used.look {
            Look::Button { .. } | Look::Tile(..) => {
                matches!(message.data()?, ButtonMessage::Click).then_some(Input::Click)?
            }
            Look::Check(_, value) => {
                let CheckBoxMessage::Check(checked) = message.data()?;
                *value = (*checked)?;
                Input::Check(*value)
            }
            Look::Field { value, .. } | Look::Choice(_, value) => {
                let TextMessage::Text(text) = message.data()? else { return None };
                value.clone_from(text);
                Input::Text(text.clone())
            }
            Look::Number { value, .. } => {
                let NumericUpDownMessage::<f64>::Value(typed) = message.data()? else { return None };
                *value = *typed;
                Input::Number(*typed)
            }
            Look::Track(_) => {
                let TrackMessage::Drag(drag) = message.data()? else { return None };
                Input::Drag(*drag)
            }
            Look::Column | Look::Row(_) | Look::Text(..) | Look::Label(..) => return None,
        };
        Some(Form { input: Some((used.key.clone(), input)), ..Form::default() })
    }
}

impl Built {
    fn find(&mut self, widget: Handle<UiNode>) -> Option<&mut Self> {
        if self.widget == widget { Some(self) } else { self.children.iter_mut().find_map(|child| child.find(widget)) }
    }

    fn can_become(&self, element: &Element) -> bool {
        self.key == element.key
            && match (&self.look, &element.look) {
                (
                    Look::Button { label, tip, tone, .. },
                    Look::Button { label: new, tip: new_tip, tone: new_tone, .. },
                ) => (label, tip, tone) == (new, new_tip, new_tone),
                (Look::Label(..), new) => self.look == *new,
                (Look::Check(label, _), Look::Check(new, _)) => label == new,
                (Look::Number { range, decimals, .. }, Look::Number { range: new_range, decimals: places, .. }) => {
                    (range, decimals) == (new_range, places)
                }
                (Look::Row(widths), Look::Row(new)) => widths == new,
                (Look::Choice(choices, _), Look::Choice(new, _)) => choices == new,
                (old, new) => std::mem::discriminant(old) == std::mem::discriminant(new),
            }
    }

    fn update(&mut self, element: Element, ui: &mut UserInterface) {
        if self.look != element.look {
            self.look = element.look;
            match self.look.clone() {
                Look::Text(text, tone) => {
                    ui.send(self.widget, TextMessage::Text(text));
                    ui.send(self.widget, WidgetMessage::Foreground(Brush::Solid(tone.colour()).into()));
                }
                Look::Button { lit, .. } => ui.send(self.back, DecoratorMessage::Select(lit)),
                Look::Tile(_, picture, lit) => {
                    ui.send(self.back, DecoratorMessage::Select(lit));
                    ui.send(self.picture, WidgetMessage::Visibility(picture.is_some()));
                    ui.send(self.picture, ImageMessage::Texture(picture));
                }
                Look::Check(_, value) => ui.send_sync(self.widget, CheckBoxMessage::Check(Some(value))),
                Look::Field { value, .. } | Look::Choice(_, value) => {
                    ui.send_sync(self.widget, TextMessage::Text(value))
                }
                Look::Number { value, .. } => ui.send_sync(self.widget, NumericUpDownMessage::Value(value)),
                Look::Track(gauge) => ui.send(self.widget, TrackMessage::Show(gauge)),
                Look::Column | Look::Row(_) | Look::Label(..) => {}
            }
        }
        // A widget can only be added at the end, so everything after the first misfit is made anew.
        let kept = self.children.iter().zip(&element.children).take_while(|(old, new)| old.can_become(new)).count();
        self.children.drain(kept..).for_each(|old| ui.send(old.widget, WidgetMessage::Remove));
        for (index, child) in element.children.into_iter().enumerate() {
            if index < kept {
                self.children[index].update(child, ui);
            } else {
                let built = build(child, index, &mut ui.build_ctx());
                ui.send(built.widget, WidgetMessage::LinkWith(self.widget));
                self.children.push(built);
            }
        }
    }
}

fn text(widget: WidgetBuilder, text: &str, tone: Tone) -> TextBuilder {
    TextBuilder::new(widget.with_foreground(Brush::Solid(tone.colour()).into()))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
}

fn button_back(at_rest: &'static str, lit: bool, ctx: &mut BuildContext) -> Handle<UiNode> {
    let border = BorderBuilder::new(WidgetBuilder::new())
        .with_stroke_thickness(Thickness::zero().into())
        .with_pad_by_corner_radius(false)
        .with_corner_radius(3.0.into());
    let decorator = DecoratorBuilder::new(border)
        .with_normal_brush(ctx.style.property(at_rest))
        .with_hover_brush(ctx.style.property(Style::BRUSH_LIGHTER))
        .with_selected_brush(ctx.style.property(Style::BRUSH_DIM_BLUE))
        .with_selected(lit);
    decorator.build(ctx).to_base()
}

fn build(Element { key, look, children }: Element, column: usize, ctx: &mut BuildContext) -> Built {
    let children: Vec<_> = children.into_iter().enumerate().map(|(index, child)| build(child, index, ctx)).collect();
    let group =
        WidgetBuilder::new().with_name(&key).on_column(column).with_children(children.iter().map(|it| it.widget));
    let leaf = |widget: WidgetBuilder| widget.with_margin(Thickness::uniform(1.0));
    let line = |widget: WidgetBuilder| leaf(widget).with_height(LINE_HEIGHT);
    let padding = Thickness { left: 4.0, top: 2.0, right: 4.0, bottom: 2.0 };
    let (mut back, mut picture) = (Handle::NONE, Handle::NONE);
    let widget = match &look {
        Look::Column => StackPanelBuilder::new(group).build(ctx).to_base(),
        Look::Row(widths) => {
            let columns = widths.iter().map(|&it| if it == REST { Column::stretch() } else { Column::strict(it) });
            GridBuilder::new(group).add_row(Row::auto()).add_columns(columns.collect()).build(ctx).to_base()
        }
        Look::Text(words, tone) => {
            text(group.with_margin(padding), words, *tone).with_wrap(WrapMode::Word).build(ctx).to_base()
        }
        Look::Button { label, tip, tone, lit } => {
            let words = text(WidgetBuilder::new().with_margin(padding), label, tone.unwrap_or(Tone::Plain));
            let words = match tone {
                Some(_) => words.with_wrap(WrapMode::Word),
                None => words.with_horizontal_text_alignment(HorizontalAlignment::Center),
            };
            back = button_back(if tone.is_some() { Style::BRUSH_DARK } else { Style::BRUSH_LIGHT }, *lit, ctx);
            let mut widget = leaf(group).with_min_size(Vector2::new(0.0, LINE_HEIGHT));
            if !tip.is_empty() {
                widget = widget.with_tooltip(make_simple_tooltip(ctx, tip));
            }
            ButtonBuilder::new(widget).with_back(back).with_content(words.build(ctx)).build(ctx).to_base()
        }
        Look::Label(words, tip) => {
            let tip = (!tip.is_empty()).then(|| make_simple_tooltip(ctx, tip));
            text(group.with_margin(padding).with_opt_tooltip(tip), words, Tone::Muted).build(ctx).to_base()
        }
        Look::Tile(label, texture, lit) => {
            let square = WidgetBuilder::new().with_width(PICTURE_SIDE).with_height(PICTURE_SIDE);
            let image = ImageBuilder::new(square.with_visibility(texture.is_some())).with_sync_with_texture_size(false);
            picture = image.with_opt_texture(texture.clone()).with_flip(true).build(ctx).to_base();
            let words = text(WidgetBuilder::new().on_row(1), label, Tone::Plain)
                .with_font_size(11.0.into())
                .with_horizontal_text_alignment(HorizontalAlignment::Center);
            let face = GridBuilder::new(WidgetBuilder::new().with_child(picture).with_child(words.build(ctx)))
                .add_rows(vec![Row::strict(PICTURE_SIDE + 4.0), Row::strict(16.0)])
                .add_column(Column::stretch())
                .build(ctx);
            back = button_back(Style::BRUSH_DARK, *lit, ctx);
            let widget = leaf(group).with_tooltip(make_simple_tooltip(ctx, label));
            ButtonBuilder::new(widget).with_back(back).with_content(face).build(ctx).to_base()
        }
        Look::Check(label, value) => {
            // Without a back, a click between two letters would miss.
            let words = text(WidgetBuilder::new().with_margin(padding), label, Tone::Plain).build(ctx);
            let back = WidgetBuilder::new().with_background(Brush::transparent().into()).with_child(words);
            let back = BorderBuilder::new(back).with_stroke_thickness(Thickness::zero().into()).build(ctx);
            CheckBoxBuilder::new(line(group)).with_content(back).checked(Some(*value)).build(ctx).to_base()
        }
        Look::Field { value, is_live } => TextBoxBuilder::new(line(group))
            .with_text(value)
            .with_text_commit_mode(if *is_live {
                TextCommitMode::Immediate
            } else {
                TextCommitMode::LostFocusPlusEnter
            })
            // The usual padding cuts off underscores and tails.
            .with_padding(Thickness::left(4.0))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx)
            .to_base(),
        Look::Number { value, range, decimals } => NumericUpDownBuilder::<f64>::new(line(group))
            .with_min_value(*range.start())
            .with_max_value(*range.end())
            .with_value(*value)
            .with_step(0.1_f64.powi(i32::from(*decimals)))
            .with_precision(usize::from(*decimals))
            .build(ctx)
            .to_base(),
        Look::Choice(choices, value) => Picker::build(group, choices.clone(), value, ctx),
        Look::Track(gauge) => Track::build(leaf(group).with_height(LINE_HEIGHT - 4.0), gauge.clone(), ctx),
    };
    Built { key, look, widget, back, picture, children }
}
