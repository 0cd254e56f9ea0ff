#include "ui/queries.h"

#include "scene/record_values.h"
#include "scene/records.h"
#include "ui/mutations.h"
#include "ui/setting_reader.h"
#include "ui/tree.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

Constraints constraints_of(const wire::SizeRequest& request) {
  if (!(request.zoom > 1e-3 && request.zoom < 1e3))
    refuse(Status::invalid_argument, "zoom", "{} is not between 0.001 and 1000", +request.zoom);
  const Point least{not_negative(finite(request.min_width, "min_width"), "min_width"),
                    not_negative(finite(request.min_height, "min_height"), "min_height")};
  if (!(request.max_width >= least.x))
    refuse(Status::invalid_argument, "max_width", "{} is not at least {}", +request.max_width, least.x);
  if (!(request.max_height >= least.y))
    refuse(Status::invalid_argument, "max_height", "{} is not at least {}", +request.max_height, least.y);
  return {least * (1 / request.zoom), Point{request.max_width, request.max_height} * (1 / request.zoom)};
}

/// The layout is put back as it was, and no one hears of either.
Point probe(Node& node, Constraints constraints) {
  Tree& tree = node.tree;
  tree.layout();
  const Constraints before = node.constraints();
  constraints.is_right_to_left = before.is_right_to_left;
  const std::unique_ptr<bool, void (*)(bool*)> probing(&(tree.is_probing = true), [](bool* flag) { *flag = false; });
  const Point size = node.measure(constraints);
  node.measure(before);
  return size;
}

Point measure_text(Tree& tree, Settings settings, const Constraints& constraints) {
  const std::shared_ptr<Node> text = new_node({tree, 0, Widget::text});
  text->settings = std::move(settings);
  text->awaits_paint = true;  // It is never drawn.
  text->set_text(text->settings.text(Prop::text));
  return text->measure(constraints);
}

wire::NodeInfo info_of(Node& node, const Semantics& semantics, double zoom) {
  const Point corner = node.window_corner() * zoom;
  return {node.id,
          semantics.role,
          corner.x,
          corner.y,
          node.size().x * zoom,
          node.size().y * zoom,
          !node.visible_part(node.bounds()).is_empty(),
          semantics.is_enabled,
          node.tree.focus.node() == &node,
          semantics.checked.value_or(false),
          semantics.selected.value_or(false),
          semantics.expanded.value_or(false),
          semantics.amount ? semantics.amount->now : 0,
          static_cast<int32_t>(semantics.anchor),
          static_cast<int32_t>(semantics.caret)};
}

void visit_layer(Node& node, const std::function<void(Node&)>& visit) {
  visit(node);
  for (Node* child : node.children) {
    if (child->takes_room()) visit_layer(child->content(), visit);
  }
}

}  // namespace

std::vector<wire::Size> measure_requests(Tree& tree, std::span<const std::byte> message) {
  check_batch_size(message.size());
  const Message source(message);
  SettingReader reader(source);
  const auto requests = source.root<wire::SizeRequests>("requests").requests;
  std::vector<wire::Size> sizes;
  try {
    while (sizes.size() < requests.length) {
      const wire::SizeRequest request = source.element(requests, sizes.size(), "requests");
      Settings settings;
      reader.read_all(Widget::text, request.props, settings);
      const Point size = request.node == 0 ? measure_text(tree, std::move(settings), constraints_of(request))
                                           : probe(known_node(tree, request.node, "node"), constraints_of(request));
      sizes.push_back({size.x * request.zoom, size.y * request.zoom});
    }
  } catch (Error& error) {
    error.origin.index = static_cast<int32_t>(sizes.size());
    throw;
  }
  return sizes;
}

std::vector<wire::NodeInfo> find_nodes(Tree& tree, Role role, std::string_view name, double zoom) {
  tree.layout();
  std::vector<wire::NodeInfo> found;
  const std::vector<Node*> layers = tree.overlays.layers();
  for (Node* layer : std::ranges::subrange(std::ranges::find(layers, &tree.overlays.scope()), layers.end())) {
    visit_layer(*layer, [&](Node& node) {
      const Semantics semantics = semantics_of(node);
      if (semantics.role != Role::none && (role == Role::none || role == semantics.role) &&
          (name.empty() || name == semantics.name))
        found.push_back(info_of(node, semantics, zoom));
    });
  }
  return found;
}

std::string node_text(Tree& tree, uint32_t id) {
  Node* node = tree.find(id);
  if (node == nullptr) refuse(Status::invalid_argument, "node", "there is no node {}", id);
  if (node->widget == Widget::text_field) return std::string(node->text());
  if (node->widget == Widget::dropdown) return semantics_of(*node).choice;
  return node->text_block() != nullptr && !node->text_block()->text().empty() ? node->text_block()->text()
                                                                              : semantics_of(*node).name;
}

}  // namespace gesso::engine
