/* Generated from schema/gesso.toml by `./dev generate`. Do not edit. */
/* Gesso's C ABI. docs/protocol.md explains batches, handles, errors and threads. */
#ifndef GESSO_GESSO_H
#define GESSO_GESSO_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#ifndef GESSO_API
#if defined(__GNUC__)
#define GESSO_API __attribute__((visibility("default")))
#else
#define GESSO_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define GESSO_PROTOCOL_VERSION 1
#define GESSO_SCHEMA_HASH UINT64_C(0x2945C026FFC32DA8)

/* Limits. Input past one is refused with GESSO_STATUS_LIMIT_EXCEEDED. */
#define GESSO_MAX_BATCH_BYTES 1073741824 /* Bytes in one batch. */
#define GESSO_MAX_BATCH_RECORDS 33554432 /* Records in one batch. */
#define GESSO_MAX_BULK_SHAPES 33554432 /* Shapes in all the bulk records of one batch. */
#define GESSO_MAX_BATCH_POINTS 67108864 /* Points and dash lengths that the records of one batch carry. */
#define GESSO_MAX_PATH_POINTS 16777216 /* Points in one path or polyline. */
#define GESSO_MAX_SHAPE_EDGES 134217728 /* Edges of one shape after flattening, dashing and stroking. */
#define GESSO_MAX_TARGET_SIDE 32768 /* Width or height of a target, in pixels. */
#define GESSO_MAX_SAVE_DEPTH 4096 /* Saves that have not been restored. */
#define GESSO_MAX_CLIP_DEPTH 1024 /* Nested clips that are rotated or cut through pixels. */
#define GESSO_MAX_DASHES 1024 /* Lengths in one dash pattern. */
#define GESSO_MAX_PNG_TEXT_BYTES 67108864 /* Bytes of text in one PNG file. */
#define GESSO_MAX_HANDLES 67108864 /* Live handles in the process. */

/* Names an object inside the library. 0 is never a handle. */
typedef uint64_t gesso_handle;

/* The outcome of a call. */
typedef uint32_t gesso_status;
enum {
  GESSO_STATUS_OK = 0, /* The call did what was asked. */
  GESSO_STATUS_MISMATCH = 1, /* The host and the library disagree on the schema or the loop mode. */
  GESSO_STATUS_NOT_INITIALIZED = 2, /* The handshake has not been made. */
  GESSO_STATUS_INVALID_ARGUMENT = 3, /* An argument or a field has a value that it may not have. */
  GESSO_STATUS_MALFORMED_BATCH = 4, /* The bytes are not a sequence of whole, known records. */
  GESSO_STATUS_INVALID_HANDLE = 5, /* A handle is released, of another kind, or was never issued. */
  GESSO_STATUS_BUSY = 6, /* Another thread is using the surface. */
  GESSO_STATUS_LIMIT_EXCEEDED = 7, /* The input is past one of the stated limits. */
  GESSO_STATUS_OUT_OF_MEMORY = 8, /* Memory ran out. Nothing was changed. */
  GESSO_STATUS_INTERNAL = 9, /* A fault in Gesso itself. Please report it. */
};

/* Who decides when a frame is drawn. */
typedef uint32_t gesso_loop_mode;
enum {
  GESSO_LOOP_MODE_EMBEDDER = 0, /* The host submits frames when it likes. */
  GESSO_LOOP_MODE_ENGINE = 1, /* The host leaves the event loop to the engine. */
};

/* The order of a pixel's four bytes in memory, and the meaning of its alpha. */
typedef uint32_t gesso_pixel_format;
enum {
  GESSO_PIXEL_FORMAT_BGRA_PREMULTIPLIED = 0, /* Blue, green and red, each times alpha, then alpha. */
  GESSO_PIXEL_FORMAT_BGRA_STRAIGHT = 1, /* Blue, green, red, alpha. */
  GESSO_PIXEL_FORMAT_BGRA_OPAQUE = 2, /* Blue, green, red and a byte that is ignored. */
  GESSO_PIXEL_FORMAT_RGBA_PREMULTIPLIED = 3, /* Red, green and blue, each times alpha, then alpha. */
  GESSO_PIXEL_FORMAT_RGBA_STRAIGHT = 4, /* Red, green, blue, alpha. */
  GESSO_PIXEL_FORMAT_RGBA_OPAQUE = 5, /* Red, green, blue and a byte that is ignored. */
};

/* Which points are inside a path that winds round them more than once. */
typedef uint32_t gesso_fill_rule;
enum {
  GESSO_FILL_RULE_NONZERO = 0, /* Those that it winds round more often in one direction than in the other. */
  GESSO_FILL_RULE_EVEN_ODD = 1, /* Those that it winds round an odd number of times. */
};

