//! Compresses the engine and the libraries that it bundles, for `library.rs` to take into the program.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let platform = format!("{}-{}", env::var("CARGO_CFG_TARGET_OS")?, env::var("CARGO_CFG_TARGET_ARCH")?);
    let folder = natives()?.join(&platform);
    if !folder.exists() {
        return Err(format!("Gesso has no native library for {platform} in {}", folder.display()).into());
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for list in ["index", "desktop"] {
        let mut entries = String::new();
        // A list starts with what needs the others, which the loader must have met before.
        for name in fs::read_to_string(folder.join(format!("{list}.txt")))?.lines().rev() {
            let packed = out.join(format!("{name}.lz4"));
            fs::write(&packed, lz4_flex::block::compress_prepend_size(&fs::read(folder.join(name))?))?;
            entries += &format!("({name:?}, include_bytes!({packed:?})),");
        }
        fs::write(out.join(format!("{list}.rs")), format!("&[{entries}]"))?;
    }
    Ok(())
}

/// The package has them. A clone builds them, unless it is told where they are.
fn natives() -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=GESSO_NATIVES");
    if let Some(folder) = env::var_os("GESSO_NATIVES") {
        return Ok(folder.into());
    }
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    if package.join("native").exists() {
        return Ok(package.join("native"));
    }
    build(&package.join("../.."))
}

fn build(root: &Path) -> Result<PathBuf> {
    println!("cargo::rerun-if-changed={}", root.join("src").display());
    if !Command::new(root.join("dev")).arg("natives").status()?.success() {
        return Err("`./dev natives` could not build the engine; its output is above".into());
    }
    Ok(root.join("build/release/natives"))
}
