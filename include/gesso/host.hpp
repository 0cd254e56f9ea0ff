#pragma once

#include <exception>
#include <functional>

#include "gesso/events.hpp"
#include "gesso/mutations.hpp"

namespace gesso::detail {

/// The host's end of the engine's calls. It answers with what handlers recorded, and lets no exception out.
class Host {
 public:
  static void call(void* context, const void* record, size_t /*size*/, gesso_answer* answer) noexcept {
    Host& self = *static_cast<Host*>(context);
    try {
      self.answer_to(static_cast<const std::byte*>(record), *answer);
    } catch (const std::exception& error) {
      self.fail(error.what(), *answer);
    } catch (...) {
      self.fail("an exception of unknown type", *answer);
    }
  }

  std::function<void()> initialize;
  std::function<void()> shut_down;
  std::function<bool(const Event&)> handle;
  std::function<void(Canvas&, const FrameEvent&)> paint;

  /// They go with the next answer that is not a frame.
  MessageDraft commands;

  /// What a handler threw last.
  std::exception_ptr thrown;

 private:
  void answer_to(const std::byte* call, gesso_answer& answer) {
    size_t at = 0;
    while (value_at<gesso_record_header>(call + at).tag == GESSO_PAYLOAD_TAG)
      at += sizeof(gesso_payload) + value_at<gesso_payload>(call + at).size;
    const uint16_t tag = value_at<gesso_record_header>(call + at).tag;
    sent_.clear();
    if (tag == GESSO_SHUT_DOWN_TAG) return shut_down();
    if (tag == GESSO_INITIALIZE_TAG) initialize();
    if (tag == GESSO_RELEASE_BATCH_TAG) canvas_.reset();
    if (const std::optional<Event> event = decode_event(call, at)) {
      if (const auto* frame = std::get_if<FrameEvent>(&*event)) {
        paint(canvas_, *frame);
        answer = {canvas_.batch().data(), canvas_.batch().size()};
        return;
      }
      answer.reply = handle(*event) ? GESSO_REPLY_CONSUMED : GESSO_REPLY_IGNORED;
    }
    if (commands.encoder.bytes().empty()) return;
    std::swap(commands, sent_);

    answer = {sent_.encoder.bytes().data(), sent_.encoder.bytes().size(), answer.reply};
  }

  void fail(std::string_view message, gesso_answer& answer) {
    thrown = std::current_exception();
    answer = {message_, message.copy(message_, sizeof message_), GESSO_REPLY_FAILED};
  }

  Canvas canvas_;
  MessageDraft sent_;
  char message_[1024]{};
};

}  // namespace gesso::detail
