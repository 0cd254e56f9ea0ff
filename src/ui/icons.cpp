#include "ui/icons.h"

#include <map>

#include "geometry/svg_path.h"
#include "scene/path_resource.h"

namespace gesso::engine {
namespace {

const char* outline_of(Icon icon) {
  switch (icon) {
    case Icon::add: return "M12 5v14M5 12h14";
    case Icon::remove: return "M5 12h14";
    case Icon::check: return "M5 12.5l4.7 4.7L19 7.5";
    case Icon::close: return "M6.5 6.5l11 11m0-11l-11 11";
    case Icon::up: return "M6.5 14.7L12 9.2l5.5 5.5";
    case Icon::down: return "M6.5 9.3l5.5 5.5l5.5-5.5";
    case Icon::back: return "M14.7 6.5L9.2 12l5.5 5.5";
    case Icon::forward: return "M9.3 6.5l5.5 5.5l-5.5 5.5";
    case Icon::menu: return "M4 6.5h16M4 12h16M4 17.5h16";
    case Icon::more:
      return "M4.3 12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0zM11.3 12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0zM18.3 "
             "12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0z";
    case Icon::search: return "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0zM15.3 15.3l5 5";
    case Icon::settings:
      return "M3.5 7.5h9m5.5 0h2.5M3.5 16.5H6m5.5 0h9M12.5 7.5a2.75 2.75 0 1 0 5.5 0a2.75 2.75 0 1 0 -5.5 0zM6 "
             "16.5a2.75 2.75 0 1 0 5.5 0a2.75 2.75 0 1 0 -5.5 0z";
    case Icon::home: return "M4 10.5l8-7l8 7V20h-5.3v-6H9.3v6H4z";
    case Icon::user: return "M8.1 7.7a3.9 3.9 0 1 0 7.8 0a3.9 3.9 0 1 0 -7.8 0zM4.5 20.3c.6-7 14.4-7 15 0";
    case Icon::file: return "M5.5 3.5h8l5 5v12h-13zM13 3.7V9h5.3";
    case Icon::folder: return "M3.5 5h6l2 2.7h9V19h-17z";
    case Icon::save: return "M12 4v10.5m-4.3-4l4.3 4.3l4.3-4.3M4.5 15.5V20h15v-4.5";
    case Icon::edit: return "M4 20l1-4.7L16.3 4L20 7.7L8.7 19zM13.7 6.7l3.6 3.6";
    case Icon::trash: return "M4 7h16M9 7V3.8h6V7M6 7l.9 13.3h10.2L18 7M10.2 11v5.3m3.6-5.3v5.3";
    case Icon::mail: return "M3.5 5.5h17v13h-17zM3.8 7l8.2 6l8.2-6";
    case Icon::lock: return "M5 10.7h14v9.6H5zM8 10.5V8a4 4 0 0 1 8 0v2.5";
    case Icon::star: return "M12 3.4l2.7 5.6l6.1.9l-4.4 4.3l1 6.1l-5.4-2.9l-5.4 2.9l1-6.1l-4.4-4.3L9.3 9z";
    case Icon::chart: return "M5.5 20v-6m6.5 6V9m6.5 11V4";
    case Icon::play: return "M7 4.7L19 12L7 19.3z";
    case Icon::pause: return "M8.3 5v14m7.4-14v14";
    case Icon::info: return "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0zM12 11.2v5.3M12 7.6v.1";
    case Icon::warning: return "M12 3.8l9.2 16H2.8zM12 10v3.7m0 3v.1";
    case Icon::sun:
      return "M8.2 12a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0zM12 3v1.7m0 14.6V21M3 12h1.7m14.6 0H21M5.6 5.6l1.2 "
             "1.2m10.4 10.4l1.2 1.2m0-12.8l-1.2 1.2M6.8 17.2l-1.2 1.2";
    case Icon::moon: return "M10.3 3.8a8.4 8.4 0 1 0 9.9 9.9a7.1 7.1 0 0 1-9.9-9.9z";
  }
  return "";
}

}  // namespace

const PathView& icon_path(Icon icon) {
  // A host's threads may still draw while the process exits.
  static auto* const mutex = new std::mutex;
  static auto* const paths = new std::map<Icon, PathResource>;
  const std::scoped_lock lock(*mutex);
  auto found = paths->find(icon);
  if (found == paths->end()) {
    PathBuilder path;
    add_svg_path(path, outline_of(icon));
    found = paths->try_emplace(icon, path.finish()).first;
  }
  return found->second.view();
}

}  // namespace gesso::engine
