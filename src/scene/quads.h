#pragma once

#include <functional>

#include "scene/message.h"
#include "scene/scene_builder.h"

namespace gesso::engine {

/// A silhouette is white, with the alpha of the texture.
using FindBitmap = std::function<const Bitmap&(gesso_handle texture, bool as_silhouette)>;

void draw_quads(const Message& batch, const wire::DrawQuads& record, SceneBuilder& scene, const FindBitmap& find);

}  // namespace gesso::engine
