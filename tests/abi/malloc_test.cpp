// Running out of memory inside the C libraries. It is a program of its own, as it replaces malloc.

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "codec/files.h"
#include "gesso/gesso.hpp"

namespace {

int countdown = 0;
int failures_left = 0;

bool fails() {
  if (failures_left == 0 || --countdown > 0) return false;
  --failures_left;
  errno = ENOMEM;
  return true;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void* malloc(size_t size) noexcept { return fails() ? nullptr : __libc_malloc(size); }
void* calloc(size_t count, size_t size) noexcept { return fails() ? nullptr : __libc_calloc(count, size); }
void* realloc(void* block, size_t size) noexcept { return fails() ? nullptr : __libc_realloc(block, size); }
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

namespace gesso::test {
namespace {

/// It returns a digest of its results.
using Job = std::function<uint32_t()>;

enum Outcome : uint8_t { kRight, kNeverFailed, kWrong, kWrongStatus, kWrongLater };

uint32_t digest_of(std::span<const uint8_t> bytes) {
  uint32_t digest = 0;
  for (const uint8_t byte : bytes) digest = digest * 31 + byte;
  return digest;
}

/// Runs `work` in a copy of this process, and returns its result. A crash gives nothing.
std::optional<uint32_t> in_child(const Job& work) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return {};
  uint32_t result = 0;
  if (fork() == 0) {
    result = work();
    _exit(write(ends[1], &result, sizeof result) < 0);
  }
  close(ends[1]);
  const bool has_result = read(ends[0], &result, sizeof result) == sizeof result;
  close(ends[0]);
  wait(nullptr);
  return has_result ? std::optional(result) : std::nullopt;
}

Outcome outcome_of(const Job& job, uint32_t expected) {
  try {
    if (job() != expected) return kWrong;
  } catch (const Error& error) {
    if (error.status() != Status::out_of_memory) return kWrongStatus;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the host's own allocation failed.
  }
  if (countdown > 0) return kNeverFailed;
  failures_left = 0;
  return job() == expected ? kRight : kWrongLater;
}

/// From each allocation in turn, `streak` of them fail. Returns how many there are.
int fail_each(const Job& job, int streak) {
  Surface(1, 1).draw([](Canvas& /*canvas*/) {});  // The C library would abort as it noted the thread's own canvas.
  const uint32_t expected = in_child(job).value_or(0);
  for (int first = 1;; ++first) {
    const std::optional<uint32_t> outcome = in_child([&] {
      countdown = first;
      failures_left = streak;
      return outcome_of(job, expected);
    });
    if (outcome == kNeverFailed) return first;
    EXPECT_EQ(outcome, kRight) << streak << " from allocation " << first;
    if (first == 5000) return 0;
  }
}

Font test_font() {
  const char* folder = std::getenv("GESSO_TEST_FONTS");
  return Font::read(std::filesystem::path(folder == nullptr ? "" : folder) / "DejaVuSans.ttf");
}

/// It has kerning, both directions, and words that take a dictionary. Each size is shaped and drawn afresh.
uint32_t draw_text(const Font& font, double size) {
  Surface surface(90, 80);
  const Paragraph text({.text = "AVATAR (שלום) ພາສາລາວພາສາລາວ", .style = {font, size}, .max_width = 90});
  surface.draw([&](Canvas& canvas) { canvas.draw_paragraph(text, 0, 0); });
  return digest_of(surface.pixels());
}

TEST(Malloc, TextIsRightOrRefusedFromTheFirstCall) {
  EXPECT_GT(fail_each([] { return draw_text(test_font().with_weight(700), 14); }, 1), 100);
}

TEST(Malloc, AFontRecoversWhenEvenTheSpareMemoryIsGone) {
  const Job job = [kept = test_font().with_italic()] { return draw_text(kept, 14); };
  draw_text(test_font().with_italic(), 15);  // What the libraries make only once depends on the spare memory.
  EXPECT_GT(fail_each(job, 2), 50);
}

Texture tile() {
  Surface surface(3, 2);
  surface.draw([](Canvas& canvas) { canvas.clear(0xFF8037C8).set_color(0x80FF0000).fill_rect(0, 0, 1, 1); });
  return surface.snapshot();
}

TEST(Malloc, ImagesKeepTheirProfilesAndOrientationsOrAreRefused) {
  const File profile = linear_rgb_profile();
  for (const File& file :
       {with_png_chunk(with_png_chunk(tile().encode(), "iCCP", png_profile_chunk(profile)), "eXIf", exif_with(6, true)),
        jpeg_file({Ink::rgb, {128, 55, 200}, profile}),
        with_webp_chunks(tile().encode({ImageFormat::webp_lossless}), 3, 2, profile, exif_with(8, false))}) {
    for (const int streak : {1, 2})
      EXPECT_GT(fail_each([&] { return digest_of(Texture::decode(file).encode()); }, streak), 20);
  }
}

TEST(Malloc, EncodingIsRightOrRefused) {
  const Texture texture = tile();
  for (const ImageFormat format : {ImageFormat::jpeg, ImageFormat::webp, ImageFormat::webp_lossless})
    EXPECT_GT(fail_each([&] { return digest_of(texture.encode({format})); }, 1), 5);
}

TEST(Exit, AHostMayDrawTextInItsLastDestructors) {
  static uint32_t expected = 0;
  const auto draw_and_exit = [] {
    std::atexit([] { _exit(draw_text(test_font(), 14) == expected ? 7 : 1); });
    expected = draw_text(test_font(), 14);
    std::exit(0);
  };
  EXPECT_EXIT(draw_and_exit(), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace gesso::test
