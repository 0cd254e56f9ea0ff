// A window's tree of widgets as the protocol has it, for a framework with a runtime of its own. See ui.hpp otherwise.
#pragma once

#include <map>

#include "gesso/canvas.hpp"

namespace gesso {

using wire::NodeInfo;
using wire::Size;

/// What a property or a modifier is set to. An empty one gives it its default again.
class Value {
 public:
  Value() = default;

  static Value of_flag(bool value) { return {ValueKind::flag, value ? 1.0 : 0.0}; }
  static Value of_number(double value) { return {ValueKind::number, value}; }
  static Value of_color(Color value) { return {ValueKind::color, static_cast<double>(value)}; }
  static Value of_choice(auto value) { return {ValueKind::choice, static_cast<double>(value)}; }
  static Value of_role(auto value) { return {ValueKind::role, static_cast<double>(value)}; }
  static Value of_handler(uint32_t value) { return {ValueKind::handler, static_cast<double>(value)}; }
  static Value of_text(std::string value) { return {ValueKind::text, 0, std::move(value)}; }
  static Value of_resource(const Resource& value) { return {ValueKind::resource, 0, "", value.shared_}; }
  static Value of_resource(const Texture& value) { return {ValueKind::resource, 0, "", value.current()}; }

  wire::Value encode(Encoder& to) const {
    return {kind_, number_, to.string(text_), resource_ != nullptr ? resource_->handle.get() : 0};
  }
  const std::shared_ptr<SharedHandle>& resource() const { return resource_; }

 private:
  Value(ValueKind kind, double number, std::string text = "", std::shared_ptr<SharedHandle> resource = nullptr)
      : kind_(kind), number_(number), text_(std::move(text)), resource_(std::move(resource)) {}

  ValueKind kind_ = ValueKind::none;
  double number_ = 0;
  std::string text_;
  std::shared_ptr<SharedHandle> resource_;
};

/// One node of a description. Its children follow it in the list.
struct Element {
  Widget widget;
  uint32_t node =
      0;  ///< 0 for the engine to pick an id. A component with an id and no children keeps those that it has.
  std::string key{};
  uint32_t child_count = 0;
  std::map<Prop, Value> props{};
  std::map<Modifier, Value> modifiers{};
};

/// Asks how large a node that has been applied, or else a text, is within some bounds.
struct SizeRequest {
  uint32_t node = 0;
  std::map<Prop, Value> props{};  ///< Those of the text.
  double min_width = 0;
  double max_width = INFINITY;
  double min_height = 0;
  double max_height = INFINITY;
  double zoom = 1;  ///< The bounds and the answer are this many times the units of views.
};

/// Records, and the resources that they name.
struct MessageDraft {
  wire::Value value(const Value& given) {
    if (given.resource() != nullptr) resources.push_back(given.resource());
    return given.encode(encoder);
  }

  template <class Setting, class Name>
  wire::List<Setting> settings(const std::map<Name, Value>& all) {
    std::vector<Setting> encoded;
    encoded.reserve(all.size());
    for (const auto& [name, given] : all) encoded.push_back({name, value(given)});
    return encoder.list<Setting>(encoded);
  }

  void clear() {
    encoder.clear();
    resources.clear();
  }

  Encoder encoder;
  std::vector<std::shared_ptr<SharedHandle>> resources;
};

/// Changes that Window::apply makes all at once or not at all.
class Mutations {
 public:
  static constexpr uint32_t kRoot = GESSO_ROOT_NODE;

  Mutations& create(uint32_t node, Widget widget) { return add(wire::Create{node, widget}); }
  Mutations& set(uint32_t node, Prop prop, const Value& value) {
    return add(wire::SetProp{node, {prop, message_.value(value)}});
  }
  Mutations& set(uint32_t node, Modifier modifier, const Value& value) {
    return add(wire::SetModifier{node, {modifier, message_.value(value)}});
  }
  Mutations& insert(uint32_t node, uint32_t parent, uint32_t index) { return add(wire::Insert{node, parent, index}); }
  Mutations& move(uint32_t node, uint32_t parent, uint32_t index) { return add(wire::Move{node, parent, index}); }
  Mutations& remove(uint32_t node) { return add(wire::Remove{node}); }
  Mutations& set_text(uint32_t node, std::string_view text) {
    return add(wire::SetText{node, message_.encoder.string(text)});
  }
  Mutations& append_text(uint32_t node, std::string_view text) {
    return add(wire::AppendText{node, message_.encoder.string(text)});
  }
  Mutations& focus(uint32_t node) { return add(wire::Focus{node}); }
  Mutations& reveal(uint32_t node, int index = -1) { return add(wire::Reveal{node, index}); }

  Mutations& describe(uint32_t node, std::span<const Element> elements) {
    std::vector<wire::Element> encoded;
    encoded.reserve(elements.size());
    for (const Element& each : elements) {
      encoded.push_back({each.widget, each.node, message_.encoder.string(each.key), each.child_count,
                         message_.settings<wire::PropSetting>(each.props),
                         message_.settings<wire::ModifierSetting>(each.modifiers)});
    }
    return add(wire::Describe{node, message_.encoder.list<wire::Element>(encoded)});
  }

  bool empty() const { return message_.encoder.bytes().empty(); }
  MessageDraft& message() { return message_; }

 private:
  Mutations& add(const auto& record) {
    message_.encoder.add(record);
    return *this;
  }

  MessageDraft message_;
};

}  // namespace gesso
