#pragma once

#include <jni.h>

#include "arguments.h"
#include "gesso/gesso.h"

namespace gesso::jni {

/// Passes the engine's calls to a dev.gesso.Host, for as long as one native method runs.
class Host {
 public:
  Host(JNIEnv* env, jobject host) : env_(env), host_(host) {
    jclass type = env->GetObjectClass(host);
    call_ = env->GetMethodID(type, "call", "(Ljava/nio/ByteBuffer;)I");
    batch_ = env->GetFieldID(type, "batch", "Ljava/nio/ByteBuffer;");
    batch_size_ = env->GetFieldID(type, "batchSize", "I");
    thrown_ = env->GetFieldID(type, "thrown", "Ljava/lang/Throwable;");
  }

  static void call(void* context, const void* record, size_t size, gesso_answer* answer) {
    const Host& self = *static_cast<Host*>(context);
    JNIEnv* env = self.env_;
    answer->reply = GESSO_REPLY_FAILED;
    // A loop makes any number of calls in one native method, so each frees its own references.
    if (env->PushLocalFrame(2) == JNI_OK) {
      self.ask(env->NewDirectByteBuffer(const_cast<void*>(record), static_cast<jlong>(size)), *answer);
      env->PopLocalFrame(nullptr);
    }
    // Host.call catches all that a handler throws, which leaves only a JVM that is out of memory or stack.
    if (jthrowable error = env->ExceptionOccurred()) {
      env->ExceptionClear();
      env->SetObjectField(self.host_, self.thrown_, error);
      env->DeleteLocalRef(error);
    }
  }

 private:
  void ask(jobject record, gesso_answer& answer) const {
    if (env_->ExceptionCheck() == JNI_TRUE) return;
    const jint reply = env_->CallIntMethod(host_, call_, record);
    if (env_->ExceptionCheck() == JNI_TRUE) return;
    const Bytes batch(env_, env_->GetObjectField(host_, batch_), env_->GetIntField(host_, batch_size_));
    answer = {batch.data, batch.size, static_cast<gesso_reply>(reply)};
  }

  JNIEnv* env_;
  jobject host_;
  jmethodID call_;
  jfieldID batch_;
  jfieldID batch_size_;
  jfieldID thrown_;
};

}  // namespace gesso::jni
