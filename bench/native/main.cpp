// gesso-bench-worker ENGINE SCENE THREADS: draws frames on request. WorkerEngine.java describes the exchange.

#include <chrono>
#include <iostream>
#include <string>

#include "engine.h"
#include "gesso/gesso.hpp"

namespace {

std::unique_ptr<bench::Engine> start(const std::string& name, const bench::Scene& scene, uint8_t* pixels, int threads) {
  if (name == "gesso") return bench::start_gesso(scene, pixels, threads);
#ifdef HAS_BLEND2D
  if (name == "blend2d") return bench::start_blend2d(scene, pixels, threads);
#endif
#ifdef HAS_CAIRO
  if (name == "cairo") return bench::start_cairo(scene, pixels);
#endif
  throw std::runtime_error("CMake did not find " + name + "; add its folder to CMAKE_PREFIX_PATH");
}

void answer(const void* bytes, size_t size) {
  std::cout.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size)).flush();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("usage: gesso-bench-worker ENGINE SCENE THREADS");
  const bench::Scene scene(argv[2]);
  const gesso::Handle memory(gesso_buffer_create, uint64_t{4} * scene.width * scene.height);
  const std::span<uint8_t> pixels = memory.bytes();
  const std::unique_ptr<bench::Engine> engine = start(argv[1], scene, pixels.data(), std::stoi(argv[3]));
  for (std::string request; std::getline(std::cin, request);) {
    if (request == "pixels") {
      answer(pixels.data(), pixels.size());
      continue;
    }
    const double shift = std::stod(request);
    const auto began = std::chrono::steady_clock::now();
    engine->draw(shift);
    const int64_t nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - began).count();
    answer(&nanoseconds, sizeof nanoseconds);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
