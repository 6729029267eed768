#include "core/avatar/picture/painter.h"

#include <algorithm>
#include <numbers>

#include "core/avatar/picture/coarsening.h"

namespace facewire::picture {
namespace {

// As far as the exported decoder turns it.
constexpr float kMostHeadDegrees = 40;

Placement turnAround(const Vec3& axis, float degrees) {
    const float half = degrees * std::numbers::pi_v<float> / 360;
    return Placement::turned(axis * std::sin(half), std::cos(half));
}

// With the signs of Face::angles.
Placement turnAbout(const Vec3& pivot, float pitch, float yaw, float roll) {
    const auto about = [](const Vec3& axis, float degrees) {
        return turnAround(axis, std::clamp(degrees, -kMostHeadDegrees, kMostHeadDegrees));
    };
    return Placement::moved(pivot) * about({0, -1, 0}, yaw) * about({1, 0, 0}, pitch) *
           about({0, 0, -1}, roll) * Placement::moved(pivot * -1);
}

// From the puppet's space to pixels and depths.
Placement projectionOf(const View& view, const Vec3& focus, float width, float height) {
    const Camera& camera = view.camera;
    const float closeness = std::clamp((camera.zoom - 1) / (kCloseZoom - 1), 0.F, 1.F);
    const float scale = camera.zoom * height / 2;
    return Placement::moved({width / 2 - 0.5F, height / 2 - 0.5F, 0}) *
           Placement::scaled({scale, -scale, 1}) * turnAround({1, 0, 0}, camera.tilt) *
           turnAround({0, 1, 0}, camera.turn) *
           Placement::scaled({view.isMirror ? -1.F : 1.F, 1, 1}) *
           Placement::moved({0, -closeness * focus.y, -focus.z});
}

inline Vec3 partly(const Placement& turn, const Vec3& place, float share) {
    return place + (turn.point(place) - place) * share;
}

}  // namespace

const Image& Painter::paint(const Puppet& whole, const Pose& pose, const View& view) {
    const Puppet& puppet = coarsestFor(whole, static_cast<float>(view.height) * view.camera.zoom);
    const int samples = view.isFine ? 2 : 1;
    const int width = samples * view.width;
    const int height = samples * view.height;
    applyPose(puppet, pose);
    project(
        puppet, pose.angles,
        projectionOf(view, puppet.focus, static_cast<float>(width), static_cast<float>(height)));
    raster_.draw(puppet, points_, width, height, view.isMirror);
    const Image& shaded = shader_.shade(puppet, points_, raster_, view.backdrop, samples);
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

void Painter::project(const Puppet& puppet, const Angles& angles, const Placement& projection) {
    const Placement turn = turnAbout(puppet.headPivot, angles[angle::HeadPitch],
                                     angles[angle::HeadYaw], angles[angle::HeadRoll]);
    for (std::size_t index = 0; index < points_.size(); ++index) {
        Vec3& place = points_[index].place;
        place = projection.point(partly(turn, place, puppet.headShares[index]));
    }
}

}  // namespace facewire::picture
