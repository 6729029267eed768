#pragma once

#include "core/avatar/picture/pose.h"
#include "core/avatar/picture/puppet.h"
#include "core/avatar/picture/shading.h"

namespace facewire::picture {

// How near, and from which side.
struct Camera {
    float zoom = 1;
    float turn = 0;  // Degrees that the face is turned to the picture's right.
    float tilt = 0;  // Degrees from above.

    bool operator==(const Camera&) const = default;
};

// At this zoom the eyes and the mouth fill the picture.
inline constexpr float kCloseZoom = 1.75F;

struct View {
    int width = 512;
    int height = 512;
    bool isMirror = false;
    bool isFine = true;  // Four samples for each pixel. Else edges are softened afterwards.
    Camera camera{};
    Backdrop backdrop{};
};

// Draws a puppet on the processor alone. It keeps its buffers from one picture to the next.
class Painter {
public:
    // The picture is opaque, and lasts until the next call.
    const Image& paint(const Puppet& whole, const Pose& pose, const View& view);

private:
    void applyPose(const Puppet& puppet, const Pose& pose);
    void project(const Puppet& puppet, const Angles& angles, const Placement& projection);

    ProjectedPoints points_;
    Raster raster_;
    Shader shader_;
    Image picture_;
};

}  // namespace facewire::picture
