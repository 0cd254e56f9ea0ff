#pragma once

#include <variant>

#include "gesso/gesso.hpp"
#include "scene.h"

namespace bench {

inline gesso::Path path_of(const Outline& outline) {
  gesso::PathBuilder path;
  for (const auto& [letter, color, n] : outline) {
    if (letter == 'M') path.move_to(n[0], n[1]);
    if (letter == 'L') path.line_to(n[0], n[1]);
    if (letter == 'C') path.cubic_to(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (letter == 'Z') path.close();
  }
  return path.build();
}

inline gesso::Texture texture_of(const Image& image) {
  return gesso::Texture({std::as_bytes(std::span(image.bytes)), image.side, image.side, 4 * image.side,
                         gesso::PixelFormat::bgra_premultiplied});
}

using Gradient = std::variant<gesso::LinearGradient, gesso::RadialGradient>;

inline Gradient gradient_of(const Command& command) {
  const auto& n = command.n;
  const auto colors = command.colors();
  const gesso::Ramp ramp{{colors.begin(), colors.end()}};
  if (n[4] == 0) return gesso::LinearGradient{{n[0], n[1]}, {n[0] + n[2], n[1] + n[3]}, ramp};
  return gesso::RadialGradient{{n[0], n[1]}, 0, {n[0], n[1]}, n[2], ramp};
}

/// Writes a scene afresh for every frame, with one record for each shape.
class SceneRecorder {
 public:
  explicit SceneRecorder(const Scene& scene) : scene_(scene) {
    for (const Outline& outline : scene.outlines) paths_.push_back(path_of(outline));
    for (const Command& command : scene.content) {
      if (command.letter == 'G') gradients_.push_back(gradient_of(command));
    }
  }

  gesso::Canvas& record_frame(double shift, double scale = 1) {
    canvas_.reset();
    next_gradient_ = 0;
    const Placing& at = scene_.placing;
    canvas_.clear(scene_.background).transform({scale, 0, 0, scale, shift, shift});
    canvas_.translate(at.x, at.y).rotate(at.radians).scale(at.scale, at.scale);
    for (const Command& command : scene_.content) record(command);
    return canvas_;
  }

 private:
  void record(const Command& command) {
    const auto& n = command.n;
    canvas_.set_color(command.color);
    switch (command.letter) {
      case 'R': canvas_.fill_rect(n[0], n[1], n[2], n[3]); break;
      case 'Q': canvas_.fill_round_rect(n[0], n[1], n[2], n[3], n[4]); break;
      case 'B': canvas_.set_stroke({}).stroke_round_rect(n[0], n[1], n[2], n[3], n[4]); break;
      case 'C': canvas_.fill_circle(n[0], n[1], n[2]); break;
      case 'L': canvas_.set_stroke({.width = n[4]}).stroke_line(n[0], n[1], n[2], n[3]); break;
      case 'F': canvas_.fill_path(paths_[command.path()]); break;
      case 'S':
        canvas_.set_stroke(
            {.width = n[1], .join = n[2] == 0 ? gesso::LineJoin::bevel : gesso::LineJoin::miter, .miter_limit = 4});
        canvas_.stroke_path(paths_[command.path()]);
        break;
      case 'D':
        canvas_.set_stroke({.width = n[1], .join = gesso::LineJoin::bevel, .dashes = {n[2], n[3]}});
        canvas_.stroke_path(paths_[command.path()]);
        break;
      case 'G':
        std::visit([&](const auto& gradient) { canvas_.set_paint(gradient); }, gradients_[next_gradient_++]);
        canvas_.fill_rect(n[0], n[1], n[2], n[3]);
        break;
      case 'H': canvas_.fill_box_shadow(n[0], n[1], n[2], n[3], n[4], n[5]); break;
      case 'I': canvas_.draw_image(sprite_, n[0], n[1]); break;
      case 'J':
        canvas_.save()
            .translate(n[0], n[1])
            .rotate(n[4])
            .draw_image(photo_, {-n[2] / 2, -n[3] / 2, n[2], n[3]})
            .restore();
        break;
      case 'K': canvas_.save().clip_path(paths_[command.path()]); break;
      case 'Y':
      case 'U': canvas_.save_layer({.blur = n[4], .opacity = command.opacity()}); break;
      case 'T': canvas_.set_font(font_, n[2]).draw_text(scene_.texts[command.text()], n[0], n[1]); break;
      case 'E': canvas_.restore(); break;
      default: break;
    }
  }

  const Scene& scene_;
  gesso::Font font_ = gesso::Font::read(scene_.font).with_features("-kern, -liga");
  gesso::Texture sprite_ = texture_of(scene_.sprite);
  gesso::Texture photo_ = texture_of(scene_.photo);
  gesso::Canvas canvas_;
  std::vector<gesso::Path> paths_;
  std::vector<Gradient> gradients_;
  size_t next_gradient_ = 0;
};

}  // namespace bench
