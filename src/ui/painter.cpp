#include "ui/painter.h"

#include "geometry/shapes.h"
#include "scene/batch_decoder.h"
#include "ui/icons.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr uint64_t kTransitionTime = 130 * kMillisecond;

}  // namespace

Painter::Painter(Scene& scene, Tree& tree, double scale) : scene_(scene), tree_(tree), scale_(scale) {
  state_.clip = tree.root().bounds();
  state_.color = (*this)[ColorRole::text];
}

uint32_t Painter::operator[](ColorRole role) const { return tree_.theme[role]; }
uint64_t Painter::now() const { return tree_.now(); }

Box Painter::wanted() const {
  const Box& clip = scene_.builder.clip_bounds();
  return moved({clip.left / scale_, clip.top / scale_, clip.right / scale_, clip.bottom / scale_}, state_.origin * -1);
}

Box Painter::pixels(const Box& box) const {
  const Box at = moved(box, state_.origin);
  return snapped({at.left * scale_, at.top * scale_, at.right * scale_, at.bottom * scale_});
}

Box Painter::square(Point middle, double side) const {
  side = whole(side);
  const Point corner = corner_of(pixels(square_around(middle, side))) * (1 / scale_);
  return box_at(corner - state_.origin, {side, side});
}

void Painter::paint_layer(Node& node) {
  if (node.widget == Widget::dialog) fill(state_.clip, tree_.theme.is_dark() ? 0x99000000 : 0x66101420);
  if (touch(moved(node.reach(), node.corner()), wanted())) paint(node);
}

Look Painter::look_of(Node& node) const {
  const Settings& settings = node.settings;
  const auto color = [&](Modifier name) { return tree_.theme.color(settings.find(name)); };
  Look look = node.look();
  look.background = color(Modifier::background).value_or(look.background);
  look.border = color(Modifier::border).value_or(look.border);
  look.border_width = settings.number(Modifier::border_width, look.border_width);
  look.radius = fitted_radius(node.bounds(), settings.number(Modifier::radius, look.radius));
  look.shadow = settings.number(Modifier::shadow, look.shadow);
  if (settings.has(Modifier::color)) look.color = color(Modifier::color);
  return look;
}

void Painter::paint(Node& node) {
  const State outer = state_;
  state_.node = &node;
  state_.origin = state_.origin + node.corner();
  node.painted = moved(node.reach(), state_.origin).intersection(state_.clip);
  const bool dims = node.settings.flag(Modifier::disabled) && !std::exchange(state_.is_dimmed, true);
  const double opacity = std::min(node.settings.number(Modifier::alpha, 1), 1.0) * (dims ? kDisabledOpacity : 1);
  if (opacity < 1) scene_.builder.save_layer({.opacity = opacity});

  const Look look = look_of(node);
  state_.color = look.color.value_or(state_.color);
  surface(node.bounds(), {.background = look.background, .radius = look.radius, .shadow = look.shadow});
  if (look.shows_touch) fill(node.bounds(), with_opacity(state_.color, 0.07 * touch_amount()), look.radius);
  if (node.clips()) {
    clipped(node.bounds(), look.radius, [&] { paint_inside(node); });
  } else {
    paint_inside(node);
  }
  outline(node.bounds(), look.border, look.radius, look.border_width);
  if (look.shows_focus && has_visible_focus()) focus_ring(node.bounds(), look.radius);

  if (opacity < 1) scene_.builder.restore();
  state_ = outer;
}

void Painter::paint_inside(Node& node) {
  // One that is squeezed must not draw where nothing would clean up after it.
  if (!node.bounds().is_empty()) clipped(node.reach(), 0, [&] { node.paint(*this); });
  node.each_child_near(wanted(), [&](Node& child) {
    const Box viewport = node.viewport(child);
    viewport.contains(moved(child.reach(), child.corner())) ? paint(child)
                                                            : clipped(viewport, 0, [&] { paint(child); });
  });
  node.paint_over(*this);
}

void Painter::fill(const Box& box, uint32_t color, double radius) {
  if (color >> 24 == 0 || box.is_empty()) return;
  scene_.builder.set_fill({color});
  const Rect rect = Rect::of(pixels(box));
  radius > 0 ? scene_.builder.fill_round_rect(rect, radius * scale_) : scene_.builder.fill_rect(rect);
}

void Painter::bottom_line(uint32_t color) {
  const Point size = state_.node->size();
  fill({0, size.y - hairline(), size.x, size.y}, color);
}

