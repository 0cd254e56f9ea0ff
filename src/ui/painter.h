#pragma once

#include "scene/picture.h"
#include "scene/scene.h"
#include "text/paragraph.h"
#include "ui/node.h"

namespace gesso::engine {

inline constexpr double kDisabledOpacity = 0.42;

/// Draws nodes, and is what they draw with. It takes boxes from the corner of the node in hand, and puts their edges on
/// whole pixels.
class Painter {
 public:
  /// `scale` is in pixels to a unit.
  Painter(Scene& scene, Tree& tree, double scale);

  /// Draws a root or an overlay, with all inside it.
  void paint_layer(Node& node);

  uint32_t operator[](ColorRole role) const;

  /// That of text and icons here.
  uint32_t color() const { return state_.color; }

  /// What is being drawn again.
  Box wanted() const;

  /// The width of a thin line.
  double hairline() const { return std::max(1.0, std::floor(scale_)) / scale_; }

  void fill(const Box& box, uint32_t color, double radius = 0);
  void bottom_line(uint32_t color);
  void outline(const Box& box, uint32_t color, double radius, double width = 1);
  void surface(const Box& box, const Look& look);
  void focus_ring(const Box& box, double radius);
  void icon(Icon icon, const Box& box, uint32_t color, double weight = 1);
  void stroke(const PathView& path, const Box& box, uint32_t color, double weight = 1);
  void text(const std::shared_ptr<const Paragraph>& paragraph, Point corner, uint32_t color);
  void image(const std::shared_ptr<const Bitmap>& bitmap, const Box& source, const Box& box);
  void picture(const std::shared_ptr<const Picture>& picture, const Box& box);
  void hold(const std::shared_ptr<const void>& resource) { scene_.list.hold(resource); }

  /// A square of whole pixels, wherever it lies, so that a circle in it is round.
  Box square(Point middle, double side) const;

  /// The nearest length that is whole pixels.
  double whole(double length) const { return std::round(length * scale_) / scale_; }
  Box inset(const Box& box, double by) const { return box.grown(-whole(by)); }

  template <class Draw>
  void clipped(const Box& box, double radius, const Draw& draw) {
    const Box outer_clip = std::exchange(state_.clip, state_.clip.intersection(moved(box, state_.origin)));
    scene_.builder.save();
    scene_.builder.clip_round_rect(Rect::of(pixels(box)), radius * scale_, ClipMode::intersect);
    if (scene_.builder.can_show()) draw();
    scene_.builder.restore();
    state_.clip = outer_clip;
  }

  /// Goes to `target` in a short while. Frames follow until it is there.
  double eased(Node::Fade fade, double target);

  /// How much a node darkens under the pointer: from 0 to 1 for a hover, and to 2 for a press.
  double touch_amount();

  bool has_visible_focus() const;
  uint64_t now() const;
  void repaint_at(uint64_t time, const Box& box);

 private:
  struct State {
    Node* node = nullptr;
    Point origin{};
    Box clip{};  // In the window, whatever is being drawn again.
    uint32_t color = 0;
    bool is_dimmed = false;
  };

  void paint(Node& node);
  void paint_inside(Node& node);
  Look look_of(Node& node) const;
  Box pixels(const Box& box) const;

  template <class Draw>
  void placed(Point corner, double factor, const Draw& draw);

  Scene& scene_;
  Tree& tree_;
  double scale_;
  State state_;
};

}  // namespace gesso::engine
