#include "capture/capture.h"

#include <atomic>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>

#include "base/hash.h"
#include "text/font.h"

namespace gesso::engine {
namespace {

/// What a draw left on its target. A pinned array has no lasting address, so a target is known by its pixels.
struct Result {
  uint64_t hash;
  int32_t draw;
  bool ends_frame;
};

// More targets than this, drawn on by turns, only make the file larger.
constexpr size_t kMostResults = 256;

struct Capture {
  explicit Capture(const char* path) : file(path) {}

  CaptureFile file;
  std::recursive_mutex turns;
  int32_t draws = 0;
  std::deque<Result> results;

  // Text is also laid out in calls that do not take turns, so these have a lock of their own, which is taken last.
  std::recursive_mutex writing;
  bool has_failed = false;
  std::set<std::string> questions;
  std::map<std::pair<uint64_t, unsigned>, gesso_handle> font_files;  // By hash and index.
  std::map<uint64_t, gesso_handle> faces;
};

std::atomic<Capture*> active;  // Never destroyed, because a host's threads may still draw while the process exits.

/// The host's call has had its effect, so a failure to note it ends the capture and not the call.
template <class Write>
void writing(const Write& write) noexcept {
  Capture& capture = *active;
  const std::scoped_lock lock(capture.writing);
  try {
    if (!capture.has_failed) write(capture);
  } catch (const std::exception& error) {
    capture.has_failed = true;
    // NOLINTNEXTLINE(modernize-use-std-print): that may throw.
    std::fprintf(stderr, "gesso: the capture stops here: %s\n", error.what());
  }
}

uint64_t hash_of(const Pixmap& pixels) {
  uint64_t hash = hash_values(0, pixels.width, pixels.height, pixels.format);
  for (int y = 0; y < pixels.height; ++y) hash = hash_bytes(hash, pixels.at(0, y), pixels.width * kPixelBytes);
  return hash;
}

std::span<const std::byte> file_of(const Face& face) {
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(HbBlob(hb_face_reference_blob(face.file())).get(), &size);
  return std::as_bytes(std::span(bytes, size));
}

void append_font(Capture& capture, const Face& face, gesso_handle handle) {
  capture.file.append("font_decode", {file_of(face), static_cast<int32_t>(hb_face_get_index(face.file())), &handle});
}

/// Gives each of the system's files a small number, which no real handle is.
gesso_handle system_font_handle(Capture& capture, const Face& face) {
  gesso_handle& known = capture.faces[face.id];
  if (known != 0) return known;
  const std::span<const std::byte> file = file_of(face);
  const auto [entry, is_new] = capture.font_files.try_emplace(
      {hash_bytes(0, file.data(), file.size()), hb_face_get_index(face.file())}, capture.font_files.size() + 1);
  if (is_new) append_font(capture, face, entry->second);
  return known = entry->second;
}

void capture_font_answer(const std::string& question, const Face* answer) {
  writing([&](Capture& capture) {
    if (!capture.questions.insert(question).second) return;
    const gesso_handle font = answer == nullptr ? 0 : system_font_handle(capture, *answer);
    capture.file.append("font_preset", {{question.data(), question.size()}, font});
  });
}

/// Returns the draw whose pixels this one starts from, or 0.
int32_t take_earlier_draw(std::deque<Result>& results, uint64_t hash, bool is_covered) {
  const auto found = std::ranges::find(results, hash, &Result::hash);
  if (found == results.end()) return 0;
  const Result earlier = *found;
  results.erase(found);
  return is_covered && earlier.ends_frame ? 0 : earlier.draw;
}

}  // namespace

void start_capture() {
  [[maybe_unused]] static const bool kStarted = [] {
    const char* path = std::getenv("GESSO_CAPTURE");
    if (path == nullptr || *path == '\0') return false;
    active = new Capture(path);
    watch_system_fonts(capture_font_answer);
    return true;
  }();
}

bool is_capturing() { return active != nullptr; }

CapturedCall::CapturedCall(const char* name) : name_(name) {
  if (Capture* capture = active) turn_ = std::unique_lock(capture->turns);
}

gesso_status CapturedCall::ended(gesso_status status, std::initializer_list<Argument> arguments) const noexcept {
  if (turn_.owns_lock() && status == GESSO_STATUS_OK)
    writing([&](Capture& capture) { capture.file.append(name_, arguments); });
  return status;
}

wire::FrameStats submit_and_capture(Surface::Turn& surface, std::span<const std::byte> batch, bool ends_frame) {
  if (active == nullptr) return surface.submit(batch);
  const std::scoped_lock turn(active.load()->turns);
  std::vector<uint32_t> copy(surface.pixels().pixel_count());
  Pixmap before = packed_pixmap(copy.data(), surface.pixels().width, surface.pixels().height);
  before.format = surface.pixels().format;
  for (int y = 0; y < before.height; ++y) std::copy_n(surface.pixels().at(0, y), before.stride, before.at(0, y));

  const wire::FrameStats stats = surface.submit(batch);
  writing([&](Capture& capture) {
    const int32_t earlier = take_earlier_draw(capture.results, hash_of(before), surface.was_covered());
    if (earlier != 0 || surface.was_covered()) before.bytes = nullptr;
    capture.file.append("draw", {Argument(before), earlier, static_cast<int32_t>(ends_frame), batch});
    capture.results.push_front({hash_of(surface.pixels()), ++capture.draws, ends_frame});
    capture.results.resize(std::min(capture.results.size(), kMostResults));
  });
  return stats;
}

void capture_font(gesso_handle font) noexcept {
  if (active != nullptr)
    writing([&](Capture& capture) {
      append_font(capture, *Pin(font, "font").as<FontResource>("font").font->face(), font);
    });
}

}  // namespace gesso::engine
