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
  const Point least{checked_amount(request.min_width, "min_width"), checked_amount(request.min_height, "min_height")};
  check_at_least(request.max_width, least.x, "max_width");
  check_at_least(request.max_height, least.y, "max_height");
  return {least * (1 / request.zoom), Point{request.max_width, request.max_height} * (1 / request.zoom)};
}

/// What laying out all inside a node may cost.
double layout_work(const Node& node) {
  constexpr size_t kMostLaidOutBytes = 4096;  // Only the part of a long text that is in view is laid out.
  double work = 100 + 20 * static_cast<double>(std::min(node.text().size(), kMostLaidOutBytes));
  for (const Node* child : node.children) work += layout_work(*child);
  return work;
}

/// The layout is put back as it was, and no one hears of either.
Point probe(Node& node, Constraints constraints) {
  spend_work(layout_work(node));
  const ChargingTo paid_already(nullptr);  // A refusal half way would leave the layout changed.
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
  spend_work(100 * static_cast<double>(text->settings.text(Prop::text).size()));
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
  const WorkMeter meter(message.size());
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
  if (node == nullptr) refuse_node(id, "node");
  if (node->widget == Widget::text_field) return std::string(node->text());
  if (node->widget == Widget::dropdown) return semantics_of(*node).choice;
  return node->text_block() != nullptr && !node->text_block()->text().empty() ? node->text_block()->text()
                                                                              : semantics_of(*node).name;
}

}  // namespace gesso::engine
