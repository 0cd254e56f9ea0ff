// Fonts and paragraphs.

#include <bit>

#include "abi/guard.h"
#include "base/byte_buffer.h"
#include "capture/capture.h"
#include "scene/generated/readers.h"
#include "scene/path_resource.h"
#include "scene/text_values.h"
#include "text/font_file.h"
#include "text/mask_set.h"

using namespace gesso;
using namespace gesso::engine;

namespace {

std::string checked_name(const char* text, size_t count, const char* field) {
  constexpr size_t kLongest = 4096;
  check_limit(host_bytes(text, count, field).size(), kLongest, field, "bytes in a name");
  std::string name(text, text + count);
  if (name.contains('\0')) refuse(Status::invalid_argument, field, "it holds a NUL");
  return name;
}

size_t checked_index(int32_t value, const char* field) {
  if (value < 0) refuse(Status::invalid_argument, field, "{} is negative", value);
  return static_cast<size_t>(value);
}

/// Stores what `ask` gives for a paragraph.
template <class Result, class Ask>
gesso_status ask_paragraph(gesso_handle paragraph, Result* out, const char* name, const Ask& ask) {
  return guarded([&] {
    Result& result = required(out, name);
    result = std::bit_cast<Result>(ask(Pin(paragraph, "paragraph").as<Paragraph>("paragraph")));
  });
}

}  // namespace

gesso_status gesso_font_find(const char* family, size_t family_count, gesso_handle* font) {
  const CapturedCall call("font_find");
  const gesso_status status = create(font, "font", [&] {
    return std::make_unique<FontResource>(Font::named(checked_name(family, family_count, "family")));
  });
  return call.ended(status, {{family, family_count}, font});
}

gesso_status gesso_font_open(const char* path, size_t path_count, int32_t index, gesso_handle* font) {
  const gesso_status status = create(font, "font", [&] {
    const HbFace file = read_font_file(checked_name(path, path_count, "path"), checked_index(index, "index"));
    const size_t bytes = hb_blob_get_length(HbBlob(hb_face_reference_blob(file.get())).get());
    return std::make_unique<FontResource>(Font::of_file(file), bytes);
  });
  if (status == GESSO_STATUS_OK) capture_font(*font);
  return status;
}

gesso_status gesso_font_decode(const uint8_t* file, size_t file_count, int32_t index, gesso_handle* font) {
  const CapturedCall call("font_decode");
  const gesso_status status = create(font, "font", [&] {
    return std::make_unique<FontResource>(
        Font::of_file(copy_font_file(host_bytes(file, file_count, "file"), checked_index(index, "index"))), file_count);
  });
  return call.ended(status, {{file, file_count}, index, font});
}

gesso_status gesso_font_derive(gesso_handle font, const void* options, size_t options_size, gesso_handle* derived) {
  const CapturedCall call("font_derive");
  const gesso_status status = create(derived, "derived", [&] {
    const Message message(host_bytes(options, options_size, "options"));
    const auto asked = message.root<wire::FontOptions>("options");
    const FontChanges changes{asked.weight,
                              asked.italic != 0,
                              message.string(asked.variations),
                              message.string(asked.features),
                              message.string(asked.language),
                              asked.fallback == 0 ? nullptr : font_of(asked.fallback, "fallback")};
    return std::make_unique<FontResource>(font_of(font, "font")->changed(changes));
  });
  return call.ended(status, {font, {options, options_size}, derived});
}

gesso_status gesso_font_describe(gesso_handle font, gesso_font_info* info) {
  return guarded([&] {
    const SharedFace face = font_of(font, "font")->face();
    required(info, "info") = {face->ascent, face->descent,   face->line_gap,
                              face->weight, face->is_italic, static_cast<int32_t>(face->glyph_count)};
  });
}

gesso_status gesso_font_family(gesso_handle font, gesso_handle* buffer) {
  return create(buffer, "buffer", [&] { return ByteBuffer::copy_of(font_of(font, "font")->face()->family()); });
}

gesso_status gesso_font_preset(const char* question, size_t question_count, gesso_handle font) {
  return guarded([&] {
    const size_t size = host_bytes(question, question_count, "question").size();
    check_limit(size, GESSO_MAX_BATCH_BYTES, "question", "bytes in a question");
    preset_system_font({question, question + size}, font == 0 ? nullptr : font_of(font, "font")->face());
  });
}

gesso_status gesso_measure_text(const void* requests, size_t requests_size, gesso_handle* buffer) {
  return create(buffer, "buffer", [&] {
    const Message message(host_bytes(requests, requests_size, "requests"));
    const auto list = message.root<wire::MeasureRequests>("requests").requests;
    std::vector<wire::TextMetrics> results;
    const WorkMeter meter(message.size());
    for (size_t i = 0; i < list.length; ++i) {
      try {
        const wire::ParagraphSpec request = message.element(list, i, "requests");
        // Many requests may name one text.
        spend_work(100.0 * request.text.units.length + 200.0 * request.spans.length);
        results.push_back(metrics_of(checked_paragraph(message, request).lines()));
      } catch (Error& error) {
        error.origin.index = static_cast<int32_t>(i);
        throw;
      }
    }
    return ByteBuffer::copy_of(results);
  });
}

