//! Widgets that ask the host for what to show: lazy rows and canvases.

use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use super::scope::expanded;
use super::*;
use crate::{Canvas, Picture, Prop, Value, Widget};

/// Equal only to its own clones.
struct Same<T>(Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Each row is a component, so those that stay in view are not built again.
fn lazy<Kind: 'static, Row: Children>(
    start: View<Kind>,
    count: i32,
    row: impl Fn(&mut Scope, i32) -> Row + 'static,
) -> View<Kind> {
    let row = Rc::new(row);
    expanded(start.0.element.widget, move |scope| {
        let range = scope.state(|| 0..0);
        let rows = range.get().take_while(|&index| index < count).map(|index| {
            memo((Same(row.clone()), index), |scope, (row, index)| as_item(row.0(scope, *index)).index(*index))
                .key(index)
        });
        let view = start.clone().append(rows.collect::<Vec<_>>()).set(Prop::Count, Value::number(count));
        view.on(Prop::OnRange, handlers::range_handler(move |it| range.set(it.first..it.end)))
    })
}

fn as_item(content: impl Children) -> ItemView {
    let mut view = item(content);
    if let [only] = &view.0.children[..]
        && only.element.widget == Widget::Item
    {
        view.0 = view.0.children.remove(0);
    }
    view
}

/// A list that builds only the rows in view. A row is any content, or an [`item`].
pub fn lazy_list<Row: Children>(count: i32, row: impl Fn(&mut Scope, i32) -> Row + 'static) -> LazyListView {
    lazy(View::of(Widget::LazyList), count, row)
}

/// The same, as tiles.
pub fn lazy_grid<Tile: Children>(count: i32, tile: impl Fn(&mut Scope, i32) -> Tile + 'static) -> LazyGridView {
    lazy(View::of(Widget::LazyGrid), count, tile)
}

/// The same, with items that say how they nest. [`tree`] works that out for you.
pub fn lazy_tree(count: i32, row: impl Fn(&mut Scope, i32) -> ItemView + 'static) -> LazyTreeView {
    lazy(View::of(Widget::LazyTree), count, row)
}

/// A lazy table. Each row has a view for each column.
pub fn table<Row: Children>(
    columns: impl Children,
    count: i32,
    row: impl Fn(&mut Scope, i32) -> Row + 'static,
) -> TableView {
    lazy(TableView::of(Widget::Table).with(TableHeaderView::of(Widget::TableHeader).with(columns)), count, row)
}

struct TreeRow<T> {
    value: T,
    depth: i32,
    parent: i32,
    is_open: bool,
}

fn list_tree<T: Clone + Eq + Hash>(roots: &[T], open: &HashSet<T>, children: impl Fn(&T) -> Vec<T>) -> Vec<TreeRow<T>> {
    let mut rows = Vec::new();
    let mut waiting: Vec<_> = roots.iter().rev().map(|root| (root.clone(), 0, -1)).collect();
    while let Some((value, depth, parent)) = waiting.pop() {
        let is_open = open.contains(&value);
        if is_open {
            waiting.extend(children(&value).into_iter().rev().map(|child| (child, depth + 1, rows.len() as i32)));
        }
        rows.push(TreeRow { value, depth, parent, is_open });
    }
    rows
}

/// A lazy tree of distinct values, which remembers those that are expanded.
pub fn tree<T: Clone + Eq + Hash + 'static, Row: Children>(
    roots: Vec<T>,
    children: impl Fn(&T) -> Vec<T> + 'static,
    selected: &State<Option<T>>,
    describe: impl Fn(&T) -> Row + 'static,
) -> LazyTreeView {
    let (given, selected) = (Rc::new((children, describe)), selected.clone());
    expanded(Widget::LazyTree, move |scope| {
        let open = scope.state(HashSet::new);
        let rows = Rc::new(list_tree(&roots, &open.shared(), &given.0));
        let (chosen, select) = (selected.get(), selected.setter());
        let chosen = rows.iter().position(|row| Some(&row.value) == chosen.as_ref()).map_or(-1, |index| index as i32);
        let (given, shown) = (given.clone(), rows.clone());
        let row = move |_: &mut Scope, index| {
            let ((children, describe), row) = (&*given, &shown[index as usize]);
            let view = item(describe(&row.value)).depth(row.depth).parent_index(row.parent);
            if children(&row.value).is_empty() {
                return view;
            }
            let (open, own) = (open.clone(), HashSet::from([row.value.clone()]));
            view.expanded(row.is_open)
                .on_toggle(move |opens| open.update(|all| if opens { all | &own } else { all - &own }))
        };
        lazy_tree(rows.len() as i32, row)
            .selected(chosen)
            .on_select(move |index| select(Some(rows[index as usize].value.clone())))
    })
}

/// A drawing, which fills the room that it is given. `paint` gets the width and the height, and runs again when those,
/// or a state that it read, change. If it records something wrong, the component panics.
pub fn canvas(paint: impl Fn(&mut Canvas, f64, f64) + 'static) -> CanvasView {
    expanded(Widget::Canvas, move |scope| {
        let size = scope.state(|| None);
        let picture =
            Picture::record(|canvas| size.get().into_iter().for_each(|(width, height)| paint(canvas, width, height)));
        let view = CanvasView::of(Widget::Canvas).picture(&picture.unwrap_or_else(|error| panic!("{error}")));
        view.on_size(move |it| size.set(Some((it.width, it.height))))
    })
}