/* The shape of a stroke's open ends. */
typedef uint32_t gesso_line_cap;
enum {
  GESSO_LINE_CAP_BUTT = 0, /* Cut off at the end point. */
  GESSO_LINE_CAP_ROUND = 1, /* A half disc. */
  GESSO_LINE_CAP_SQUARE = 2, /* Cut off half a width past the end point. */
};

/* The shape of a stroke's corners. */
typedef uint32_t gesso_line_join;
enum {
  GESSO_LINE_JOIN_MITER = 0, /* A point, or a bevel where the point would pass the miter limit. */
  GESSO_LINE_JOIN_ROUND = 1, /* An arc. */
  GESSO_LINE_JOIN_BEVEL = 2, /* A straight cut. */
};

/* A step of a path. Each takes the values named here. Angles are radians, clockwise from the x axis. */
typedef uint8_t gesso_path_verb;
enum {
  GESSO_PATH_VERB_MOVE_TO = 0, /* x, y */
  GESSO_PATH_VERB_LINE_TO = 1, /* x, y */
  GESSO_PATH_VERB_QUAD_TO = 2, /* control x, control y, x, y */
  GESSO_PATH_VERB_CUBIC_TO = 3, /* first control x, y, second control x, y, x, y */
  GESSO_PATH_VERB_ARC_TO = 4, /* radius x, radius y, rotation, large (0 or 1), clockwise (0 or 1), x, y */
  GESSO_PATH_VERB_ARC = 5, /* center x, center y, radius x, radius y, start angle, sweep angle */
  GESSO_PATH_VERB_CLOSE = 6, /* No values. */
  GESSO_PATH_VERB_RECT = 7, /* x, y, width, height */
  GESSO_PATH_VERB_ROUND_RECT = 8, /* x, y, width, height, radius */
  GESSO_PATH_VERB_ELLIPSE = 9, /* center x, center y, radius x, radius y */
};

enum {
  GESSO_PAYLOAD_TAG = 0,
  GESSO_SAVE_TAG = 1,
  GESSO_RESTORE_TAG = 2,
  GESSO_TRANSLATE_TAG = 3,
  GESSO_SCALE_TAG = 4,
  GESSO_ROTATE_TAG = 5,
  GESSO_TRANSFORM_TAG = 6,
  GESSO_SET_TRANSFORM_TAG = 7,
  GESSO_CLIP_RECT_TAG = 8,
  GESSO_SET_COLOR_TAG = 9,
  GESSO_SET_STROKE_TAG = 10,
  GESSO_SET_ANTIALIAS_TAG = 11,
  GESSO_SET_SNAPPING_TAG = 12,
  GESSO_CLEAR_TAG = 32,
  GESSO_FILL_RECT_TAG = 33,
  GESSO_STROKE_RECT_TAG = 34,
  GESSO_FILL_ROUND_RECT_TAG = 35,
  GESSO_STROKE_ROUND_RECT_TAG = 36,
  GESSO_FILL_ELLIPSE_TAG = 37,
  GESSO_STROKE_ELLIPSE_TAG = 38,
  GESSO_STROKE_LINE_TAG = 39,
  GESSO_STROKE_POLYLINE_TAG = 40,
  GESSO_FILL_POLYGON_TAG = 41,
  GESSO_FILL_PATH_TAG = 42,
  GESSO_STROKE_PATH_TAG = 43,
  GESSO_FILL_PATH_DATA_TAG = 44,
  GESSO_STROKE_PATH_DATA_TAG = 45,
  GESSO_FILL_RECTS_TAG = 46,
  GESSO_FILL_CIRCLES_TAG = 47,
  GESSO_STROKE_LINES_TAG = 48,
};

#pragma pack(push, 4)

/* Starts every record. The length is in bytes and counts the header. */
typedef struct gesso_record_header {
  uint16_t tag;
  uint16_t length;
} gesso_record_header;

/* Announces `size` bytes, a multiple of 4, that hold the contents of slices. It does not count as a record. */
typedef struct gesso_payload {
  gesso_record_header header;
  uint32_t size;
} gesso_payload;

/* A string, list or map: `length` elements, `offset` bytes from the start of the batch. */
typedef struct gesso_slice {
  uint32_t offset;
  uint32_t length;
} gesso_slice;

/* A position. */
typedef struct gesso_point {
  double x;
  double y;
} gesso_point;

/* A rectangle. A negative width or height reaches left or up from the corner. */
typedef struct gesso_rect {
  double x;
  double y;
  double width;
  double height;
} gesso_rect;

