// Gesso for C++: a header-only host over the C ABI.
//
//     gesso::Surface surface(640, 480);
//     surface.draw([](gesso::Canvas& canvas) {
//       canvas.clear(0xFFFFFFFF).set_color(0xFF2266CC).fill_circle(320, 240, 100);
//     });
//     surface.write_png("circle.png");
#pragma once

#include "gesso/app.hpp"
#include "gesso/canvas.hpp"
#include "gesso/error.hpp"
#include "gesso/path.hpp"
#include "gesso/surface.hpp"
