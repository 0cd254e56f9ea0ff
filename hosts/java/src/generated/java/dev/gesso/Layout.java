// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
package dev.gesso;

/** Every size, offset and constant of the protocol. A test compares them with the compiled library's. */
final class Layout {
    private Layout() {}

    static final int PROTOCOL_VERSION = 1;
    static final long SCHEMA_HASH = 0x2945C026FFC32DA8L;

    static final int HEADER_TAG_AT = 0;
    static final int HEADER_LENGTH_AT = 2;
    static final int SLICE_OFFSET_AT = 0;
    static final int SLICE_LENGTH_AT = 4;
    static final int PAYLOAD_TAG = 0;
    static final int PAYLOAD_SIZE = 8;
    static final int PAYLOAD_SIZE_AT = 4;

    static final int MAX_BATCH_BYTES = 1073741824;
    static final int MAX_BATCH_RECORDS = 33554432;
    static final int MAX_BULK_SHAPES = 33554432;
    static final int MAX_BATCH_POINTS = 67108864;
    static final int MAX_PATH_POINTS = 16777216;
    static final int MAX_SHAPE_EDGES = 134217728;
    static final int MAX_TARGET_SIDE = 32768;
    static final int MAX_SAVE_DEPTH = 4096;
    static final int MAX_CLIP_DEPTH = 1024;
    static final int MAX_DASHES = 1024;
    static final int MAX_PNG_TEXT_BYTES = 67108864;
    static final int MAX_HANDLES = 67108864;

    static final int STATUS_OK = 0;
    static final int STATUS_MISMATCH = 1;
    static final int STATUS_NOT_INITIALIZED = 2;
    static final int STATUS_INVALID_ARGUMENT = 3;
    static final int STATUS_MALFORMED_BATCH = 4;
    static final int STATUS_INVALID_HANDLE = 5;
    static final int STATUS_BUSY = 6;
    static final int STATUS_LIMIT_EXCEEDED = 7;
    static final int STATUS_OUT_OF_MEMORY = 8;
    static final int STATUS_INTERNAL = 9;

    static final int LOOP_MODE_EMBEDDER = 0;
    static final int LOOP_MODE_ENGINE = 1;

    static final int PIXEL_FORMAT_BGRA_PREMULTIPLIED = 0;
    static final int PIXEL_FORMAT_BGRA_STRAIGHT = 1;
    static final int PIXEL_FORMAT_BGRA_OPAQUE = 2;
    static final int PIXEL_FORMAT_RGBA_PREMULTIPLIED = 3;
    static final int PIXEL_FORMAT_RGBA_STRAIGHT = 4;
    static final int PIXEL_FORMAT_RGBA_OPAQUE = 5;

    static final int FILL_RULE_NONZERO = 0;
    static final int FILL_RULE_EVEN_ODD = 1;

    static final int LINE_CAP_BUTT = 0;
    static final int LINE_CAP_ROUND = 1;
    static final int LINE_CAP_SQUARE = 2;

    static final int LINE_JOIN_MITER = 0;
    static final int LINE_JOIN_ROUND = 1;
    static final int LINE_JOIN_BEVEL = 2;

    static final byte PATH_VERB_MOVE_TO = 0;
    static final byte PATH_VERB_LINE_TO = 1;
    static final byte PATH_VERB_QUAD_TO = 2;
    static final byte PATH_VERB_CUBIC_TO = 3;
    static final byte PATH_VERB_ARC_TO = 4;
    static final byte PATH_VERB_ARC = 5;
    static final byte PATH_VERB_CLOSE = 6;
    static final byte PATH_VERB_RECT = 7;
    static final byte PATH_VERB_ROUND_RECT = 8;
    static final byte PATH_VERB_ELLIPSE = 9;

    static final int POINT_SIZE = 16;
    static final int POINT_X_AT = 0;
    static final int POINT_Y_AT = 8;

    static final int RECT_SIZE = 32;
    static final int RECT_X_AT = 0;
    static final int RECT_Y_AT = 8;
    static final int RECT_WIDTH_AT = 16;
    static final int RECT_HEIGHT_AT = 24;