/* Takes (x, y) to (a x + c y + e, b x + d y + f). */
typedef struct gesso_matrix {
  double a;
  double b;
  double c;
  double d;
  double e;
  double f;
} gesso_matrix;

/* One rectangle of a bulk record. */
typedef struct gesso_bulk_rect {
  float x;
  float y;
  float width;
  float height;
} gesso_bulk_rect;

/* One circle of a bulk record. */
typedef struct gesso_bulk_circle {
  float x;
  float y;
  float radius;
} gesso_bulk_circle;

/* One line of a bulk record. */
typedef struct gesso_bulk_line {
  float x0;
  float y0;
  float x1;
  float y1;
} gesso_bulk_line;

/* One entry of a map. */
typedef struct gesso_string_to_string {
  gesso_slice key; /* UTF-8. */
  gesso_slice value; /* UTF-8. */
} gesso_string_to_string;

/* What goes into a PNG file beside the pixels. */
typedef struct gesso_png_options {
  gesso_slice text; /* Of gesso_string_to_string. Text chunks by keyword, such as Title. */
} gesso_png_options;

/* What one frame held. */
typedef struct gesso_frame_stats {
  uint32_t records; /* Records in the batch. */
  uint32_t skipped_shapes; /* Shapes left out because a number was NaN or infinite. */
} gesso_frame_stats;

/* Pushes the transform, clip, color, stroke, antialiasing and snapping. */
typedef struct gesso_save_record {
  gesso_record_header header;
} gesso_save_record;

/* Pops what the matching Save pushed. */
typedef struct gesso_restore_record {
  gesso_record_header header;
} gesso_restore_record;

/* Moves the origin. */
typedef struct gesso_translate_record {
  gesso_record_header header;
  double x;
  double y;
} gesso_translate_record;

/* Scales about the origin. */
typedef struct gesso_scale_record {
  gesso_record_header header;
  double x;
  double y;
} gesso_scale_record;

/* Turns clockwise about the origin. */
typedef struct gesso_rotate_record {
  gesso_record_header header;
  double radians;
} gesso_rotate_record;

/* Applies a matrix to shapes before the current transform. */
typedef struct gesso_transform_record {
  gesso_record_header header;
  gesso_matrix matrix;
} gesso_transform_record;

/* Replaces the transform. The default is the identity. */
typedef struct gesso_set_transform_record {
  gesso_record_header header;
  gesso_matrix matrix;
} gesso_set_transform_record;

/* Narrows the clip to a rectangle under the current transform. The default is the whole target. */
typedef struct gesso_clip_rect_record {
  gesso_record_header header;
  gesso_rect rect;
} gesso_clip_rect_record;

/* Sets the color of fills and strokes. The default is opaque black. */
typedef struct gesso_set_color_record {
  gesso_record_header header;
  uint32_t color; /* 0xAARRGGBB with straight alpha. */
} gesso_set_color_record;

/* Sets the pen. The default is solid and 1 wide, with butt caps and miter joins of limit 10. */
typedef struct gesso_set_stroke_record {
  gesso_record_header header;
  double width;
  double miter_limit; /* The longest miter, in widths. At least 1. */
  double dash_offset; /* How far into the pattern each contour starts. */
  gesso_slice dashes; /* Of double. Lengths on and off by turns. Empty for a solid line. */
  gesso_line_cap cap;
  gesso_line_join join;
  uint32_t in_pixels; /* Width and dashes are in pixels, whatever the transform. */
} gesso_set_stroke_record;

/* With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on. */
typedef struct gesso_set_antialias_record {
  gesso_record_header header;
  uint32_t enabled;
} gesso_set_antialias_record;

/* Moves upright rectangles, lines and clips to whole pixels. The default is off. */
typedef struct gesso_set_snapping_record {
  gesso_record_header header;
  uint32_t enabled;
} gesso_set_snapping_record;

/* Replaces every pixel inside the clip, without blending. */
typedef struct gesso_clear_record {
  gesso_record_header header;
  uint32_t color;
} gesso_clear_record;

/* Fills a rectangle. */
typedef struct gesso_fill_rect_record {
  gesso_record_header header;
  gesso_rect rect;
} gesso_fill_rect_record;

/* Strokes a rectangle. */
typedef struct gesso_stroke_rect_record {
  gesso_record_header header;
  gesso_rect rect;
} gesso_stroke_rect_record;

/* Fills a rounded rectangle. The radius is held to half the shorter side. */
typedef struct gesso_fill_round_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
} gesso_fill_round_rect_record;

