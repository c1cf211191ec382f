//! The screen for playing with friends: two forms while the player is alone, and the party once they are not.

use super::{NetworkStatus, roster};
use crate::{
    controls::Action,
    outbox::NetworkRequest,
    session::OnlineState,
    ui::{Sources, element::*, panel::*, theme::*, widgets::*},
};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_net::USUAL_PORT;
use remnant_rules::client::Client;

const TABS: &str = "friends_tab";
const RECENT: &str = "friends_recent";
const PORT: Id = Id("friends_port", 0);
const ADDRESS: Id = Id("friends_address", 0);
const PASSWORD: Id = Id("friends_password", 0);
const HOST: Id = Id("friends.start_hosting", 0);
const JOIN: Id = Id("friends.join", 0);
pub(super) const BACK: Id = Id("menu.back", 0);
pub(super) const WIDTH: f32 = 600.0;
const FIELD_WIDTH: f32 = 460.0;
/// In characters.
const LONGEST_TYPED: usize = 100;
const RECENT_LETTERS: usize = 19;

pub(in crate::ui) struct Friends {
    is_joining: bool,
    port: TextField,
    address: TextField,
    password: TextField,
}

fn has_company(client: &Client, network: &NetworkStatus) -> bool {
    !client.is_solo() || !matches!(network.online_state, OnlineState::Offline | OnlineState::Dialling)
}

impl Friends {
    pub fn new(network: &NetworkStatus) -> Self {
        let (address, password) = &network.last_call;
        let latest = network.recent_hosts.first().filter(|_| address.is_empty()).unwrap_or(address);
        Self {
            is_joining: !address.is_empty(),
            port: TextField::new(PORT, LONGEST_TYPED).holding(USUAL_PORT.to_string()),
            address: TextField::new(ADDRESS, LONGEST_TYPED).holding(latest),
            password: TextField::new(PASSWORD, LONGEST_TYPED).holding(password),
        }
    }

    fn form(&self, sources: &mut Sources) -> Element {
        let (content, network) = (sources.content, sources.network);
        let field = |field: &TextField, key: &str| {
            let typed = field.draw(sources, content.text(&format!("{key}_hint"))).width(FIELD_WIDTH).right();
            layers([text(content.text(key), Type::Body, PARCHMENT).left(), typed]).margin(0.0, 3.0)
        };
        let recent = network.recent_hosts.iter().enumerate().map(|(index, address)| {
            let is_long = address.chars().count() > RECENT_LETTERS;
            let shown = String::from_iter(address.chars().take(RECENT_LETTERS).chain(is_long.then_some('…')));
            let words = text(shown, Type::Small, PARCHMENT).centred();
            well(sources, Id(RECENT, index), None).with([words]).clipped().size(146.0, 28.0).margin(2.0, 4.0)
        });
        let (about, fields, go) = match self.is_joining {
            false => ("friends.about_hosting", vec![field(&self.port, "friends.port")], HOST),
            true => {
                let fields = [field(&self.address, "friends.address"), field(&self.password, "friends.password")];
                ("friends.about_joining", fields.into_iter().chain([row(recent).right()]).collect(), JOIN)
            }
        };
        let is_dialling = network.online_state == OnlineState::Dialling;
        let (news, ink) = match &network.failure {
            _ if is_dialling => (content.text("friends.calling"), faded(GOLD, 0.8 + 0.2 * (sources.clock * 4.0).sin())),
            failure => (failure.as_deref().unwrap_or_default(), HARM),
        };
        let back = button(sources, BACK, content.text(if is_dialling { "menu.cancel" } else { BACK.0 }));
        let buttons = [back, button_if(sources, go, content.text(go.0), !is_dialling)];
        column([
            tabs(sources, TABS, &[content.text("friends.host"), content.text("friends.join")], self.is_joining.into()),
            text(content.text(about), Type::Body, MUTED).centred().margin(0.0, 12.0),
            column(fields),
            text(news, Type::Body, ink).named("friends.news").centred().margin(0.0, 8.0),
            row(buttons.map(|it| it.width(200.0).margin(6.0, 0.0))).centred(),
        ])
    }
}

impl Panel for Friends {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let screen = match has_company(sources.client, sources.network) {
            true => window(content.text("party.title"), roster::draw(sources).width(WIDTH)).centred(),
            // It stands high, clear of a pad's keyboard.
            false => window(content.text("title.friends"), self.form(sources).width(WIDTH))
                .margin(0.0, 70.0)
                .anchored(Across::Center, Down::Top),
        };
        veil(screen.named("friends"))
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if signal == Signal::Activate(BACK) {
            return self.back(context);
        }
        if has_company(context.client, context.network) {
            return roster::handle(signal, context);
        }
        if context.network.online_state == OnlineState::Dialling {
            return;
        }
        [&mut self.port, &mut self.address, &mut self.password].into_iter().for_each(|field| _ = field.handle(signal));
        if let Some(tab) = tab_chosen(signal, TABS, self.is_joining.into(), 2) {
            self.is_joining = tab == 1;
            context.focus = self.first_focus();
            context.ask_the_network(NetworkRequest::GoOffline);
        }
        match signal {
            Signal::Activate(HOST) => context.ask_the_network(NetworkRequest::Host { address: self.port.text.clone() }),
            Signal::Activate(JOIN) | Signal::Typed(PASSWORD) => {
                let (address, password) = (self.address.text.clone(), self.password.text.clone());
                context.ask_the_network(NetworkRequest::Join { address, password });
            }
            Signal::Activate(Id(RECENT, index)) => {
                self.address.text = context.network.recent_hosts.get(index).cloned().unwrap_or_default();
                context.focus = Some(PASSWORD);
            }
            Signal::Typed(ADDRESS) => context.focus = Some(PASSWORD),
            Signal::Typed(PORT) => context.focus = Some(HOST),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut PanelContext) {
        match context.network.online_state {
            OnlineState::Dialling => context.ask_the_network(NetworkRequest::GoOffline),
            _ => context.close(),
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.is_joining { ADDRESS } else { HOST })
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }

    fn shortcut(&self) -> Option<Action> {
        Some(Action::Party)
    }
}

/// Says why a visit has ended.
pub(in crate::ui) struct DismissalNotice(pub String);

impl Panel for DismissalNotice {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let lines = column([
            text(&self.0, Type::Body, PARCHMENT).named("farewell.why").centred().inset(0.0, 4.0, 0.0, 20.0),
            button(sources, BACK, content.text(BACK.0)).width(190.0).centred(),
        ]);
        veil(window(content.text("dismissal.title"), lines.width(460.0)).named("farewell").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if signal == Signal::Activate(BACK) {
            context.close();
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(BACK)
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
