// How the generated shims pass Java's values to the C ABI. No length that Java gives is trusted.
#pragma once

#include <jni.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace gesso::jni {

/// The first `count` elements of an array, for one call. Too large a count gives null, which the ABI refuses.
template <class JavaArray, class Element>
class Array {
 public:
  using Get = Element* (JNIEnv::*)(JavaArray, jboolean*);
  using Release = void (JNIEnv::*)(JavaArray, Element*, jint);

  Array(JNIEnv* env, JavaArray array, jint count, Get get, Release release)
      : env_(env), array_(array), count_(static_cast<size_t>(count)), release_(release) {
    if (array == nullptr || count <= 0 || count > env->GetArrayLength(array)) return;
    elements_ = (env->*get)(array, nullptr);
    // HotSpot throws nothing when it cannot copy the array.
    if (elements_ != nullptr || env->ExceptionCheck() == JNI_TRUE) return;
    if (jclass type = env->FindClass("java/lang/OutOfMemoryError"))
      env->ThrowNew(type, "no native memory for a copy of an array");
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() {
    if (elements_ != nullptr) (env_->*release_)(array_, elements_, JNI_ABORT);
  }

  template <class T>
  const T* as() const {
    static_assert(sizeof(T) == sizeof(Element));
    return reinterpret_cast<const T*>(elements_);
  }

  size_t count() const { return count_; }

 private:
  JNIEnv* env_;
  JavaArray array_;
  size_t count_;
  Release release_;
  Element* elements_ = nullptr;
};

/// The first `count` bytes of a direct ByteBuffer. A heap buffer, or too large a count, gives null.
struct Bytes {
  Bytes(JNIEnv* env, jobject buffer, jint count) : size(static_cast<size_t>(count)) {
    if (buffer != nullptr && count >= 0 && count <= env->GetDirectBufferCapacity(buffer)) {
      data = env->GetDirectBufferAddress(buffer);
    }
  }

  void* data = nullptr;
  size_t size;
};

/// Some bytes of a direct ByteBuffer, a byte array or an int array. A range outside it gives null. An array is pinned,
/// and until it is let go no other JNI call may be made, so this is the last argument to be set up.
class Pinned {
 public:
  Pinned(JNIEnv* env, jobject memory, jlong offset, jlong count) : size(static_cast<size_t>(count)), env_(env) {
    static auto* const bytes_class = static_cast<jclass>(env->NewGlobalRef(env->FindClass("[B")));
    static auto* const ints_class = static_cast<jclass>(env->NewGlobalRef(env->FindClass("[I")));
    if (memory == nullptr || offset < 0 || count < 0) return;
    const jlong element_size = env->IsInstanceOf(memory, ints_class)    ? 4
                               : env->IsInstanceOf(memory, bytes_class) ? 1
                                                                        : 0;
    if (element_size == 0) {
      if (count <= env->GetDirectBufferCapacity(memory) - offset) start_ = env->GetDirectBufferAddress(memory);
    } else if (count <= element_size * env->GetArrayLength(static_cast<jarray>(memory)) - offset) {
      array_ = static_cast<jarray>(memory);
      start_ = env->GetPrimitiveArrayCritical(array_, nullptr);
    }
    if (start_ != nullptr) data = static_cast<std::byte*>(start_) + offset;
  }
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() {
    if (array_ != nullptr && start_ != nullptr) env_->ReleasePrimitiveArrayCritical(array_, start_, 0);
  }

  void* data = nullptr;
  size_t size;

 private:
  JNIEnv* env_;
  jarray array_ = nullptr;
  void* start_ = nullptr;
};

/// A result, which goes into the front of a byte array when the call is over.
template <class T>
class Out {
 public:
  Out(JNIEnv* env, jbyteArray array) : env_(env), array_(array) {}
  Out(const Out&) = delete;
  Out& operator=(const Out&) = delete;
  ~Out() {
    if (array_ != nullptr) env_->SetByteArrayRegion(array_, 0, sizeof value, reinterpret_cast<const jbyte*>(&value));
  }

  T value{};

 private:
  JNIEnv* env_;
  jbyteArray array_;
};

/// Native memory, which goes into the first element of a ByteBuffer array when the call is over.
class OutBytes {
 public:
  OutBytes(JNIEnv* env, jobjectArray array) : env_(env), array_(array) {}
  OutBytes(const OutBytes&) = delete;
  OutBytes& operator=(const OutBytes&) = delete;
  ~OutBytes() {
    if (array_ == nullptr || data == nullptr) return;
    jobject view = env_->NewDirectByteBuffer(data, static_cast<jlong>(size));
    if (env_->ExceptionCheck() == JNI_FALSE) env_->SetObjectArrayElement(array_, 0, view);
  }

  void* data = nullptr;
  size_t size = 0;

 private:
  JNIEnv* env_;
  jobjectArray array_;
};

/// UTF-8 crosses as bytes, because JNI's strings mangle characters outside the Basic Multilingual Plane.
inline jbyteArray to_bytes(JNIEnv* env, const char* text) {
  const auto size = static_cast<jsize>(std::strlen(text));
  jbyteArray bytes = env->NewByteArray(size);
  if (bytes != nullptr) env->SetByteArrayRegion(bytes, 0, size, reinterpret_cast<const jbyte*>(text));
  return bytes;
}

}  // namespace gesso::jni