void Painter::outline(const Box& box, uint32_t color, double radius, double width) {
  if (color >> 24 == 0 || width == 0) return;
  const double thickness = std::max(1.0, std::floor(width * scale_ + 0.25));
  const Box middle = pixels(box).grown(-thickness / 2);
  if (middle.is_empty()) return fill(box, color, radius);
  scene_.builder.set_fill({color});
  scene_.builder.set_pen({.width = thickness});
  scene_.builder.stroke_round_rect(Rect::of(middle), std::max(radius * scale_ - thickness / 2, 0.0));
}

void Painter::surface(const Box& box, const Look& look) {
  if (look.shadow > 0) {
    scene_.builder.set_fill(
        {with_opacity(0xFF080C18, (tree_.theme.is_dark() ? 3 : 1) * std::min(0.06 + 0.014 * look.shadow, 0.25))});
    scene_.builder.fill_box_shadow(Rect::of(pixels(moved(box, {0, look.shadow / 2}))), look.radius * scale_,
                                   0.75 * look.shadow * scale_);
  }
  fill(box, look.background, look.radius);
  outline(box, look.border, look.radius, look.border_width);
}

void Painter::focus_ring(const Box& box, double radius) {
  // Where there is no room outside, it goes inside.
  const double outset = state_.clip.contains(moved(box.grown(3), state_.origin)) ? 3 : 0;
  outline(box.grown(outset), (*this)[ColorRole::accent], radius + outset, 2);
}

template <class Draw>
void Painter::placed(Point corner, double factor, const Draw& draw) {
  const Point at = corner_of(pixels(box_at(corner, {})));
  scene_.builder.set_transform({factor * scale_, 0, 0, factor * scale_, at.x, at.y});
  draw();
  scene_.builder.set_transform({});
}

void Painter::icon(Icon icon, const Box& box, uint32_t color, double weight) {
  if (state_.node->is_right_to_left() && (icon == Icon::back || icon == Icon::forward))
    icon = icon == Icon::back ? Icon::forward : Icon::back;
  stroke(icon_path(icon), box, color, weight);
}

void Painter::stroke(const PathView& path, const Box& box, uint32_t color, double weight) {
  const Box place = square(center(box), std::min(box.width(), box.height()));
  scene_.builder.set_fill({color});
  scene_.builder.set_pen({.width = 2 * weight, .cap = LineCap::round, .join = LineJoin::round});
  placed(corner_of(place), place.width() / 24, [&] { scene_.builder.stroke_path(path); });
}

void Painter::text(const std::shared_ptr<const Paragraph>& paragraph, Point corner, uint32_t color) {
  hold(paragraph);
  scene_.builder.set_fill({color});
  placed(corner, 1, [&] { scene_.text.draw(paragraph->placed(), {}); });
}

void Painter::image(const std::shared_ptr<const Bitmap>& bitmap, const Box& source, const Box& box) {
  scene_.builder.draw_image(*scene_.list.hold(bitmap), Rect::of(source), Rect::of(pixels(box)));
}

void Painter::picture(const std::shared_ptr<const Picture>& picture, const Box& box) {
  clipped(box, 0, [&] { placed(corner_of(box), 1, [&] { replay_picture(*scene_.list.hold(picture), scene_); }); });
}

double Painter::eased(Node::Fade fade, double target) {
  Node::Transition& transition = state_.node->transitions.try_emplace(fade, target, target, 0).first->second;
  const double passed = std::min(static_cast<double>(now() - transition.start) / kTransitionTime, 1.0);
  const double shown = std::lerp(transition.from, transition.to, 1 - (1 - passed) * (1 - passed));
  if (transition.to != target) transition = {shown, target, now()};
  if (shown != target) repaint_at(now() + 1, state_.node->reach());
  return shown;
}

double Painter::touch_amount() {
  const Pointer& pointer = tree_.pointer;
  const bool is_over = pointer.hovered() == state_.node;
  return eased(Node::Fade::touch, !is_over ? 0 : pointer.pressed() == state_.node ? 2 : 1);
}

bool Painter::has_visible_focus() const { return tree_.focus.is_visible() && tree_.focus.node() == state_.node; }

void Painter::repaint_at(uint64_t time, const Box& box) {
  tree_.repaints.add_later(moved(box, state_.origin).intersection(state_.clip), time);
}

}  // namespace gesso::engine
