#include <png.h>

#include "codec/files.h"
#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

Image decoded(const File& file) { return Image::of(Texture::decode(file)); }

/// Noise, flat color, a smooth slope and repeated rows, so that every row filter is used.
Image mixed_rows(int width, uint32_t forced) {
  Random random(width);
  return {width, 24, [&](int x, int y) {
            return forced | (y < 6 ? random.color() : y < 12 ? 0x80336699 + y : (x * 3 + y / 20 * y) * 0x01010201U);
          }};
}

TEST_ON_EACH_TARGET(Codec, LibpngReadsBackWhatWasEncoded) {
  for (const int width : {1, 5, 21, 64, 133, 20'000}) {
    for (const uint32_t forced : {0U, 0xFF000000}) {
      const Image image = mixed_rows(width, forced);
      const File file = image.texture().encode();
      png_image png{.version = PNG_IMAGE_VERSION};
      ASSERT_TRUE(png_image_begin_read_from_memory(&png, file.data(), file.size()));
      EXPECT_EQ(png.format, forced == 0 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB);
      png.format = PNG_FORMAT_BGRA;
      std::vector<uint32_t> pixels(image.pixels.size());
      ASSERT_TRUE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr));
      EXPECT_EQ(pixels, image.pixels);
    }
  }
}

TEST(Codec, ReadsEveryKindOfPng) {
  using Colors = std::vector<uint32_t>;
  for (const bool interlaces : {false, true}) {
    const auto read = [&](int type, int bits, const std::vector<File>& rows, const File& palette = {}) {
      return decoded(png_file({type, bits, interlaces, 2, rows, palette, {0x80}})).pixels;
    };
    EXPECT_EQ(read(PNG_COLOR_TYPE_GRAY, 2, {{0b00'01'0000}, {0b10'11'0000}}),
              (Colors{0xFF000000, 0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF}));
    EXPECT_EQ(read(PNG_COLOR_TYPE_GRAY_ALPHA, 8, {{0x11, 0x80, 0x22, 0xFF}}), (Colors{0x80111111, 0xFF222222}));
    EXPECT_EQ(read(PNG_COLOR_TYPE_PALETTE, 4, {{0x01}, {0x10}}, {1, 2, 3, 4, 5, 6}),
              (Colors{0x80010203, 0xFF040506, 0xFF040506, 0x80010203}));
    // 0x00FF of 65535 is nearer 1 of 255 than 0.
    EXPECT_EQ(read(PNG_COLOR_TYPE_RGB, 16, {{0x00, 0xFF, 0x80, 0x80, 0xFF, 0xFF, 0x12, 0x12, 0, 0, 0, 0}}),
              (Colors{0xFF0180FF, 0xFF120000}));
  }
}

TEST(Codec, LosslessFormatsKeepStraightColorsExactly) {
  const Image image(2, 1, [](int x, int) { return x == 0 ? 0x64FFFFFF : 0x006496C8; });
  for (const ImageFormat format : {ImageFormat::png, ImageFormat::webp_lossless}) {
    EXPECT_EQ(decoded(Texture::decode(image.texture().encode({format})).encode({format})), image);
  }
}

TEST(Codec, LossyFormatsKeepASmoothPicture) {
  const Image image(48, 40, [](int x, int y) { return 0xFF400000 | (60 + 2 * x) << 8 | (50 + 2 * y); });
  for (const ImageFormat format : {ImageFormat::jpeg, ImageFormat::webp}) {
    const Image result = decoded(image.texture().encode({format, 95}));
    for (size_t i = 0; i < image.pixels.size(); ++i) ASSERT_LE(difference(result.pixels.at(i), image.pixels[i]), 8);
    EXPECT_LT(mixed_rows(64, 0).texture().encode({format, 20}).size(),
              mixed_rows(64, 0).texture().encode({format, 95}).size());
  }
  const Texture half = Image::flat(16, 16, 0x80FFFFFF).texture();
  EXPECT_LE(difference(decoded(half.encode({ImageFormat::jpeg})).at(5, 5), 0xFF808080), 1);
  EXPECT_LE(difference(decoded(half.encode({ImageFormat::webp})).at(5, 5), 0x80FFFFFF), 1);
}

