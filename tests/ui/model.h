// The tree of mutations at its simplest, and random changes to it.
#pragma once

#include <set>

#include "ui/support.h"

namespace gesso::test {

struct Model {
  struct Node {
    Widget widget;
    uint32_t parent = 0;
    std::vector<uint32_t> children{};
    std::string text{};
    std::map<Prop, Value> props{};
    std::map<Modifier, Value> modifiers{};
  };

  // Nodes that a description leaves without an id get these.
  static constexpr uint32_t kFirstAnonymous = 1000;

  static bool has(Widget widget, Prop prop) { return engine::rule_of(widget).has(prop); }

  /// Then its pixels depend on the time.
  bool moves() const {
    return std::ranges::any_of(nodes, [](const auto& entry) { return entry.second.widget == Widget::progress; });
  }

  bool is_inside(uint32_t node, uint32_t ancestor) const {
    return node == ancestor || (node != 0 && is_inside(nodes.at(node).parent, ancestor));
  }
  bool create(uint32_t id, Widget widget) {
    return id != 0 && widget != Widget::window && nodes.try_emplace(id, widget).second;
  }

  bool detach(uint32_t id) {
    if (!nodes.contains(id) || nodes.at(id).parent == 0) return false;
    std::erase(nodes.at(std::exchange(nodes.at(id).parent, 0)).children, id);
    return true;
  }

  bool insert(uint32_t id, uint32_t parent, uint32_t index) {
    if (!nodes.contains(id) || !nodes.contains(parent) || id == 1 || nodes.at(id).parent != 0 || is_inside(parent, id))
      return false;
    Node& holder = nodes.at(parent);
    if (index > holder.children.size() || !engine::rule_of(holder.widget).has_children) return false;
    if (holder.widget == Widget::component && !holder.children.empty()) return false;
    holder.children.insert(holder.children.begin() + index, id);
    nodes.at(id).parent = parent;
    return true;
  }

  bool remove(uint32_t id) {
    if (!nodes.contains(id) || id == 1) return false;
    detach(id);
    while (!nodes.at(id).children.empty()) remove(nodes.at(id).children.back());
    return nodes.erase(id) == 1;
  }

  /// Every element has its text, so it does not matter which old nodes without ids are kept.
  bool describe(uint32_t id, std::span<const Element> elements) {
    if (!nodes.contains(id)) return false;
    std::set<uint32_t> named;
    std::vector<uint32_t> loose;
    const auto empty = [&](uint32_t parent) {
      for (const uint32_t child : auto(nodes.at(parent).children)) detach(loose.emplace_back(child));
    };
    const std::function<bool(uint32_t)> place_next = [&](uint32_t parent) {
      const Element element = elements.front();
      elements = elements.subspan(1);
      const uint32_t node = element.node != 0 ? element.node : ++last_anonymous;
      create(node, element.widget);
      if (!named.insert(node).second || !nodes.contains(node) || nodes.at(node).widget != element.widget ||
          is_inside(id, node))
        return false;
      detach(node);
      if (!insert(node, parent, nodes.at(parent).children.size())) return false;
      nodes.at(node).props = element.props;
      nodes.at(node).modifiers = element.modifiers;
      if (nodes.at(node).props.erase(Prop::text) == 1) nodes.at(node).text = element.key + "text";
      if (element.widget != Widget::component || element.node == 0 || element.child_count > 0) empty(node);
      return std::ranges::all_of(std::views::iota(0U, element.child_count), [&](uint32_t) { return place_next(node); });
    };
    empty(id);
    while (!elements.empty()) {
      if (!place_next(id)) return false;
    }
    for (const uint32_t node : loose) {
      if (nodes.contains(node) && nodes.at(node).parent == 0) remove(node);
    }
    return true;
  }

