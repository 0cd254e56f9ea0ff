/* The C ABI with no wrapper: a batch is a struct of records. Usage: example-c FILE.png */

#include <gesso/gesso.h>
#include <stdio.h>
#include <stdlib.h>

enum { kSide = 256 };

struct Frame {
  gesso_clear_record background;
  gesso_set_color_record color;
  gesso_payload payload;
  gesso_point corners[3];
  gesso_fill_polygon_record triangle;
};

static void check(gesso_status status) {
  if (status == GESSO_STATUS_OK) return;
  fprintf(stderr, "%s\n", gesso_error_message());
  exit(1);
}

static int write_png(gesso_handle surface, const char* name) {
  gesso_handle png = 0;
  void* bytes = nullptr;
  size_t size = 0;
  check(gesso_encode(surface, nullptr, 0, &png));
  check(gesso_buffer_view(png, &bytes, &size));
  FILE* file = fopen(name, "wb");
  int written = file != nullptr && fwrite(bytes, 1, size, file) == size;
  if (file != nullptr && fclose(file) != 0) written = 0;
  if (!written) perror(name);
  check(gesso_release(png));
  return written;
}

int main(int argc, char** argv) {
  static uint32_t pixels[kSide * kSide];
  const struct Frame frame = {
      .background = {{GESSO_CLEAR_TAG, sizeof frame.background}, 0xFFFFFFFF},
      .color = {{GESSO_SET_COLOR_TAG, sizeof frame.color}, 0xFFE4572E},
      .payload = {{GESSO_PAYLOAD_TAG, sizeof frame.payload}, sizeof frame.corners},
      .corners = {{128, 24}, {232, 220}, {24, 220}},
      .triangle = {{GESSO_FILL_POLYGON_TAG, sizeof frame.triangle},
                   {offsetof(struct Frame, corners), 3},
                   GESSO_FILL_RULE_NONZERO},
  };

  gesso_handle surface = 0;
  check(gesso_handshake(GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH, GESSO_LOOP_MODE_EMBEDDER));
  check(gesso_surface_create(pixels, sizeof pixels, kSide, kSide, 4 * kSide, GESSO_PIXEL_FORMAT_BGRA_OPAQUE, &surface));
  check(gesso_surface_submit(surface, &frame, sizeof frame, nullptr));
  const int written = write_png(surface, argc > 1 ? argv[1] : "triangle.png");
  check(gesso_release(surface));
  return written ? 0 : 1;
}
