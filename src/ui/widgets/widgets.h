#pragma once

#include "ui/node.h"

namespace gesso::engine {

std::shared_ptr<Node> new_node(Node::Identity identity);

// Each family makes its own, and returns null for any other.
std::shared_ptr<Node> new_container(Node::Identity identity);
std::shared_ptr<Node> new_frame(Node::Identity identity);
std::shared_ptr<Node> new_display(Node::Identity identity);
std::shared_ptr<Node> new_text(Node::Identity identity);
std::shared_ptr<Node> new_button(Node::Identity identity);
std::shared_ptr<Node> new_slider(Node::Identity identity);
std::shared_ptr<Node> new_menu(Node::Identity identity);
std::shared_ptr<Node> new_lazy(Node::Identity identity);
std::shared_ptr<Node> new_table(Node::Identity identity);

}  // namespace gesso::engine
