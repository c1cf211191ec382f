//! A release build embeds the data folder, so it is stale whenever that folder changes.

fn main() {
    let embeds_data = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds_data { "../data" } else { "build.rs" });
}
