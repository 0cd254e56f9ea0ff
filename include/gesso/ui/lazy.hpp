// Widgets that ask the host for what to show: lazy rows and canvases.
#pragma once

#include "gesso/ui/generated/widgets.hpp"
#include "gesso/ui/state.hpp"

namespace gesso::ui {

/// Describes one row. It is any view, or an `item`.
using RowBuilder = std::function<View(int index)>;

namespace detail {

/// A view whose place is taken by what `build` makes of it, with state of its own.
template <class Kind, class Build>
Kind expanded(Build build) {
  Kind view;
  view.parts.component = {typeid(Build), std::move(build)};
  return view;
}

inline View build_row(const std::shared_ptr<const RowBuilder>& builder, int index) {
  View content = (*builder)(index);
  if (content.parts.element.widget != Widget::item) content = item(std::move(content));
  content.parts.element.props[Prop::index] = Value::of_number(index);
  return content;
}

/// Each row is a component, so those that stay in view are not built again.
template <class Kind>
Kind lazy(const Kind& start, int count, RowBuilder row) {
  if (count < 0) throw std::invalid_argument("the count is negative");
  return expanded<Kind>(
      [start, count, builder = std::make_shared<const RowBuilder>(std::move(row))](const View& given) -> View {
        const auto range = state(std::pair(0, 0));
        Kind view = start;
        const auto [first, end] = range.get();
        for (int i = first; i < std::min(end, count); ++i)
          view.add(component(build_row, builder, i).key(std::to_string(i)));
        return view.on_range([range](const RangeEvent& event) { range.set({event.first, event.end}); })
            .merge(given)
            .count(count);
      });
}

template <class T>
struct TreeRow {
  T value;
  int depth;
  int parent;
};

template <class T>
void list_tree(std::vector<TreeRow<T>>& rows, const std::vector<T>& values, int depth, const std::set<T>& open,
               const auto& children) {
  const int parent = static_cast<int>(rows.size()) - 1;
  for (const T& value : values) {
    rows.push_back({value, depth, parent});
    if (open.contains(value)) list_tree(rows, children(value), depth + 1, open, children);
  }
}

}  // namespace detail

/// A list that builds only the rows in view.
inline LazyListView lazy_list(int count, RowBuilder row) { return detail::lazy(LazyListView(), count, std::move(row)); }
inline LazyGridView lazy_grid(int count, RowBuilder tile) {
  return detail::lazy(LazyGridView(), count, std::move(tile));
}

/// Its items say how they nest. `tree` works that out for you.
inline LazyTreeView lazy_tree(int count, RowBuilder row) { return detail::lazy(LazyTreeView(), count, std::move(row)); }

/// Each row is an `item` with a child for each column.
inline TableView table(const std::vector<TableColumnView>& columns, int count, RowBuilder row) {
  return detail::lazy<TableView>(TableView().add(TableHeaderView().add(columns)), count, std::move(row));
}

/// A lazy tree of distinct values, which remembers those that are expanded.
template <class T>
LazyTreeView tree(const std::vector<T>& roots, auto children, const State<std::optional<T>>& selected, auto describe) {
  return detail::expanded<LazyTreeView>([=](const View& given) -> View {
    const auto expanded = state(std::set<T>());
    const auto open = std::make_shared<const std::set<T>>(expanded.get());
    const auto rows = std::make_shared<std::vector<detail::TreeRow<T>>>();
    detail::list_tree(*rows, roots, 0, *open, children);
    const auto row = [=](int index) -> View {
      const detail::TreeRow<T>& found = (*rows)[index];
      ItemView view = item(describe(found.value)).depth(found.depth).parent_index(found.parent);
      if (children(found.value).empty()) return view;
      return view.expanded(open->contains(found.value)).on_toggle([expanded, value = found.value](bool opens) {
        std::set<T> next = expanded.get();
        opens ? void(next.insert(value)) : void(next.erase(value));
        expanded.set(std::move(next));
      });
    };
    const auto chosen = std::ranges::find(*rows, selected.get(), &detail::TreeRow<T>::value);
    return lazy_tree(static_cast<int>(rows->size()), row)
        .selected(chosen == rows->end() ? -1 : static_cast<int>(chosen - rows->begin()))
        .on_select([=](int index) { selected.set((*rows)[index].value); })
        .merge(given);
  });
}

/// A drawing, which fills the room that it is given. `paint` runs again when the size, or a state that it read,
/// changes.
inline CanvasView canvas(std::function<void(Canvas&, double width, double height)> paint) {
  return detail::expanded<CanvasView>([kept = std::move(paint)](const View& given) -> View {
    const auto size = state(std::optional<std::pair<double, double>>());
    CanvasView view =
        CanvasView().on_size([size](const WidgetSizeEvent& event) { size.set({{event.width, event.height}}); });
    if (const auto now = size.get())
      view.picture(Picture::record([&](Canvas& to) { kept(to, now->first, now->second); }));
    return view.merge(given);
  });
}

}  // namespace gesso::ui
