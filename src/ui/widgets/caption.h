// An icon and then a label, either of which may be missing, as buttons and tabs have.
#pragma once

#include "ui/painter.h"
#include "ui/tree.h"

namespace gesso::engine {

inline constexpr double kIconGap = 7;

inline double icon_room(const Node& node) {
  return !node.settings.has(Prop::icon) ? 0 : kIconSize + (node.text().empty() ? 0 : kIconGap);
}

inline Point measure_caption(Node& node, double most_width) {
  return node.text_block()->layout_line(node.tree.theme, TypeRole::label, most_width - icon_room(node)) +
         Point{icon_room(node), 0};
}

/// In the middle of the node.
inline void paint_caption(Node& node, Painter& painter, uint32_t color) {
  const Box room = node.mirrored(node.content_box());
  const double start = center(room).x - (icon_room(node) + node.text_block()->size().x) / 2;
  if (node.settings.has(Prop::icon))
    painter.icon(node.settings.choice(Prop::icon, Icon::add),
                 square_around(center(node.mirrored({start, room.top, start + kIconSize, room.bottom})), kIconSize),
                 color);
  node.text_block()->paint_in(painter, node.mirrored({start + icon_room(node), room.top, room.right, room.bottom}),
                              color, node.is_right_to_left());
}

}  // namespace gesso::engine