/* Strokes a rounded rectangle. */
typedef struct gesso_stroke_round_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
} gesso_stroke_round_rect_record;

/* Fills an ellipse or a circle. */
typedef struct gesso_fill_ellipse_record {
  gesso_record_header header;
  gesso_point center;
  double radius_x;
  double radius_y;
} gesso_fill_ellipse_record;

/* Strokes an ellipse or a circle. */
typedef struct gesso_stroke_ellipse_record {
  gesso_record_header header;
  gesso_point center;
  double radius_x;
  double radius_y;
} gesso_stroke_ellipse_record;

/* Strokes a straight line. */
typedef struct gesso_stroke_line_record {
  gesso_record_header header;
  gesso_point from;
  gesso_point to;
} gesso_stroke_line_record;

/* Strokes the lines that join some points. */
typedef struct gesso_stroke_polyline_record {
  gesso_record_header header;
  gesso_slice points; /* Of gesso_point. */
  uint32_t closed;
} gesso_stroke_polyline_record;

/* Fills the polygon that some points span. */
typedef struct gesso_fill_polygon_record {
  gesso_record_header header;
  gesso_slice points; /* Of gesso_point. */
  gesso_fill_rule rule;
} gesso_fill_polygon_record;

/* Fills a path that was made beforehand. */
typedef struct gesso_fill_path_record {
  gesso_record_header header;
  gesso_handle path;
  gesso_fill_rule rule;
} gesso_fill_path_record;

/* Strokes a path that was made beforehand. */
typedef struct gesso_stroke_path_record {
  gesso_record_header header;
  gesso_handle path;
} gesso_stroke_path_record;

/* Fills a path that the batch itself carries. */
typedef struct gesso_fill_path_data_record {
  gesso_record_header header;
  gesso_slice verbs; /* Of gesso_path_verb. */
  gesso_slice values; /* Of double. */
  gesso_fill_rule rule;
} gesso_fill_path_data_record;

/* Strokes a path that the batch itself carries. */
typedef struct gesso_stroke_path_data_record {
  gesso_record_header header;
  gesso_slice verbs; /* Of gesso_path_verb. */
  gesso_slice values; /* Of double. */
} gesso_stroke_path_data_record;

/* Fills many rectangles, one after another. */
typedef struct gesso_fill_rects_record {
  gesso_record_header header;
  gesso_slice rects; /* Of gesso_bulk_rect. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current color. */
} gesso_fill_rects_record;

/* Fills many circles, one after another. */
typedef struct gesso_fill_circles_record {
  gesso_record_header header;
  gesso_slice circles; /* Of gesso_bulk_circle. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current color. */
} gesso_fill_circles_record;

/* Strokes many separate lines, one after another. */
typedef struct gesso_stroke_lines_record {
  gesso_record_header header;
  gesso_slice lines; /* Of gesso_bulk_line. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current color. */
} gesso_stroke_lines_record;

#pragma pack(pop)

static_assert(sizeof(gesso_point) == 16, "layout");
static_assert(sizeof(gesso_rect) == 32, "layout");
static_assert(sizeof(gesso_matrix) == 48, "layout");
static_assert(sizeof(gesso_bulk_rect) == 16, "layout");
static_assert(sizeof(gesso_bulk_circle) == 12, "layout");
static_assert(sizeof(gesso_bulk_line) == 16, "layout");
static_assert(sizeof(gesso_string_to_string) == 16, "layout");
static_assert(sizeof(gesso_png_options) == 8, "layout");
static_assert(sizeof(gesso_frame_stats) == 8, "layout");
static_assert(sizeof(gesso_save_record) == 4, "layout");
static_assert(sizeof(gesso_restore_record) == 4, "layout");
static_assert(sizeof(gesso_translate_record) == 20, "layout");
static_assert(sizeof(gesso_scale_record) == 20, "layout");
static_assert(sizeof(gesso_rotate_record) == 12, "layout");
static_assert(sizeof(gesso_transform_record) == 52, "layout");
static_assert(sizeof(gesso_set_transform_record) == 52, "layout");
static_assert(sizeof(gesso_clip_rect_record) == 36, "layout");
static_assert(sizeof(gesso_set_color_record) == 8, "layout");
static_assert(sizeof(gesso_set_stroke_record) == 48, "layout");
static_assert(sizeof(gesso_set_antialias_record) == 8, "layout");
static_assert(sizeof(gesso_set_snapping_record) == 8, "layout");
static_assert(sizeof(gesso_clear_record) == 8, "layout");
static_assert(sizeof(gesso_fill_rect_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_rect_record) == 36, "layout");
static_assert(sizeof(gesso_fill_round_rect_record) == 44, "layout");
static_assert(sizeof(gesso_stroke_round_rect_record) == 44, "layout");
static_assert(sizeof(gesso_fill_ellipse_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_ellipse_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_line_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_polyline_record) == 16, "layout");
static_assert(sizeof(gesso_fill_polygon_record) == 16, "layout");
static_assert(sizeof(gesso_fill_path_record) == 16, "layout");
static_assert(sizeof(gesso_stroke_path_record) == 12, "layout");
static_assert(sizeof(gesso_fill_path_data_record) == 24, "layout");
static_assert(sizeof(gesso_stroke_path_data_record) == 20, "layout");
static_assert(sizeof(gesso_fill_rects_record) == 20, "layout");
static_assert(sizeof(gesso_fill_circles_record) == 20, "layout");
static_assert(sizeof(gesso_stroke_lines_record) == 20, "layout");

