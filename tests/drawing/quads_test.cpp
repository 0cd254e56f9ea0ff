#include <gmock/gmock.h>

#include "support/image.h"

namespace gesso::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

struct Arrays {
  void add(QuadKind kind, uint32_t texture, std::array<float, 4> place, std::array<float, 4> color,
           std::array<float, 4> corners = {}) {
    kinds.push_back(uint32_t(kind) | texture << 8);
    geometry.insert(geometry.end(), place.begin(), place.end());
    colors.insert(colors.end(), color.begin(), color.end());
    uvs.insert(uvs.end(), corners.begin(), corners.end());
  }

  void draw_on(Surface& surface) const {
    surface.draw([&](Canvas& canvas) { canvas.clear(~0U).draw_quads(kinds, geometry, colors, uvs, textures); });
  }

  std::vector<uint32_t> kinds;
  std::vector<float> geometry;
  std::vector<float> colors;
  std::vector<float> uvs;
  std::map<uint32_t, Texture> textures{
      {0xABCDEF, Image(3, 1, [](int x, int) { return x == 1 ? 0xFF00FFFF : 0x80000000; }).texture()}};
};

TEST(Quads, EachKindDrawsItsPixels) {
  Surface surface(5, 1);
  Arrays first;
  first.add(QuadKind::clear, 0, {}, {0, 0, 1, 1});
  first.add(QuadKind::rectangle, 0, {0, 0, 1, 1}, {1, 0, 0, 0.2F});
  first.add(QuadKind::clear_rectangle, 0, {1, 0, 1, 1}, {});
  first.add(QuadKind::image, 0xABCDEF, {2, 0, 1, 1}, {1, 1, 0, 1}, {1 / 3.0F, 0, 2 / 3.0F, 1});
  first.add(QuadKind::glyph, 0xABCDEF, {3, 0, 1, 1}, {1, 0, 0, 1}, {0, 0, 1 / 3.0F, 1});
  first.draw_on(surface);
  Arrays second;
  second.add(QuadKind::keep_last_frame, 0, {}, {});
  second.add(QuadKind::rectangle, 0, {4, 0, 1, 1}, {NAN, 7, -1, 1});
  second.draw_on(surface);
  EXPECT_THAT(Image::of(surface).pixels, testing::ElementsAre(0xFF3300CC, 0, 0xFF00FF00, 0xFF80007F, 0xFF00FF00));
}

TEST(Quads, MistakesAreNamed) {
  Surface surface(5, 1);
  Arrays arrays;
  const auto expect_refusal = [&](const char* words) {
    EXPECT_THAT([&] { arrays.draw_on(surface); }, ThrowsMessage<Error>(HasSubstr(words)));
  };
  expect_refusal("there are no quads");
  arrays.add(QuadKind::image, 7, {0, 0, 1, 1}, {});
  expect_refusal("quad 0 names texture 7");
  arrays.kinds[0] = 99;
  expect_refusal("99 is not a QuadKind");
  arrays.uvs.pop_back();
  expect_refusal("field uvs: there are 3 numbers for 1 quads");
  EXPECT_EQ(surface.read_pixel(0, 0), 0);
  EXPECT_THAT([] { Picture::record([](Canvas& canvas) { canvas.keep_last_frame(); }); },
              ThrowsMessage<Error>(HasSubstr("inside a Save or a picture")));
}

}  // namespace
}  // namespace gesso::test
