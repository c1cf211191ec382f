//! The flags that put bots behind a simulated link.

use remnant_net::Conditions;

#[derive(clap::Args)]
pub struct LinkOptions {
    /// Play every bot as a guest, on a simulated link with this round trip in milliseconds
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u16).range(..=1500))]
    lag: Option<u16>,
    /// The same, with this share of packets lost each way, in percent
    #[arg(long, value_name = "PERCENT", value_parser = loss)]
    loss: Option<f32>,
}

fn loss(written: &str) -> Result<f32, String> {
    let percent = written.trim_end_matches('%').parse().ok().filter(|percent| (0.0..=50.0).contains(percent));
    percent.ok_or("write a number from 0 to 50".into())
}

impl LinkOptions {
    /// `None` unless either flag was given.
    pub fn conditions(&self) -> Option<Conditions> {
        let conditions = Conditions::new(self.lag.unwrap_or(0).into(), self.loss.unwrap_or(0.0));
        (self.lag.is_some() || self.loss.is_some()).then_some(conditions)
    }
}
