// A bad batch is refused whole, by name, and leaves the engine usable.

#include "support/errors.h"
#include "support/frame.h"
#include "support/random.h"

namespace gesso::test {
namespace {

using Bytes = std::vector<std::byte>;

class Batch : public testing::Test {
 protected:
  Batch() { encoder.add(wire::Clear{0xFFFF0000}); }

  void submit(std::span<const std::byte> bytes) {
    check(gesso_surface_submit(surface.handle(), bytes.data(), bytes.size(), nullptr));
  }

  void expect_refusal(std::span<const std::byte> bytes, Status status, const std::string& words) {
    EXPECT_THAT([&] { submit(bytes); }, IsRefused(status, words));
    EXPECT_EQ(surface.read_pixel(0, 0), 0) << "the records before the bad one were drawn";
    surface.draw([](Canvas& canvas) { canvas.fill_rect(1, 1, 1, 1); });
    EXPECT_EQ(surface.read_pixel(1, 1), 0xFF000000);
  }

  template <class Record>
  void expect_refusal_of(const Record& record, Status status, const std::string& words) {
    Encoder copy = encoder;
    copy.add(record);
    expect_refusal(copy.bytes(), status, words);
  }

  Bytes followed_by(std::initializer_list<uint32_t> words) const {
    Bytes bytes(encoder.bytes().begin(), encoder.bytes().end());
    std::ranges::copy(std::as_bytes(std::span(words)), std::back_inserter(bytes));
    return bytes;
  }

  template <class T>
  wire::List<T> list(const std::vector<T>& elements) {
    return encoder.list(std::span(elements));
  }

