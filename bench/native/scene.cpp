#include "scene.h"

#include <cmath>
#include <fstream>
#include <sstream>

namespace bench {
namespace {

void read_numbers(std::istream& words, Command& command) {
  for (double& number : command.n) words >> number;
  words.clear();
}

}  // namespace

Image::Image(const std::filesystem::path& file)
    : bytes(file_size(file)), side(static_cast<int>(std::sqrt(bytes.size())) / 2) {
  std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
}

Scene::Scene(const std::filesystem::path& file)
    : font(file.parent_path() / "font.ttf"),
      sprite(file.parent_path() / "sprite.bgra"),
      photo(file.parent_path() / "photo.bgra") {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    Command command{};
    if (!(words >> command.letter)) continue;
    if (command.letter == 'P') {
      Outline& outline = outlines.emplace_back();
      for (Command step{}; words >> step.letter; outline.push_back(step)) read_numbers(words, step);
      continue;
    }
    words >> std::hex >> command.color;
    if (command.letter == 'T') {
      command.n[3] = static_cast<double>(texts.size());
      words >> command.n[0] >> command.n[1] >> command.n[2];
      std::getline(words.ignore(), texts.emplace_back());
    } else {
      read_numbers(words, command);
    }
    if (command.letter == 'W') {
      width = static_cast<int>(command.n[0]);
      height = static_cast<int>(command.n[1]);
    } else if (command.letter == 'V') {
      placing = {command.n[0], command.n[1], command.n[2], command.n[3]};
    } else {
      content.push_back(command);
    }
  }
  background = content.at(0).color;
  content.erase(content.begin());
}

}  // namespace bench
