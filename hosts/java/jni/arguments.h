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
    if (array != nullptr && count > 0 && count <= env->GetArrayLength(array)) elements_ = (env->*get)(array, nullptr);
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