  Surface surface{40, 40};
  Encoder encoder;
};

TEST_F(Batch, AnErrorNamesTheRecordAndTheField) {
  encoder.add(wire::FillPolygon{list<Point>({{0, 0}, {1, 1}}), FillRule(7)});
  expect_refusal(encoder.bytes(), Status::invalid_argument, "record 1 (FillPolygon), field rule: 7 is not a FillRule");
  EXPECT_EQ(gesso_error_record_index(), 1);
  EXPECT_STREQ(gesso_error_record_name(), "FillPolygon");
  EXPECT_STREQ(gesso_error_field_name(), "rule");
}

TEST_F(Batch, BrokenFramingIsMalformed) {
  constexpr Status kMalformed = Status::malformed_batch;
  expect_refusal(followed_by({0x0004'7777}), kMalformed, "record 1: tag 30583 is unknown");
  expect_refusal(followed_by({GESSO_CLEAR_TAG, 0}), kMalformed, "(Clear): its length is 0, not 8");
  expect_refusal(followed_by({0x0008'0000 | GESSO_CLEAR_TAG}), kMalformed, "the batch ends inside it");
  expect_refusal(followed_by({0x0008'0000}), kMalformed, "no whole header");
  expect_refusal(followed_by({0x0008'0000, 0xFFFFFFFC}), kMalformed, "past the end");
  expect_refusal(encoder.bytes().first(7), kMalformed, "not a multiple of 4");
  expect_refusal_of(wire::StrokePolyline{{0, 2}}, kMalformed, "field points: 2 elements at offset 0 run past the end");
  expect_refusal_of(wire::FillRects{{0xFFFFFFF0, 0x10000001}}, kMalformed, "field rects");
}

TEST_F(Batch, BadValuesAreInvalid) {
  constexpr Status kInvalid = Status::invalid_argument;
  expect_refusal_of(wire::Restore{}, kInvalid, "there is no Save to restore");
  expect_refusal_of(wire::SetAntialias{2}, kInvalid, "field enabled: 2 is not 0 or 1");
  expect_refusal_of(wire::SetStroke{{-1, 10}}, kInvalid, "field width: -1 is negative");
  expect_refusal_of(wire::SetStroke{{1, 0.5}}, kInvalid, "field miter_limit");
  expect_refusal_of(wire::SetStroke{{1, 10, 0, list<double>({1, -2})}}, kInvalid, "field dashes: -2 is negative");
  expect_refusal_of(wire::FillRects{list<BulkRect>({{}, {}}), list<Color>({1})}, kInvalid, "1 colors for 2 shapes");
  expect_refusal_of(wire::FillPathData{list<PathVerb>({PathVerb(99)})}, kInvalid, "99 is not a PathVerb");
  expect_refusal_of(wire::FillPathData{list<PathVerb>({PathVerb::move_to}), list<double>({1})}, kInvalid,
                    "more values");
  expect_refusal_of(wire::StrokePathData{{}, list<double>({1})}, kInvalid, "1 values are left");
  expect_refusal_of(wire::FillPath{12345}, Status::invalid_handle, "(FillPath), field path");
  expect_refusal_of(wire::StrokePath{surface.handle()}, Status::invalid_handle, "of kind surface, not path");
  EXPECT_EQ(gesso_surface_submit(surface.handle(), nullptr, 8, nullptr), GESSO_STATUS_INVALID_ARGUMENT);
}

TEST_F(Batch, InputPastALimitIsRefused) {
  constexpr Status kPast = Status::limit_exceeded;
  // The size is refused before a byte is read.
  EXPECT_EQ(gesso_surface_submit(surface.handle(), encoder.bytes().data(), GESSO_MAX_BATCH_BYTES + 4, nullptr),
            GESSO_STATUS_LIMIT_EXCEEDED);
  expect_refusal_of(wire::SetStroke{{1, 10, 0, list(std::vector<double>(GESSO_MAX_DASHES + 1))}}, kPast,
                    "dash lengths");
  expect_refusal_of(wire::FillPathData{list(std::vector(GESSO_MAX_PATH_POINTS + 1, PathVerb::close))}, kPast,
                    "in a path");

  for (int i = 0; i < GESSO_MAX_CLIP_DEPTH; ++i) encoder.add(wire::ClipRect{{0.5, 0.5, 30, 30}});
  expect_refusal_of(wire::ClipRect{{0.5, 0.5, 30, 30}}, kPast, "1025 nested clips");
  for (int i = 0; i < GESSO_MAX_SAVE_DEPTH; ++i) encoder.add(wire::Save{});
  expect_refusal_of(wire::Save{}, kPast, "4097 nested saves is past the limit of 4096");

  encoder.add(wire::Clear{0xFF00FF00});
  submit(encoder.bytes());
  EXPECT_EQ(surface.read_pixel(9, 9), 0xFF00FF00);
}

TEST_F(Batch, RecordsThatShareOneListCannotMultiplyItPastTheLimit) {
  const wire::List<double> dashes = list(std::vector(GESSO_MAX_DASHES, 1.0));
  for (int i = 0; i <= GESSO_MAX_BATCH_POINTS / GESSO_MAX_DASHES; ++i) encoder.add(wire::SetStroke{{1, 10, 0, dashes}});
  expect_refusal(encoder.bytes(), Status::limit_exceeded, "points in a batch");
}

TEST_F(Batch, AShapeThatGrowsPastALimitWhileItIsDrawnIsRefusedToo) {
  encoder.add(wire::SetStroke{{1e30, 10, 0, list<double>({0.1, 0.1})}});
  expect_refusal_of(wire::StrokeLine{{-1e9, 1}, {1e9, 9}}, Status::limit_exceeded, "record 2 (StrokeLine)");
}

TEST_F(Batch, DamagedBytesAreDrawnOrRefusedWhole) {
  const Path path = Path::from_svg("M1 1C30 2 9 30 20 20Z");
  Canvas canvas;
  canvas.clear(0xFFFFFFFF).save().rotate(0.2).clip_rect(2, 2, 30, 30).set_stroke({.width = 2, .dashes = {3, 1}});
  canvas.stroke_path(path).fill_path(PathBuilder().round_rect(1, 1, 20, 20, 4).arc(9, 9, 5, 5, 0, 2)).restore();
  canvas.fill_circles(std::vector<BulkCircle>{{5, 5, 3}}).stroke_round_rect(3, 3, 20, 20, 5).stroke_line(1, 2, 30, 2);
  int refusals = 0;
  for_seeds(3000, [&](Random& random) {
    Bytes bytes(canvas.batch().begin(), canvas.batch().end());
    for (int i = 0; i < 3; ++i) bytes[random.below(int(bytes.size()))] = std::byte(random.below(256));
    std::ranges::fill(surface.pixels(), 7);
    const gesso_status status = gesso_surface_submit(surface.handle(), bytes.data(), bytes.size(), nullptr);
    if (status == GESSO_STATUS_OK) return;
    ++refusals;
    EXPECT_LT(status, GESSO_STATUS_OUT_OF_MEMORY) << gesso_error_message();
    EXPECT_EQ(std::ranges::count(surface.pixels(), 7), surface.pixels().size());
  });
  EXPECT_GT(refusals, 500);
  EXPECT_LT(refusals, 2500);
}

}  // namespace
}  // namespace gesso::test
