#pragma once

#include "core/avatar/picture/pose.h"
#include "core/avatar/picture/puppet.h"
#include "core/avatar/picture/shading.h"

namespace facewire::picture {

struct View {
    int width = 512;
    int height = 512;
    bool isMirror = false;
    bool isFine = true;  // Four samples for each pixel. Else edges are softened afterwards.
    float zoom = 1;
    float lookAt = 0;  // The height in the puppet that comes to the middle.
};

// Draws a puppet on the processor alone. It keeps its buffers from one picture to the next.
class Painter {
public:
    // The picture is opaque, and lasts until the next call.
    const Image& paint(const Puppet& puppet, const Pose& pose, const View& view);

private:
    void applyPose(const Puppet& puppet, const Pose& pose);
    void project(const Puppet& puppet, const Angles& angles, const View& view, float width,
                 float height);

    ProjectedPoints points_;
    Raster raster_;
    Shader shader_;
    Image picture_;
};

}  // namespace facewire::picture
