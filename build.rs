//! Whole folders of assets are embedded, which cargo would not otherwise know to watch.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
