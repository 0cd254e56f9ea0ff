#pragma once

#include "desktop/inbox.h"
#include "desktop/windowing.h"

namespace gesso::engine {

/// Returns at once. The answer is posted, from any thread.
void show_file_dialog(const FileRequest& request, SDL_Window* window, std::shared_ptr<Inbox<FileEvent>> answers);

}  // namespace gesso::engine
