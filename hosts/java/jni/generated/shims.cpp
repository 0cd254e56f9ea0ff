// Generated from schema/ by `./dev generate`. Do not edit.
// The native methods of dev.gesso.Native.

#include "../arguments.h"
#include "../host.h"
#include "gesso/gesso.h"

using namespace gesso::jni;

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_handshake([[maybe_unused]] JNIEnv* env, jclass, jint protocol_version, jlong schema_hash, jint loop_mode) {
  return static_cast<jint>(gesso_handshake(static_cast<uint32_t>(protocol_version), static_cast<uint64_t>(schema_hash), static_cast<gesso_loop_mode>(loop_mode)));
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_errorMessage([[maybe_unused]] JNIEnv* env, jclass) {
  return to_bytes(env, gesso_error_message());
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_errorRecordIndex([[maybe_unused]] JNIEnv* env, jclass) {
  return static_cast<jint>(gesso_error_record_index());
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_errorRecordName([[maybe_unused]] JNIEnv* env, jclass) {
  return to_bytes(env, gesso_error_record_name());
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_errorFieldName([[maybe_unused]] JNIEnv* env, jclass) {
  return to_bytes(env, gesso_error_field_name());
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_version([[maybe_unused]] JNIEnv* env, jclass) {
  return to_bytes(env, gesso_version());
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_simdName([[maybe_unused]] JNIEnv* env, jclass) {
  return to_bytes(env, gesso_simd_name());
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_threadCount([[maybe_unused]] JNIEnv* env, jclass) {
  return static_cast<jint>(gesso_thread_count());
}

extern "C" JNIEXPORT jbyteArray JNICALL Java_dev_gesso_Native_layoutName([[maybe_unused]] JNIEnv* env, jclass, jint index) {
  return to_bytes(env, gesso_layout_name(static_cast<uint32_t>(index)));
}

extern "C" JNIEXPORT jlong JNICALL Java_dev_gesso_Native_layoutValue([[maybe_unused]] JNIEnv* env, jclass, jint index) {
  return static_cast<jlong>(gesso_layout_value(static_cast<uint32_t>(index)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_release([[maybe_unused]] JNIEnv* env, jclass, jlong handle) {
  return static_cast<jint>(gesso_release(static_cast<gesso_handle>(handle)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_nativeBytes([[maybe_unused]] JNIEnv* env, jclass, jlong handle, jbyteArray bytes) {
  Out<uint64_t> bytes_out(env, bytes);
  return static_cast<jint>(gesso_native_bytes(static_cast<gesso_handle>(handle), &bytes_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_stats([[maybe_unused]] JNIEnv* env, jclass, jbyteArray stats) {
  Out<gesso_engine_stats> stats_out(env, stats);
  return static_cast<jint>(gesso_stats(&stats_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_setCacheBudget([[maybe_unused]] JNIEnv* env, jclass, jlong bytes) {
  return static_cast<jint>(gesso_set_cache_budget(static_cast<uint64_t>(bytes)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_setWorkBudget([[maybe_unused]] JNIEnv* env, jclass, jlong units) {
  return static_cast<jint>(gesso_set_work_budget(static_cast<uint64_t>(units)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_bufferCreate([[maybe_unused]] JNIEnv* env, jclass, jlong size, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_buffer_create(static_cast<uint64_t>(size), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_bufferView([[maybe_unused]] JNIEnv* env, jclass, jlong buffer, jobjectArray bytes) {
  OutBytes bytes_out(env, bytes);
  return static_cast<jint>(gesso_buffer_view(static_cast<gesso_handle>(buffer), &bytes_out.data, &bytes_out.size));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathCreate([[maybe_unused]] JNIEnv* env, jclass, jbyteArray verbs, jint verbs_count, jdoubleArray values, jint values_count, jbyteArray path) {
  const Array verbs_in(env, verbs, verbs_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  const Array values_in(env, values, values_count, &JNIEnv::GetDoubleArrayElements, &JNIEnv::ReleaseDoubleArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> path_out(env, path);
  return static_cast<jint>(gesso_path_create(verbs_in.as<gesso_path_verb>(), verbs_in.count(), values_in.as<double>(), values_in.count(), &path_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathFromSvg([[maybe_unused]] JNIEnv* env, jclass, jbyteArray data, jint data_count, jbyteArray path) {
  const Array data_in(env, data, data_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> path_out(env, path);
  return static_cast<jint>(gesso_path_from_svg(data_in.as<char>(), data_in.count(), &path_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathBounds([[maybe_unused]] JNIEnv* env, jclass, jlong path, jbyteArray bounds) {
  Out<gesso_bounds> bounds_out(env, bounds);
  return static_cast<jint>(gesso_path_bounds(static_cast<gesso_handle>(path), &bounds_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathContains([[maybe_unused]] JNIEnv* env, jclass, jlong path, jdouble x, jdouble y, jint rule, jbyteArray contains) {
  Out<uint32_t> contains_out(env, contains);
  return static_cast<jint>(gesso_path_contains(static_cast<gesso_handle>(path), static_cast<double>(x), static_cast<double>(y), static_cast<gesso_fill_rule>(rule), &contains_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathLength([[maybe_unused]] JNIEnv* env, jclass, jlong path, jbyteArray length) {
  Out<double> length_out(env, length);
  return static_cast<jint>(gesso_path_length(static_cast<gesso_handle>(path), &length_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathPositionAt([[maybe_unused]] JNIEnv* env, jclass, jlong path, jdouble distance, jbyteArray position) {
  Out<gesso_path_position> position_out(env, position);
  return static_cast<jint>(gesso_path_position_at(static_cast<gesso_handle>(path), static_cast<double>(distance), &position_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pathStrokeOutline([[maybe_unused]] JNIEnv* env, jclass, jlong path, jobject pen, jint pen_size, jbyteArray outline) {
  const Bytes pen_in(env, pen, pen_size);
  Out<gesso_handle> outline_out(env, outline);
  return static_cast<jint>(gesso_path_stroke_outline(static_cast<gesso_handle>(path), pen_in.data, pen_in.size, &outline_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_textureCreate([[maybe_unused]] JNIEnv* env, jclass, jobject pixels, jlong pixels_offset, jlong pixels_size, jint width, jint height, jint stride, jint format, jbyteArray texture) {
  Out<gesso_handle> texture_out(env, texture);
  const Pinned pixels_in(env, pixels, pixels_offset, pixels_size);
  return static_cast<jint>(gesso_texture_create(pixels_in.data, pixels_in.size, static_cast<int32_t>(width), static_cast<int32_t>(height), static_cast<int32_t>(stride), static_cast<gesso_pixel_format>(format), &texture_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_textureDecode([[maybe_unused]] JNIEnv* env, jclass, jbyteArray file, jint file_count, jbyteArray texture) {
  const Array file_in(env, file, file_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> texture_out(env, texture);
  return static_cast<jint>(gesso_texture_decode(file_in.as<uint8_t>(), file_in.count(), &texture_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_textureUpload([[maybe_unused]] JNIEnv* env, jclass, jlong texture, jint x, jint y, jobject pixels, jlong pixels_offset, jlong pixels_size, jint width, jint height, jint stride, jint format) {
  const Pinned pixels_in(env, pixels, pixels_offset, pixels_size);
  return static_cast<jint>(gesso_texture_upload(static_cast<gesso_handle>(texture), static_cast<int32_t>(x), static_cast<int32_t>(y), pixels_in.data, pixels_in.size, static_cast<int32_t>(width), static_cast<int32_t>(height), static_cast<int32_t>(stride), static_cast<gesso_pixel_format>(format)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_textureFork([[maybe_unused]] JNIEnv* env, jclass, jlong texture, jbyteArray fork) {
  Out<gesso_handle> fork_out(env, fork);
  return static_cast<jint>(gesso_texture_fork(static_cast<gesso_handle>(texture), &fork_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_textureDescribe([[maybe_unused]] JNIEnv* env, jclass, jlong texture, jbyteArray info) {
  Out<gesso_texture_info> info_out(env, info);
  return static_cast<jint>(gesso_texture_describe(static_cast<gesso_handle>(texture), &info_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontFind([[maybe_unused]] JNIEnv* env, jclass, jbyteArray family, jint family_count, jbyteArray font) {
  const Array family_in(env, family, family_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> font_out(env, font);
  return static_cast<jint>(gesso_font_find(family_in.as<char>(), family_in.count(), &font_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontOpen([[maybe_unused]] JNIEnv* env, jclass, jbyteArray path, jint path_count, jint index, jbyteArray font) {
  const Array path_in(env, path, path_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> font_out(env, font);
  return static_cast<jint>(gesso_font_open(path_in.as<char>(), path_in.count(), static_cast<int32_t>(index), &font_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontDecode([[maybe_unused]] JNIEnv* env, jclass, jbyteArray file, jint file_count, jint index, jbyteArray font) {
  const Array file_in(env, file, file_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> font_out(env, font);
  return static_cast<jint>(gesso_font_decode(file_in.as<uint8_t>(), file_in.count(), static_cast<int32_t>(index), &font_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontDerive([[maybe_unused]] JNIEnv* env, jclass, jlong font, jobject options, jint options_size, jbyteArray derived) {
  const Bytes options_in(env, options, options_size);
  Out<gesso_handle> derived_out(env, derived);
  return static_cast<jint>(gesso_font_derive(static_cast<gesso_handle>(font), options_in.data, options_in.size, &derived_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontDescribe([[maybe_unused]] JNIEnv* env, jclass, jlong font, jbyteArray info) {
  Out<gesso_font_info> info_out(env, info);
  return static_cast<jint>(gesso_font_describe(static_cast<gesso_handle>(font), &info_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontFamily([[maybe_unused]] JNIEnv* env, jclass, jlong font, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_font_family(static_cast<gesso_handle>(font), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_fontPreset([[maybe_unused]] JNIEnv* env, jclass, jbyteArray question, jint question_count, jlong font) {
  const Array question_in(env, question, question_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  return static_cast<jint>(gesso_font_preset(question_in.as<char>(), question_in.count(), static_cast<gesso_handle>(font)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_measureText([[maybe_unused]] JNIEnv* env, jclass, jobject requests, jint requests_size, jbyteArray buffer) {
  const Bytes requests_in(env, requests, requests_size);
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_measure_text(requests_in.data, requests_in.size, &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphCreate([[maybe_unused]] JNIEnv* env, jclass, jobject spec, jint spec_size, jbyteArray paragraph) {
  const Bytes spec_in(env, spec, spec_size);
  Out<gesso_handle> paragraph_out(env, paragraph);
  return static_cast<jint>(gesso_paragraph_create(spec_in.data, spec_in.size, &paragraph_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphMetrics([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jbyteArray metrics) {
  Out<gesso_text_metrics> metrics_out(env, metrics);
  return static_cast<jint>(gesso_paragraph_metrics(static_cast<gesso_handle>(paragraph), &metrics_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphPositionAt([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jdouble x, jdouble y, jbyteArray position) {
  Out<gesso_text_position> position_out(env, position);
  return static_cast<jint>(gesso_paragraph_position_at(static_cast<gesso_handle>(paragraph), static_cast<double>(x), static_cast<double>(y), &position_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphCaret([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jint offset, jboolean follows_previous, jbyteArray caret) {
  Out<gesso_bounds> caret_out(env, caret);
  return static_cast<jint>(gesso_paragraph_caret(static_cast<gesso_handle>(paragraph), static_cast<int32_t>(offset), static_cast<uint32_t>(follows_previous), &caret_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphBoxes([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jint start, jint end, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_paragraph_boxes(static_cast<gesso_handle>(paragraph), static_cast<int32_t>(start), static_cast<int32_t>(end), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphRangeAt([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jint offset, jint unit, jbyteArray range) {
  Out<gesso_text_range> range_out(env, range);
  return static_cast<jint>(gesso_paragraph_range_at(static_cast<gesso_handle>(paragraph), static_cast<int32_t>(offset), static_cast<gesso_text_unit>(unit), &range_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphCounts([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jbyteArray counts) {
  Out<gesso_glyph_counts> counts_out(env, counts);
  return static_cast<jint>(gesso_paragraph_counts(static_cast<gesso_handle>(paragraph), &counts_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphGlyph([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jint index, jbyteArray glyph) {
  Out<gesso_glyph_info> glyph_out(env, glyph);
  return static_cast<jint>(gesso_paragraph_glyph(static_cast<gesso_handle>(paragraph), static_cast<int32_t>(index), &glyph_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphFont([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jint index, jbyteArray font) {
  Out<gesso_handle> font_out(env, font);
  return static_cast<jint>(gesso_paragraph_font(static_cast<gesso_handle>(paragraph), static_cast<int32_t>(index), &font_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_paragraphOutline([[maybe_unused]] JNIEnv* env, jclass, jlong paragraph, jbyteArray path) {
  Out<gesso_handle> path_out(env, path);
  return static_cast<jint>(gesso_paragraph_outline(static_cast<gesso_handle>(paragraph), &path_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_maskSetCreate([[maybe_unused]] JNIEnv* env, jclass, jbyteArray set) {
  Out<gesso_handle> set_out(env, set);
  return static_cast<jint>(gesso_mask_set_create(&set_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_maskSetAdd([[maybe_unused]] JNIEnv* env, jclass, jlong set, jbyteArray coverage, jint coverage_count, jint left, jint top, jint width, jbyteArray index) {
  const Array coverage_in(env, coverage, coverage_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<uint32_t> index_out(env, index);
  return static_cast<jint>(gesso_mask_set_add(static_cast<gesso_handle>(set), coverage_in.as<uint8_t>(), coverage_in.count(), static_cast<int32_t>(left), static_cast<int32_t>(top), static_cast<int32_t>(width), &index_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_pictureCreate([[maybe_unused]] JNIEnv* env, jclass, jobject batch, jint batch_size, jbyteArray picture) {
  const Bytes batch_in(env, batch, batch_size);
  Out<gesso_handle> picture_out(env, picture);
  return static_cast<jint>(gesso_picture_create(batch_in.data, batch_in.size, &picture_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceCreate([[maybe_unused]] JNIEnv* env, jclass, jobject pixels, jint pixels_size, jint width, jint height, jint stride, jint format, jbyteArray surface) {
  const Bytes pixels_in(env, pixels, pixels_size);
  Out<gesso_handle> surface_out(env, surface);
  return static_cast<jint>(gesso_surface_create(pixels_in.data, pixels_in.size, static_cast<int32_t>(width), static_cast<int32_t>(height), static_cast<int32_t>(stride), static_cast<gesso_pixel_format>(format), &surface_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceSetThreads([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jint threads) {
  return static_cast<jint>(gesso_surface_set_threads(static_cast<gesso_handle>(surface), static_cast<int32_t>(threads)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceSubmit([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jobject batch, jint batch_size, jbyteArray stats) {
  const Bytes batch_in(env, batch, batch_size);
  Out<gesso_frame_stats> stats_out(env, stats);
  return static_cast<jint>(gesso_surface_submit(static_cast<gesso_handle>(surface), batch_in.data, batch_in.size, &stats_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceSetBackend([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jint backend) {
  return static_cast<jint>(gesso_surface_set_backend(static_cast<gesso_handle>(surface), static_cast<gesso_backend>(backend)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceTrackDamage([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jboolean enabled) {
  return static_cast<jint>(gesso_surface_track_damage(static_cast<gesso_handle>(surface), static_cast<uint32_t>(enabled)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceDamage([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_surface_damage(static_cast<gesso_handle>(surface), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_drawOnPixels([[maybe_unused]] JNIEnv* env, jclass, jobject pixels, jlong pixels_offset, jlong pixels_size, jint width, jint height, jint stride, jint format, jint threads, jboolean ends_frame, jobject batch, jint batch_size, jbyteArray stats) {
  const Bytes batch_in(env, batch, batch_size);
  Out<gesso_frame_stats> stats_out(env, stats);
  const Pinned pixels_in(env, pixels, pixels_offset, pixels_size);
  return static_cast<jint>(gesso_draw_on_pixels(pixels_in.data, pixels_in.size, static_cast<int32_t>(width), static_cast<int32_t>(height), static_cast<int32_t>(stride), static_cast<gesso_pixel_format>(format), static_cast<int32_t>(threads), static_cast<uint32_t>(ends_frame), batch_in.data, batch_in.size, &stats_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_readPixels([[maybe_unused]] JNIEnv* env, jclass, jlong source, jint x, jint y, jobject pixels, jlong pixels_offset, jlong pixels_size, jint width, jint height, jint stride, jint format) {
  const Pinned pixels_in(env, pixels, pixels_offset, pixels_size);
  return static_cast<jint>(gesso_read_pixels(static_cast<gesso_handle>(source), static_cast<int32_t>(x), static_cast<int32_t>(y), pixels_in.data, pixels_in.size, static_cast<int32_t>(width), static_cast<int32_t>(height), static_cast<int32_t>(stride), static_cast<gesso_pixel_format>(format)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_encode([[maybe_unused]] JNIEnv* env, jclass, jlong source, jobject options, jint options_size, jbyteArray buffer) {
  const Bytes options_in(env, options, options_size);
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_encode(static_cast<gesso_handle>(source), options_in.data, options_in.size, &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_backendReport([[maybe_unused]] JNIEnv* env, jclass, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_backend_report(&buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appCreate([[maybe_unused]] JNIEnv* env, jclass, jbyteArray app) {
  Out<gesso_handle> app_out(env, app);
  return static_cast<jint>(gesso_app_create(&app_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appRun([[maybe_unused]] JNIEnv* env, jclass, jlong app, jobject host) {
  Host host_in(env, host);
  return static_cast<jint>(gesso_app_run(static_cast<gesso_handle>(app), &Host::call, &host_in));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appStart([[maybe_unused]] JNIEnv* env, jclass, jlong app, jobject host) {
  Host host_in(env, host);
  return static_cast<jint>(gesso_app_start(static_cast<gesso_handle>(app), &Host::call, &host_in));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appFeed([[maybe_unused]] JNIEnv* env, jclass, jlong app, jobject host, jobject events, jint events_size, jbyteArray consumed) {
  Host host_in(env, host);
  const Bytes events_in(env, events, events_size);
  Out<uint32_t> consumed_out(env, consumed);
  return static_cast<jint>(gesso_app_feed(static_cast<gesso_handle>(app), &Host::call, &host_in, events_in.data, events_in.size, &consumed_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appTick([[maybe_unused]] JNIEnv* env, jclass, jlong app, jobject host, jint window, jlong surface, jdouble scale, jlong nanoseconds, jbyteArray drew) {
  Host host_in(env, host);
  Out<uint32_t> drew_out(env, drew);
  return static_cast<jint>(gesso_app_tick(static_cast<gesso_handle>(app), &Host::call, &host_in, static_cast<uint32_t>(window), static_cast<gesso_handle>(surface), static_cast<double>(scale), static_cast<uint64_t>(nanoseconds), &drew_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appStop([[maybe_unused]] JNIEnv* env, jclass, jlong app, jobject host) {
  Host host_in(env, host);
  return static_cast<jint>(gesso_app_stop(static_cast<gesso_handle>(app), &Host::call, &host_in));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appRequestFrame([[maybe_unused]] JNIEnv* env, jclass, jlong app, jint window) {
  return static_cast<jint>(gesso_app_request_frame(static_cast<gesso_handle>(app), static_cast<uint32_t>(window)));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appClipboard([[maybe_unused]] JNIEnv* env, jclass, jlong app, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_app_clipboard(static_cast<gesso_handle>(app), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appMeasure([[maybe_unused]] JNIEnv* env, jclass, jlong app, jint window, jobject requests, jint requests_size, jbyteArray buffer) {
  const Bytes requests_in(env, requests, requests_size);
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_app_measure(static_cast<gesso_handle>(app), static_cast<uint32_t>(window), requests_in.data, requests_in.size, &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appFind([[maybe_unused]] JNIEnv* env, jclass, jlong app, jint window, jint role, jbyteArray name, jint name_count, jbyteArray buffer) {
  const Array name_in(env, name, name_count, &JNIEnv::GetByteArrayElements, &JNIEnv::ReleaseByteArrayElements);
  if (env->ExceptionCheck()) return {};
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_app_find(static_cast<gesso_handle>(app), static_cast<uint32_t>(window), static_cast<gesso_role>(role), name_in.as<char>(), name_in.count(), &buffer_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_appNodeText([[maybe_unused]] JNIEnv* env, jclass, jlong app, jint window, jint node, jbyteArray buffer) {
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_app_node_text(static_cast<gesso_handle>(app), static_cast<uint32_t>(window), static_cast<uint32_t>(node), &buffer_out.value));
}