  /// Makes the same tree from nothing.
  void build(Mutations& to, uint32_t id = 1) const {
    const Node& node = nodes.at(id);
    for (const auto& [name, value] : node.props) to.set(id, name, value);
    for (const auto& [name, value] : node.modifiers) to.set(id, name, value);
    if (!node.text.empty()) to.set_text(id, node.text);
    for (uint32_t index = 0; const uint32_t child : node.children)
      build(to.create(child, nodes.at(child).widget).insert(child, id, index++), child);
  }

  std::map<uint32_t, Node> nodes{{1, {Widget::window}}};
  uint32_t last_anonymous = kFirstAnonymous;
};

/// Makes one random mutation, both in a model and as a record.
class Mutator {
 public:
  /// Without `has_state`, it avoids what makes a picture depend on history: carets, dialogs and the focus.
  Mutator(Random& random, bool has_state) : random_(random), has_state_(has_state) {}

  /// Returns whether it was valid.
  bool step(Model& model, Mutations& to) {
    const uint32_t id = any_id(model);
    const uint32_t other = any_id(model);
    const uint32_t index = random_.below(3);
    Model::Node* node = model.nodes.contains(id) ? &model.nodes.at(id) : nullptr;
    switch (random_.below(12)) {
      case 0: to.remove(id); return model.remove(id);
      case 1: to.move(id, other, index); return model.detach(id) && model.insert(id, other, index);
      case 2: to.insert(id, other, index); return model.insert(id, other, index);
      case 3: return describe(model, to, id);
      case 4:
      case 5: return change_text(node, to, id);
      case 6:
      case 7: {
        const auto [name, value] = modifier();
        to.set(id, name, value);
        return node != nullptr && (node->modifiers[name] = value, true);
      }
      case 8: {
        const auto [name, value] = prop();
        const bool is_mistyped = random_.below(8) == 0;
        to.set(id, name, is_mistyped ? Value::of_color(0) : value);
        return node != nullptr && !is_mistyped && Model::has(node->widget, name) && (node->props[name] = value, true);
      }
      default: {
        const uint32_t fresh = random_.below(60);
        const Widget kind = widget();
        to.create(fresh, kind).insert(fresh, other, 0);
        return model.create(fresh, kind) && model.insert(fresh, other, 0);
      }
    }
  }

 private:
  uint32_t any_id(const Model& model) {
    const auto named = std::distance(model.nodes.begin(), model.nodes.upper_bound(Model::kFirstAnonymous));
    return random_.below(20) == 0 ? random_.below(60)
                                  : std::next(model.nodes.begin(), random_.below(int(named)))->first;
  }

  Widget widget() {
    constexpr std::array kCommon{Widget::column, Widget::row, Widget::text, Widget::component, Widget::box};
    const Widget kind =
        random_.coin() ? kCommon.at(random_.below(kCommon.size())) : Widget(1 + random_.below(int(Widget::item)));
    return !has_state_ && (kind == Widget::dialog || kind == Widget::text_field) ? Widget::card : kind;
  }

  bool change_text(Model::Node* node, Mutations& to, uint32_t id) {
    constexpr std::array kTexts{"", "i", "Two words", "A line that has to wrap somewhere ", "one\ntwo\r\n", "שלום é"};
    const std::string text = kTexts.at(random_.below(kTexts.size()));
    const bool appends = random_.coin();
    appends ? to.append_text(id, text) : to.set_text(id, text);
    return node != nullptr && Model::has(node->widget, Prop::text) &&
           (node->text = (appends ? node->text : "") + text, true);
  }

