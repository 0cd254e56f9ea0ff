// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
// The native methods of dev.gesso.Native.

#include "../arguments.h"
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

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceReadPixel([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jint x, jint y, jbyteArray color) {
  Out<uint32_t> color_out(env, color);
  return static_cast<jint>(gesso_surface_read_pixel(static_cast<gesso_handle>(surface), static_cast<int32_t>(x), static_cast<int32_t>(y), &color_out.value));
}

extern "C" JNIEXPORT jint JNICALL Java_dev_gesso_Native_surfaceEncodePng([[maybe_unused]] JNIEnv* env, jclass, jlong surface, jobject options, jint options_size, jbyteArray buffer) {
  const Bytes options_in(env, options, options_size);
  Out<gesso_handle> buffer_out(env, buffer);
  return static_cast<jint>(gesso_surface_encode_png(static_cast<gesso_handle>(surface), options_in.data, options_in.size, &buffer_out.value));
}