    static final int MATRIX_SIZE = 48;
    static final int MATRIX_A_AT = 0;
    static final int MATRIX_B_AT = 8;
    static final int MATRIX_C_AT = 16;
    static final int MATRIX_D_AT = 24;
    static final int MATRIX_E_AT = 32;
    static final int MATRIX_F_AT = 40;

    static final int BULK_RECT_SIZE = 16;
    static final int BULK_RECT_X_AT = 0;
    static final int BULK_RECT_Y_AT = 4;
    static final int BULK_RECT_WIDTH_AT = 8;
    static final int BULK_RECT_HEIGHT_AT = 12;

    static final int BULK_CIRCLE_SIZE = 12;
    static final int BULK_CIRCLE_X_AT = 0;
    static final int BULK_CIRCLE_Y_AT = 4;
    static final int BULK_CIRCLE_RADIUS_AT = 8;

    static final int BULK_LINE_SIZE = 16;
    static final int BULK_LINE_X0_AT = 0;
    static final int BULK_LINE_Y0_AT = 4;
    static final int BULK_LINE_X1_AT = 8;
    static final int BULK_LINE_Y1_AT = 12;

    static final int STRING_TO_STRING_SIZE = 16;
    static final int STRING_TO_STRING_KEY_AT = 0;
    static final int STRING_TO_STRING_VALUE_AT = 8;

    static final int PNG_OPTIONS_SIZE = 8;
    static final int PNG_OPTIONS_TEXT_AT = 0;

    static final int FRAME_STATS_SIZE = 8;
    static final int FRAME_STATS_RECORDS_AT = 0;
    static final int FRAME_STATS_SKIPPED_SHAPES_AT = 4;

    static final int SAVE_TAG = 1;
    static final int SAVE_SIZE = 4;

    static final int RESTORE_TAG = 2;
    static final int RESTORE_SIZE = 4;

    static final int TRANSLATE_TAG = 3;
    static final int TRANSLATE_SIZE = 20;
    static final int TRANSLATE_X_AT = 4;
    static final int TRANSLATE_Y_AT = 12;

    static final int SCALE_TAG = 4;
    static final int SCALE_SIZE = 20;
    static final int SCALE_X_AT = 4;
    static final int SCALE_Y_AT = 12;

    static final int ROTATE_TAG = 5;
    static final int ROTATE_SIZE = 12;
    static final int ROTATE_RADIANS_AT = 4;

    static final int TRANSFORM_TAG = 6;
    static final int TRANSFORM_SIZE = 52;
    static final int TRANSFORM_MATRIX_AT = 4;

    static final int SET_TRANSFORM_TAG = 7;
    static final int SET_TRANSFORM_SIZE = 52;
    static final int SET_TRANSFORM_MATRIX_AT = 4;

    static final int CLIP_RECT_TAG = 8;
    static final int CLIP_RECT_SIZE = 36;
    static final int CLIP_RECT_RECT_AT = 4;

    static final int SET_COLOR_TAG = 9;
    static final int SET_COLOR_SIZE = 8;
    static final int SET_COLOR_COLOR_AT = 4;

    static final int SET_STROKE_TAG = 10;
    static final int SET_STROKE_SIZE = 48;
    static final int SET_STROKE_WIDTH_AT = 4;
    static final int SET_STROKE_MITER_LIMIT_AT = 12;
    static final int SET_STROKE_DASH_OFFSET_AT = 20;
    static final int SET_STROKE_DASHES_AT = 28;
    static final int SET_STROKE_CAP_AT = 36;
    static final int SET_STROKE_JOIN_AT = 40;
    static final int SET_STROKE_IN_PIXELS_AT = 44;

    static final int SET_ANTIALIAS_TAG = 11;
    static final int SET_ANTIALIAS_SIZE = 8;
    static final int SET_ANTIALIAS_ENABLED_AT = 4;

    static final int SET_SNAPPING_TAG = 12;
    static final int SET_SNAPPING_SIZE = 8;
    static final int SET_SNAPPING_ENABLED_AT = 4;

    static final int CLEAR_TAG = 32;
    static final int CLEAR_SIZE = 8;
    static final int CLEAR_COLOR_AT = 4;

