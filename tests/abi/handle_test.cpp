// Handles, the handshake, and the rules for threads.

#include <thread>

#include "base/handles.h"
#include "raster/surface.h"
#include "support/errors.h"
#include "support/frame.h"

namespace gesso::test {
namespace {

using testing::HasSubstr;

gesso_status handshake(gesso_loop_mode mode = GESSO_LOOP_MODE_EMBEDDER) {
  return gesso_handshake(GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH, mode);
}

gesso_handle new_path() {
  check(handshake());
  constexpr std::string_view kData = "M0 0H9V9H0Z";
  gesso_handle path = 0;
  check(gesso_path_from_svg(kData.data(), kData.size(), &path));
  return path;
}

TEST(HandshakeDeathTest, ComesFirst) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // Starts a fresh process.
  EXPECT_EXIT(std::_Exit(int(gesso_release(1))), testing::ExitedWithCode(GESSO_STATUS_NOT_INITIALIZED), "");
}

int run_after_an_embedders_handshake() {
  gesso_handle app = 0;
  check(handshake());
  check(gesso_app_create(&app));
  return int(gesso_app_run(app, nullptr, nullptr));
}

TEST(HandshakeDeathTest, SaysWhetherTheEngineMayRunALoop) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::_Exit(run_after_an_embedders_handshake()), testing::ExitedWithCode(GESSO_STATUS_MISMATCH), "");
}

TEST(Handshake, AMismatchNamesBothSidesAndTheLibrary) {
  EXPECT_EQ(gesso_handshake(99, 0xABC, GESSO_LOOP_MODE_EMBEDDER), GESSO_STATUS_MISMATCH);
  EXPECT_THAT(gesso_error_message(), HasSubstr("host has protocol 99 with schema 0000000000000abc"));
  EXPECT_THAT(gesso_error_message(), HasSubstr(std::format("{:016x}", GESSO_SCHEMA_HASH)));
  EXPECT_THAT(gesso_error_message(), HasSubstr("gesso-tests"));
}

TEST(Handshake, MayBeRepeated) {
  EXPECT_EQ(handshake(), GESSO_STATUS_OK);
  EXPECT_EQ(handshake(), GESSO_STATUS_OK);

  EXPECT_EQ(handshake(5), GESSO_STATUS_INVALID_ARGUMENT);
}

TEST(Handles, StaleDoubledAndMadeUpOnesAreErrors) {
  const gesso_handle stale = new_path();
  EXPECT_EQ(gesso_release(stale), GESSO_STATUS_OK);
  const gesso_handle fresh = new_path();
  EXPECT_EQ(uint32_t(fresh), uint32_t(stale)) << "the slot is used again";
  for (const gesso_handle bad : {stale, gesso_handle{0}, ~gesso_handle{0}, fresh + 1, fresh & 0xFFFFFFFF}) {
    EXPECT_EQ(gesso_release(bad), GESSO_STATUS_INVALID_HANDLE) << bad;
  }
  EXPECT_EQ(gesso_surface_submit(fresh, nullptr, 0, nullptr), GESSO_STATUS_INVALID_HANDLE);
  EXPECT_EQ(gesso_release(fresh), GESSO_STATUS_OK);
}

TEST(Handles, ARecordingKeepsItsPathsAndThenLetsGo) {
  Surface surface(9, 9);
  const size_t before = engine::live_handle_count();
  Canvas canvas;
  canvas.fill_path(Path::from_svg("M0 0H9V9H0Z"));
  EXPECT_EQ(engine::live_handle_count(), before + 1);
  surface.submit(canvas);
  EXPECT_EQ(surface.read_pixel(4, 4), 0xFF000000);
  EXPECT_EQ(engine::live_handle_count(), before);
}

TEST(Handles, NativeBytesGrowWithTheObject) {
  const Handle buffer(gesso_buffer_create, uint64_t{1'000'000});
  uint64_t bytes = 0;
  check(gesso_native_bytes(buffer.get(), &bytes));
  EXPECT_NEAR(double(bytes), 1e6, 1000);
  EXPECT_EQ(gesso_native_bytes(buffer.get(), nullptr), GESSO_STATUS_INVALID_ARGUMENT);
}