TEST(Codec, EveryOrientationComesOutUpright) {
  // The rows "ab", "cd" and "ef", as each orientation stores them.
  const std::array<std::string, 8> stored{"abcdef", "badcfe", "fedcba", "efcdab",
                                          "acebdf", "bdface", "fdbeca", "ecafdb"};
  const auto image_of = [](const std::string& letters, int width) {
    return Image(width, 6 / width, [&](int x, int y) { return 0xFF000000 | letters[y * width + x]; });
  };
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const File png = image_of(stored[orientation - 1], orientation > 4 ? 3 : 2).texture().encode();
    EXPECT_EQ(decoded(with_png_chunk(png, "eXIf", exif_with(orientation, orientation % 2 == 0))),
              image_of(stored[0], 2))
        << orientation;
  }
  File jpeg = Image::flat(24, 8, ~0U).texture().encode({ImageFormat::jpeg});
  File marker = exif_with(6, true);
  marker.insert(marker.begin(), {0xFF, 0xE1, 0, uint8_t(marker.size() + 8), 'E', 'x', 'i', 'f', 0, 0});
  jpeg.insert(jpeg.begin() + 2, marker.begin(), marker.end());
  EXPECT_EQ(decoded(jpeg), Image::flat(8, 24, ~0U));
}

TEST(Codec, JpegsOfEveryKindOfInkHaveTheRightColor) {
  const auto color = [](const JpegRecipe& recipe) { return decoded(jpeg_file(recipe)).at(8, 8); };
  EXPECT_LE(difference(color({Ink::cmyk, {255, 128, 0, 200}}), 0xFFC86400), 1);
  EXPECT_LE(difference(color({Ink::ycck, {255, 128, 0, 200}}), 0xFFC86400), 2);
  EXPECT_EQ(color({Ink::gray, {77}}), 0xFF4D4D4D);
  EXPECT_LE(difference(color({.pixel = {200, 100, 50}, .is_progressive = true}), 0xFFC86432), 1);
}

TEST(Codec, ProfilesAreConvertedToSrgb) {
  // By sRGB's transfer function, linear 128, 55 and 200 are 188, 128 and 229.
  const File profile = linear_rgb_profile();
  const Texture texture = Image::flat(3, 2, 0x648037C8).texture();
  File png = texture.encode();
  png.erase(png.begin() + 33, png.begin() + 46);  // Its sRGB chunk.
  EXPECT_LE(difference(decoded(with_png_chunk(png, "iCCP", png_profile_chunk(profile))).at(1, 1), 0x64BC80E5), 1);
  EXPECT_LE(difference(decoded(jpeg_file({Ink::rgb, {128, 55, 200}, profile})).at(1, 1), 0xFFBC80E5), 2);
  EXPECT_LE(difference(decoded(jpeg_file({Ink::gray, {55}, linear_gray_profile()})).at(1, 1), 0xFF808080), 1);
  const Image webp =
      decoded(with_webp_chunks(texture.encode({ImageFormat::webp_lossless}), 3, 2, profile, exif_with(8, false)));
  EXPECT_EQ(webp.width, 2);
  EXPECT_LE(difference(webp.at(1, 1), 0x64BC80E5), 1);
}

TEST(Codec, ALinearProfileKeepsTheShadowsOfSixteenBits) {
  File row;
  for (int level = 0; level <= 10; ++level) {
    const auto light = std::lround(level * 257 / 12.92);  // The straight start of sRGB's curve.
    for (int channel = 0; channel < 3; ++channel) row.insert(row.end(), {uint8_t(light >> 8), uint8_t(light)});
  }
  const Image ramp =
      decoded(with_png_chunk(png_file({2, 16, false, 11, {row}}), "iCCP", png_profile_chunk(linear_rgb_profile())));
  for (int level = 0; level <= 10; ++level) EXPECT_EQ(ramp.at(level, 0), 0xFF000000 | level * 0x010101);
  EXPECT_EQ(decoded(jpeg_file({Ink::gray, {1}, linear_gray_profile()})).at(1, 1), 0xFF0D0D0D);
}

