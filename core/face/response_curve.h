#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace facewire {

// How much of a shape is shown for how much is made: straight lines through its points.
struct ResponseCurve {
    struct Point {
        double in = 0;
        double out = 0;
        bool operator==(const Point&) const = default;
    };

    static constexpr std::size_t kMaxPoints = 32;

    // In rising order of `in`, which runs from 0 to 1.
    std::vector<Point> points{{0, 0}, {1, 1}};

    // It is level beyond its ends.
    double at(double in) const;

    bool operator==(const ResponseCurve&) const = default;
};

// From "0:0 0.25:0.6 1:1". An end that is left out is 0:0 or 1:1. Other text is a UserError.
ResponseCurve parseCurve(std::string_view text);
std::string formatCurve(const ResponseCurve& curve);

}  // namespace facewire
