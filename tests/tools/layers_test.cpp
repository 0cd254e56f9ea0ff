#include <gmock/gmock.h>

#include <regex>

#include "support/command.h"

namespace gesso::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> matches(const fs::path& file, const std::regex& pattern) {
  const std::string text = contents_of(file);
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

TEST(Architecture, EachFolderIncludesOnlyThoseBelowItInTheManual) {
  const fs::path root = GESSO_SOURCE_DIR;
  const std::vector<std::string> layers = matches(root / "docs/architecture.md", std::regex(R"(\| `src/(\w+)` \|)"));
  const std::regex include(R"(#(?:include|define \w+) "(\w+)/)");
  int checked = 0;
  for (const fs::path& folder : fs::directory_iterator(root / "src")) {
    if (!is_directory(folder)) continue;
    const auto own = std::ranges::find(layers, folder.filename().string());
    ASSERT_NE(own, layers.end()) << folder;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
      if (!is_regular_file(file)) continue;
      for (const std::string& used : matches(file, include)) {
        EXPECT_EQ(std::find(layers.begin(), own, used), own) << file << " includes " << used;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 500);
}

}  // namespace
}  // namespace gesso::test
