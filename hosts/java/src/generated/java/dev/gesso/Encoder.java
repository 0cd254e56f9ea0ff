// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;
import java.util.Map;

/** Writes records and structs. A string, list or map is written first, and then named by the slice that it gave. */
final class Encoder extends Arena {

    void save() {
        startRecord(SAVE_TAG, SAVE_SIZE);
    }

    void restore() {
        startRecord(RESTORE_TAG, RESTORE_SIZE);
    }

    void translate(double x, double y) {
        int at = startRecord(TRANSLATE_TAG, TRANSLATE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + TRANSLATE_X_AT, x);
        bytes.putDouble(at + TRANSLATE_Y_AT, y);
    }

    void scale(double x, double y) {
        int at = startRecord(SCALE_TAG, SCALE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SCALE_X_AT, x);
        bytes.putDouble(at + SCALE_Y_AT, y);
    }

    void rotate(double radians) {
        int at = startRecord(ROTATE_TAG, ROTATE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + ROTATE_RADIANS_AT, radians);
    }

    void transform(double matrixA, double matrixB, double matrixC, double matrixD, double matrixE, double matrixF) {
        int at = startRecord(TRANSFORM_TAG, TRANSFORM_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_A_AT, matrixA);
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_B_AT, matrixB);
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_C_AT, matrixC);
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_D_AT, matrixD);
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_E_AT, matrixE);
        bytes.putDouble(at + TRANSFORM_MATRIX_AT + MATRIX_F_AT, matrixF);
    }

    void setTransform(double matrixA, double matrixB, double matrixC, double matrixD, double matrixE, double matrixF) {
        int at = startRecord(SET_TRANSFORM_TAG, SET_TRANSFORM_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_A_AT, matrixA);
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_B_AT, matrixB);
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_C_AT, matrixC);
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_D_AT, matrixD);
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_E_AT, matrixE);
        bytes.putDouble(at + SET_TRANSFORM_MATRIX_AT + MATRIX_F_AT, matrixF);
    }

    void clipRect(double rectX, double rectY, double rectWidth, double rectHeight, int mode) {
        int at = startRecord(CLIP_RECT_TAG, CLIP_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + CLIP_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + CLIP_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + CLIP_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + CLIP_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
        bytes.putInt(at + CLIP_RECT_MODE_AT, mode);
    }

    void setColor(int color) {
        int at = startRecord(SET_COLOR_TAG, SET_COLOR_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_COLOR_COLOR_AT, color);
    }

    void setStroke(double penWidth, double penMiterLimit, double penDashOffset, long penDashes, int penCap, int penJoin, boolean penInPixels) {
        int at = startRecord(SET_STROKE_TAG, SET_STROKE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_STROKE_PEN_AT + PEN_WIDTH_AT, penWidth);
        bytes.putDouble(at + SET_STROKE_PEN_AT + PEN_MITER_LIMIT_AT, penMiterLimit);
        bytes.putDouble(at + SET_STROKE_PEN_AT + PEN_DASH_OFFSET_AT, penDashOffset);
        bytes.putLong(at + SET_STROKE_PEN_AT + PEN_DASHES_AT, penDashes);
        bytes.putInt(at + SET_STROKE_PEN_AT + PEN_CAP_AT, penCap);
        bytes.putInt(at + SET_STROKE_PEN_AT + PEN_JOIN_AT, penJoin);
        bytes.putInt(at + SET_STROKE_PEN_AT + PEN_IN_PIXELS_AT, penInPixels ? 1 : 0);
    }

    void setAntialias(boolean enabled) {
        int at = startRecord(SET_ANTIALIAS_TAG, SET_ANTIALIAS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_ANTIALIAS_ENABLED_AT, enabled ? 1 : 0);
    }

    void setSnapping(boolean enabled) {
        int at = startRecord(SET_SNAPPING_TAG, SET_SNAPPING_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_SNAPPING_ENABLED_AT, enabled ? 1 : 0);
    }

    void clipRoundRect(double rectX, double rectY, double rectWidth, double rectHeight, double radius, int mode) {
        int at = startRecord(CLIP_ROUND_RECT_TAG, CLIP_ROUND_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + CLIP_ROUND_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + CLIP_ROUND_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + CLIP_ROUND_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + CLIP_ROUND_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
        bytes.putDouble(at + CLIP_ROUND_RECT_RADIUS_AT, radius);
        bytes.putInt(at + CLIP_ROUND_RECT_MODE_AT, mode);
    }

    void clipPath(long path, int rule, int mode) {
        int at = startRecord(CLIP_PATH_TAG, CLIP_PATH_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + CLIP_PATH_PATH_AT, path);
        bytes.putInt(at + CLIP_PATH_RULE_AT, rule);
        bytes.putInt(at + CLIP_PATH_MODE_AT, mode);
    }

    void clipPathData(long verbs, long values, int rule, int mode) {
        int at = startRecord(CLIP_PATH_DATA_TAG, CLIP_PATH_DATA_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + CLIP_PATH_DATA_VERBS_AT, verbs);
        bytes.putLong(at + CLIP_PATH_DATA_VALUES_AT, values);
        bytes.putInt(at + CLIP_PATH_DATA_RULE_AT, rule);
        bytes.putInt(at + CLIP_PATH_DATA_MODE_AT, mode);
    }

    void setLinearGradient(double fromX, double fromY, double toX, double toY, long rampColors, long rampOffsets, int rampSpread, boolean rampDither, double rampMatrixA, double rampMatrixB, double rampMatrixC, double rampMatrixD, double rampMatrixE, double rampMatrixF) {
        int at = startRecord(SET_LINEAR_GRADIENT_TAG, SET_LINEAR_GRADIENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_LINEAR_GRADIENT_FROM_AT + POINT_X_AT, fromX);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_FROM_AT + POINT_Y_AT, fromY);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_TO_AT + POINT_X_AT, toX);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_TO_AT + POINT_Y_AT, toY);
        bytes.putLong(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_COLORS_AT, rampColors);
        bytes.putLong(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_OFFSETS_AT, rampOffsets);
        bytes.putInt(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_SPREAD_AT, rampSpread);
        bytes.putInt(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_DITHER_AT, rampDither ? 1 : 0);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_A_AT, rampMatrixA);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_B_AT, rampMatrixB);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_C_AT, rampMatrixC);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_D_AT, rampMatrixD);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_E_AT, rampMatrixE);
        bytes.putDouble(at + SET_LINEAR_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_F_AT, rampMatrixF);
    }

    void setRadialGradient(double fromX, double fromY, double fromRadius, double toX, double toY, double toRadius, long rampColors, long rampOffsets, int rampSpread, boolean rampDither, double rampMatrixA, double rampMatrixB, double rampMatrixC, double rampMatrixD, double rampMatrixE, double rampMatrixF) {
        int at = startRecord(SET_RADIAL_GRADIENT_TAG, SET_RADIAL_GRADIENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_RADIAL_GRADIENT_FROM_AT + POINT_X_AT, fromX);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_FROM_AT + POINT_Y_AT, fromY);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_FROM_RADIUS_AT, fromRadius);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_TO_AT + POINT_X_AT, toX);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_TO_AT + POINT_Y_AT, toY);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_TO_RADIUS_AT, toRadius);
        bytes.putLong(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_COLORS_AT, rampColors);
        bytes.putLong(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_OFFSETS_AT, rampOffsets);
        bytes.putInt(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_SPREAD_AT, rampSpread);
        bytes.putInt(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_DITHER_AT, rampDither ? 1 : 0);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_A_AT, rampMatrixA);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_B_AT, rampMatrixB);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_C_AT, rampMatrixC);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_D_AT, rampMatrixD);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_E_AT, rampMatrixE);
        bytes.putDouble(at + SET_RADIAL_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_F_AT, rampMatrixF);
    }

    void setSweepGradient(double centerX, double centerY, double start, double sweep, long rampColors, long rampOffsets, int rampSpread, boolean rampDither, double rampMatrixA, double rampMatrixB, double rampMatrixC, double rampMatrixD, double rampMatrixE, double rampMatrixF) {
        int at = startRecord(SET_SWEEP_GRADIENT_TAG, SET_SWEEP_GRADIENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_SWEEP_GRADIENT_CENTER_AT + POINT_X_AT, centerX);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_CENTER_AT + POINT_Y_AT, centerY);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_START_AT, start);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_SWEEP_AT, sweep);
        bytes.putLong(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_COLORS_AT, rampColors);
        bytes.putLong(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_OFFSETS_AT, rampOffsets);
        bytes.putInt(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_SPREAD_AT, rampSpread);
        bytes.putInt(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_DITHER_AT, rampDither ? 1 : 0);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_A_AT, rampMatrixA);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_B_AT, rampMatrixB);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_C_AT, rampMatrixC);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_D_AT, rampMatrixD);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_E_AT, rampMatrixE);
        bytes.putDouble(at + SET_SWEEP_GRADIENT_RAMP_AT + RAMP_MATRIX_AT + MATRIX_F_AT, rampMatrixF);
    }

    void setPattern(long texture, int spreadX, int spreadY, double matrixA, double matrixB, double matrixC, double matrixD, double matrixE, double matrixF) {
        int at = startRecord(SET_PATTERN_TAG, SET_PATTERN_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SET_PATTERN_TEXTURE_AT, texture);
        bytes.putInt(at + SET_PATTERN_SPREAD_X_AT, spreadX);
        bytes.putInt(at + SET_PATTERN_SPREAD_Y_AT, spreadY);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_A_AT, matrixA);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_B_AT, matrixB);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_C_AT, matrixC);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_D_AT, matrixD);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_E_AT, matrixE);
        bytes.putDouble(at + SET_PATTERN_MATRIX_AT + MATRIX_F_AT, matrixF);
    }

    void setAlpha(double alpha) {
        int at = startRecord(SET_ALPHA_TAG, SET_ALPHA_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_ALPHA_ALPHA_AT, alpha);
    }

    void setBlendMode(int mode, boolean withinShape) {
        int at = startRecord(SET_BLEND_MODE_TAG, SET_BLEND_MODE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_BLEND_MODE_MODE_AT, mode);
        bytes.putInt(at + SET_BLEND_MODE_WITHIN_SHAPE_AT, withinShape ? 1 : 0);
    }

    void setSampling(int sampling) {
        int at = startRecord(SET_SAMPLING_TAG, SET_SAMPLING_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_SAMPLING_SAMPLING_AT, sampling);
    }

    void setTint(int color) {
        int at = startRecord(SET_TINT_TAG, SET_TINT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_TINT_COLOR_AT, color);
    }

    void saveLayer(long colorMatrix, double blur, double shadowOffsetX, double shadowOffsetY, double shadowBlur, int shadowColor, double opacity, int mode) {
        int at = startRecord(SAVE_LAYER_TAG, SAVE_LAYER_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SAVE_LAYER_COLOR_MATRIX_AT, colorMatrix);
        bytes.putDouble(at + SAVE_LAYER_BLUR_AT, blur);
        bytes.putDouble(at + SAVE_LAYER_SHADOW_OFFSET_AT + POINT_X_AT, shadowOffsetX);
        bytes.putDouble(at + SAVE_LAYER_SHADOW_OFFSET_AT + POINT_Y_AT, shadowOffsetY);
        bytes.putDouble(at + SAVE_LAYER_SHADOW_BLUR_AT, shadowBlur);
        bytes.putInt(at + SAVE_LAYER_SHADOW_COLOR_AT, shadowColor);
        bytes.putDouble(at + SAVE_LAYER_OPACITY_AT, opacity);
        bytes.putInt(at + SAVE_LAYER_MODE_AT, mode);
    }

    void beginMask(boolean byLuminance) {
        int at = startRecord(BEGIN_MASK_TAG, BEGIN_MASK_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + BEGIN_MASK_BY_LUMINANCE_AT, byLuminance ? 1 : 0);
    }

    void setFont(long font, double size) {
        int at = startRecord(SET_FONT_TAG, SET_FONT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SET_FONT_FONT_AT, font);
        bytes.putDouble(at + SET_FONT_SIZE_AT, size);
    }

    void setPixelScale(double scale) {
        int at = startRecord(SET_PIXEL_SCALE_TAG, SET_PIXEL_SCALE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + SET_PIXEL_SCALE_SCALE_AT, scale);
    }

    void keepLastFrame() {
        startRecord(KEEP_LAST_FRAME_TAG, KEEP_LAST_FRAME_SIZE);
    }

    void copyArea(double sourceX, double sourceY, double sourceWidth, double sourceHeight, double offsetX, double offsetY) {
        int at = startRecord(COPY_AREA_TAG, COPY_AREA_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + COPY_AREA_SOURCE_AT + RECT_X_AT, sourceX);
        bytes.putDouble(at + COPY_AREA_SOURCE_AT + RECT_Y_AT, sourceY);
        bytes.putDouble(at + COPY_AREA_SOURCE_AT + RECT_WIDTH_AT, sourceWidth);
        bytes.putDouble(at + COPY_AREA_SOURCE_AT + RECT_HEIGHT_AT, sourceHeight);
        bytes.putDouble(at + COPY_AREA_OFFSET_AT + POINT_X_AT, offsetX);
        bytes.putDouble(at + COPY_AREA_OFFSET_AT + POINT_Y_AT, offsetY);
    }

    void blurBackdrop(double sigma) {
        int at = startRecord(BLUR_BACKDROP_TAG, BLUR_BACKDROP_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + BLUR_BACKDROP_SIGMA_AT, sigma);
    }

    void clear(int color) {
        int at = startRecord(CLEAR_TAG, CLEAR_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CLEAR_COLOR_AT, color);
    }

    void fillRect(double rectX, double rectY, double rectWidth, double rectHeight) {
        int at = startRecord(FILL_RECT_TAG, FILL_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + FILL_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + FILL_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + FILL_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + FILL_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
    }

    void strokeRect(double rectX, double rectY, double rectWidth, double rectHeight) {
        int at = startRecord(STROKE_RECT_TAG, STROKE_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + STROKE_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + STROKE_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + STROKE_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + STROKE_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
    }

    void fillRoundRect(double rectX, double rectY, double rectWidth, double rectHeight, double radius) {
        int at = startRecord(FILL_ROUND_RECT_TAG, FILL_ROUND_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + FILL_ROUND_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + FILL_ROUND_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + FILL_ROUND_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + FILL_ROUND_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
        bytes.putDouble(at + FILL_ROUND_RECT_RADIUS_AT, radius);
    }

    void strokeRoundRect(double rectX, double rectY, double rectWidth, double rectHeight, double radius) {
        int at = startRecord(STROKE_ROUND_RECT_TAG, STROKE_ROUND_RECT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + STROKE_ROUND_RECT_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + STROKE_ROUND_RECT_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + STROKE_ROUND_RECT_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + STROKE_ROUND_RECT_RECT_AT + RECT_HEIGHT_AT, rectHeight);
        bytes.putDouble(at + STROKE_ROUND_RECT_RADIUS_AT, radius);
    }

    void fillEllipse(double centerX, double centerY, double radiusX, double radiusY) {
        int at = startRecord(FILL_ELLIPSE_TAG, FILL_ELLIPSE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + FILL_ELLIPSE_CENTER_AT + POINT_X_AT, centerX);
        bytes.putDouble(at + FILL_ELLIPSE_CENTER_AT + POINT_Y_AT, centerY);
        bytes.putDouble(at + FILL_ELLIPSE_RADIUS_X_AT, radiusX);
        bytes.putDouble(at + FILL_ELLIPSE_RADIUS_Y_AT, radiusY);
    }

    void strokeEllipse(double centerX, double centerY, double radiusX, double radiusY) {
        int at = startRecord(STROKE_ELLIPSE_TAG, STROKE_ELLIPSE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + STROKE_ELLIPSE_CENTER_AT + POINT_X_AT, centerX);
        bytes.putDouble(at + STROKE_ELLIPSE_CENTER_AT + POINT_Y_AT, centerY);
        bytes.putDouble(at + STROKE_ELLIPSE_RADIUS_X_AT, radiusX);
        bytes.putDouble(at + STROKE_ELLIPSE_RADIUS_Y_AT, radiusY);
    }

    void strokeLine(double fromX, double fromY, double toX, double toY) {
        int at = startRecord(STROKE_LINE_TAG, STROKE_LINE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + STROKE_LINE_FROM_AT + POINT_X_AT, fromX);
        bytes.putDouble(at + STROKE_LINE_FROM_AT + POINT_Y_AT, fromY);
        bytes.putDouble(at + STROKE_LINE_TO_AT + POINT_X_AT, toX);
        bytes.putDouble(at + STROKE_LINE_TO_AT + POINT_Y_AT, toY);
    }

    void strokePolyline(long points, boolean closed) {
        int at = startRecord(STROKE_POLYLINE_TAG, STROKE_POLYLINE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + STROKE_POLYLINE_POINTS_AT, points);
        bytes.putInt(at + STROKE_POLYLINE_CLOSED_AT, closed ? 1 : 0);
    }

    void fillPolygon(long points, int rule) {
        int at = startRecord(FILL_POLYGON_TAG, FILL_POLYGON_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + FILL_POLYGON_POINTS_AT, points);
        bytes.putInt(at + FILL_POLYGON_RULE_AT, rule);
    }

    void fillPath(long path, int rule) {
        int at = startRecord(FILL_PATH_TAG, FILL_PATH_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + FILL_PATH_PATH_AT, path);
        bytes.putInt(at + FILL_PATH_RULE_AT, rule);
    }

    void strokePath(long path) {
        int at = startRecord(STROKE_PATH_TAG, STROKE_PATH_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + STROKE_PATH_PATH_AT, path);
    }

    void fillPathData(long verbs, long values, int rule) {
        int at = startRecord(FILL_PATH_DATA_TAG, FILL_PATH_DATA_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + FILL_PATH_DATA_VERBS_AT, verbs);
        bytes.putLong(at + FILL_PATH_DATA_VALUES_AT, values);
        bytes.putInt(at + FILL_PATH_DATA_RULE_AT, rule);
    }

    void strokePathData(long verbs, long values) {
        int at = startRecord(STROKE_PATH_DATA_TAG, STROKE_PATH_DATA_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + STROKE_PATH_DATA_VERBS_AT, verbs);
        bytes.putLong(at + STROKE_PATH_DATA_VALUES_AT, values);
    }

    void fillRects(long rects, long colors) {
        int at = startRecord(FILL_RECTS_TAG, FILL_RECTS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + FILL_RECTS_RECTS_AT, rects);
        bytes.putLong(at + FILL_RECTS_COLORS_AT, colors);
    }

    void fillCircles(long circles, long colors) {
        int at = startRecord(FILL_CIRCLES_TAG, FILL_CIRCLES_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + FILL_CIRCLES_CIRCLES_AT, circles);
        bytes.putLong(at + FILL_CIRCLES_COLORS_AT, colors);
    }

    void strokeLines(long lines, long colors) {
        int at = startRecord(STROKE_LINES_TAG, STROKE_LINES_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + STROKE_LINES_LINES_AT, lines);
        bytes.putLong(at + STROKE_LINES_COLORS_AT, colors);
    }

    void fillBoxShadow(double rectX, double rectY, double rectWidth, double rectHeight, double radius, double sigma) {
        int at = startRecord(FILL_BOX_SHADOW_TAG, FILL_BOX_SHADOW_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + FILL_BOX_SHADOW_RECT_AT + RECT_X_AT, rectX);
        bytes.putDouble(at + FILL_BOX_SHADOW_RECT_AT + RECT_Y_AT, rectY);
        bytes.putDouble(at + FILL_BOX_SHADOW_RECT_AT + RECT_WIDTH_AT, rectWidth);
        bytes.putDouble(at + FILL_BOX_SHADOW_RECT_AT + RECT_HEIGHT_AT, rectHeight);
        bytes.putDouble(at + FILL_BOX_SHADOW_RADIUS_AT, radius);
        bytes.putDouble(at + FILL_BOX_SHADOW_SIGMA_AT, sigma);
    }

    void drawImage(long texture, double sourceX, double sourceY, double sourceWidth, double sourceHeight, double targetX, double targetY, double targetWidth, double targetHeight) {
        int at = startRecord(DRAW_IMAGE_TAG, DRAW_IMAGE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_IMAGE_TEXTURE_AT, texture);
        bytes.putDouble(at + DRAW_IMAGE_SOURCE_AT + RECT_X_AT, sourceX);
        bytes.putDouble(at + DRAW_IMAGE_SOURCE_AT + RECT_Y_AT, sourceY);
        bytes.putDouble(at + DRAW_IMAGE_SOURCE_AT + RECT_WIDTH_AT, sourceWidth);
        bytes.putDouble(at + DRAW_IMAGE_SOURCE_AT + RECT_HEIGHT_AT, sourceHeight);
        bytes.putDouble(at + DRAW_IMAGE_TARGET_AT + RECT_X_AT, targetX);
        bytes.putDouble(at + DRAW_IMAGE_TARGET_AT + RECT_Y_AT, targetY);
        bytes.putDouble(at + DRAW_IMAGE_TARGET_AT + RECT_WIDTH_AT, targetWidth);
        bytes.putDouble(at + DRAW_IMAGE_TARGET_AT + RECT_HEIGHT_AT, targetHeight);
    }

    void drawImageUv(long texture, double fromX, double fromY, double toX, double toY, double targetX, double targetY, double targetWidth, double targetHeight) {
        int at = startRecord(DRAW_IMAGE_UV_TAG, DRAW_IMAGE_UV_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_IMAGE_UV_TEXTURE_AT, texture);
        bytes.putDouble(at + DRAW_IMAGE_UV_FROM_AT + POINT_X_AT, fromX);
        bytes.putDouble(at + DRAW_IMAGE_UV_FROM_AT + POINT_Y_AT, fromY);
        bytes.putDouble(at + DRAW_IMAGE_UV_TO_AT + POINT_X_AT, toX);
        bytes.putDouble(at + DRAW_IMAGE_UV_TO_AT + POINT_Y_AT, toY);
        bytes.putDouble(at + DRAW_IMAGE_UV_TARGET_AT + RECT_X_AT, targetX);
        bytes.putDouble(at + DRAW_IMAGE_UV_TARGET_AT + RECT_Y_AT, targetY);
        bytes.putDouble(at + DRAW_IMAGE_UV_TARGET_AT + RECT_WIDTH_AT, targetWidth);
        bytes.putDouble(at + DRAW_IMAGE_UV_TARGET_AT + RECT_HEIGHT_AT, targetHeight);
    }

    void drawNinePatch(long texture, double centerX, double centerY, double centerWidth, double centerHeight, double targetX, double targetY, double targetWidth, double targetHeight) {
        int at = startRecord(DRAW_NINE_PATCH_TAG, DRAW_NINE_PATCH_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_NINE_PATCH_TEXTURE_AT, texture);
        bytes.putDouble(at + DRAW_NINE_PATCH_CENTER_AT + RECT_X_AT, centerX);
        bytes.putDouble(at + DRAW_NINE_PATCH_CENTER_AT + RECT_Y_AT, centerY);
        bytes.putDouble(at + DRAW_NINE_PATCH_CENTER_AT + RECT_WIDTH_AT, centerWidth);
        bytes.putDouble(at + DRAW_NINE_PATCH_CENTER_AT + RECT_HEIGHT_AT, centerHeight);
        bytes.putDouble(at + DRAW_NINE_PATCH_TARGET_AT + RECT_X_AT, targetX);
        bytes.putDouble(at + DRAW_NINE_PATCH_TARGET_AT + RECT_Y_AT, targetY);
        bytes.putDouble(at + DRAW_NINE_PATCH_TARGET_AT + RECT_WIDTH_AT, targetWidth);
        bytes.putDouble(at + DRAW_NINE_PATCH_TARGET_AT + RECT_HEIGHT_AT, targetHeight);
    }

    void drawSprites(long texture, long sprites, long tints) {
        int at = startRecord(DRAW_SPRITES_TAG, DRAW_SPRITES_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_SPRITES_TEXTURE_AT, texture);
        bytes.putLong(at + DRAW_SPRITES_SPRITES_AT, sprites);
        bytes.putLong(at + DRAW_SPRITES_TINTS_AT, tints);
    }

    void drawPicture(long picture) {
        int at = startRecord(DRAW_PICTURE_TAG, DRAW_PICTURE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_PICTURE_PICTURE_AT, picture);
    }

    void drawText(long textUnits, boolean textIsUtf16, double originX, double originY, int align) {
        int at = startRecord(DRAW_TEXT_TAG, DRAW_TEXT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_TEXT_TEXT_AT + TEXT_UNITS_AT, textUnits);
        bytes.putInt(at + DRAW_TEXT_TEXT_AT + TEXT_IS_UTF16_AT, textIsUtf16 ? 1 : 0);
        bytes.putDouble(at + DRAW_TEXT_ORIGIN_AT + POINT_X_AT, originX);
        bytes.putDouble(at + DRAW_TEXT_ORIGIN_AT + POINT_Y_AT, originY);
        bytes.putInt(at + DRAW_TEXT_ALIGN_AT, align);
    }

    void drawParagraph(long paragraph, double originX, double originY) {
        int at = startRecord(DRAW_PARAGRAPH_TAG, DRAW_PARAGRAPH_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_PARAGRAPH_PARAGRAPH_AT, paragraph);
        bytes.putDouble(at + DRAW_PARAGRAPH_ORIGIN_AT + POINT_X_AT, originX);
        bytes.putDouble(at + DRAW_PARAGRAPH_ORIGIN_AT + POINT_Y_AT, originY);
    }

    void drawGlyphs(long glyphs, long origins) {
        int at = startRecord(DRAW_GLYPHS_TAG, DRAW_GLYPHS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_GLYPHS_GLYPHS_AT, glyphs);
        bytes.putLong(at + DRAW_GLYPHS_ORIGINS_AT, origins);
    }

    void drawMasks(long set, long masks, long origins) {
        int at = startRecord(DRAW_MASKS_TAG, DRAW_MASKS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_MASKS_SET_AT, set);
        bytes.putLong(at + DRAW_MASKS_MASKS_AT, masks);
        bytes.putLong(at + DRAW_MASKS_ORIGINS_AT, origins);
    }

    void drawQuads(long kinds, long geometry, long colors, long uvs, long textures) {
        int at = startRecord(DRAW_QUADS_TAG, DRAW_QUADS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + DRAW_QUADS_KINDS_AT, kinds);
        bytes.putLong(at + DRAW_QUADS_GEOMETRY_AT, geometry);
        bytes.putLong(at + DRAW_QUADS_COLORS_AT, colors);
        bytes.putLong(at + DRAW_QUADS_UVS_AT, uvs);
        bytes.putLong(at + DRAW_QUADS_TEXTURES_AT, textures);
    }

    void openWindow(int window, long title, double width, double height, boolean resizable, boolean vsync, int backend) {
        int at = startRecord(OPEN_WINDOW_TAG, OPEN_WINDOW_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + OPEN_WINDOW_WINDOW_AT, window);
        bytes.putLong(at + OPEN_WINDOW_TITLE_AT, title);
        bytes.putDouble(at + OPEN_WINDOW_WIDTH_AT, width);
        bytes.putDouble(at + OPEN_WINDOW_HEIGHT_AT, height);
        bytes.putInt(at + OPEN_WINDOW_RESIZABLE_AT, resizable ? 1 : 0);
        bytes.putInt(at + OPEN_WINDOW_VSYNC_AT, vsync ? 1 : 0);
        bytes.putInt(at + OPEN_WINDOW_BACKEND_AT, backend);
    }

    void closeWindow(int window) {
        int at = startRecord(CLOSE_WINDOW_TAG, CLOSE_WINDOW_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CLOSE_WINDOW_WINDOW_AT, window);
    }

    void setTitle(int window, long title) {
        int at = startRecord(SET_TITLE_TAG, SET_TITLE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_TITLE_WINDOW_AT, window);
        bytes.putLong(at + SET_TITLE_TITLE_AT, title);
    }

    void resizeWindow(int window, double width, double height) {
        int at = startRecord(RESIZE_WINDOW_TAG, RESIZE_WINDOW_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + RESIZE_WINDOW_WINDOW_AT, window);
        bytes.putDouble(at + RESIZE_WINDOW_WIDTH_AT, width);
        bytes.putDouble(at + RESIZE_WINDOW_HEIGHT_AT, height);
    }

    void setCursor(int window, int cursor) {
        int at = startRecord(SET_CURSOR_TAG, SET_CURSOR_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_CURSOR_WINDOW_AT, window);
        bytes.putInt(at + SET_CURSOR_CURSOR_AT, cursor);
    }

    void setClipboard(long text) {
        int at = startRecord(SET_CLIPBOARD_TAG, SET_CLIPBOARD_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SET_CLIPBOARD_TEXT_AT, text);
    }

    void initialize() {
        startRecord(INITIALIZE_TAG, INITIALIZE_SIZE);
    }

    void releaseBatch() {
        startRecord(RELEASE_BATCH_TAG, RELEASE_BATCH_SIZE);
    }

    void shutDown() {
        startRecord(SHUT_DOWN_TAG, SHUT_DOWN_SIZE);
    }

    void frameEvent(int window, long nanoseconds, double width, double height, double scale) {
        int at = startRecord(FRAME_EVENT_TAG, FRAME_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + FRAME_EVENT_WINDOW_AT, window);
        bytes.putLong(at + FRAME_EVENT_NANOSECONDS_AT, nanoseconds);
        bytes.putDouble(at + FRAME_EVENT_WIDTH_AT, width);
        bytes.putDouble(at + FRAME_EVENT_HEIGHT_AT, height);
        bytes.putDouble(at + FRAME_EVENT_SCALE_AT, scale);
    }

    void errorEvent(int window, int status, long message) {
        int at = startRecord(ERROR_EVENT_TAG, ERROR_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + ERROR_EVENT_WINDOW_AT, window);
        bytes.putInt(at + ERROR_EVENT_STATUS_AT, status);
        bytes.putLong(at + ERROR_EVENT_MESSAGE_AT, message);
    }

    void resizeEvent(int window, double width, double height, double scale) {
        int at = startRecord(RESIZE_EVENT_TAG, RESIZE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + RESIZE_EVENT_WINDOW_AT, window);
        bytes.putDouble(at + RESIZE_EVENT_WIDTH_AT, width);
        bytes.putDouble(at + RESIZE_EVENT_HEIGHT_AT, height);
        bytes.putDouble(at + RESIZE_EVENT_SCALE_AT, scale);
    }

    void closeEvent(int window) {
        int at = startRecord(CLOSE_EVENT_TAG, CLOSE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CLOSE_EVENT_WINDOW_AT, window);
    }

    void focusEvent(int window, boolean focused) {
        int at = startRecord(FOCUS_EVENT_TAG, FOCUS_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + FOCUS_EVENT_WINDOW_AT, window);
        bytes.putInt(at + FOCUS_EVENT_FOCUSED_AT, focused ? 1 : 0);
    }

    void pointerEvent(int window, int action, double x, double y, int button, int clicks, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(POINTER_EVENT_TAG, POINTER_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + POINTER_EVENT_WINDOW_AT, window);
        bytes.putInt(at + POINTER_EVENT_ACTION_AT, action);
        bytes.putDouble(at + POINTER_EVENT_X_AT, x);
        bytes.putDouble(at + POINTER_EVENT_Y_AT, y);
        bytes.putInt(at + POINTER_EVENT_BUTTON_AT, button);
        bytes.putInt(at + POINTER_EVENT_CLICKS_AT, clicks);
        bytes.putInt(at + POINTER_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + POINTER_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + POINTER_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + POINTER_EVENT_META_AT, meta ? 1 : 0);
    }

    void wheelEvent(int window, double x, double y, double across, double down, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(WHEEL_EVENT_TAG, WHEEL_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WHEEL_EVENT_WINDOW_AT, window);
        bytes.putDouble(at + WHEEL_EVENT_X_AT, x);
        bytes.putDouble(at + WHEEL_EVENT_Y_AT, y);
        bytes.putDouble(at + WHEEL_EVENT_ACROSS_AT, across);
        bytes.putDouble(at + WHEEL_EVENT_DOWN_AT, down);
        bytes.putInt(at + WHEEL_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + WHEEL_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + WHEEL_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + WHEEL_EVENT_META_AT, meta ? 1 : 0);
    }

    void keyEvent(int window, long key, boolean pressed, boolean repeated, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(KEY_EVENT_TAG, KEY_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + KEY_EVENT_WINDOW_AT, window);
        bytes.putLong(at + KEY_EVENT_KEY_AT, key);
        bytes.putInt(at + KEY_EVENT_PRESSED_AT, pressed ? 1 : 0);
        bytes.putInt(at + KEY_EVENT_REPEATED_AT, repeated ? 1 : 0);
        bytes.putInt(at + KEY_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + KEY_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + KEY_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + KEY_EVENT_META_AT, meta ? 1 : 0);
    }

    void textEvent(int window, long text) {
        int at = startRecord(TEXT_EVENT_TAG, TEXT_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + TEXT_EVENT_WINDOW_AT, window);
        bytes.putLong(at + TEXT_EVENT_TEXT_AT, text);
    }

    void dropEvent(int window, double x, double y, long path) {
        int at = startRecord(DROP_EVENT_TAG, DROP_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + DROP_EVENT_WINDOW_AT, window);
        bytes.putDouble(at + DROP_EVENT_X_AT, x);
        bytes.putDouble(at + DROP_EVENT_Y_AT, y);
        bytes.putLong(at + DROP_EVENT_PATH_AT, path);
    }

    void backendEvent(int window, int backend, long reasons) {
        int at = startRecord(BACKEND_EVENT_TAG, BACKEND_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + BACKEND_EVENT_WINDOW_AT, window);
        bytes.putInt(at + BACKEND_EVENT_BACKEND_AT, backend);
        bytes.putLong(at + BACKEND_EVENT_REASONS_AT, reasons);
    }

    void create(int node, int widget) {
        int at = startRecord(CREATE_TAG, CREATE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CREATE_NODE_AT, node);
        bytes.putInt(at + CREATE_WIDGET_AT, widget);
    }

    void setProp(int node, int settingName, int settingValueKind, double settingValueNumber, long settingValueText, long settingValueResource) {
        int at = startRecord(SET_PROP_TAG, SET_PROP_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_PROP_NODE_AT, node);
        bytes.putInt(at + SET_PROP_SETTING_AT + PROP_SETTING_NAME_AT, settingName);
        bytes.putInt(at + SET_PROP_SETTING_AT + PROP_SETTING_VALUE_AT + VALUE_KIND_AT, settingValueKind);
        bytes.putDouble(at + SET_PROP_SETTING_AT + PROP_SETTING_VALUE_AT + VALUE_NUMBER_AT, settingValueNumber);
        bytes.putLong(at + SET_PROP_SETTING_AT + PROP_SETTING_VALUE_AT + VALUE_TEXT_AT, settingValueText);
        bytes.putLong(at + SET_PROP_SETTING_AT + PROP_SETTING_VALUE_AT + VALUE_RESOURCE_AT, settingValueResource);
    }

    void setModifier(int node, int settingName, int settingValueKind, double settingValueNumber, long settingValueText, long settingValueResource) {
        int at = startRecord(SET_MODIFIER_TAG, SET_MODIFIER_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_MODIFIER_NODE_AT, node);
        bytes.putInt(at + SET_MODIFIER_SETTING_AT + MODIFIER_SETTING_NAME_AT, settingName);
        bytes.putInt(at + SET_MODIFIER_SETTING_AT + MODIFIER_SETTING_VALUE_AT + VALUE_KIND_AT, settingValueKind);
        bytes.putDouble(at + SET_MODIFIER_SETTING_AT + MODIFIER_SETTING_VALUE_AT + VALUE_NUMBER_AT, settingValueNumber);
        bytes.putLong(at + SET_MODIFIER_SETTING_AT + MODIFIER_SETTING_VALUE_AT + VALUE_TEXT_AT, settingValueText);
        bytes.putLong(at + SET_MODIFIER_SETTING_AT + MODIFIER_SETTING_VALUE_AT + VALUE_RESOURCE_AT, settingValueResource);
    }

    void insert(int node, int parent, int index) {
        int at = startRecord(INSERT_TAG, INSERT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + INSERT_NODE_AT, node);
        bytes.putInt(at + INSERT_PARENT_AT, parent);
        bytes.putInt(at + INSERT_INDEX_AT, index);
    }

    void move(int node, int parent, int index) {
        int at = startRecord(MOVE_TAG, MOVE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + MOVE_NODE_AT, node);
        bytes.putInt(at + MOVE_PARENT_AT, parent);
        bytes.putInt(at + MOVE_INDEX_AT, index);
    }

    void remove(int node) {
        int at = startRecord(REMOVE_TAG, REMOVE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + REMOVE_NODE_AT, node);
    }

    void setText(int node, long text) {
        int at = startRecord(SET_TEXT_TAG, SET_TEXT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_TEXT_NODE_AT, node);
        bytes.putLong(at + SET_TEXT_TEXT_AT, text);
    }

    void appendText(int node, long text) {
        int at = startRecord(APPEND_TEXT_TAG, APPEND_TEXT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + APPEND_TEXT_NODE_AT, node);
        bytes.putLong(at + APPEND_TEXT_TEXT_AT, text);
    }

    void describe(int node, long elements) {
        int at = startRecord(DESCRIBE_TAG, DESCRIBE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + DESCRIBE_NODE_AT, node);
        bytes.putLong(at + DESCRIBE_ELEMENTS_AT, elements);
    }

    void focus(int node) {
        int at = startRecord(FOCUS_TAG, FOCUS_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + FOCUS_NODE_AT, node);
    }

    void reveal(int node, int index) {
        int at = startRecord(REVEAL_TAG, REVEAL_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + REVEAL_NODE_AT, node);
        bytes.putInt(at + REVEAL_INDEX_AT, index);
    }

    void updateTree(int window, long mutations) {
        int at = startRecord(UPDATE_TREE_TAG, UPDATE_TREE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + UPDATE_TREE_WINDOW_AT, window);
        bytes.putLong(at + UPDATE_TREE_MUTATIONS_AT, mutations);
    }

    void setName(long name) {
        int at = startRecord(SET_NAME_TAG, SET_NAME_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SET_NAME_NAME_AT, name);
    }

    void setZoom(int level) {
        int at = startRecord(SET_ZOOM_TAG, SET_ZOOM_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SET_ZOOM_LEVEL_AT, level);
    }

    void chooseFile(int window, int request, int mode, long location, long extensions) {
        int at = startRecord(CHOOSE_FILE_TAG, CHOOSE_FILE_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CHOOSE_FILE_WINDOW_AT, window);
        bytes.putInt(at + CHOOSE_FILE_REQUEST_AT, request);
        bytes.putInt(at + CHOOSE_FILE_MODE_AT, mode);
        bytes.putLong(at + CHOOSE_FILE_LOCATION_AT, location);
        bytes.putLong(at + CHOOSE_FILE_EXTENSIONS_AT, extensions);
    }

    void compositionEvent(int window, long text, int caret) {
        int at = startRecord(COMPOSITION_EVENT_TAG, COMPOSITION_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + COMPOSITION_EVENT_WINDOW_AT, window);
        bytes.putLong(at + COMPOSITION_EVENT_TEXT_AT, text);
        bytes.putInt(at + COMPOSITION_EVENT_CARET_AT, caret);
    }

    void systemEvent(int window, boolean dark, double textScale) {
        int at = startRecord(SYSTEM_EVENT_TAG, SYSTEM_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SYSTEM_EVENT_WINDOW_AT, window);
        bytes.putInt(at + SYSTEM_EVENT_DARK_AT, dark ? 1 : 0);
        bytes.putDouble(at + SYSTEM_EVENT_TEXT_SCALE_AT, textScale);
    }

    void fileEvent(int window, int request, long path, long problem) {
        int at = startRecord(FILE_EVENT_TAG, FILE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + FILE_EVENT_WINDOW_AT, window);
        bytes.putInt(at + FILE_EVENT_REQUEST_AT, request);
        bytes.putLong(at + FILE_EVENT_PATH_AT, path);
        bytes.putLong(at + FILE_EVENT_PROBLEM_AT, problem);
    }

    void updateEvent(int window, long nanoseconds) {
        int at = startRecord(UPDATE_EVENT_TAG, UPDATE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + UPDATE_EVENT_WINDOW_AT, window);
        bytes.putLong(at + UPDATE_EVENT_NANOSECONDS_AT, nanoseconds);
    }

    void protocolErrorEvent(int window, int status, int recordIndex, long message) {
        int at = startRecord(PROTOCOL_ERROR_EVENT_TAG, PROTOCOL_ERROR_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + PROTOCOL_ERROR_EVENT_WINDOW_AT, window);
        bytes.putInt(at + PROTOCOL_ERROR_EVENT_STATUS_AT, status);
        bytes.putInt(at + PROTOCOL_ERROR_EVENT_RECORD_INDEX_AT, recordIndex);
        bytes.putLong(at + PROTOCOL_ERROR_EVENT_MESSAGE_AT, message);
    }

    void zoomEvent(int window, double factor, double textScale, int level) {
        int at = startRecord(ZOOM_EVENT_TAG, ZOOM_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + ZOOM_EVENT_WINDOW_AT, window);
        bytes.putDouble(at + ZOOM_EVENT_FACTOR_AT, factor);
        bytes.putDouble(at + ZOOM_EVENT_TEXT_SCALE_AT, textScale);
        bytes.putInt(at + ZOOM_EVENT_LEVEL_AT, level);
    }

    void sizeClassEvent(int window, int sizeClass) {
        int at = startRecord(SIZE_CLASS_EVENT_TAG, SIZE_CLASS_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SIZE_CLASS_EVENT_WINDOW_AT, window);
        bytes.putInt(at + SIZE_CLASS_EVENT_SIZE_CLASS_AT, sizeClass);
    }

    void clickEvent(int window, int handler) {
        int at = startRecord(CLICK_EVENT_TAG, CLICK_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + CLICK_EVENT_WINDOW_AT, window);
        bytes.putInt(at + CLICK_EVENT_HANDLER_AT, handler);
    }

    void valueEvent(int window, int handler, double value) {
        int at = startRecord(VALUE_EVENT_TAG, VALUE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + VALUE_EVENT_WINDOW_AT, window);
        bytes.putInt(at + VALUE_EVENT_HANDLER_AT, handler);
        bytes.putDouble(at + VALUE_EVENT_VALUE_AT, value);
    }

    void textChangedEvent(int window, int handler, long text) {
        int at = startRecord(TEXT_CHANGED_EVENT_TAG, TEXT_CHANGED_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + TEXT_CHANGED_EVENT_WINDOW_AT, window);
        bytes.putInt(at + TEXT_CHANGED_EVENT_HANDLER_AT, handler);
        bytes.putLong(at + TEXT_CHANGED_EVENT_TEXT_AT, text);
    }

    void submitEvent(int window, int handler, long text) {
        int at = startRecord(SUBMIT_EVENT_TAG, SUBMIT_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SUBMIT_EVENT_WINDOW_AT, window);
        bytes.putInt(at + SUBMIT_EVENT_HANDLER_AT, handler);
        bytes.putLong(at + SUBMIT_EVENT_TEXT_AT, text);
    }

    void rangeEvent(int window, int handler, int first, int end) {
        int at = startRecord(RANGE_EVENT_TAG, RANGE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + RANGE_EVENT_WINDOW_AT, window);
        bytes.putInt(at + RANGE_EVENT_HANDLER_AT, handler);
        bytes.putInt(at + RANGE_EVENT_FIRST_AT, first);
        bytes.putInt(at + RANGE_EVENT_END_AT, end);
    }

    void widgetFocusEvent(int window, int handler, boolean focused) {
        int at = startRecord(WIDGET_FOCUS_EVENT_TAG, WIDGET_FOCUS_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WIDGET_FOCUS_EVENT_WINDOW_AT, window);
        bytes.putInt(at + WIDGET_FOCUS_EVENT_HANDLER_AT, handler);
        bytes.putInt(at + WIDGET_FOCUS_EVENT_FOCUSED_AT, focused ? 1 : 0);
    }

    void widgetSizeEvent(int window, int handler, double width, double height) {
        int at = startRecord(WIDGET_SIZE_EVENT_TAG, WIDGET_SIZE_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WIDGET_SIZE_EVENT_WINDOW_AT, window);
        bytes.putInt(at + WIDGET_SIZE_EVENT_HANDLER_AT, handler);
        bytes.putDouble(at + WIDGET_SIZE_EVENT_WIDTH_AT, width);
        bytes.putDouble(at + WIDGET_SIZE_EVENT_HEIGHT_AT, height);
    }

    void widgetPointerEvent(int window, int handler, int action, double x, double y, int button, int clicks, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(WIDGET_POINTER_EVENT_TAG, WIDGET_POINTER_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WIDGET_POINTER_EVENT_WINDOW_AT, window);
        bytes.putInt(at + WIDGET_POINTER_EVENT_HANDLER_AT, handler);
        bytes.putInt(at + WIDGET_POINTER_EVENT_ACTION_AT, action);
        bytes.putDouble(at + WIDGET_POINTER_EVENT_X_AT, x);
        bytes.putDouble(at + WIDGET_POINTER_EVENT_Y_AT, y);
        bytes.putInt(at + WIDGET_POINTER_EVENT_BUTTON_AT, button);
        bytes.putInt(at + WIDGET_POINTER_EVENT_CLICKS_AT, clicks);
        bytes.putInt(at + WIDGET_POINTER_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + WIDGET_POINTER_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + WIDGET_POINTER_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + WIDGET_POINTER_EVENT_META_AT, meta ? 1 : 0);
    }

    void widgetWheelEvent(int window, int handler, double x, double y, double across, double down, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(WIDGET_WHEEL_EVENT_TAG, WIDGET_WHEEL_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WIDGET_WHEEL_EVENT_WINDOW_AT, window);
        bytes.putInt(at + WIDGET_WHEEL_EVENT_HANDLER_AT, handler);
        bytes.putDouble(at + WIDGET_WHEEL_EVENT_X_AT, x);
        bytes.putDouble(at + WIDGET_WHEEL_EVENT_Y_AT, y);
        bytes.putDouble(at + WIDGET_WHEEL_EVENT_ACROSS_AT, across);
        bytes.putDouble(at + WIDGET_WHEEL_EVENT_DOWN_AT, down);
        bytes.putInt(at + WIDGET_WHEEL_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + WIDGET_WHEEL_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + WIDGET_WHEEL_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + WIDGET_WHEEL_EVENT_META_AT, meta ? 1 : 0);
    }

    void widgetKeyEvent(int window, int handler, long key, boolean pressed, boolean repeated, boolean shift, boolean control, boolean alt, boolean meta) {
        int at = startRecord(WIDGET_KEY_EVENT_TAG, WIDGET_KEY_EVENT_SIZE);
        ByteBuffer bytes = bytes();
        bytes.putInt(at + WIDGET_KEY_EVENT_WINDOW_AT, window);
        bytes.putInt(at + WIDGET_KEY_EVENT_HANDLER_AT, handler);
        bytes.putLong(at + WIDGET_KEY_EVENT_KEY_AT, key);
        bytes.putInt(at + WIDGET_KEY_EVENT_PRESSED_AT, pressed ? 1 : 0);
        bytes.putInt(at + WIDGET_KEY_EVENT_REPEATED_AT, repeated ? 1 : 0);
        bytes.putInt(at + WIDGET_KEY_EVENT_SHIFT_AT, shift ? 1 : 0);
        bytes.putInt(at + WIDGET_KEY_EVENT_CONTROL_AT, control ? 1 : 0);
        bytes.putInt(at + WIDGET_KEY_EVENT_ALT_AT, alt ? 1 : 0);
        bytes.putInt(at + WIDGET_KEY_EVENT_META_AT, meta ? 1 : 0);
    }

    void putPoint(int at, double x, double y) {
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + POINT_X_AT, x);
        bytes.putDouble(at + POINT_Y_AT, y);
    }

    long pointList(double[] values, int first, int count) {
        return list(values, first, count, 2);
    }

    void putRect(int at, double x, double y, double width, double height) {
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + RECT_X_AT, x);
        bytes.putDouble(at + RECT_Y_AT, y);
        bytes.putDouble(at + RECT_WIDTH_AT, width);
        bytes.putDouble(at + RECT_HEIGHT_AT, height);
    }

    long rectList(double[] values, int first, int count) {
        return list(values, first, count, 4);
    }

    void putMatrix(int at, double a, double b, double c, double d, double e, double f) {
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + MATRIX_A_AT, a);
        bytes.putDouble(at + MATRIX_B_AT, b);
        bytes.putDouble(at + MATRIX_C_AT, c);
        bytes.putDouble(at + MATRIX_D_AT, d);
        bytes.putDouble(at + MATRIX_E_AT, e);
        bytes.putDouble(at + MATRIX_F_AT, f);
    }

    long matrixList(double[] values, int first, int count) {
        return list(values, first, count, 6);
    }

    void putBulkRect(int at, float x, float y, float width, float height) {
        ByteBuffer bytes = bytes();
        bytes.putFloat(at + BULK_RECT_X_AT, x);
        bytes.putFloat(at + BULK_RECT_Y_AT, y);
        bytes.putFloat(at + BULK_RECT_WIDTH_AT, width);
        bytes.putFloat(at + BULK_RECT_HEIGHT_AT, height);
    }

    long bulkRectList(float[] values, int first, int count) {
        return list(values, first, count, 4);
    }

    void putBulkCircle(int at, float x, float y, float radius) {
        ByteBuffer bytes = bytes();
        bytes.putFloat(at + BULK_CIRCLE_X_AT, x);
        bytes.putFloat(at + BULK_CIRCLE_Y_AT, y);
        bytes.putFloat(at + BULK_CIRCLE_RADIUS_AT, radius);
    }

    long bulkCircleList(float[] values, int first, int count) {
        return list(values, first, count, 3);
    }

    void putBulkLine(int at, float x0, float y0, float x1, float y1) {
        ByteBuffer bytes = bytes();
        bytes.putFloat(at + BULK_LINE_X0_AT, x0);
        bytes.putFloat(at + BULK_LINE_Y0_AT, y0);
        bytes.putFloat(at + BULK_LINE_X1_AT, x1);
        bytes.putFloat(at + BULK_LINE_Y1_AT, y1);
    }

    long bulkLineList(float[] values, int first, int count) {
        return list(values, first, count, 4);
    }

    void putSprite(int at, float sourceX, float sourceY, float sourceWidth, float sourceHeight, float x, float y, float width, float height, float radians) {
        ByteBuffer bytes = bytes();
        bytes.putFloat(at + SPRITE_SOURCE_X_AT, sourceX);
        bytes.putFloat(at + SPRITE_SOURCE_Y_AT, sourceY);
        bytes.putFloat(at + SPRITE_SOURCE_WIDTH_AT, sourceWidth);
        bytes.putFloat(at + SPRITE_SOURCE_HEIGHT_AT, sourceHeight);
        bytes.putFloat(at + SPRITE_X_AT, x);
        bytes.putFloat(at + SPRITE_Y_AT, y);
        bytes.putFloat(at + SPRITE_WIDTH_AT, width);
        bytes.putFloat(at + SPRITE_HEIGHT_AT, height);
        bytes.putFloat(at + SPRITE_RADIANS_AT, radians);
    }

    long spriteList(float[] values, int first, int count) {
        return list(values, first, count, 9);
    }

    void putRamp(int at, long colors, long offsets, int spread, boolean dither, double matrixA, double matrixB, double matrixC, double matrixD, double matrixE, double matrixF) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + RAMP_COLORS_AT, colors);
        bytes.putLong(at + RAMP_OFFSETS_AT, offsets);
        bytes.putInt(at + RAMP_SPREAD_AT, spread);
        bytes.putInt(at + RAMP_DITHER_AT, dither ? 1 : 0);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_A_AT, matrixA);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_B_AT, matrixB);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_C_AT, matrixC);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_D_AT, matrixD);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_E_AT, matrixE);
        bytes.putDouble(at + RAMP_MATRIX_AT + MATRIX_F_AT, matrixF);
    }

    void putPen(int at, double width, double miterLimit, double dashOffset, long dashes, int cap, int join, boolean inPixels) {
        ByteBuffer bytes = bytes();
        bytes.putDouble(at + PEN_WIDTH_AT, width);
        bytes.putDouble(at + PEN_MITER_LIMIT_AT, miterLimit);
        bytes.putDouble(at + PEN_DASH_OFFSET_AT, dashOffset);
        bytes.putLong(at + PEN_DASHES_AT, dashes);
        bytes.putInt(at + PEN_CAP_AT, cap);
        bytes.putInt(at + PEN_JOIN_AT, join);
        bytes.putInt(at + PEN_IN_PIXELS_AT, inPixels ? 1 : 0);
    }

    void putStringToString(int at, long key, long value) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + STRING_TO_STRING_KEY_AT, key);
        bytes.putLong(at + STRING_TO_STRING_VALUE_AT, value);
    }

    long stringToStringMap(Map<String, String> map) {
        long slice = list(map.size(), STRING_TO_STRING_SIZE);
        int at = offsetOf(slice);
        for (var entry : map.entrySet()) {
            putStringToString(at, string(entry.getKey()), string(entry.getValue()));
            at += STRING_TO_STRING_SIZE;
        }
        return slice;
    }

    void putEncodeOptions(int at, int format, int quality, long text) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + ENCODE_OPTIONS_FORMAT_AT, format);
        bytes.putInt(at + ENCODE_OPTIONS_QUALITY_AT, quality);
        bytes.putLong(at + ENCODE_OPTIONS_TEXT_AT, text);
    }

    void putBulkPoint(int at, float x, float y) {
        ByteBuffer bytes = bytes();
        bytes.putFloat(at + BULK_POINT_X_AT, x);
        bytes.putFloat(at + BULK_POINT_Y_AT, y);
    }

    long bulkPointList(float[] values, int first, int count) {
        return list(values, first, count, 2);
    }

    void putText(int at, long units, boolean isUtf16) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + TEXT_UNITS_AT, units);
        bytes.putInt(at + TEXT_IS_UTF16_AT, isUtf16 ? 1 : 0);
    }

    void putFontOptions(int at, int weight, boolean italic, long variations, long features, long language, long fallback) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + FONT_OPTIONS_WEIGHT_AT, weight);
        bytes.putInt(at + FONT_OPTIONS_ITALIC_AT, italic ? 1 : 0);
        bytes.putLong(at + FONT_OPTIONS_VARIATIONS_AT, variations);
        bytes.putLong(at + FONT_OPTIONS_FEATURES_AT, features);
        bytes.putLong(at + FONT_OPTIONS_LANGUAGE_AT, language);
        bytes.putLong(at + FONT_OPTIONS_FALLBACK_AT, fallback);
    }

    void putTextStyle(int at, long font, double size, double letterSpacing, int color, boolean hasColor, int background, boolean underline, boolean strikeThrough) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + TEXT_STYLE_FONT_AT, font);
        bytes.putDouble(at + TEXT_STYLE_SIZE_AT, size);
        bytes.putDouble(at + TEXT_STYLE_LETTER_SPACING_AT, letterSpacing);
        bytes.putInt(at + TEXT_STYLE_COLOR_AT, color);
        bytes.putInt(at + TEXT_STYLE_HAS_COLOR_AT, hasColor ? 1 : 0);
        bytes.putInt(at + TEXT_STYLE_BACKGROUND_AT, background);
        bytes.putInt(at + TEXT_STYLE_UNDERLINE_AT, underline ? 1 : 0);
        bytes.putInt(at + TEXT_STYLE_STRIKE_THROUGH_AT, strikeThrough ? 1 : 0);
    }

    void putTextSpan(int at, int end, long styleFont, double styleSize, double styleLetterSpacing, int styleColor, boolean styleHasColor, int styleBackground, boolean styleUnderline, boolean styleStrikeThrough) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + TEXT_SPAN_END_AT, end);
        bytes.putLong(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_FONT_AT, styleFont);
        bytes.putDouble(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_SIZE_AT, styleSize);
        bytes.putDouble(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_LETTER_SPACING_AT, styleLetterSpacing);
        bytes.putInt(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_COLOR_AT, styleColor);
        bytes.putInt(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_HAS_COLOR_AT, styleHasColor ? 1 : 0);
        bytes.putInt(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_BACKGROUND_AT, styleBackground);
        bytes.putInt(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_UNDERLINE_AT, styleUnderline ? 1 : 0);
        bytes.putInt(at + TEXT_SPAN_STYLE_AT + TEXT_STYLE_STRIKE_THROUGH_AT, styleStrikeThrough ? 1 : 0);
    }

    void putParagraphSpec(int at, long textUnits, boolean textIsUtf16, long styleFont, double styleSize, double styleLetterSpacing, int styleColor, boolean styleHasColor, int styleBackground, boolean styleUnderline, boolean styleStrikeThrough, long spans, double minWidth, double maxWidth, double zoom, double lineHeight, int maxLines, int align, int direction, boolean ellipsis) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + PARAGRAPH_SPEC_TEXT_AT + TEXT_UNITS_AT, textUnits);
        bytes.putInt(at + PARAGRAPH_SPEC_TEXT_AT + TEXT_IS_UTF16_AT, textIsUtf16 ? 1 : 0);
        bytes.putLong(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_FONT_AT, styleFont);
        bytes.putDouble(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_SIZE_AT, styleSize);
        bytes.putDouble(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_LETTER_SPACING_AT, styleLetterSpacing);
        bytes.putInt(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_COLOR_AT, styleColor);
        bytes.putInt(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_HAS_COLOR_AT, styleHasColor ? 1 : 0);
        bytes.putInt(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_BACKGROUND_AT, styleBackground);
        bytes.putInt(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_UNDERLINE_AT, styleUnderline ? 1 : 0);
        bytes.putInt(at + PARAGRAPH_SPEC_STYLE_AT + TEXT_STYLE_STRIKE_THROUGH_AT, styleStrikeThrough ? 1 : 0);
        bytes.putLong(at + PARAGRAPH_SPEC_SPANS_AT, spans);
        bytes.putDouble(at + PARAGRAPH_SPEC_MIN_WIDTH_AT, minWidth);
        bytes.putDouble(at + PARAGRAPH_SPEC_MAX_WIDTH_AT, maxWidth);
        bytes.putDouble(at + PARAGRAPH_SPEC_ZOOM_AT, zoom);
        bytes.putDouble(at + PARAGRAPH_SPEC_LINE_HEIGHT_AT, lineHeight);
        bytes.putInt(at + PARAGRAPH_SPEC_MAX_LINES_AT, maxLines);
        bytes.putInt(at + PARAGRAPH_SPEC_ALIGN_AT, align);
        bytes.putInt(at + PARAGRAPH_SPEC_DIRECTION_AT, direction);
        bytes.putInt(at + PARAGRAPH_SPEC_ELLIPSIS_AT, ellipsis ? 1 : 0);
    }

    void putMeasureRequests(int at, long requests) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + MEASURE_REQUESTS_REQUESTS_AT, requests);
    }

    void putU32ToHandle(int at, int key, long value) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + U32_TO_HANDLE_KEY_AT, key);
        bytes.putLong(at + U32_TO_HANDLE_VALUE_AT, value);
    }

    long u32ToHandleMap(Map<Integer, Long> map) {
        long slice = list(map.size(), U32_TO_HANDLE_SIZE);
        int at = offsetOf(slice);
        for (var entry : map.entrySet()) {
            putU32ToHandle(at, entry.getKey(), entry.getValue());
            at += U32_TO_HANDLE_SIZE;
        }
        return slice;
    }

    void putValue(int at, int kind, double number, long text, long resource) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + VALUE_KIND_AT, kind);
        bytes.putDouble(at + VALUE_NUMBER_AT, number);
        bytes.putLong(at + VALUE_TEXT_AT, text);
        bytes.putLong(at + VALUE_RESOURCE_AT, resource);
    }

    void putPropSetting(int at, int name, int valueKind, double valueNumber, long valueText, long valueResource) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + PROP_SETTING_NAME_AT, name);
        bytes.putInt(at + PROP_SETTING_VALUE_AT + VALUE_KIND_AT, valueKind);
        bytes.putDouble(at + PROP_SETTING_VALUE_AT + VALUE_NUMBER_AT, valueNumber);
        bytes.putLong(at + PROP_SETTING_VALUE_AT + VALUE_TEXT_AT, valueText);
        bytes.putLong(at + PROP_SETTING_VALUE_AT + VALUE_RESOURCE_AT, valueResource);
    }

    void putModifierSetting(int at, int name, int valueKind, double valueNumber, long valueText, long valueResource) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + MODIFIER_SETTING_NAME_AT, name);
        bytes.putInt(at + MODIFIER_SETTING_VALUE_AT + VALUE_KIND_AT, valueKind);
        bytes.putDouble(at + MODIFIER_SETTING_VALUE_AT + VALUE_NUMBER_AT, valueNumber);
        bytes.putLong(at + MODIFIER_SETTING_VALUE_AT + VALUE_TEXT_AT, valueText);
        bytes.putLong(at + MODIFIER_SETTING_VALUE_AT + VALUE_RESOURCE_AT, valueResource);
    }

    void putElement(int at, int widget, int node, long key, int childCount, long props, long modifiers) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + ELEMENT_WIDGET_AT, widget);
        bytes.putInt(at + ELEMENT_NODE_AT, node);
        bytes.putLong(at + ELEMENT_KEY_AT, key);
        bytes.putInt(at + ELEMENT_CHILD_COUNT_AT, childCount);
        bytes.putLong(at + ELEMENT_PROPS_AT, props);
        bytes.putLong(at + ELEMENT_MODIFIERS_AT, modifiers);
    }

    void putSizeRequest(int at, int node, long props, double minWidth, double maxWidth, double minHeight, double maxHeight, double zoom) {
        ByteBuffer bytes = bytes();
        bytes.putInt(at + SIZE_REQUEST_NODE_AT, node);
        bytes.putLong(at + SIZE_REQUEST_PROPS_AT, props);
        bytes.putDouble(at + SIZE_REQUEST_MIN_WIDTH_AT, minWidth);
        bytes.putDouble(at + SIZE_REQUEST_MAX_WIDTH_AT, maxWidth);
        bytes.putDouble(at + SIZE_REQUEST_MIN_HEIGHT_AT, minHeight);
        bytes.putDouble(at + SIZE_REQUEST_MAX_HEIGHT_AT, maxHeight);
        bytes.putDouble(at + SIZE_REQUEST_ZOOM_AT, zoom);
    }

    void putSizeRequests(int at, long requests) {
        ByteBuffer bytes = bytes();
        bytes.putLong(at + SIZE_REQUESTS_REQUESTS_AT, requests);
    }
}
