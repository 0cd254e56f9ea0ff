#include "cli/image_commands.h"

#include <unistd.h>

#include <cctype>
#include <format>
#include <iostream>

namespace gesso::cli {
namespace {

std::string ending_of(const std::filesystem::path& file) {
  std::string ending = file.extension().string();
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return ending;
}

ImageFormat format_of(const ConvertOptions& options) {
  const std::string ending = ending_of(options.to);
  if (ending == ".png") return ImageFormat::png;
  if (ending == ".webp") return options.lossless ? ImageFormat::webp_lossless : ImageFormat::webp;
  if (ending != ".jpg" && ending != ".jpeg")
    throw std::runtime_error(options.to.string() + " does not end in .png, .jpg, .jpeg or .webp");
  if (options.lossless) throw std::runtime_error("JPEG cannot be lossless");
  return ImageFormat::jpeg;
}

/// What looks like the name of a file is read as one, so that a mistake in it is an error and not some other font.
Font font_of(const std::string& name) {
  const std::string ending = ending_of(name);
  const bool is_file =
      name.contains('/') || ending == ".ttf" || ending == ".otf" || ending == ".ttc" || ending.starts_with(".woff");
  return is_file ? Font::read(name) : Font::named(name);
}

/// A file that is converted in place stays whole until its replacement is.
void write_converted(const auto& pixels, const ConvertOptions& options, const Encoding& encoding) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!fs::equivalent(options.from, options.to, ignored)) return pixels.write(options.to, encoding);
  const fs::path target = fs::canonical(options.to);
  const fs::path draft = target.parent_path() / std::format(".gesso-{}", getpid());
  try {
    fs::copy_file(target, draft);
    pixels.write(draft, encoding);
    fs::rename(draft, target);
  } catch (...) {
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

void draw_path(const PathOptions& options) {
  const auto path = Path::from_svg(options.data);
  Surface surface(options.width, options.height, PixelFormat::bgra_opaque);
  const FrameStats stats = surface.draw([&](Canvas& canvas) {
    canvas.clear(0xFFFFFFFF).scale(options.scale);
    if (options.stroke > 0) {
      canvas.set_stroke({.width = options.stroke}).stroke_path(path);
    } else {
      canvas.fill_path(path, options.even_odd ? FillRule::even_odd : FillRule::nonzero);
    }
  });
  if (stats.skipped_shapes > 0) throw std::runtime_error("the path is not finite at this scale");
  surface.write_png(options.png);
}

void convert(const ConvertOptions& options) {
  const Encoding encoding{format_of(options), options.quality};
  const auto image = Texture::read(options.from);
  if (options.width == 0) return write_converted(image, options, encoding);
  const double width = options.width;
  const double height = std::max(std::round(width * image.height() / image.width()), 1.0);
  Surface surface(options.width, static_cast<int>(height));
  surface.draw(
      [&](Canvas& canvas) { canvas.set_sampling(Sampling::bicubic).draw_image(image, {0, 0, width, height}); });
  write_converted(surface, options, encoding);
}

void draw_text(const TextOptions& options) {
  const Paragraph paragraph(
      {.text = options.text, .style = {font_of(options.font), options.size}, .max_width = options.width});
  const TextMetrics metrics = paragraph.metrics();
  const Bounds ink = paragraph.outline().bounds();
  const double margin = std::ceil(options.size / 4);
  const Point corner{std::floor(std::min(metrics.left, ink.left == ink.right ? metrics.left : ink.left)) - margin,
                     std::floor(std::min(0.0, ink.top)) - margin};
  const auto pixels = [&](double length) { return static_cast<int>(std::min(std::ceil(length + margin), 1e9)); };
  Surface surface(pixels(std::max(metrics.left + metrics.width, ink.right) - corner.x),
                  pixels(std::max(metrics.height, ink.bottom) - corner.y), PixelFormat::bgra_opaque);
  surface.draw([&](Canvas& canvas) { canvas.clear(0xFFFFFFFF).draw_paragraph(paragraph, -corner.x, -corner.y); });
  surface.write_png(options.png);

  const GlyphCounts counts = paragraph.counts();
  std::cout << options.png << ": " << surface.width() << 'x' << surface.height() << " pixels\n";
  for (int i = 0; i < counts.fonts; ++i) std::cout << "font: " << paragraph.font(i).family() << '\n';
  if (counts.missing > 0) std::cerr << "gesso: no installed font has " << counts.missing << " of the characters\n";
}

}  // namespace gesso::cli
