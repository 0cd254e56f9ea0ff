use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gesso::ui::*;
use gesso::*;

fn click(driver: &mut Driver, name: &str) -> Result<()> {
    driver.click(driver.find(Role::None, name)?)
}

#[test]
fn a_window_paints_gets_events_and_frees_its_handlers() -> Result<()> {
    let keys = Rc::new(RefCell::new(String::new()));
    let mut driver = Driver::start_app(4.0, 4.0, |app| {
        let (window, keys) = (app.open_window(("Test", 4, 4)), keys.clone());
        let held = window.clone();
        window
            .on_paint(move |canvas, frame, _| _ = canvas.fill_rect(0.0, 0.0, frame.width / 2.0, held.number().into()));
        window.on_event(move |event, _| {
            if let Event::Key(key) = event
                && key.pressed
            {
                *keys.borrow_mut() += &format!("{} {}", key.control, key.key);
            }
            false
        });
    })?;
    driver.press("Ctrl++")?;
    assert_eq!([driver.picture().read_pixel(1, 0)?, driver.picture().read_pixel(2, 0)?], [0xFF000000, 0xFFFFFFFF]);
    drop(driver);
    assert_eq!(Rc::into_inner(keys).map(RefCell::into_inner).as_deref(), Some("true +"));
    Ok(())
}

#[test]
fn a_panic_becomes_a_status() -> Result<()> {
    let failing = |_: &mut Scope| button("Go").on_click(|| panic!("on purpose"));
    let error = click(&mut Driver::start(99.0, 99.0, failing)?, "Go").unwrap_err();
    assert_eq!(error.status(), Status::HostFailed);
    assert!(error.to_string().contains("on purpose"), "{error}");

    let errors = Rc::new(Cell::new(0));
    let mut driver = Driver::start(99.0, 99.0, failing)?;
    let counted = errors.clone();
    driver.window().app().on_error(move |_| counted.update(|n| n + 1));
    click(&mut driver, "Go")?;
    click(&mut driver, "Go")?;
    assert_eq!(errors.get(), 2);
    Ok(())
}

#[test]
fn a_component_that_panics_keeps_what_it_showed_and_recovers() -> Result<()> {
    let number = State::new(1);
    let shown = number.clone();
    let mut driver = Driver::start(99.0, 99.0, move |_| text((6 / shown.get()).to_string()))?;
    driver.window().app().on_error(|_| {});
    for (value, expected) in [(0, "6"), (2, "3")] {
        number.set(value);
        driver.settle()?;
        assert!(driver.has(expected)?);
    }
    Ok(())
}

#[test]
fn state_goes_with_its_key_and_a_memo_is_left_alone() -> Result<()> {
    thread_local!(static BUILDS: Cell<u32> = const { Cell::new(0) });
    let names = State::new(vec!["a", "b"]);
    let shown = names.clone();
    let mut driver = Driver::start(300.0, 300.0, move |_| {
        let counter = |scope: &mut Scope, name: &&str| {
            BUILDS.set(BUILDS.get() + 1);
            let clicks = scope.state(|| 0);
            button(format!("{name} {}", clicks.get())).on_click(clicks.updater(|n| n + 1))
        };
        row(shown.get().into_iter().map(|name| memo(name, counter).key(name)).collect::<Vec<_>>())
    })?;
    click(&mut driver, "a 0")?;
    std::thread::spawn(move || names.set(vec!["c", "a"])).join().unwrap();
    driver.settle()?;
    assert!(driver.has("a 1")? && driver.has("c 0")? && !driver.has("b 0")?);
    assert_eq!(BUILDS.get(), 4);
    Ok(())
}

#[test]
fn fields_tables_trees_and_references_work() -> Result<()> {
    let (name, chosen, list) = (State::default(), State::new(None), Ref::default());
    let held = (name.clone(), chosen.clone(), list.clone());
    let mut driver = Driver::start(400.0, 400.0, move |_| {
        let squares = table(table_column("Square"), 1_000_000, |_, i| text(i64::from(i).pow(2).to_string()));
        let nodes = tree(vec![1], |&n| if n < 2 { vec![2, 3] } else { vec![] }, &held.1, |n| text(format!("Node {n}")));
        (text_field().bind(&held.0).label("Name"), squares.reference(&held.2).height(150), nodes.height(150))
    })?;
    click(&mut driver, "Name")?;
    driver.type_text("żółw")?;
    list.scroll_to(900_000);
    click(&mut driver, "Node 1")?;
    driver.press("Right")?;
    click(&mut driver, "Node 3")?;
    assert_eq!((name.get().as_str(), chosen.get()), ("żółw", Some(3)));
    assert!(driver.has("810000000000")? && !driver.has("4")?);
    Ok(())
}

#[test]
fn a_reference_may_move_to_a_view_of_another_kind() -> Result<()> {
    let (is_editing, reference) = (State::new(false), Ref::default());
    let held = (is_editing.clone(), reference.clone());
    let mut driver = Driver::start(99.0, 99.0, move |_| {
        let edits = held.0.get();
        (
            edits.then(|| text_field().label("Field").reference(&held.1)),
            (!edits).then(|| text("Shown").reference(&held.1)),
        )
    })?;
    is_editing.set(true);
    driver.settle()?;
    reference.append_text("typed");
    driver.settle()?;
    assert_eq!(driver.find(Role::TextField, "Field")?.caret, 5);
    Ok(())
}

#[test]
fn frame_work_can_measure() -> Result<()> {
    let driver = Driver::start(300.0, 99.0, |scope| {
        let sizes =
            scope.measure(&[SizeRequest::of_text("Wide"), SizeRequest { zoom: 2.0, ..SizeRequest::of_text("Wide") }]);
        text(sizes.map_or_else(|error| error.to_string(), |it| format!("{:.0}", it[1].width / it[0].width)))
    })?;
    driver.find(Role::Text, "2").map(drop)
}
