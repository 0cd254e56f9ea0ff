// Blend2D with its JIT, in one context that lasts across frames.

#include <blend2d/blend2d.h>

#include "engine.h"

namespace bench {
namespace {

BLPath path_of(const Outline& outline) {
  BLPath path;
  for (const auto& [letter, color, n] : outline) {
    if (letter == 'M') path.move_to(n[0], n[1]);
    if (letter == 'L') path.line_to(n[0], n[1]);
    if (letter == 'C') path.cubic_to(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (letter == 'Z') path.close();
  }
  return path;
}

BLImage image_of(const Image& source, BLFormat format) {
  BLImage image;
  image.create_from_data(source.side, source.side, format, const_cast<uint8_t*>(source.bytes.data()),
                         intptr_t{4} * source.side, BL_DATA_ACCESS_MODE_RO);
  return image;
}

BLGradient gradient_of(const Command& command) {
  const auto& n = command.n;
  BLGradient gradient = n[4] == 0 ? BLGradient(BLLinearGradientValues(n[0], n[1], n[0] + n[2], n[1] + n[3]))
                                  : BLGradient(BLRadialGradientValues(n[0], n[1], n[0], n[1], n[2]));
  for (int i = 0; i < 3; ++i) gradient.add_stop(i / 2.0, BLRgba32(command.colors()[i]));
  return gradient;
}

class Blend2dEngine final : public Engine {
 public:
  Blend2dEngine(const Scene& scene, uint8_t* pixels, int threads) : scene_(scene) {
    target_.create_from_data(scene.width, scene.height, BL_FORMAT_PRGB32, pixels, intptr_t{4} * scene.width,
                             BL_DATA_ACCESS_MODE_RW);
    BLContextCreateInfo options{};
    options.thread_count = threads == 1 ? 0 : threads;  // 0 is its synchronous mode.
    context_.begin(target_, options);
    context_.set_stroke_miter_limit(4);
    BLFontFeatureSettings plain;
    plain.set_value(BL_MAKE_TAG('k', 'e', 'r', 'n'), 0);
    plain.set_value(BL_MAKE_TAG('l', 'i', 'g', 'a'), 0);
    BLFontFace face;
    face.create_from_file(scene.font.c_str());
    for (const Command& command : scene.content) {
      if (command.letter != 'T') continue;
      Label& label = labels_.emplace_back();
      label.font.create_from_face(face, static_cast<float>(command.n[2]), plain);
      label.glyphs.set_utf8_text(scene.texts[command.text()].c_str());
      label.font.shape(label.glyphs);
    }
    for (const Outline& outline : scene.outlines) paths_.push_back(path_of(outline));
    for (const Command& command : scene.content)
      gradients_.push_back(command.letter == 'G' ? gradient_of(command) : BLGradient());
  }

  void draw(double shift) override {
    context_.reset_transform();
    context_.fill_all(BLRgba32(scene_.background));
    const Placing& at = scene_.placing;
    context_.translate(at.x + shift, at.y + shift);
    if (at.radians != 0) context_.rotate(at.radians);
    if (at.scale != 1) context_.scale(at.scale);
    for (const Command& command : scene_.content) paint(command);
    context_.flush(BL_CONTEXT_FLUSH_SYNC);
  }

 private:
  void paint(const Command& command) {
    const auto& n = command.n;
    const BLRgba32 color(command.color);
    switch (command.letter) {
      case 'R': context_.fill_rect(BLRect(n[0], n[1], n[2], n[3]), color); break;
      case 'Q': context_.fill_round_rect(BLRoundRect(n[0], n[1], n[2], n[3], n[4]), color); break;
      case 'C': context_.fill_circle(BLCircle(n[0], n[1], n[2]), color); break;
      case 'F': context_.fill_path(paths_[command.path()], color); break;
      case 'B':
        context_.set_stroke_width(1);
        context_.stroke_round_rect(BLRoundRect(n[0], n[1], n[2], n[3], n[4]), color);
        break;
      case 'L':
        context_.set_stroke_width(n[4]);
        context_.stroke_line(BLLine(n[0], n[1], n[2], n[3]), color);
        break;
      case 'S':
        context_.set_stroke_width(n[1]);
        context_.set_stroke_join(n[2] == 0 ? BL_STROKE_JOIN_BEVEL : BL_STROKE_JOIN_MITER_BEVEL);
        context_.stroke_path(paths_[command.path()], color);
        break;
      case 'G': context_.fill_rect(BLRect(n[0], n[1], n[2], n[3]), gradients_[&command - scene_.content.data()]); break;
      case 'T':
        context_.fill_glyph_run(BLPoint(n[0], n[1]), labels_[command.text()].font,
                                labels_[command.text()].glyphs.glyph_run(), color);
        break;
      case 'I': context_.blit_image(BLPoint(n[0], n[1]), sprite_); break;
      case 'J':
        context_.save();
        context_.rotate(n[4], n[0], n[1]);
        context_.blit_image(BLRect(n[0] - n[2] / 2, n[1] - n[3] / 2, n[2], n[3]), photo_);
        context_.restore();
        break;
      default: break;
    }
  }

  struct Label {
    BLFont font;
    BLGlyphBuffer glyphs;
  };

  const Scene& scene_;
  std::vector<Label> labels_;
  BLImage sprite_ = image_of(scene_.sprite, BL_FORMAT_PRGB32);
  BLImage photo_ = image_of(scene_.photo, BL_FORMAT_XRGB32);
  std::vector<BLGradient> gradients_;
  BLImage target_;
  BLContext context_;
  std::vector<BLPath> paths_;
};

}  // namespace

std::unique_ptr<Engine> start_blend2d(const Scene& scene, uint8_t* pixels, int threads) {
  return std::make_unique<Blend2dEngine>(scene, pixels, threads);
}

}  // namespace bench