TEST(Surfaces, BadTargetsAreRefusedByName) {
  std::vector<uint8_t> memory(400);
  const auto create = [&](int width, int height, int stride, PixelFormat format = {}) {
    return [=, &memory] { Surface(memory, width, height, stride, format); };
  };
  EXPECT_THAT(create(10, 11, 40), IsRefused(Status::invalid_argument, "pixels: 400 bytes are too few"));
  EXPECT_THAT(create(10, 10, 39), IsRefused(Status::invalid_argument, "stride"));
  EXPECT_THAT(create(10, 10, -40), IsRefused(Status::invalid_argument, "stride"));
  EXPECT_THAT(create(-1, 10, 40), IsRefused(Status::invalid_argument, "width: -1 is negative"));
  EXPECT_THAT(create(1, 32768, INT32_MAX), IsRefused(Status::invalid_argument, "too few"));
  EXPECT_THAT(create(10, 10, 40, PixelFormat(6)), IsRefused(Status::invalid_argument, "format"));
  EXPECT_THAT([] { Surface(1, 32769); }, IsRefused(Status::limit_exceeded, "height"));
  EXPECT_THAT([] { Surface(2, 2).read_pixel(0, 2); }, IsRefused(Status::invalid_argument, "outside 2x2"));
}

TEST(Threads, ASecondThreadOnASurfaceIsBusy) {
  Surface surface(9, 9);
  Canvas canvas;
  canvas.clear(0xFF0000FF);
  {
    const engine::Pin pin(surface.handle(), "");
    const engine::Surface::Turn turn(pin.as<engine::Surface>(""));
    std::jthread([&] {
      EXPECT_THAT([&] { surface.submit(canvas); }, IsRefused(Status::busy, "another thread"));
      EXPECT_EQ(gesso_release(surface.handle()), GESSO_STATUS_BUSY);
    }).join();
  }
  surface.submit(canvas);
  EXPECT_EQ(surface.read_pixel(0, 0), 0xFF0000FF);
}

TEST(Threads, APathReleasedDuringAFrameIsDrawnOrRefused) {
  Surface surface(9, 9);
  for (int round = 0; round < 300; ++round) {
    const gesso_handle path = new_path();
    Encoder batch;
    for (int i = 0; i < 50; ++i) batch.add(wire::FillPath{path});
    std::ranges::fill(surface.pixels(), 0);
    const std::jthread releaser([=] { EXPECT_EQ(gesso_release(path), GESSO_STATUS_OK); });
    const gesso_status status =
        gesso_surface_submit(surface.handle(), batch.bytes().data(), batch.bytes().size(), nullptr);
    EXPECT_THAT(status, testing::AnyOf(GESSO_STATUS_OK, GESSO_STATUS_INVALID_HANDLE));
    EXPECT_EQ(surface.read_pixel(4, 4), status == GESSO_STATUS_OK ? 0xFF000000 : 0);
  }
}

TEST(Threads, EachHasItsOwnLatestFailure) {
  check(handshake());
  gesso_release(0x1234);
  std::jthread([] {
    EXPECT_STREQ(gesso_error_message(), "");
    gesso_release(0x5678);
  }).join();
  EXPECT_THAT(gesso_error_message(), HasSubstr("0x1234"));
}

TEST(Handles, ACopyOfACanvasKeepsItsOwnResources) {
  Canvas first;
  first.fill_path(Path::from_svg("M0 0Z"));
  Canvas copy = first;
  {
    const Path square = Path::from_svg("M0 0H4V4H0Z");
    first.fill_path(square);
    copy.fill_path(square);
  }
  first.reset();
  Surface surface(4, 4);
  surface.submit(copy);
  EXPECT_EQ(surface.read_pixel(1, 1), 0xFF000000);
}

TEST(Handles, ACanvasThatGoesBackToACopyStillKeepsWhatItDraws) {
  Canvas canvas;
  canvas.fill_path(Path::from_svg("M0 0Z"));
  const Canvas saved = canvas;
  {
    const Path square = Path::from_svg("M0 0H4V4H0Z");
    canvas.fill_path(square);
    canvas = saved;
    canvas.fill_path(square);
  }
  Surface surface(4, 4);
  surface.submit(canvas);
  EXPECT_EQ(surface.read_pixel(1, 1), 0xFF000000);
}

TEST(Handles, ACanvasThatIsMovedFromIsEmpty) {
  Canvas canvas;
  canvas.fill_rect(0, 0, 1, 1);
  const Canvas taken = std::move(canvas);
  // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  EXPECT_EQ(canvas.fill_rect(0, 0, 1, 1).batch().size(), taken.batch().size());
}

}  // namespace
}  // namespace gesso::test