gesso_status gesso_paragraph_create(const void* spec, size_t spec_size, gesso_handle* paragraph) {
  const CapturedCall call("paragraph_create");
  const gesso_status status = create(paragraph, "paragraph", [&] {
    const Message message(host_bytes(spec, spec_size, "spec"));
    return std::make_unique<Paragraph>(checked_paragraph(message, message.root<wire::ParagraphSpec>("spec")));
  });
  return call.ended(status, {{spec, spec_size}, paragraph});
}

gesso_status gesso_paragraph_metrics(gesso_handle paragraph, gesso_text_metrics* metrics) {
  return ask_paragraph(paragraph, metrics, "metrics", [](const Paragraph& found) { return found.metrics(); });
}

gesso_status gesso_paragraph_position_at(gesso_handle paragraph, double x, double y, gesso_text_position* position) {
  return ask_paragraph(paragraph, position, "position", [&](const Paragraph& found) {
    if (std::isnan(x) || std::isnan(y))
      refuse(Status::invalid_argument, std::isnan(x) ? "x" : "y", "it is not a number");
    return found.position_at({x, y});
  });
}

gesso_status gesso_paragraph_caret(gesso_handle paragraph, int32_t offset, uint32_t follows_previous,
                                   gesso_bounds* caret) {
  return ask_paragraph(paragraph, caret, "caret", [&](const Paragraph& found) {
    return found.caret(checked_index(offset, "offset"), follows_previous != 0);
  });
}

gesso_status gesso_paragraph_boxes(gesso_handle paragraph, int32_t start, int32_t end, gesso_handle* buffer) {
  return ask_paragraph(paragraph, buffer, "buffer", [&](const Paragraph& found) {
    return issue_handle(
        ByteBuffer::copy_of(found.boxes(checked_index(std::min(start, end), "start"), std::max(start, end))));
  });
}

gesso_status gesso_paragraph_range_at(gesso_handle paragraph, int32_t offset, gesso_text_unit unit,
                                      gesso_text_range* range) {
  return ask_paragraph(paragraph, range, "range", [&](const Paragraph& found) {
    return found.range_at(checked_index(offset, "offset"), checked_enum<TextUnit>(unit, "unit"));
  });
}

gesso_status gesso_paragraph_counts(gesso_handle paragraph, gesso_glyph_counts* counts) {
  return ask_paragraph(paragraph, counts, "counts", [](const Paragraph& found) {
    const PlacedText& text = found.placed();
    return wire::GlyphCounts{static_cast<int32_t>(text.glyphs.size()),
                             static_cast<int32_t>(std::ranges::count(text.glyphs, 0U, &PlacedGlyph::id)),
                             static_cast<int32_t>(text.faces.size())};
  });
}

gesso_status gesso_paragraph_glyph(gesso_handle paragraph, int32_t index, gesso_glyph_info* glyph) {
  return ask_paragraph(paragraph, glyph, "glyph",
                       [&](const Paragraph& found) { return found.glyph(checked_index(index, "index")); });
}

gesso_status gesso_paragraph_font(gesso_handle paragraph, int32_t index, gesso_handle* font) {
  const CapturedCall call("paragraph_font");
  const gesso_status status = ask_paragraph(paragraph, font, "font", [&](const Paragraph& found) {
    const std::vector<SharedFace>& faces = found.placed().faces;
    if (checked_index(index, "index") >= faces.size())
      refuse(Status::invalid_argument, "index", "there are {} fonts", faces.size());
    return issue_handle(std::make_unique<FontResource>(
        std::make_shared<Font>(faces[index], FontRequest{.style = faces[index]->style()})));
  });
  return call.ended(status, {paragraph, index, font});
}

gesso_status gesso_paragraph_outline(gesso_handle paragraph, gesso_handle* path) {
  const CapturedCall call("paragraph_outline");
  const gesso_status status = ask_paragraph(paragraph, path, "path", [](const Paragraph& found) {
    PathBuilder builder;
    found.trace(builder);
    return issue_handle(std::make_unique<PathResource>(builder.finish()));
  });
  return call.ended(status, {paragraph, path});
}

gesso_status gesso_mask_set_create(gesso_handle* set) {
  const CapturedCall call("mask_set_create");
  const gesso_status status = create(set, "set", [] { return std::make_unique<MaskSet>(); });
  return call.ended(status, {set});
}

gesso_status gesso_mask_set_add(gesso_handle set, const uint8_t* coverage, size_t coverage_count, int32_t left,
                                int32_t top, int32_t width, uint32_t* index) {
  const CapturedCall call("mask_set_add");
  const gesso_status status = guarded([&] {
    uint32_t& result = required(index, "index");
    result = Pin(set, "set").as<MaskSet>("set").add(host_bytes(coverage, coverage_count, "coverage"), left, top, width);
  });
  return call.ended(status, {set, {coverage, coverage_count}, left, top, width});
}
