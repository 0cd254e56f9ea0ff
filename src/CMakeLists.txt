# Static, because a JVM may already hold other versions of these.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a ${CMAKE_FIND_LIBRARY_SUFFIXES})
set(THREADS_PREFER_PTHREAD_FLAG ON) # Otherwise a second configuring adds the flag, and all is built again.
find_package(PNG REQUIRED)
find_package(hwy 1.2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

include(bundle.cmake)
gesso_bundle(jpeg jpeglib.h)
gesso_bundle(isal isa-l/igzip_lib.h)
gesso_bundle(lcms2 lcms2.h)
gesso_bundle(sharpyuv webp/encode.h)
gesso_bundle(webp webp/encode.h sharpyuv)
gesso_bundle(webpdemux webp/demux.h webp)
include(text/third_party/icu.cmake)
include(gpu/third_party/sdl.cmake)
include(gpu/shaders/shaders.cmake)

find_library(GESSO_HARFBUZZ libharfbuzz.a REQUIRED)
find_path(GESSO_HARFBUZZ_HEADERS hb.h PATH_SUFFIXES harfbuzz REQUIRED)
find_path(GESSO_FONTCONFIG_HEADERS fontconfig/fontconfig.h REQUIRED)
find_file(GESSO_BUILT_IN_FONT InterVariable.ttf PATHS ${CMAKE_SYSTEM_PREFIX_PATH} ENV CMAKE_PREFIX_PATH PATH_SUFFIXES fonts REQUIRED)
gesso_embed(text/font_file.cpp ${GESSO_BUILT_IN_FONT})

# Only for their headers.
find_package(PkgConfig REQUIRED)
pkg_check_modules(GESSO_DESKTOP REQUIRED atk dbus-1)

# The public headers.
add_library(gesso_headers INTERFACE)
add_library(gesso::headers ALIAS gesso_headers)
target_include_directories(gesso_headers INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(gesso_headers INTERFACE cxx_std_23)

# The engine with its insides showing, which the tests link.
add_library(
  gesso_engine OBJECT
  abi/apps.cpp
  abi/errors.cpp
  abi/images.cpp
  abi/library.cpp
  abi/paths.cpp
  abi/resources.cpp
  abi/surfaces.cpp
  abi/text.cpp
  base/cache.cpp
  base/cpu_quota.cpp
  base/handles.cpp
  base/library_memory.cpp
  base/memory.cpp
  base/simd.cpp
  base/work.cpp
  base/worker_pool.cpp
  capture/capture.cpp
  capture/capture_file.cpp
  codec/codec.cpp
  codec/color_profile.cpp
  codec/jpeg.cpp
  codec/orientation.cpp
  codec/png_decoder.cpp
  codec/png_encoder.cpp
  codec/png_rows.cpp
  codec/profile_memory.cpp
  codec/webp.cpp
  coverage/coverage.cpp
  desktop/app.cpp
  desktop/atk/bridge.cpp
  desktop/atk/controls.cpp
  desktop/atk/objects.cpp
  desktop/atk/text.cpp
  desktop/backend_report.cpp
  desktop/backends.cpp
  desktop/commands.cpp
  desktop/cpu_presenter.cpp
  desktop/desktop.cpp
  desktop/file_dialog.cpp
  desktop/gpu_presenter.cpp
  desktop/input.cpp
  desktop/offscreen.cpp
  desktop/screen.cpp
  desktop/session.cpp
  desktop/session_bus.cpp
  desktop/texture_presenter.cpp
  desktop/widget_window.cpp
  desktop/window.cpp
  desktop/zoom.cpp
  geometry/confine.cpp
  geometry/dash.cpp
  geometry/flatten.cpp
  geometry/outliner.cpp
  geometry/path.cpp
  geometry/queries.cpp
  geometry/shapes.cpp
  geometry/stroke.cpp
  geometry/stroke_outline.cpp
  geometry/svg_path.cpp
  gpu/device.cpp
  gpu/gpu_frame.cpp
  gpu/inks.cpp
  gpu/path_strips.cpp
  gpu/plan_builder.cpp
  gpu/planner.cpp
  gpu/sdl.cpp
  gpu/texture_store.cpp
  image/bitmap.cpp
  image/copy_cache.cpp
  image/filter.cpp
  image/pixmap.cpp
  image/texture.cpp
  raster/band_painter.cpp
  raster/binner.cpp
  raster/bins.cpp
  raster/composite.cpp
  raster/gradient_shader.cpp
  raster/image_shader.cpp
  raster/rasterizer.cpp
  raster/recolor.cpp
  raster/surface.cpp
  raster/work_plan.cpp
  raster/workspace.cpp
  scene/batch_decoder.cpp
  scene/blurs.cpp
  scene/box_shadows.cpp
  scene/clips.cpp
  scene/color_glyphs.cpp
  scene/damage.cpp
  scene/failure.cpp
  scene/group_stack.cpp
  scene/images.cpp
  scene/inks.cpp
  scene/item_hasher.cpp
  scene/layers.cpp
  scene/paint_source.cpp
  scene/painting_work.cpp
  scene/path_data.cpp
  scene/quads.cpp
  scene/record_values.cpp
  scene/scene_builder.cpp
  scene/simple_shapes.cpp
  scene/text_painter.cpp
  scene/text_values.cpp
  text/face.cpp
  text/face_cache.cpp
  text/font.cpp
  text/font_file.cpp
  text/fontconfig.cpp
  text/glyph_cache.cpp
  text/glyph_raster.cpp
  text/label.cpp
  text/lines.cpp
  text/mask_set.cpp
  text/paragraph.cpp
  text/placed_text.cpp
  text/shaped_text.cpp
  text/system_fonts.cpp
  text/third_party/harfbuzz_memory.cpp
  text/third_party/harfbuzz_options.cpp
  text/unicode.cpp
  ui/editor.cpp
  ui/focus.cpp
  ui/icons.cpp
  ui/keyboard.cpp
  ui/keys.cpp
  ui/menus.cpp
  ui/mutations.cpp
  ui/node.cpp
  ui/node_layout.cpp
  ui/overlays.cpp
  ui/painter.cpp
  ui/pointer.cpp
  ui/queries.cpp
  ui/reconciler.cpp
  ui/repaints.cpp
  ui/scroller.cpp
  ui/semantics.cpp
  ui/semantics_tracker.cpp
  ui/setting_reader.cpp
  ui/settings.cpp
  ui/text_block.cpp
  ui/theme.cpp
  ui/tooltip.cpp
  ui/transaction.cpp
  ui/tree.cpp
  ui/widgets/buttons.cpp
  ui/widgets/containers.cpp
  ui/widgets/displays.cpp
  ui/widgets/flex.cpp
  ui/widgets/frames.cpp
  ui/widgets/lazy.cpp
  ui/widgets/menu_parts.cpp
  ui/widgets/sliders.cpp
  ui/widgets/tables.cpp
  ui/widgets/texts.cpp
  ui/widgets/widgets.cpp)
target_include_directories(gesso_engine PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(gesso_engine SYSTEM PUBLIC ${GESSO_HARFBUZZ_HEADERS} ${GESSO_FONTCONFIG_HEADERS} ${XXHASH_INCLUDE_DIR})
target_include_directories(gesso_engine SYSTEM PRIVATE ${GESSO_DESKTOP_INCLUDE_DIRS})
target_link_libraries(gesso_engine PUBLIC gesso_headers gesso_bundled ${GESSO_HARFBUZZ} PNG::PNG ZLIB::ZLIB Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(gesso_engine PRIVATE GESSO_VERSION="${PROJECT_VERSION}")
target_compile_options(gesso_engine PRIVATE -fno-math-errno)
set(GESSO_HARFBUZZ_WRAPS -Wl,--wrap=hb_malloc,--wrap=hb_calloc,--wrap=hb_realloc CACHE INTERNAL "See harfbuzz_memory.cpp")
target_link_options(gesso_engine INTERFACE ${GESSO_HARFBUZZ_WRAPS})

# Highway's headers without its library (see base/simd.h), for the targets whose vectors have a fixed size.
target_include_directories(gesso_engine SYSTEM PUBLIC $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(
  gesso_engine
  PUBLIC HWY_HEADER_ONLY HWY_DISABLE_PCLMUL_AES HWY_IS_DEBUG_BUILD=0
         "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_SSE4|HWY_SSE2|HWY_NEON_WITHOUT_AES|HWY_WASM|HWY_EMU128)")

add_library(gesso SHARED)
add_library(gesso::gesso ALIAS gesso)
target_link_libraries(gesso PRIVATE gesso_engine PUBLIC gesso_headers)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/abi/generated/exports.map)
set_target_properties(gesso PROPERTIES LINK_DEPENDS ${exports} BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
# nodelete: the worker threads run this code until the process ends, so unloading must leave it mapped.
target_link_options(gesso PRIVATE LINKER:--version-script=${exports},--undefined-version,--gc-sections,-z,nodelete)
if(NOT GESSO_SANITIZE)
  target_link_options(gesso PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--no-undefined)
endif()

if(NOT GESSO_SANITIZE)
  gesso_find_libraries_in(gesso $ORIGIN)
endif()