    static final int FILL_RECT_TAG = 33;
    static final int FILL_RECT_SIZE = 36;
    static final int FILL_RECT_RECT_AT = 4;

    static final int STROKE_RECT_TAG = 34;
    static final int STROKE_RECT_SIZE = 36;
    static final int STROKE_RECT_RECT_AT = 4;

    static final int FILL_ROUND_RECT_TAG = 35;
    static final int FILL_ROUND_RECT_SIZE = 44;
    static final int FILL_ROUND_RECT_RECT_AT = 4;
    static final int FILL_ROUND_RECT_RADIUS_AT = 36;

    static final int STROKE_ROUND_RECT_TAG = 36;
    static final int STROKE_ROUND_RECT_SIZE = 44;
    static final int STROKE_ROUND_RECT_RECT_AT = 4;
    static final int STROKE_ROUND_RECT_RADIUS_AT = 36;

    static final int FILL_ELLIPSE_TAG = 37;
    static final int FILL_ELLIPSE_SIZE = 36;
    static final int FILL_ELLIPSE_CENTER_AT = 4;
    static final int FILL_ELLIPSE_RADIUS_X_AT = 20;
    static final int FILL_ELLIPSE_RADIUS_Y_AT = 28;

    static final int STROKE_ELLIPSE_TAG = 38;
    static final int STROKE_ELLIPSE_SIZE = 36;
    static final int STROKE_ELLIPSE_CENTER_AT = 4;
    static final int STROKE_ELLIPSE_RADIUS_X_AT = 20;
    static final int STROKE_ELLIPSE_RADIUS_Y_AT = 28;

    static final int STROKE_LINE_TAG = 39;
    static final int STROKE_LINE_SIZE = 36;
    static final int STROKE_LINE_FROM_AT = 4;
    static final int STROKE_LINE_TO_AT = 20;

    static final int STROKE_POLYLINE_TAG = 40;
    static final int STROKE_POLYLINE_SIZE = 16;
    static final int STROKE_POLYLINE_POINTS_AT = 4;
    static final int STROKE_POLYLINE_CLOSED_AT = 12;

    static final int FILL_POLYGON_TAG = 41;
    static final int FILL_POLYGON_SIZE = 16;
    static final int FILL_POLYGON_POINTS_AT = 4;
    static final int FILL_POLYGON_RULE_AT = 12;

    static final int FILL_PATH_TAG = 42;
    static final int FILL_PATH_SIZE = 16;
    static final int FILL_PATH_PATH_AT = 4;
    static final int FILL_PATH_RULE_AT = 12;

    static final int STROKE_PATH_TAG = 43;
    static final int STROKE_PATH_SIZE = 12;
    static final int STROKE_PATH_PATH_AT = 4;

    static final int FILL_PATH_DATA_TAG = 44;
    static final int FILL_PATH_DATA_SIZE = 24;
    static final int FILL_PATH_DATA_VERBS_AT = 4;
    static final int FILL_PATH_DATA_VALUES_AT = 12;
    static final int FILL_PATH_DATA_RULE_AT = 20;

    static final int STROKE_PATH_DATA_TAG = 45;
    static final int STROKE_PATH_DATA_SIZE = 20;
    static final int STROKE_PATH_DATA_VERBS_AT = 4;
    static final int STROKE_PATH_DATA_VALUES_AT = 12;

    static final int FILL_RECTS_TAG = 46;
    static final int FILL_RECTS_SIZE = 20;
    static final int FILL_RECTS_RECTS_AT = 4;
    static final int FILL_RECTS_COLORS_AT = 12;

    static final int FILL_CIRCLES_TAG = 47;
    static final int FILL_CIRCLES_SIZE = 20;
    static final int FILL_CIRCLES_CIRCLES_AT = 4;
    static final int FILL_CIRCLES_COLORS_AT = 12;

    static final int STROKE_LINES_TAG = 48;
    static final int STROKE_LINES_SIZE = 20;
    static final int STROKE_LINES_LINES_AT = 4;
    static final int STROKE_LINES_COLORS_AT = 12;
}
