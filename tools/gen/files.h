#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <system_error>

namespace gesso::gen {

/// Empty if there is no such file.
inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(text).str();
}

/// A file that already has this text is left untouched, so that what depends on it is not rebuilt.
inline void write_file(const std::filesystem::path& path, const std::string& text) {
  if (read_file(path) == text) return;
  std::filesystem::create_directories(absolute(path).parent_path());
  std::ofstream stream(path, std::ios::binary);
  stream << text << std::flush;
  if (!stream) throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

}  // namespace gesso::gen
