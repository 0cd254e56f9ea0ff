// gesso-bench-renderers SCENE...: times damage tracking and the GPU renderer beside a full repaint on the CPU.

#include <chrono>
#include <iostream>
#include <print>

#include "base/worker_pool.h"
#include "desktop/gpu_backend.h"
#include "scene/batch_decoder.h"
#include "scene_recorder.h"

namespace {

using namespace gesso;
using namespace std::chrono_literals;

/// They take turns. Each figure is the median of a contender's frames, in milliseconds.
std::vector<double> time_frames(const std::vector<std::function<void(int)>>& contenders) {
  constexpr int kRounds = 7;
  std::vector<std::vector<double>> times(contenders.size());
  for (int round = -1; round < kRounds; ++round) {
    for (size_t i = 0; i < contenders.size(); ++i) {
      if (round == 0) times[i].clear();
      auto now = std::chrono::steady_clock::now();
      for (const auto end = now + 80ms; now < end;) {
        contenders[i](static_cast<int>(times[i].size()));
        const auto began = std::exchange(now, std::chrono::steady_clock::now());
        times[i].push_back(std::chrono::duration<double, std::milli>(now - began).count());
      }
    }
  }
  std::vector<double> medians;
  for (std::vector<double>& each : times) {
    std::ranges::sort(each);
    medians.push_back(each[each.size() / 2]);
  }
  return medians;
}

void time_damage(const std::string& name, bench::Scene scene) {
  bench::SceneRecorder recorder(scene);
  Surface full(scene.width, scene.height);
  Surface tracked(scene.width, scene.height);
  tracked.track_damage();
  const auto on = [&](Surface& surface) {
    surface.set_threads(1);
    return [&](int frame) {
      if (!scene.texts.empty()) scene.texts[scene.texts.size() / 2] = std::format("Frame {}", frame);
      surface.submit(recorder.record_frame(0));
    };
  };
  const std::vector<double> times = time_frames({on(full), on(tracked)});
  std::println("| {} | {} | {:.3f} | {:.3f} | {:.0f}% |", name, scene.texts.empty() ? "nothing" : "one label", times[0],
               times[1], 100 * times[1] / times[0]);
}

void time_gpu(const std::string& name, const bench::Scene& scene, engine::GpuBackend& gpu) {
  constexpr int kScale = 2;
  const int width = kScale * scene.width;
  const int height = kScale * scene.height;
  bench::SceneRecorder recorder(scene);
  const auto record = [&](int frame) -> Canvas& { return recorder.record_frame(frame % 16 / 16.0, kScale); };
  Surface cpu(width, height);
  Surface read_back(width, height);
  read_back.set_backend(Backend::vulkan);
  const auto on = [&](Surface& surface, int threads) {
    return [&, threads](int frame) {
      surface.set_threads(threads);
      surface.submit(record(frame));
    };
  };
  engine::DisplayList list;
  engine::PathBuilder scratch;
  gpu.frame.resize(width, height);
  const auto as_in_a_window = [&](int frame) {
    list.clear();
    engine::decode_batch(record(frame).batch(), width, height, engine::max_workers(), list, scratch);
    const engine::FramePlan* plan = gpu.planner.plan(list, width, height, engine::max_workers());
    if (plan == nullptr) throw std::runtime_error(name + " is too large for the GPU");
    gpu.frame.draw(*plan);
    engine::Commands(gpu.frame.device()).submit_and_wait();
  };
  const std::vector<double> times = time_frames({on(cpu, 1), on(cpu, 0), as_in_a_window, on(read_back, 0)});
  std::println("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.1f}x, {:.1f}x |", name, times[0], times[1], times[2],
               times[3], times[0] / times[2], times[1] / times[2]);
}

}  // namespace

int main(int argc, char** argv) try {
  shake_hands();
  const std::vector<std::filesystem::path> files(argv + 1, argv + argc);
  std::println(
      "\nThe whole frame is sent again, on one thread.\n\n| scene | change | full ms | tracked ms | share "
      "|\n|---|---|---|---|---|");
  for (const std::filesystem::path& file : files) time_damage(file.stem(), bench::Scene(file));

  engine::GpuBackend gpu;
  engine::check_is_hardware(gpu.frame.device().name());
  std::println("\nAt twice the size on {}, in milliseconds.\n", gpu.frame.device().name());
  std::println("| scene | 1 thread | {} threads | GPU | GPU, read back | GPU's leads |\n|---|---|---|---|---|---|",
               engine::max_workers());
  for (const std::filesystem::path& file : files) time_gpu(file.stem(), bench::Scene(file), gpu);
  return 0;
} catch (const engine::Error& error) {
  std::cout << "\nThe GPU is not timed: " << error.what() << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
