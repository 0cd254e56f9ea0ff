
#include <print>

#include "fuzz/capture_target.h"
#include "gen/files.h"
#include "gen/message_code.h"
#include "messages/echo.h"
#include "support/random_drawing.h"
#include "ui/model.h"

namespace gesso::test {
namespace {

void require(bool holds, std::string_view what) {
  if (holds) return;
  std::println(stderr, "{} ({})", what, gesso_error_message());
  std::abort();
}

void unless_refused(const std::function<void()>& calls) try { calls(); } catch (const Error& error) {
  accepted(gesso_status(error.status()));
}

Bytes copy_of(Input input) { return {input.begin(), input.end()}; }
Bytes copy_of(std::string_view text) { return copy_of(std::as_bytes(std::span(text))); }
std::string_view as_text(Input input) { return {reinterpret_cast<const char*>(input.data()), input.size()}; }

/// They stay, so that the resources which they name do.
const std::vector<Canvas>& drawings() {
  static const std::vector<Canvas> kAll = [] {
    const RandomDrawing drawing(false);
    std::vector<Canvas> all(200);
    for (int seed = 0; Canvas& canvas : all) drawing.draw(canvas.scale(0.25), seed++);
    return all;
  }();
  return kAll;
}

void run_batch(Input batch) {
  constexpr std::array kFormats{PixelFormat::bgra_premultiplied, PixelFormat::rgba_straight};
  Surface surface(75, 43, kFormats[batch.size() / 4 % 2]);
  surface.track_damage(batch.size() / 8 % 2 == 0);
  if (!accepted(gesso_surface_submit(surface.handle(), batch.data(), batch.size(), nullptr))) {
    require(std::ranges::count(surface.pixels(), 0) == surface.pixels().size(), "a refused batch drew");
    return;
  }
  unless_refused([&] {
    const Picture picture = Picture::record([&](Canvas& canvas) { canvas.load(batch); });
    surface.draw([&](Canvas& canvas) { canvas.translate(0.5, 3).draw_picture(picture); });
  });
}

Mutations random_tree(Random& random) {
  Model model;
  return valid_mutations(random, model, 1 + random.below(24), true);
}

void run_mutations(Input input) {
  RawWindow window(120, 90);
  window.ui.app().on_error = [](const ErrorEvent& error) { accepted(gesso_status(error.status)); };
  Mutations batch;
  batch.message().encoder.assign(input);
  unless_refused([&] {
    if (!window.apply(batch).empty())
      return require(tree_of(window.ui).node_count() == 1, "a refused batch made nodes");
    window.ui.drag(12, 12, 60, 40);
    window.ui.feed(WheelEvent{1, 20, 20, 1, 1});
    for (const char* key : {"Tab", "End", "Return", "Down"}) window.ui.press(key);
    window.ui.type("x");
    window.ui.window().find(Role::none);
  });
}

template <class Root>
Bytes message_of(Encoder& encoder, const auto& request) {
  encoder.finish_with(Root{encoder.list(std::span(&request, 1))});
  return copy_of(encoder.bytes());
}

Bytes example_text(Random& random) {
  Encoder encoder;
  ParagraphSpec spec{.text = "Two words ", .max_width = random.real(9, 200)};
  return message_of<wire::MeasureRequests>(encoder, spec.add("שלום", {.size = 20}).encode(encoder));
}

void run_text(Input message) {
  unless_refused([&] {
    const auto all = Handle(gesso_measure_text, message.data(), message.size()).values<TextMetrics>();
    if (all.empty()) return;
    // The first request is also the root of a message that stops after it.
    const size_t end =
        value_at<gesso_slice>(message.last(sizeof(gesso_slice)).data()).offset + sizeof(wire::ParagraphSpec);
    const Handle paragraph(gesso_paragraph_create, message.data(), end);
    const auto place = ask<gesso_text_position>(gesso_paragraph_position_at, paragraph.get(), 20.0, 9.0);
    ask<gesso_bounds>(gesso_paragraph_caret, paragraph.get(), place.offset, place.follows_previous);
    const Handle boxes(gesso_paragraph_boxes, paragraph.get(), 0, place.offset);
    Encoder batch;
    batch.add(wire::DrawParagraph{paragraph.get()});
    run_batch(batch.bytes());
  });
}

Bytes example_sizes(Random& random) {
  MessageDraft draft;
  const auto props =
      draft.settings<wire::PropSetting>(std::map<Prop, Value>{{Prop::text, Value::of_text("Two words")}});
  const auto node = uint32_t(random.below(5));
  return message_of<wire::SizeRequests>(
      draft.encoder, wire::SizeRequest{node, node == 0 ? props : decltype(props){}, 0, 90, 0, 90, 1});
}

void run_sizes(Input message) {
  RawWindow window(60, 40);
  window.apply(Mutations()
                   .create(2, Widget::flow_row)
                   .insert(2, 1, 0)
                   .create(3, Widget::text)
                   .insert(3, 2, 0)
                   .set_text(3, "Two words")
                   .create(4, Widget::text_field)
                   .insert(4, 2, 0));
  unless_refused(
      [&] { const Handle sizes(gesso_app_measure, window.ui.app().handle(), 1U, message.data(), message.size()); });
}

void run_svg(Input data) {
  unless_refused([&] {
    const Path path = Path::from_svg(as_text(data));
    Surface(48, 48).draw([&](Canvas& canvas) {
      canvas.fill_path(path).set_stroke({.width = 3, .join = LineJoin::round, .dashes = {5, 2}}).stroke_path(path);
    });
    path.contains(path.bounds().left, 9);
    path.position_at(path.length() / 2);
    path.stroke_outline({.width = 2});
  });
}

void run_schema(Input text) {
  try {
    const gen::Messages messages = gen::parse_messages(as_text(text), "fuzz.toml");
    require(!gen::generate_messages(messages, {"c", "j", "s", "r"}).empty(), "a schema gave no code");
  } catch (const gen::SchemaError& error) {
    require(std::string_view(error.what()).starts_with("fuzz.toml:"), error.what());
  }
}

Bytes example_message(Random& /*random*/) {
  const sample::Leaf leaf{sample::Mood::very_glad, "leaf", true};
  const sample::Everything all{
      1, 2, 3, 4, leaf, {1}, {true}, {{1.5}}, {leaf}, {{"a", {0.25F}}}, {{leaf.type, {{9, leaf}}}}};
  return messages::encoded(all);
}

std::optional<Bytes> echo(Input request) {
  const auto [status, reply] = messages::echo(request);
  return accepted(status) ? std::optional(copy_of(std::as_bytes(std::span(reply)))) : std::nullopt;
}

void run_message(Input request) {
  if (const std::optional<Bytes> reply = echo(request)) require(echo(*reply) == reply, "a reply does not read back");
}

}  // namespace

bool accepted(gesso_status status) {
  require(status < GESSO_STATUS_OUT_OF_MEMORY, "the engine failed");
  return status == GESSO_STATUS_OK;
}

const std::vector<gesso_handle>& shared_handles() {
  static const Texture kTexture = Image::flat(9, 7, 0x80402010).texture();
  static const Path kPath = Path::from_svg("M1 1C30 2 9 30 20 20Q5 9 2 40Z");
  static const Font kFont = Font::built_in().with_italic();
  static const Paragraph kParagraph({.text = "Two words", .style = {.underline = true}, .max_width = 40});
  static const Picture kPicture = Picture::record([](Canvas& canvas) { canvas.load(drawings()[3].batch()); });
  static const Handle kMasks(gesso_mask_set_create);
  static const std::vector<gesso_handle> kAll = [] {
    const std::array<uint8_t, 6> coverage{0, 90, 255, 255, 9, 0};
    ask<uint32_t>(gesso_mask_set_add, kMasks.get(), coverage.data(), coverage.size(), -1, -2, 3);
    return std::vector<gesso_handle>{
        0, kTexture.handle(), kPath.handle(), kFont.handle(), kParagraph.handle(), kPicture.handle(), kMasks.get()};
  }();
  return kAll;
}

const Target& target_named(const std::string& name) {
  static const std::map<std::string, Target> kTargets{
      {"batches",
       {run_batch, [](Random& random) { return copy_of(drawings()[random.below(200)].batch()); }, "drawing"}},
      {"mutations",
       {run_mutations, [](Random& random) { return copy_of(random_tree(random).message().encoder.bytes()); },
        "mutation"}},
      {"text", {run_text, example_text, "MeasureRequests"}},
      {"sizes", {run_sizes, example_sizes, "SizeRequests"}},
      {"svg",
       {run_svg, [](Random&) { return copy_of("M1 1l9-.5e1H30v9C1 2 3 4 5 6s7 8 9 9Q9 1 2 30t4 4A9 5 30 1020 20z"); }}},
      {"captures", {run_capture, example_capture}},
      {"schemas",
       {run_schema, [](Random&) { return copy_of(gen::read_file(GESSO_SOURCE_DIR "/tests/messages/sample.toml")); }}},
      {"readers", {run_message, example_message}},
  };
  if (!kTargets.contains(name)) throw std::invalid_argument("the first argument must be --target=NAME");
  return kTargets.at(name);
}

}  // namespace gesso::test
