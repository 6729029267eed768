#include "core/live/in/trackers/foxyface.h"

#include <algorithm>

#include "core/base/json_events.h"
#include "core/base/text.h"
#include "core/live/in/trackers/program_values.h"

namespace facewire {
namespace {

using namespace shape;

// Unified Expressions that ARKit names otherwise. Each may be followed by Left or Right.
struct Renamed {
    std::string_view name;
    std::size_t ofLeft;
    float share = 1;  // Beside the other keys for that shape.
};

constexpr auto kRenamed = std::to_array<Renamed>({
    {"EyeClosed", EyeBlinkLeft},
    {"BrowLowerer", BrowDownLeft, 0.75F},
    {"BrowPinch", BrowDownLeft, 0.25F},
    {"BrowInnerUp", BrowInnerUp},
    {"CheekPuff", CheekPuff},
    {"MouthClosed", MouthClose},
    {"LipFunnelUpper", MouthFunnel},
    {"LipFunnelLower", MouthFunnel},
    {"LipPuckerUpper", MouthPucker},
    {"LipPuckerLower", MouthPucker},
    {"LipSuckUpper", MouthRollUpper},
    {"LipSuckLower", MouthRollLower},
    {"MouthRaiserUpper", MouthShrugUpper},
    {"MouthRaiserLower", MouthShrugLower},
    {"MouthCornerPull", MouthSmileLeft, 0.8F},
    {"MouthCornerSlant", MouthSmileLeft, 0.2F},
    {"MouthUpper", MouthLeft},
    {"MouthLower", MouthLeft},
});

constexpr double kFoxyDegreesPerUnit = 90;

// A frame is {"Timestamp": …, "Config": {…}, "Values": {"JawOpen": 0.5, …}}.
class FoxyFaceParser : public JsonEvents {
public:
    std::optional<FaceFrame> parse(std::string_view datagram) {
        if (!Json::sax_parse(datagram, this) || (!hasValues_ && !isPing_)) {
            return std::nullopt;
        }
        Face& face = frame_.face;
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            face.weights[index] /= shares_[index] > 0 ? shares_[index] : 1;
        }
        (hasGaze_ ? deriveShapesFromGaze : deriveGazeFromShapes)(face);
        clampToRange(face);
        frame_.tracked = known_ > 0;
        frame_.isFromCamera = known_ >= kLeastValuesOfACamera;
        frame_.tracker = Tracker::FoxyFace;
        const bool hasLooks = (given_ & gazeChannels()).any();
        frame_.channels = hasGaze_ || hasLooks ? given_ | gazeChannels() : given_;
        return frame_;
    }

    bool start_object(std::size_t /*size*/) override {
        const bool isSound = !isValue();
        ++depth_;
        hasValues_ = hasValues_ || isValue();
        return isSound && depth_ <= kMaxDepth;
    }
    bool end_object() override {
        --depth_;
        return depth_ >= 0;
    }
    bool start_array(std::size_t /*size*/) override {
        ++depth_;
        return member_ != "Values" && depth_ <= kMaxDepth;
    }
    bool end_array() override {
        --depth_;
        return depth_ >= 0;
    }
    bool key(std::string& name) override {
        (depth_ == 1 ? member_ : field_) = name;
        return true;
    }
    bool string(std::string& /*text*/) override { return !isValue(); }
    bool boolean(bool value) override {
        isPing_ = isPing_ || (depth_ == 1 && member_ == "PingPacket" && value);
        return !isValue();
    }
    bool number(double value) override {
        known_ += isValue() && (takeHead(value) || takeSided(value)) ? 1 : 0;
        return true;
    }

private:
    static constexpr int kMaxDepth = 16;

    bool isValue() const { return depth_ == 2 && member_ == "Values"; }

    bool takeHead(double value) {
        for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
            if (equalsIgnoringCase(field_, kAngleNames[axis])) {
                frame_.face.angles[axis] =
                    static_cast<float>(std::clamp(value, -2., 2.) * kFoxyDegreesPerUnit);
                given_ |= kHeadChannels;
                return true;
            }
        }
        return false;
    }

    bool takeSided(double value) {
        std::string_view stem = field_;
        const bool isRight = stem.ends_with("Right");
        stem.remove_suffix(isRight ? 5 : stem.ends_with("Left") ? 4 : 0);
        const auto sided = [&](std::size_t ofLeft) {
            return isRight ? mirroredShape(ofLeft) : ofLeft;
        };
        if (stem == "EyeX" || stem == "EyeY") {
            const std::size_t pitch = isRight ? angle::RightEyePitch : angle::LeftEyePitch;
            const bool isYaw = stem == "EyeX";
            frame_.face.angles[pitch + (isYaw ? 1 : 0)] = degreesOfTangent(isYaw ? value : -value);
            hasGaze_ = true;
        } else if (stem == "EyeOpenness") {
            add(sided(EyeBlinkLeft), 1 - value, 1);
        } else if (const auto renamed = std::ranges::find(kRenamed, stem, &Renamed::name);
                   renamed != kRenamed.end()) {
            add(sided(renamed->ofLeft), value, renamed->share);
        } else if (const std::optional<std::size_t> same = findShape(field_)) {
            add(*same, value, 1);
        } else {
            return false;
        }
        return true;
    }

    void add(std::size_t index, double value, float share) {
        frame_.face.weights[index] += share * weightOf(value);
        shares_[index] += share;
        given_.set(index);
    }

    int depth_ = 0;
    std::string member_;
    std::string field_;
    FaceFrame frame_;
    Weights shares_{};
    Channels given_;
    std::size_t known_ = 0;
    bool hasValues_ = false;
    bool isPing_ = false;
    bool hasGaze_ = false;
};

}  // namespace

std::optional<FaceFrame> parseFoxyFace(std::string_view datagram) {
    return FoxyFaceParser().parse(datagram);
}

}  // namespace facewire
