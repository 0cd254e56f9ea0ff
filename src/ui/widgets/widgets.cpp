#include "ui/widgets/widgets.h"

namespace gesso::engine {

std::shared_ptr<Node> new_node(Node::Identity identity) {
  for (const auto make :
       {new_text, new_container, new_frame, new_display, new_button, new_slider, new_menu, new_lazy, new_table}) {
    if (std::shared_ptr<Node> node = make(identity)) return node;
  }
  return std::make_shared<Node>(identity);
}

}  // namespace gesso::engine
