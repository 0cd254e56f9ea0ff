#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace gesso::test {

inline std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

/// A test that runs shell commands in a folder of its own, with the programs of the build on PATH.
class CommandTest : public testing::Test {
 protected:
  CommandTest() {
    std::string pattern = testing::TempDir() + "gesso-XXXXXX";
    folder_ = mkdtemp(pattern.data());
  }
  ~CommandTest() override { std::filesystem::remove_all(folder_); }

  /// Returns all that it printed.
  std::string run(const std::string& command, int expected_status = 0) const {
    const std::string line = "cd '" + folder_.string() + "' && PATH='" GESSO_BINARY_DIR "/../bin':$PATH && { " +
                             command + "; } >output 2>&1";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    std::string output = contents_of(file("output"));
    EXPECT_EQ(WEXITSTATUS(status), expected_status) << command << '\n' << output;
    return output;
  }

  std::filesystem::path file(const std::string& name) const { return folder_ / name; }

 private:
  std::filesystem::path folder_;
};

}  // namespace gesso::test
