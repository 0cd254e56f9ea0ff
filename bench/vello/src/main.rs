//! vello-bench-worker vello SCENE THREADS: draws frames on request. WorkerEngine.java describes the exchange.

mod engine;
mod scene;

use std::error::Error;
use std::io::{Write, stdin, stdout};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, _, file, threads] = &arguments[..] else {
        return Err("usage: vello-bench-worker vello SCENE THREADS".into());
    };
    let mut engine = engine::Engine::new(&scene::Scene::read(file.as_ref())?, threads.parse()?);
    for request in stdin().lines() {
        match request?.as_str() {
            "pixels" => stdout().write_all(&engine.bgra())?,
            number => {
                let shift = number.parse()?;
                let began = Instant::now();
                engine.draw(shift);
                stdout().write_all(&u64::try_from(began.elapsed().as_nanos())?.to_le_bytes())?;
            }
        }
        stdout().flush()?;
    }
    Ok(())
}
