#include "gpu/sdl.h"

#include <dlfcn.h>

#include <filesystem>

namespace gesso::engine {
namespace {

void* load_sdl() {
  Dl_info own{};
  dladdr(reinterpret_cast<void*>(&load_sdl), &own);
  // The search path finds it where the engine is linked into a program.
  const std::filesystem::path beside = std::filesystem::path(own.dli_fname).replace_filename(SDL_FILE);
  void* library = dlopen(exists(beside) ? beside.c_str() : SDL_FILE, RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) refuse(Status::unavailable, "", "cannot load SDL: {}", dlerror());
  return library;
}

/// Returns why there is no display, or nothing if there is one.
std::string start_with_or_without_display() {
  // The host owns signals, and decides when to end.
  SDL(SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL(SetHint)(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  SDL(SetHint)(SDL_HINT_LOGGING, "app=warn");
  // SDL's defaults are those of a game.
  SDL(SetHint)(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL(SetHint)(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL(SetHint)(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // Text that is being composed is drawn in its field.
  SDL(SetHint)(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
  const auto without_display = [](std::string problem) {
    SDL(SetHintWithPriority)(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    checked(SDL(Init)(SDL_INIT_VIDEO), "start SDL");
    return problem;
  };
#ifdef __linux__
  // Left to itself, SDL would go on to take over the console, or to open windows that no one sees.
  if (SDL(GetHint)(SDL_HINT_VIDEO_DRIVER) == nullptr) {
    const bool has_wayland = std::getenv("WAYLAND_DISPLAY") != nullptr;
    if (!has_wayland && std::getenv("DISPLAY") == nullptr)
      return without_display("neither DISPLAY nor WAYLAND_DISPLAY is set");
    SDL(SetHint)(SDL_HINT_VIDEO_DRIVER, has_wayland ? "wayland,x11" : "x11");
  }
#endif
  if (!SDL(Init)(SDL_INIT_VIDEO)) return without_display(SDL(GetError)());
  // X11 lends pixels of its own, which SDL would otherwise pass through OpenGL.
  if (std::string_view(SDL(GetCurrentVideoDriver)()) == "x11") SDL(SetHint)(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  return "";
}

const std::string& display_problem() {
  static const auto* const problem = new std::string(start_with_or_without_display());
  return *problem;
}

}  // namespace

void* sdl_function(const char* name) {
  static void* const library = load_sdl();
  return dlsym(library, name);
}

void free_thread_state_later() {
  struct Cleanup {
    ~Cleanup() { clean_up(); }

    decltype(&SDL_CleanupTLS) clean_up = SDL(CleanupTLS);
  };
  thread_local const Cleanup kCleanup;
}

void start_video() {
  display_problem();
  free_thread_state_later();
}

void require_display() {
  if (!display_problem().empty()) refuse(Status::unavailable, "", "there is no display: {}", display_problem());
}

}  // namespace gesso::engine
