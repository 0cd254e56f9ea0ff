// Other people's files, from the folder that GESSO_TEST_IMAGES names. docs/architecture.md says what goes in it.

#include <nlohmann/json.hpp>

#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

class Suite : public testing::Test {
 protected:
  void SetUp() override {
    const char* name = std::getenv("GESSO_TEST_IMAGES");
    if (name == nullptr) GTEST_SKIP() << "GESSO_TEST_IMAGES is not set";
    folder = name;
  }

  std::filesystem::path folder;
};

TEST_F(Suite, PngSuiteDecodesToItsPixels) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "pngsuite/png")) {
    const std::string name = entry.path().stem();
    SCOPED_TRACE(name);
    const Image image = Image::of(Texture::read(entry));
    const std::vector<int> samples = nlohmann::json::parse(std::ifstream(folder / "pngsuite/json" / (name + ".json")));
    ASSERT_EQ(samples.size(), 4 * image.pixels.size());
    const double most = name.ends_with("16") ? 65535 : 255;
    for (size_t i = 0; i < image.pixels.size(); ++i) {
      const Shade expected = Shade{{double(samples[4 * i + 2]), double(samples[4 * i + 1]), double(samples[4 * i]),
                                    double(samples[4 * i + 3])}} *
                             (1 / most);
      ASSERT_LE(expected.distance(image.pixels[i]), 0.501) << "pixel " << i;
    }
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST_F(Suite, ThePortraitIsUprightInEveryOrientation) {
  const auto thumbnail = [&](int orientation) {
    const Texture photo = Texture::read(folder / "exif" / ("Portrait_" + std::to_string(orientation) + ".jpg"));
    EXPECT_EQ(std::pair(photo.width(), photo.height()), std::pair(1200, 1800));
    return Frame(24, 36, [&](Canvas& canvas) { canvas.draw_image(photo, {0, 0, 24, 36}); });
  };
  const Frame upright = thumbnail(1);
  for (int orientation = 2; orientation <= 8; ++orientation) {
    // Each has its own number written on it.
    const Frame frame = thumbnail(orientation);
    int alike = 0;
    for (size_t i = 0; i < frame.pixels.size(); ++i) alike += difference(frame.pixels[i], upright.pixels[i]) <= 4;
    EXPECT_GT(alike, 0.95 * 24 * 36) << orientation;
  }
}

}  // namespace
}  // namespace gesso::test
