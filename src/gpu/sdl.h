// SDL, which lies beside the library under a private name and is loaded at the first need.
#pragma once

#include <SDL3/SDL.h>
#include <SDL3/SDL_vulkan.h>

#include <memory>

#include "base/error.h"
#include "base/loaded.h"

/// SDL(CreateWindow) is SDL_CreateWindow.
#define SDL(name) GESSO_LOADED(::gesso::engine::sdl_function, SDL_##name)

namespace gesso::engine {

void* sdl_function(const char* name);

/// Starts SDL's video, once. Without a display it starts with none, which is enough for the GPU off screen.
void start_video();

/// The same, but refuses to go on without a display.
void require_display();

/// SDL keeps some memory for each thread that calls it. This frees it when the calling thread ends.
void free_thread_state_later();

/// Passes on a result of SDL's, unless it is null or false.
template <class T>
T checked(T result, const char* attempt) {
  free_thread_state_later();
  if (!result) refuse(Status::graphics_error, "", "cannot {}: {}", attempt, SDL(GetError)());
  return result;
}

struct SdlDelete {
  void operator()(SDL_Window* window) const { SDL(DestroyWindow)(window); }
  void operator()(SDL_Renderer* renderer) const { SDL(DestroyRenderer)(renderer); }
  void operator()(SDL_Texture* texture) const { SDL(DestroyTexture)(texture); }
  void operator()(SDL_Cursor* cursor) const { SDL(DestroyCursor)(cursor); }
  void operator()(SDL_GPUDevice* device) const { SDL(DestroyGPUDevice)(device); }
  void operator()(char* text) const { SDL(free)(text); }
};

template <class T>
using SdlPointer = std::unique_ptr<T, SdlDelete>;

}  // namespace gesso::engine
