#include "core/avatar/picture/painter.h"

#include <algorithm>
#include <numbers>

namespace facewire::picture {
namespace {

// As far as the exported decoder turns it.
constexpr float kMostHeadDegrees = 40;

// With the signs of Face::angles.
Placement turnAbout(const Vec3& pivot, float pitch, float yaw, float roll) {
    const auto about = [](const Vec3& axis, float degrees) {
        const float half = std::clamp(degrees, -kMostHeadDegrees, kMostHeadDegrees) *
                           std::numbers::pi_v<float> / 360;
        return Placement::turned(axis * std::sin(half), std::cos(half));
    };
    return Placement::moved(pivot) * about({0, -1, 0}, yaw) * about({1, 0, 0}, pitch) *
           about({0, 0, -1}, roll) * Placement::moved(pivot * -1);
}

inline Vec3 partly(const Placement& turn, const Vec3& place, float share) {
    return place + (turn.point(place) - place) * share;
}

}  // namespace

const Image& Painter::paint(const Puppet& puppet, const Pose& pose, const View& view) {
    const int samples = view.isFine ? 2 : 1;
    const int width = samples * view.width;
    const int height = samples * view.height;
    applyPose(puppet, pose);
    project(puppet, pose.angles, view, static_cast<float>(width), static_cast<float>(height));
    raster_.draw(puppet, points_, width, height, view.isMirror);
    const Image& shaded = shader_.shade(puppet, points_, raster_, samples);
    if (view.isFine) {
        picture_ = halved(shaded);
    } else {
        softenEdges(shaded, picture_);
    }
    return picture_;
}

void Painter::applyPose(const Puppet& puppet, const Pose& pose) {
    points_ = puppet.points;
    for (const auto& [name, added] : pose.added) {
        const auto shape = added == 0 ? puppet.shapes.end() : puppet.shapes.find(name);
        if (shape == puppet.shapes.end()) {
            continue;
        }
        const float weight = std::min(added, 1 - shape->second.rest);
        for (const Puppet::Change& change : shape->second.changes) {
            points_[change.point].place += change.by.place * weight;
            points_[change.point].light += change.by.light * weight;
        }
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Puppet::Eye& eye = puppet.eyes[side];
        const std::size_t pitch = side == 0 ? angle::LeftEyePitch : angle::RightEyePitch;
        const Placement turn = turnAbout(eye.pivot, pose.angles[pitch] * eye.turnShare,
                                         pose.angles[pitch + 1] * eye.turnShare, 0);
        for (const auto& [point, share] : eye.points) {
            points_[point].place = partly(turn, points_[point].place, share);
        }
    }
}

void Painter::project(const Puppet& puppet, const Angles& angles, const View& view, float width,
                      float height) {
    const Placement turn = turnAbout(puppet.headPivot, angles[angle::HeadPitch],
                                     angles[angle::HeadYaw], angles[angle::HeadRoll]);
    const float scale = view.zoom * height / 2;
    const float across = view.isMirror ? -scale : scale;
    const float left = width / 2 - 0.5F;
    const float top = height / 2 - 0.5F + view.lookAt * scale;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        Puppet::Point& point = points_[index];
        const Vec3 place = partly(turn, point.place, puppet.headShares[index]);
        point = {{left + place.x * across, top - place.y * scale, place.z}, point.light};
    }
}

}  // namespace facewire::picture