TEST(Codec, AFileThatIsCutShortSaysSo) {
  for (const ImageFormat format :
       {ImageFormat::png, ImageFormat::jpeg, ImageFormat::webp, ImageFormat::webp_lossless}) {
    const File file = mixed_rows(20, 0).texture().encode({format});
    for (size_t size = 12; size + 2 < file.size(); size += 7) {
      ASSERT_THAT([&] { Texture::decode(std::span(file).first(size)); }, IsRefused(Status::bad_image, "cut short"))
          << size << " of format " << int(format);
    }
  }
}

TEST(Codec, OtherBadFilesNameTheCause) {
  const auto decoding = [](const File& file) { return [=] { Texture::decode(file); }; };
  File png = mixed_rows(20, 0).texture().encode();
  EXPECT_THAT(decoding({}), IsRefused(Status::bad_image, "it is empty"));
  EXPECT_THAT(decoding({'G', 'I', 'F', '8', '9', 'a'}),
              IsRefused(Status::bad_image, "not PNG, JPEG or WebP, and starts with 'GIF89a'"));
  EXPECT_THAT(decoding(with_png_size(png, 1'000'000, 1'000'000)),
              IsRefused(Status::limit_exceeded, "1000000x1000000 pixels"));
  EXPECT_THAT(decoding(with_png_size(png, 16'000, 16'000)), IsRefused(Status::bad_image, "cut short"));
  EXPECT_THAT(decoding(jpeg_file({Ink::rgb, {1, 2, 3}, File(200, 7)})),
              IsRefused(Status::bad_image, "color profile is damaged"));
  png[png.size() - 14] ^= 1;
  EXPECT_THAT(decoding(png), IsRefused(Status::bad_image, "CRC error"));
}

TEST(Codec, WhatChangesThePictureIsNeverDroppedInSilence) {
  const File png = Image::flat(3, 2, 0xFF8037C8).texture().encode();
  File exif = exif_with(6, true);
  exif.insert(exif.begin(), {'E', 'x', 'i', 'f', 0, 0});
  EXPECT_EQ(decoded(with_png_chunk(png, "eXIf", exif)).width, 2);
  EXPECT_THAT([&] { decoded(with_png_chunk(png, "tRNS", {1, 2, 3})); }, IsRefused(Status::bad_image, "tRNS"));
  EXPECT_THAT([&] { decoded(with_png_chunk(png, "iCCP", png_profile_chunk(File(200, 7)))); },
              IsRefused(Status::bad_image, "iCCP"));
  EXPECT_EQ(decoded(with_png_chunk(png, "iCCP", png_profile_chunk(linear_gray_profile()))), decoded(png));

  File jpeg = jpeg_file({Ink::rgb, {128, 55, 200}, linear_rgb_profile()});
  std::ranges::search(jpeg, std::string_view("ICC_PROFILE")).end()[2] = 2;  // The number of its segments.
  EXPECT_THAT([&] { decoded(jpeg); }, IsRefused(Status::bad_image, "color profile is damaged"));
}

TEST(Codec, ADamagedFileDecodesOrIsRefused) {
  int refused = 0;
  for_seeds(400, [&](Random& random) {
    File file = mixed_rows(20, 0).texture().encode({ImageFormat(random.below(4))});
    for (int i = 0; i < 3; ++i) file[random.below(int(file.size()))] = random.below(256);
    gesso_handle texture = 0;
    const gesso_status status = gesso_texture_decode(file.data(), file.size(), &texture);
    refused += status != GESSO_STATUS_OK;
    EXPECT_THAT(status, testing::AnyOf(GESSO_STATUS_OK, GESSO_STATUS_BAD_IMAGE, GESSO_STATUS_LIMIT_EXCEEDED))
        << gesso_error_message();
    if (status == GESSO_STATUS_OK) check(gesso_release(texture));
  });
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace gesso::test
