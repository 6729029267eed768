#include "core/live/in/trackers/vtube_studio.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include <fmt/format.h>

#include "core/base/json_events.h"
#include "core/base/text.h"

namespace facewire {
namespace {

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;
};

// A frame is {"FaceFound": true, "Rotation": {"x": …}, "BlendShapes": [{"k": …, "v": …}], …}.
class VtubeStudioParser : public JsonEvents {
public:
    std::optional<FaceFrame> parse(std::string_view datagram) {
        const bool allowsNothingAfter = false;
        if (!Json::sax_parse(datagram, this, Json::input_format_t::json, allowsNothingAfter) ||
            (!found_ && given_.none())) {
            return std::nullopt;
        }
        frame_.tracked = found_.value_or(true) && given_.any();
        return finish();
    }

    bool start_object(std::size_t /*size*/) override {
        ++depth_;
        if (depth_ == kInMember && (member_ == "EyeLeft" || member_ == "EyeRight")) {
            (member_ == "EyeLeft" ? mirroredLeftEye_ : mirroredRightEye_).emplace();
        }
        return depth_ <= kMaxDepth;
    }

    bool end_object() override {
        if (isInShape()) {
            takeShape();
        }
        --depth_;
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        ++depth_;
        return depth_ <= kMaxDepth;
    }
    bool end_array() override {
        --depth_;
        return depth_ >= 0;
    }

    bool key(std::string& name) override {
        (depth_ == kInFrame ? member_ : field_) = name;
        return true;
    }

    bool null() override { return wantedNumber() == nullptr; }

    bool boolean(bool value) override {
        if (isFaceFound()) {
            found_ = value;
        }
        return wantedNumber() == nullptr;
    }

    bool string(std::string& text) override {
        if (isInShape() && field_ == "k") {
            shapeName_ = text;
        }
        return wantedNumber() == nullptr && !isFaceFound();
    }

    bool number(double value) override {
        if (float* wanted = wantedNumber()) {
            *wanted = static_cast<float>(isInShape() ? std::clamp(value, 0., 1.)
                                                     : std::remainder(value, 360));
        }
        return !isFaceFound();
    }

private:
    static constexpr int kInFrame = 1;
    static constexpr int kInMember = 2;
    static constexpr int kInShape = 3;
    static constexpr int kMaxDepth = 16;

    bool isFaceFound() const { return depth_ == kInFrame && member_ == "FaceFound"; }
    bool isInShape() const { return depth_ == kInShape && member_ == "BlendShapes"; }

    // Where the next value goes, if it has to be a number.
    float* wantedNumber() {
        if (isInShape()) {
            return field_ == "v" ? &shapeWeight_ : nullptr;
        }
        Vector* angles = depth_ == kInMember ? anglesOfMember() : nullptr;
        if (angles == nullptr) {
            return nullptr;
        }
        return field_ == "x"   ? &angles->x
               : field_ == "y" ? &angles->y
               : field_ == "z" ? &angles->z
                               : nullptr;
    }

    Vector* anglesOfMember() {
        if (member_ == "EyeLeft" && mirroredLeftEye_) {
            return &*mirroredLeftEye_;
        }
        if (member_ == "EyeRight" && mirroredRightEye_) {
            return &*mirroredRightEye_;
        }
        return member_ == "Rotation" ? &head_ : nullptr;
    }

    void takeShape() {
        if (const auto index = findShape(shapeName_)) {
            frame_.face.weights[mirroredShape(*index)] = shapeWeight_;
            given_.set(*index);
            fromAndroid_ = fromAndroid_ || lowerAscii(shapeName_.front()) == shapeName_.front();
        } else if (shapeName_.starts_with("browInnerUp")) {
            browHalves_ += shapeWeight_ / 2;
        }
        shapeName_.clear();
        shapeWeight_ = 0;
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

    int depth_ = 0;
    std::string member_;
    std::string field_;
    std::string shapeName_;
    float shapeWeight_ = 0;

    FaceFrame frame_;
    std::optional<bool> found_;
    std::bitset<kShapeCount> given_;
    bool fromAndroid_ = false;  // Only iOS starts all its names with a capital.
    float browHalves_ = 0;
    Vector head_;
    std::optional<Vector> mirroredLeftEye_;
    std::optional<Vector> mirroredRightEye_;
};

}  // namespace

std::optional<FaceFrame> parseVTubeStudio(std::string_view datagram) {
    return VtubeStudioParser().parse(datagram);
}

std::string vTubeStudioRequest(int port) {
    return fmt::format(
        R"({{"messageType":"iOSTrackingDataRequest","time":5,"sentBy":"Facewire","ports":[{}]}})",
        port);
}

}  // namespace facewire
