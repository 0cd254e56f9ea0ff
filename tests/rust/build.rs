//! Links the library that CMake built from tests/messages.

fn main() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../build/release/lib");
    println!("cargo::rustc-link-search={folder}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    println!("cargo::rustc-link-lib=sample");
}