/* Checks that host and library share one schema. It comes before every other call that returns a status. */
GESSO_API gesso_status gesso_handshake(uint32_t protocol_version, uint64_t schema_hash, gesso_loop_mode loop_mode);

/* Describes this thread's latest failure. The text is the library's, and lasts until the thread's next failure. */
GESSO_API const char* gesso_error_message(void);

/* The position, from 0, of the record behind this thread's latest failure, or -1. */
GESSO_API int32_t gesso_error_record_index(void);

/* The name of the record behind this thread's latest failure, or an empty string. The text is static. */
GESSO_API const char* gesso_error_record_name(void);

/* The field or argument behind this thread's latest failure, or an empty string. The text is static. */
GESSO_API const char* gesso_error_field_name(void);

/* The library's release, such as 1.2.3. The text is static. */
GESSO_API const char* gesso_version(void);

/* The instruction set that the rasterizer uses here, such as AVX2. The text is static. */
GESSO_API const char* gesso_simd_name(void);

/* How many threads may draw one frame, the caller included. */
GESSO_API int32_t gesso_thread_count(void);

/* Names one size, offset or constant of the compiled library; empty past the last. The text is static. */
GESSO_API const char* gesso_layout_name(uint32_t index);

/* The value that goes with layout_name, or 0 past the last. */
GESSO_API uint64_t gesso_layout_value(uint32_t index);

/* Ends a handle of any kind. Frames in progress keep the resources that they use; a surface in use is busy. */
GESSO_API gesso_status gesso_release(gesso_handle handle);

/* Tells how much memory a handle keeps alive, for hosts that have a garbage collector. */
GESSO_API gesso_status gesso_native_bytes(gesso_handle handle, uint64_t* bytes);

/* Allocates zeroed memory at a multiple of 64. The caller releases it. */
GESSO_API gesso_status gesso_buffer_create(uint64_t size, gesso_handle* buffer);

/* Gives a buffer's bytes, which stay in place until it is released. */
GESSO_API gesso_status gesso_buffer_view(gesso_handle buffer, void** bytes, size_t* bytes_size);

/* Makes an immutable path from copies of the arrays. Any thread may draw it. The caller releases it. */
GESSO_API gesso_status gesso_path_create(const gesso_path_verb* verbs, size_t verbs_count, const double* values, size_t values_count, gesso_handle* path);

/* Makes an immutable path from SVG path data. The caller releases it. */
GESSO_API gesso_status gesso_path_from_svg(const char* data, size_t data_count, gesso_handle* path);

/* Borrows pixels to draw on; stride is in bytes. The caller keeps them in place until it releases the surface. */
GESSO_API gesso_status gesso_surface_create(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format, gesso_handle* surface);

/* Caps the threads that draw this surface's frames. 0, the default, allows all. */
GESSO_API gesso_status gesso_surface_set_threads(gesso_handle surface, int32_t threads);

/* Draws a batch, whole or not at all. The batch is the caller's again on return. Stats may be null. */
GESSO_API gesso_status gesso_surface_submit(gesso_handle surface, const void* batch, size_t batch_size, gesso_frame_stats* stats);

/* Gives one pixel as 0xAARRGGBB with straight alpha, whatever the surface's format. */
GESSO_API gesso_status gesso_surface_read_pixel(gesso_handle surface, int32_t x, int32_t y, uint32_t* color);

/* Makes a buffer that holds a PNG file. The options are empty or end in a PngOptions. The caller releases it. */
GESSO_API gesso_status gesso_surface_encode_png(gesso_handle surface, const void* options, size_t options_size, gesso_handle* buffer);

#ifdef __cplusplus
}
#endif

#endif
