// The C++ side of MessageTable.java. Each reader visits every field, and adds them up so that the results can be
// compared.

#include <jni.h>
#include <simdjson.h>

#include <nlohmann/json.hpp>

#include "survey.hpp"
#include "survey_generated.h"

namespace {

double weigh(std::string_view text) { return static_cast<double>(text.size() + (text.empty() ? 0 : text.back())); }

double weigh(std::string_view label, float confidence, float x, float y, float width, float height) {
  return weigh(label) + (confidence + x + y + width + height);
}

const char* bytes_of(JNIEnv* env, jobject buffer) {
  return static_cast<const char*>(env->GetDirectBufferAddress(buffer));
}

/// Copies a string of an array into memory that is reused.
std::string_view text_of(JNIEnv* env, jobjectArray texts, jsize index, std::string& memory) {
  auto* text = static_cast<jstring>(env->GetObjectArrayElement(texts, index));
  memory.resize(env->GetStringUTFLength(text));
  env->GetStringUTFRegion(text, 0, env->GetStringLength(text), memory.data());
  env->DeleteLocalRef(text);
  return memory;
}

}  // namespace

survey::Total survey::read(FrameView request) {
  auto sum = static_cast<double>(request.id());
  for (const DetectionView each : request.detections()) {
    const BoxView box = each.box();
    sum += weigh(each.label(), each.confidence(), box.x(), box.y(), box.width(), box.height());
  }
  for (const auto& [key, value] : request.metadata()) sum += weigh(key) + weigh(value);
  return {sum};
}

// NOLINTBEGIN(readability-identifier-naming): JNI gives the names.
extern "C" {

JNIEXPORT jdouble Java_dev_gesso_bench_MessageTable_readFlat(JNIEnv* env, jclass, jobject buffer, jint start, jint size,
                                                             jboolean verifies) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(bytes_of(env, buffer)) + start;
  flatbuffers::Verifier verifier(bytes, size);
  if (verifies && !dev::gesso::bench::flat::VerifyFrameBuffer(verifier)) return 0;
  const auto* frame = dev::gesso::bench::flat::GetFrame(bytes);
  auto sum = static_cast<double>(frame->id());
  for (const auto* each : *frame->detections()) {
    const auto* box = each->box();
    sum += weigh(each->label()->string_view(), each->confidence(), box->x(), box->y(), box->width(), box->height());
  }
  for (const auto* entry : *frame->metadata())
    sum += weigh(entry->key()->string_view()) + weigh(entry->value()->string_view());
  return sum;
}

JNIEXPORT jdouble Java_dev_gesso_bench_MessageTable_readJson(JNIEnv* env, jclass, jobject buffer, jint size) {
  const auto frame = nlohmann::json::parse(std::string_view(bytes_of(env, buffer), size));
  double sum = frame["id"];
  for (const auto& each : frame["detections"]) {
    const auto& box = each["box"];
    sum += weigh(each["label"].get<std::string_view>(), each["confidence"], box["x"], box["y"], box["width"],
                 box["height"]);
  }
  for (const auto& [key, value] : frame["metadata"].items()) sum += weigh(key) + weigh(value.get<std::string_view>());
  return sum;
}

JNIEXPORT jdouble Java_dev_gesso_bench_MessageTable_readSimdJson(JNIEnv* env, jclass, jobject buffer, jint size) {
  static simdjson::dom::parser parser;
  const simdjson::dom::element frame = parser.parse(bytes_of(env, buffer), size, false);
  const auto number = [](simdjson::dom::element value) { return static_cast<float>(double(value)); };
  double sum = frame["id"];
  for (const simdjson::dom::element each : frame["detections"].get_array()) {
    const simdjson::dom::element box = each["box"];
    sum += weigh(each["label"], number(each["confidence"]), number(box["x"]), number(box["y"]), number(box["width"]),
                 number(box["height"]));
  }
  for (const auto [key, value] : frame["metadata"].get_object()) sum += weigh(key) + weigh(value);
  return sum;
}

/// The texts are the labels, and then the keys and values.
JNIEXPORT jdouble Java_dev_gesso_bench_MessageTable_readArrays(JNIEnv* env, jclass, jlong id, jobjectArray texts,
                                                               jfloatArray numbers) {
  static std::vector<float> all;
  static std::string text;
  all.resize(env->GetArrayLength(numbers));
  env->GetFloatArrayRegion(numbers, 0, static_cast<jsize>(all.size()), all.data());
  auto sum = static_cast<double>(id);
  jsize index = 0;
  for (size_t at = 0; at < all.size(); at += 5)
    sum += weigh(text_of(env, texts, index++, text), all[at], all[at + 1], all[at + 2], all[at + 3], all[at + 4]);
  while (index < env->GetArrayLength(texts)) sum += weigh(text_of(env, texts, index++, text));
  return sum;
}
}
// NOLINTEND(readability-identifier-naming)
