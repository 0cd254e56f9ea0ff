#include "fuzz/capture_target.h"

#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#include <ranges>
#include <sstream>

#include "cli/dump.h"
#include "cli/player.h"
#include "support/random.h"

namespace gesso::test {
namespace {

const Input kSeparator = std::as_bytes(std::span("<entry>"));

/// What comes before the first separator ends the file as it is, to try the framing too.
void write_capture(Input input, const std::filesystem::path& path) {
  std::ofstream file(path, std::ios::binary);
  const auto write = [&](const auto& values) {
    file.write(reinterpret_cast<const char*>(std::data(values)), std::span(values).size_bytes());
  };
  write(std::array{capture::FileHeader{}});
  auto parts = input | std::views::split(kSeparator);
  for (const Input entry : parts | std::views::drop(1)) {
    uLongf size = compressBound(entry.size());
    std::vector<Bytef> packed(size);
    compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(entry.data()), entry.size(), Z_NO_COMPRESSION);
    write(std::array{capture::EntryHeader{size, entry.size()}});
    write(std::span(packed).first(size));
  }
  if (!input.empty()) write(Input(parts.front()));
}

/// A target of the largest size is allowed, and takes more memory than libFuzzer does.
bool has_a_large_target(const std::filesystem::path& path) {
  cli::CaptureReader reader(path);
  while (const std::optional<cli::Entry> entry = reader.next()) {
    if (entry->call == "draw" && int64_t{cli::Draw(*entry).width} * cli::Draw(*entry).height > 1 << 20) return true;
  }
  return false;
}

void unless_damaged(const std::function<void()>& read) {
  try {
    read();
  } catch (const Error& error) {
    // Unlike the other inputs, a capture holds image and font files.
    if (error.status() != Status::bad_image && error.status() != Status::bad_font)
      accepted(gesso_status(error.status()));
  } catch (const std::runtime_error&) {
    return;
  }
}

}  // namespace

void run_capture(Input input) {
  static const std::filesystem::path kFile = "/proc/self/fd/" + std::to_string(memfd_create("capture", 0));
  write_capture(input, kFile);
  unless_damaged([] {
    cli::CaptureReader reader(kFile);
    std::ostringstream listing;
    dump(reader, listing);
  });
  unless_damaged([] {
    if (has_a_large_target(kFile)) return;
    for (cli::Player player(cli::CaptureIndex(kFile), {}); player.has_next();) player.next();
  });
}

Bytes example_capture(Random& random) {
  cli::CaptureReader reader(GESSO_SOURCE_DIR "/tests/captures/version-1.gesso");
  Bytes input;
  const bool keeps_pixels = random.coin();  // They are most of the bytes.
  while (const std::optional<cli::Entry> entry = reader.next()) {
    if (!keeps_pixels && entry->storage.size() > 1000) break;
    input.insert(input.end(), kSeparator.begin(), kSeparator.end());
    std::ranges::copy(std::as_bytes(std::span(entry->storage)), std::back_inserter(input));
  }
  return input;
}

}  // namespace gesso::test
