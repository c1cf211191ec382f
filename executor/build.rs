//! Gives the Windows program its icon and name.

const ICON: &str = "../packaging/remnant.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Remnant Realms").set("FileDescription", "Remnant Realms");
        resource.compile().expect("a Windows toolchain has a resource compiler");
    }
}
