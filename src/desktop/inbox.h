#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "gpu/sdl.h"

namespace gesso::engine {

/// Makes the engine's loop stop waiting. Any thread may call this.
inline void wake_loop() {
  SDL_Event nothing{.type = SDL_EVENT_USER};
  SDL(PushEvent)(&nothing);
}

/// What other threads leave for the UI thread.
template <class Letter>
class Inbox {
 public:
  void post(Letter letter) {
    {
      const std::scoped_lock lock(mutex_);
      letters_.push_back(std::move(letter));
    }
    free_thread_state_later();
    wake_loop();
  }

  std::vector<Letter> take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(letters_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<Letter> letters_;
};

}  // namespace gesso::engine
