#include "desktop/file_dialog.h"

#include <array>

namespace gesso::engine {
namespace {

/// SDL reads these until it answers.
struct Pending {
  FileRequest request;
  std::shared_ptr<Inbox<FileEvent>> answers;
  std::array<SDL_DialogFileFilter, 2> filters{};
};

void answer(void* context, const char* const* files, int /*filter*/) noexcept try {
  const std::unique_ptr<Pending> pending(static_cast<Pending*>(context));
  pending->answers->post({pending->request.window, pending->request.request,
                          files != nullptr && *files != nullptr ? *files : "",
                          files == nullptr ? std::format("cannot open a file dialog: {}", SDL(GetError)()) : ""});
} catch (...) {  // NOLINT(bugprone-empty-catch): nothing may unwind into SDL.
}

}  // namespace

void show_file_dialog(const FileRequest& request, SDL_Window* window, std::shared_ptr<Inbox<FileEvent>> answers) {
  auto pending = std::make_unique<Pending>(request, std::move(answers));
  const char* extensions = pending->request.extensions.c_str();
  pending->filters = {{{extensions, extensions}, {"*", "*"}}};
  const SDL_PropertiesID options = SDL(CreateProperties)();
  SDL(SetPointerProperty)(options, SDL_PROP_FILE_DIALOG_WINDOW_POINTER, window);
  if (!request.location.empty())
    SDL(SetStringProperty)(options, SDL_PROP_FILE_DIALOG_LOCATION_STRING, request.location.c_str());
  if (!request.extensions.empty()) {
    SDL(SetPointerProperty)(options, SDL_PROP_FILE_DIALOG_FILTERS_POINTER, pending->filters.data());
    SDL(SetNumberProperty)(options, SDL_PROP_FILE_DIALOG_NFILTERS_NUMBER, std::ssize(pending->filters));
  }
  const SDL_FileDialogType type = request.mode == FileMode::open   ? SDL_FILEDIALOG_OPENFILE
                                  : request.mode == FileMode::save ? SDL_FILEDIALOG_SAVEFILE
                                                                   : SDL_FILEDIALOG_OPENFOLDER;
  SDL(ShowFileDialogWithProperties)(type, answer, pending.release(), options);
  SDL(DestroyProperties)(options);
}

}  // namespace gesso::engine