  std::pair<Modifier, Value> modifier() {
    using enum Modifier;
    constexpr std::array kLengths{padding,    padding_start, width,    height,   min_width, max_width,
                                  min_height, max_height,    offset_x, offset_y, radius};
    const auto or_none = [&](Modifier name, const Value& value) {
      return std::pair(name, random_.below(4) == 0 ? Value() : value);
    };
    switch (random_.below(has_state_ ? 14 : 10)) {
      case 0: return or_none(weight, Value::of_number(random_.below(3)));
      case 1: return or_none(random_.coin() ? align_x : align_y, Value::of_choice(random_.below(4)));
      case 2: return or_none(random_.coin() ? background : color, Value::of_color(random_.color()));
      case 3:
        return or_none(std::array{clip, fill_width, fill_height, disabled}.at(random_.below(4)), Value::of_flag(true));
      case 4: return or_none(direction, Value::of_choice(random_.below(3)));
      case 5: return or_none(random_.coin() ? shadow : aspect_ratio, Value::of_number(random_.real(0, 4)));
      case 10: return or_none(tooltip, Value::of_text("Hint"));
      case 11: return or_none(random_.coin() ? focusable : autofocus, Value::of_flag(true));
      case 12:
      case 13: return or_none(on_click, Value::of_handler(1));
      default:
        return or_none(kLengths.at(random_.below(kLengths.size())),
                       Value::of_number(random_.real(0, random_.coin() ? 10 : 150)));
    }
  }

  std::pair<Prop, Value> prop() {
    using enum Prop;
    switch (random_.below(has_state_ ? 9 : 7)) {
      case 0: return {gap, Value::of_number(random_.real(0, 12))};
      case 1: return {arrange, Value::of_choice(random_.below(6))};
      case 2: return {align_items, Value::of_choice(random_.below(4))};
      case 3: return {font_size, Value::of_number(random_.real(0, 30))};
      case 4: return {random_.coin() ? max_lines : selected, Value::of_number(random_.below(3))};
      case 5: return {text_align, Value::of_choice(random_.below(6))};
      case 6: return {axis, Value::of_choice(random_.below(3))};
      case 7:
        return {std::array{selectable, multiline, password, read_only, expanded}.at(random_.below(5)),
                Value::of_flag(random_.coin())};
      default: return {random_.coin() ? count : index, Value::of_number(random_.below(30) - 1)};
    }
  }

  void add_element(std::vector<Element>& elements, const Model& model, int depth) {
    Element element{widget(), random_.below(3) == 0 ? any_id(model) : 0, std::string(random_.below(3), 'k')};
    if (model.nodes.contains(element.node) && random_.below(8) != 0)
      element.widget = model.nodes.at(element.node).widget;
    if (Model::has(element.widget, Prop::text)) element.props[Prop::text] = Value::of_text(element.key + "text");
    if (random_.coin()) element.modifiers.insert(modifier());
    element.child_count =
        depth < 3 && (engine::rule_of(element.widget).has_children || random_.below(30) == 0) ? random_.below(3) : 0;
    elements.push_back(element);
    for (uint32_t i = 0; i < element.child_count; ++i) add_element(elements, model, depth + 1);
  }

  bool describe(Model& model, Mutations& to, uint32_t id) {
    std::vector<Element> elements;
    for (int count = 1 + random_.below(3); count > 0; --count) add_element(elements, model, 0);
    to.describe(id, elements);
    return model.describe(id, elements);
  }

  Random& random_;
  bool has_state_;
};

/// Adds a random step to a batch and its model, and returns whether it is valid. One that is not is added only if
/// `keeps_invalid()`.
inline bool add_step(Random& random, Model& model, Mutations& batch, bool has_state, const auto& keeps_invalid) {
  while (true) {
    Model tried = model;
    Mutations longer = batch;
    const bool is_valid = Mutator(random, has_state).step(tried, longer);
    if (!is_valid && !keeps_invalid()) continue;
    if (is_valid) model = tried;
    batch = longer;
    return is_valid;
  }
}

inline Mutations valid_mutations(Random& random, Model& model, int count, bool has_state) {
  Mutations batch;
  for (; count > 0; --count) add_step(random, model, batch, has_state, [] { return false; });
  return batch;
}

inline int seeds(int usual) {
  return std::getenv("GESSO_SEEDS") != nullptr ? std::stoi(std::getenv("GESSO_SEEDS")) : usual;
}

}  // namespace gesso::test
