// Cairo's image back end.

#include <cairo.h>

#include <numbers>

#include "engine.h"

namespace bench {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;

template <auto kDestroy>
struct Destroy {
  void operator()(auto* object) const { kDestroy(object); }
};

using Surface = std::unique_ptr<cairo_surface_t, Destroy<cairo_surface_destroy>>;

double channel(uint32_t color, int shift) { return (color >> shift & 0xFF) / 255.0; }

using Pattern = std::unique_ptr<cairo_pattern_t, Destroy<cairo_pattern_destroy>>;

Surface surface_of(const Image& image, cairo_format_t format) {
  return Surface(cairo_image_surface_create_for_data(const_cast<uint8_t*>(image.bytes.data()), format, image.side,
                                                     image.side, 4 * image.side));
}

Pattern gradient_of(const Command& command) {
  const auto& n = command.n;
  Pattern gradient(n[4] == 0 ? cairo_pattern_create_linear(n[0], n[1], n[0] + n[2], n[1] + n[3])
                             : cairo_pattern_create_radial(n[0], n[1], 0, n[0], n[1], n[2]));
  for (int i = 0; i < 3; ++i) {
    const uint32_t color = command.colors()[i];
    cairo_pattern_add_color_stop_rgba(gradient.get(), i / 2.0, channel(color, 16), channel(color, 8), channel(color, 0),
                                      channel(color, 24));
  }
  return gradient;
}

class CairoEngine final : public Engine {
 public:
  CairoEngine(const Scene& scene, uint8_t* pixels)
      : scene_(scene),
        target_(cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, scene.width, scene.height,
                                                    4 * scene.width)),
        context_(cairo_create(target_.get())),
        cr_(context_.get()) {
    cairo_set_miter_limit(cr_, 4);
    cairo_select_font_face(cr_, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    const std::unique_ptr<cairo_font_options_t, Destroy<cairo_font_options_destroy>> unhinted(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(unhinted.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(unhinted.get(), CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr_, unhinted.get());
    for (const Outline& outline : scene.outlines) {
      for (const auto& [letter, color, n] : outline) {
        if (letter == 'M') cairo_move_to(cr_, n[0], n[1]);
        if (letter == 'L') cairo_line_to(cr_, n[0], n[1]);
        if (letter == 'C') cairo_curve_to(cr_, n[0], n[1], n[2], n[3], n[4], n[5]);
        if (letter == 'Z') cairo_close_path(cr_);
      }
      paths_.emplace_back(cairo_copy_path(cr_));
      cairo_new_path(cr_);
    }
    for (const Command& command : scene.content)
      gradients_.push_back(command.letter == 'G' ? gradient_of(command) : nullptr);
  }

  void draw(double shift) override {
    cairo_identity_matrix(cr_);
    set_color(scene_.background);
    cairo_paint(cr_);
    const Placing& at = scene_.placing;
    cairo_translate(cr_, at.x + shift, at.y + shift);
    cairo_rotate(cr_, at.radians);
    cairo_scale(cr_, at.scale, at.scale);
    for (const Command& command : scene_.content) paint(command);
    cairo_surface_flush(target_.get());
  }

 private:
  void set_color(uint32_t color) {
    cairo_set_source_rgba(cr_, channel(color, 16), channel(color, 8), channel(color, 0), channel(color, 24));
  }

  void add_shape(const Command& command) {
    const auto& n = command.n;
    switch (command.letter) {
      case 'R':
      case 'G':
      case 'Y': cairo_rectangle(cr_, n[0], n[1], n[2], n[3]); break;
      case 'C': cairo_arc(cr_, n[0], n[1], n[2], 0, 4 * kQuarterTurn); break;
      case 'L':
        cairo_move_to(cr_, n[0], n[1]);
        cairo_line_to(cr_, n[2], n[3]);
        break;
      case 'Q':
      case 'B':
        for (int corner = 0; corner < 4; ++corner) {
          const double x = corner == 0 || corner == 3 ? n[0] + n[2] - n[4] : n[0] + n[4];
          const double y = corner < 2 ? n[1] + n[3] - n[4] : n[1] + n[4];
          cairo_arc(cr_, x, y, n[4], corner * kQuarterTurn, (corner + 1) * kQuarterTurn);
        }
        cairo_close_path(cr_);
        break;
      default: cairo_append_path(cr_, paths_[command.path()].get()); break;
    }
  }

  void stroke(double width, bool miters, const double* dashes = nullptr) {
    cairo_set_line_width(cr_, width);
    cairo_set_line_join(cr_, miters ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_BEVEL);
    cairo_set_dash(cr_, dashes, dashes == nullptr ? 0 : 2, 0);
    cairo_stroke(cr_);
  }

  void place_photo(const Command& command) {
    const auto& n = command.n;
    const double side = scene_.photo.side;
    cairo_save(cr_);
    cairo_translate(cr_, n[0], n[1]);
    cairo_rotate(cr_, n[4]);
    cairo_scale(cr_, n[2] / side, n[3] / side);
    cairo_set_source_surface(cr_, photo_.get(), -side / 2, -side / 2);
    cairo_paint(cr_);
    cairo_restore(cr_);
  }

  void begin_group(const Command& command) {
    groups_.push_back(&command);
    cairo_save(cr_);
    cairo_clip(cr_);
    if (command.letter == 'Y') cairo_push_group(cr_);
  }

  void end_group() {
    if (groups_.back()->letter == 'Y') {
      cairo_pop_group_to_source(cr_);
      cairo_paint_with_alpha(cr_, groups_.back()->opacity());
    }
    cairo_restore(cr_);
    groups_.pop_back();
  }

  void paint(const Command& command) {
    const auto& n = command.n;
    if (command.letter == 'E') return end_group();
    if (command.letter == 'J') return place_photo(command);
    if (command.letter == 'I') {
      cairo_set_source_surface(cr_, sprite_.get(), n[0], n[1]);
      return cairo_paint(cr_);
    }
    set_color(command.color);
    if (command.letter == 'T') {
      cairo_set_font_size(cr_, n[2]);
      cairo_move_to(cr_, n[0], n[1]);
      cairo_show_text(cr_, scene_.texts[command.text()].c_str());
      return cairo_new_path(cr_);
    }
    if (command.letter == 'G') cairo_set_source(cr_, gradients_[&command - scene_.content.data()].get());
    add_shape(command);
    switch (command.letter) {
      case 'B': stroke(1, true); break;
      case 'L': stroke(n[4], true); break;
      case 'S': stroke(n[1], n[2] != 0); break;
      case 'D': stroke(n[1], false, &n[2]); break;
      case 'K':
      case 'Y': begin_group(command); break;
      default: cairo_fill(cr_); break;
    }
  }

  const Scene& scene_;
  Surface sprite_ = surface_of(scene_.sprite, CAIRO_FORMAT_ARGB32);
  Surface photo_ = surface_of(scene_.photo, CAIRO_FORMAT_RGB24);
  std::vector<Pattern> gradients_;
  std::vector<const Command*> groups_;
  Surface target_;
  std::unique_ptr<cairo_t, Destroy<cairo_destroy>> context_;
  cairo_t* cr_;
  std::vector<std::unique_ptr<cairo_path_t, Destroy<cairo_path_destroy>>> paths_;
};

}  // namespace

std::unique_ptr<Engine> start_cairo(const Scene& scene, uint8_t* pixels) {
  return std::make_unique<CairoEngine>(scene, pixels);
}

}  // namespace bench
