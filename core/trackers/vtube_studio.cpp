#include "core/trackers/vtube_studio.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/trackers/json_cursor.h"

namespace facewire {
namespace {

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;
};

class FrameParser {
public:
    explicit FrameParser(std::string_view datagram) : json_(datagram) {}

    std::optional<FaceFrame> parse() {
        json_.object([this](std::string_view name) { readMember(name); });
        if (json_.failed() || (!found_ && given_.none())) {
            return std::nullopt;
        }
        frame_.tracked = found_.value_or(true) && given_.any();
        return finish();
    }

private:
    void readMember(std::string_view name) {
        if (json_.takeNull()) {
            return;
        }
        if (name == "FaceFound") {
            found_ = json_.boolean();
        } else if (name == "BlendShapes") {
            json_.array([this] { readShape(); });
        } else if (name == "Rotation") {
            head_ = readAngles();
        } else if (name == "EyeLeft") {
            mirroredLeftEye_ = readAngles();
        } else if (name == "EyeRight") {
            mirroredRightEye_ = readAngles();
        } else {
            json_.skipValue();
        }
    }

    Vector readAngles() {
        Vector angles;
        json_.object([&](std::string_view axis) {
            if (axis == "x" || axis == "y" || axis == "z") {
                float& turn = axis == "x" ? angles.x : axis == "y" ? angles.y : angles.z;
                turn = static_cast<float>(std::remainder(json_.number(), 360));
            } else {
                json_.skipValue();
            }
        });
        return angles;
    }

    void readShape() {
        std::string_view name;
        float weight = 0;
        json_.object([&](std::string_view field) {
            if (field == "k") {
                name = json_.string();
            } else if (field == "v") {
                weight = static_cast<float>(std::clamp(json_.number(), 0., 1.));
            } else {
                json_.skipValue();
            }
        });
        if (const auto index = findShape(name)) {
            frame_.face.weights[mirroredShape(*index)] = weight;
            given_.set(*index);
            fromAndroid_ = lowerAscii(name.front()) == name.front();
        } else if (name.starts_with("browInnerUp")) {
            browHalves_ += weight / 2;
        }
    }

    FaceFrame finish() {
        Face& face = frame_.face;
        if (!given_.test(shape::BrowInnerUp)) {
            face.weights[shape::BrowInnerUp] = browHalves_;
        }
        // The head's x is its yaw, though an eye's x is its pitch.
        face.angles = {head_.y, head_.x, head_.z};
        // MeowFace's eye angles look crossed, and it reports a face even when there is none.
        frame_.repeatsWhenLost = fromAndroid_;
        if (fromAndroid_ || !mirroredLeftEye_ || !mirroredRightEye_) {
            deriveGazeFromShapes(face);
        } else {
            face.angles[angle::LeftEyePitch] = mirroredRightEye_->x;
            face.angles[angle::LeftEyeYaw] = mirroredRightEye_->y;
            face.angles[angle::RightEyePitch] = mirroredLeftEye_->x;
            face.angles[angle::RightEyeYaw] = mirroredLeftEye_->y;
        }
        clampToRange(face);
        return frame_;
    }

    JsonCursor json_;
    FaceFrame frame_;
    std::optional<bool> found_;
    std::bitset<kShapeCount> given_;
    bool fromAndroid_ = false;  // Only iOS starts its names with a capital.
    float browHalves_ = 0;
    Vector head_;
    std::optional<Vector> mirroredLeftEye_;
    std::optional<Vector> mirroredRightEye_;
};

}  // namespace

std::optional<FaceFrame> parseVTubeStudio(std::string_view datagram) {
    return FrameParser(datagram).parse();
}

std::string vTubeStudioRequest(int port) {
    return fmt::format(
        R"({{"messageType":"iOSTrackingDataRequest","time":5,"sentBy":"Facewire","ports":[{}]}})",
        port);
}

}  // namespace facewire
