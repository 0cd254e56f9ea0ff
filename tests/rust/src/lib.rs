#![cfg(test)]

mod sample {
    include!("../../../build/release/tests/sample/sample.rs");
}

use sample::*;

fn expected() -> Everything {
    let leaf = Leaf { r#type: Mood::VeryGlad, class: "żółw 🐢".into(), copy_: true };
    Everything {
        small: -7,
        big: -(1 << 40),
        unsigned: 1 << 62,
        exact: 0.1,
        self_: leaf.clone(),
        bytes: vec![1, 2, 3],
        flags: vec![true, false],
        rows: vec![vec![1.5, 2.5], vec![]],
        leaves: vec![leaf.clone(), Leaf::default()],
        series: [("a".into(), vec![0.25]), ("b".into(), vec![])].into(),
        by_mood: [(Mood::Default, [(9, leaf)].into())].into(),
    }
}

#[test]
fn both_directions_carry_every_type() -> gesso::Result<()> {
    let (known, echoed) = (known(&Leaf::default())?, echo(&expected())?);
    assert_eq!((known.get().copy(), echoed.get().copy()), (expected(), expected()));
    assert_eq!(known.get().series().get("a").and_then(|all| all.get(0)), Some(0.25));
    assert!(known.get().leaves().get(2).is_none());
    Ok(())
}

#[test]
fn what_cpp_throws_is_an_error() {
    let error = known(&Leaf { class: "no such leaf".into(), ..Leaf::default() }).err().unwrap();
    assert_eq!((error.status(), error.to_string()), (gesso::Status::HostFailed, "no such leaf".into()));
}
