#pragma once

#include <any>
#include <functional>
#include <ranges>
#include <typeindex>

#include "gesso/events.hpp"
#include "gesso/mutations.hpp"
#include "gesso/ui/ref.hpp"

namespace gesso::ui {

class View;

namespace detail {

/// Returns whether it consumed the event.
using Handler = std::function<bool(const Event&)>;

inline Handler both(const Handler& first, const Handler& second) {
  return [=](const Event& event) { return first(event) && second(event); };
}

/// `call` takes the user's handler and an event of one kind.
template <class Kind>
constexpr auto handler_of(auto call) {
  return [call](auto handler) -> Handler {
    if (!handler) throw std::invalid_argument("the handler is empty");
    return [call, kept = std::move(handler)](const Event& event) {
      const auto* found = std::get_if<Kind>(&event);
      if (found == nullptr) return false;
      if constexpr (std::is_same_v<Kind, WidgetKeyEvent>) {
        return call(kept, *found);
      } else {
        call(kept, *found);
        return true;
      }
    };
  };
}

// These are named for the schema's types.
inline constexpr auto kWhole = [](const auto& handler, const auto& event) { return handler(event); };
inline constexpr auto kText = [](const auto& handler, const auto& event) { handler(event.text); };
inline constexpr auto action = handler_of<ClickEvent>([](const auto& handler, const auto& /*event*/) { handler(); });
inline constexpr auto flag_handler =
    handler_of<ValueEvent>([](const auto& handler, const auto& event) { handler(event.value != 0); });
inline constexpr auto number_handler =
    handler_of<ValueEvent>([](const auto& handler, const auto& event) { handler(event.value); });
inline constexpr auto index_handler =
    handler_of<ValueEvent>([](const auto& handler, const auto& event) { handler(static_cast<int>(event.value)); });
inline constexpr auto focus_handler =
    handler_of<WidgetFocusEvent>([](const auto& handler, const auto& event) { handler(event.focused); });
inline constexpr auto text_handler = handler_of<TextChangedEvent>(kText);
inline constexpr auto submit_handler = handler_of<SubmitEvent>(kText);
inline constexpr auto range_handler = handler_of<RangeEvent>(kWhole);
inline constexpr auto size_handler = handler_of<WidgetSizeEvent>(kWhole);
inline constexpr auto pointer_handler = handler_of<WidgetPointerEvent>(kWhole);
inline constexpr auto wheel_handler = handler_of<WidgetWheelEvent>(kWhole);
inline constexpr auto key_handler = handler_of<WidgetKeyEvent>(kWhole);

/// A function that describes a view, with what tells it from others.
struct Component {
  std::type_index kind;
  std::function<View(const View& given)> build;
  uintptr_t address = 0;
  std::any inputs{};
  bool (*has_inputs)(const std::any&, const std::any&) = nullptr;  // Null if it cannot be compared.
};

}  // namespace detail

/// The description of a widget or of a component. An empty one shows nothing.
class View {
 public:
  View() = default;

  /// For the runtime, and for what is built on it.
  struct Parts {
    Element element{Widget::component};
    std::map<std::variant<Prop, Modifier>, detail::Handler> handlers{};
    std::vector<View> children{};
    std::optional<Ref> ref{};
    std::optional<detail::Component> component{};  // It describes the widget in this one's place.
  } parts;

  bool empty() const { return parts.element.widget == Widget::component && !parts.component; }
};

/// A view, or a range of them.
template <class T>
concept Content = std::convertible_to<T, View> ||
                  (std::ranges::input_range<T> && requires(T all) { View(*std::ranges::begin(all)); });

/// What a view has besides its modifiers.
template <class Self>
class Describer : public View {
 public:
  // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): views derive from it through Modifiers.
  explicit Describer(Widget widget) { parts.element.widget = widget; }

  /// Tells it from its siblings, so that its state goes with it when they are reordered.
  Self&& key(std::string value) {
    parts.element.key = std::move(value);
    return self();
  }

  Self&& key(int64_t value) { return key(std::to_string(value)); }

  /// Lets `value` act on the widget.
  Self&& ref(const Ref& value) {
    parts.ref = value;
    return self();
  }

  /// Takes on all that the user gave to a view that this stands in for. Its children go last, as a context menu must.
  Self&& merge(const View& given) {
    for (const auto& [name, value] : given.parts.element.props) set(name, value);
    for (const auto& [name, value] : given.parts.element.modifiers) set(name, value);
    for (const auto& [name, handler] : given.parts.handlers) {
      detail::Handler& own = parts.handlers[name];
      own = own ? detail::both(own, handler) : handler;
    }
    parts.ref = given.parts.ref;
    return add(given.parts.children);
  }

 protected:
  /// Adds children. Those that are empty are left out.
  Self&& add(Content auto&&... children) {
    (add_one(std::forward<decltype(children)>(children)), ...);
    return self();
  }

  Self&& set(Prop name, Value value) {
    parts.element.props[name] = std::move(value);
    return self();
  }

  Self&& set(Modifier name, Value value) {
    parts.element.modifiers[name] = std::move(value);
    return self();
  }

  Self&& set(std::variant<Prop, Modifier> name, detail::Handler handler) {
    parts.handlers[name] = std::move(handler);
    return self();
  }

 private:
  Self&& self() { return static_cast<Self&&>(*this); }

  void add_one(View child) {
    if (!child.empty()) parts.children.push_back(std::move(child));
  }

  void add_one(std::ranges::input_range auto&& children) {
    for (auto&& child : children) add_one(std::forward<decltype(child)>(child));
  }
};

}  // namespace gesso::ui
