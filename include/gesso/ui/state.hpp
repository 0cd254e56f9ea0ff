#pragma once

#include <set>

#include "gesso/ui/scope.hpp"

namespace gesso::ui {

/// A value that components follow. Copies are the same state, and any thread may read and set it.
template <class T>
class State {
 public:
  explicit State(T value = {}) : cell_(std::make_shared<Cell>(std::move(value))) {}

  /// A component that calls this as it is built is built again after a change.
  T get() const {
    const std::scoped_lock lock(cell_->mutex);
    if (detail::Scope::building != nullptr) {
      // Builds that are over leave their bells behind.
      if (cell_->bells.size() > 2 * cell_->live_bells + 8) {
        std::erase_if(cell_->bells, [](const auto& bell) { return bell.expired(); });
        cell_->live_bells = cell_->bells.size();
      }
      cell_->bells.insert(detail::Scope::building->bell());
    }
    return cell_->value;
  }

  /// A value that equals the old one changes nothing.
  void set(T value) const {
    update([&](const T& /*old*/) { return std::move(value); });
  }

  /// Sets it from its old value, with no other change in between.
  void update(const std::invocable<const T&> auto& change) const {
    const std::scoped_lock lock(cell_->mutex);
    T value = change(std::as_const(cell_->value));
    if constexpr (std::equality_comparable<T>) {
      if (value == cell_->value) return;
    }
    cell_->value = std::move(value);
    for (const auto& weak : std::exchange(cell_->bells, {})) {
      if (const std::shared_ptr<detail::Bell> bell = weak.lock()) bell->ring();
    }
  }

  /// A handler that sets it.
  std::function<void(T)> setter() const {
    return [*this](T value) { set(std::move(value)); };
  }

  bool operator==(const State&) const = default;

 private:
  struct Cell {
    T value;
    std::recursive_mutex mutex{};
    std::set<std::weak_ptr<detail::Bell>, std::owner_less<>> bells{};
    size_t live_bells = 0;
  };

  std::shared_ptr<Cell> cell_;
};

/// A value that lasts as long as the component. Each build must make the same such calls, in the same order.
auto& remember(const std::invocable auto& make) {
  if (detail::Scope::building == nullptr) throw std::logic_error("only a component can remember, as it is built");
  return detail::Scope::building->remember(make);
}

/// A remembered state.
template <class T>
State<T> state(T first) {
  return remember([&] { return State<T>(std::move(first)); });
}

class ComponentCall : public View {
 public:
  /// Tells it from others of the same function, so that its state goes with it when they are reordered.
  ComponentCall&& key(std::string value) {
    parts.element.key = std::move(value);
    return std::move(*this);
  }
};

/// A part of a window that is described anew, by `build(inputs...)`, whenever a state that it read changes. When its
/// parent is described anew it is too, unless the inputs are equal and `build` captures nothing.
template <class Build, class... Inputs>
ComponentCall component(Build build, Inputs... inputs) {
  ComponentCall view;
  using Tuple = std::tuple<Inputs...>;
  detail::Component made{typeid(std::pair<Build, Tuple>), nullptr};
  // Functions of one type are told apart by their addresses.
  if constexpr (std::is_pointer_v<Build>) made.address = reinterpret_cast<uintptr_t>(build);
  if constexpr ((std::is_pointer_v<Build> || std::is_empty_v<Build>) && (std::equality_comparable<Inputs> && ...)) {
    made.inputs = Tuple(inputs...);
    made.has_inputs = [](const std::any& a, const std::any& b) {
      return std::any_cast<const Tuple&>(a) == std::any_cast<const Tuple&>(b);
    };
  }
  made.build = [kept = std::move(build), all = Tuple(std::move(inputs)...)](const View& /*given*/) -> View {
    return std::apply(kept, all);
  };
  view.parts.component = std::move(made);
  return view;
}

}  // namespace gesso::ui
