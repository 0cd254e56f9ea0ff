#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

// libjpeg needs <cstdio> to come first.
#include <jpeglib.h>

// The codes of its messages.
#include <jerror.h>

#include "codec/formats.h"

namespace gesso::engine {
namespace {

constexpr int kExifMarker = JPEG_APP0 + 1;

// Each scan of a progressive file goes over every pixel. Encoders make about ten.
constexpr int kMostScans = 256;

// From this quality up, color is kept at full resolution, so that colored lines and text stay sharp.
constexpr int kSharpQuality = 90;

[[noreturn]] void on_error(j_common_ptr codec) {
  if (codec->err->msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
  std::array<char, JMSG_LENGTH_MAX> problem{};
  codec->err->format_message(codec, problem.data());
  refuse_file("JPEG", codec->err->msg_code == JWRN_JPEG_EOF ? kCutShort : problem.data());
}

/// libjpeg only warns where it makes up pixels or drops a profile. Its other warnings, such as of stray bytes, are
/// common and harmless.
void on_message(j_common_ptr codec, int /*level*/) {
  if (codec->err->msg_code == JWRN_BOGUS_ICC) refuse_file("JPEG", "its color profile is damaged");
  for (const int code : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_ARITH_BAD_CODE, JWRN_MUST_RESYNC}) {
    if (codec->err->msg_code == code) on_error(codec);
  }
}

void on_progress(j_common_ptr codec) {
  check_limit(reinterpret_cast<j_decompress_ptr>(codec)->input_scan_number, kMostScans, "file", "scans in a JPEG file");
}

jpeg_error_mgr* throwing(jpeg_error_mgr& errors) {
  jpeg_std_error(&errors);
  errors.error_exit = on_error;
  errors.emit_message = on_message;
  return &errors;
}

void read_metadata(jpeg_decompress_struct& jpeg, Decoded& image) {
  JOCTET* profile = nullptr;
  unsigned size = 0;
  const Finally cleanup{[&] { std::free(profile); }};
  if (jpeg_read_icc_profile(&jpeg, &profile, &size) != 0) image.profile.assign(profile, profile + size);
  for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker != nullptr && image.exif.empty();
       marker = marker->next) {
    if (marker->marker == kExifMarker && marker->data_length > 4 && std::memcmp(marker->data, "Exif", 4) == 0) {
      image.exif.assign(marker->data, marker->data + marker->data_length);
    }
  }
}

/// Lets libjpeg write into a vector.
struct Destination : jpeg_destination_mgr {
  Destination() : jpeg_destination_mgr{} {
    init_destination = [](j_compress_ptr jpeg) { of(jpeg).lend(); };
    empty_output_buffer = [](j_compress_ptr jpeg) { return of(jpeg).lend(), TRUE; };
    term_destination = [](j_compress_ptr jpeg) { of(jpeg).file.set_end(jpeg->dest->next_output_byte); };
  }

  static Destination& of(j_compress_ptr jpeg) { return *static_cast<Destination*>(jpeg->dest); }

  void lend() {
    free_in_buffer = size_t{64} << 10;
    next_output_byte = file.extend(free_in_buffer);
  }

  PodVector<uint8_t> file;
};

}  // namespace

Decoded decode_jpeg(FileBytes file) {
  jpeg_error_mgr errors{};
  jpeg_progress_mgr progress{.progress_monitor = on_progress};
  jpeg_decompress_struct jpeg{.err = throwing(errors)};
  const Finally cleanup{[&] { jpeg_destroy_decompress(&jpeg); }};
  jpeg_create_decompress(&jpeg);
  jpeg.progress = &progress;
  jpeg_mem_src(&jpeg, file.data(), file.size());
  jpeg_save_markers(&jpeg, kExifMarker, 0xFFFF);
  jpeg_save_markers(&jpeg, JPEG_APP0 + 2, 0xFFFF);
  jpeg_read_header(&jpeg, TRUE);

  check_image_size(jpeg.image_width, jpeg.image_height);
  // Huffman coding spends at least a bit on each block of 64 pixels.
  if (jpeg.arith_code == 0 && uint64_t{jpeg.image_width} * jpeg.image_height / 64 > 8 * file.size())
    refuse_file("JPEG", kCutShort);
  Decoded image(jpeg.image_width, jpeg.image_height);
  read_metadata(jpeg, image);
  image.is_inverted_cmyk = jpeg.out_color_space == JCS_CMYK;
  if (!image.is_inverted_cmyk) jpeg.out_color_space = JCS_EXT_BGRA;
  jpeg_start_decompress(&jpeg);
  while (jpeg.output_scanline < jpeg.output_height) {
    JSAMPROW row = image.bitmap->pixels.at(0, static_cast<int>(jpeg.output_scanline));
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  return image;
}

PodVector<uint8_t> encode_jpeg(const Pixmap& pixels, int quality) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = throwing(errors)};
  const Finally cleanup{[&] { jpeg_destroy_compress(&jpeg); }};
  jpeg_create_compress(&jpeg);
  Destination destination;
  jpeg.dest = &destination;
  jpeg.image_width = pixels.width;
  jpeg.image_height = pixels.height;
  jpeg.input_components = kPixelBytes;
  jpeg.in_color_space = JCS_EXT_BGRX;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  if (quality >= kSharpQuality) jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(&jpeg, TRUE);
  Bitmap row(pixels.width, 1);
  for (int y = 0; y < pixels.height; ++y) {
    convert_pixels(pixels.part({0, y, pixels.width, y + 1}), row.pixels);
    jpeg_write_scanlines(&jpeg, &row.pixels.bytes, 1);
  }
  jpeg_finish_compress(&jpeg);
  return std::move(destination.file);
}

}  // namespace gesso::engine
