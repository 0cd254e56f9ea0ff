//! A window with a number and a button.

use gesso::ui::*;
use gesso::{Alignment, Arrangement, Emphasis, TypeRole};

fn main() -> gesso::Result<()> {
    run(("Counter", 320, 180), |scope| {
        let count = scope.state(|| 0);
        let add = button("Add one").emphasis(Emphasis::Primary).on_click(count.updater(|n| n + 1));
        column((text(count.get().to_string()).r#type(TypeRole::Display), add))
            .gap(12)
            .arrange(Arrangement::Center)
            .align_items(Alignment::Center)
    })
}
