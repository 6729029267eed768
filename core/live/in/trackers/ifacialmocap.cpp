#include "core/live/in/trackers/ifacialmocap.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/base/text.h"

namespace facewire {
namespace {

using Rotation = std::array<float, 3>;

// Larger than any angle or position that a tracker reports.
constexpr double kLargestField = 720;

// Nearly every value is a few digits, which are read faster without the general parser.
std::optional<double> parsePercent(std::string_view text) {
    if (text.empty() || text.size() > 3) {
        return parseNumber(text);
    }
    int value = 0;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') {
            return parseNumber(text);
        }
        value = value * 10 + (digit - '0');
    }
    return value;
}

// The first three of a list of numbers. Some senders count a small negative turn from 360.
std::optional<Rotation> parseRotation(std::string_view list) {
    Rotation rotation{};
    std::size_t count = 0;
    for (; !list.empty(); ++count) {
        const std::optional<double> value = parseNumber(trimmed(takeUntil(list, ',')));
        if (!value || (count < rotation.size() && std::abs(*value) > kLargestField)) {
            return std::nullopt;
        }
        if (count < rotation.size()) {
            rotation[count] = static_cast<float>(std::remainder(*value, 360));
        }
    }
    return count == 3 || count == 6 ? std::optional(rotation) : std::nullopt;
}

// The side that an unsided shape was split into, as NVIDIA's sender does with two of them.
std::optional<std::size_t> findSplitShape(std::string_view name) {
    const bool hasSide = name.ends_with("_L") || name.ends_with("_R");
    const auto whole = hasSide ? findShape(name.substr(0, name.size() - 2)) : std::nullopt;
    const std::size_t index = whole.value_or(kShapeCount);
    return index == shape::BrowInnerUp || index == shape::CheekPuff ? whole : std::nullopt;
}

// Cut there, a frame would still parse, with a part of its last angle.
bool endsInsideHead(std::string_view datagram) {
    const std::string_view last = datagram.substr(datagram.rfind('|') + 1);
    const auto commas = std::ranges::count(last, ',');
    return (last.starts_with("=head#") && commas < 5) || (last.starts_with("head#") && commas < 3);
}

class FacialMocapParser {
public:
    std::optional<FaceFrame> parse(std::string_view datagram) {
        if (endsInsideHead(datagram)) {
            return std::nullopt;
        }
        while (!datagram.empty()) {
            const std::string_view token = trimmed(takeUntil(datagram, '|'));
            // Senders reuse their buffer, so the end of a longer frame may follow a whole one.
            if (!token.empty() && !readToken(token) && !(head_ && inTail(token))) {
                return std::nullopt;
            }
        }
        // The head follows the shapes, so a frame without it was cut short.
        if (!head_ || (given_.none() && frame_.tracked)) {
            return std::nullopt;
        }
        return finish(*head_);
    }

private:
    bool inTail(std::string_view token) const {
        const bool hasBothEyes = mirroredLeftEye_ && mirroredRightEye_;
        return hasBothEyes || token.find('#') == std::string_view::npos;
    }

    bool readToken(std::string_view token) {
        if (head_ && mirroredLeftEye_ && mirroredRightEye_ && given_.any()) {
            return true;
        }
        if (token.starts_with("faceObjGrp!") || token.starts_with("=headPosition#")) {
            namesObjects_ = true;
            return true;
        }
        const auto mark = std::find_if(token.begin(), token.end(),
                                       [](char c) { return c == '-' || c == '&' || c == '#'; });
        if (mark == token.end() || mark == token.begin()) {
            return token == "=";
        }
        const std::string_view name(token.begin(), mark);
        const std::string_view value(mark + 1, token.end());
        return *mark == '#' ? readRotation(name, value) : readValue(withoutMesh(name), value);
    }

    std::string_view withoutMesh(std::string_view name) const {
        return namesObjects_ ? name.substr(name.rfind('.') + 1) : name;
    }

    // Bones' names may follow the three angles.
    std::string_view withoutBones(std::string_view list) const {
        std::string_view bones = list;
        for (int angles = 0; angles < 3; ++angles) {
            takeUntil(bones, ',');
        }
        return namesObjects_ ? list.substr(0, list.size() - bones.size()) : list;
    }

    bool readRotation(std::string_view name, std::string_view list) {
        std::optional<Rotation>* target = name == "=head" || name == "head" ? &head_
                                          : name == "leftEye"               ? &mirroredLeftEye_
                                          : name == "rightEye"              ? &mirroredRightEye_
                                                                            : nullptr;
        if (target != nullptr && !*target) {
            *target = parseRotation(withoutBones(list));
            return target->has_value();
        }
        return true;
    }

    bool readValue(std::string_view name, std::string_view text) {
        const std::optional<double> percent = parsePercent(text);
        const auto weight = static_cast<float>(std::clamp(percent.value_or(0) / 100, 0., 1.));
        if (const auto index = findShape(name)) {
            if (percent) {
                frame_.face.weights[mirroredShape(*index)] = weight;
                given_.set(*index);
            }
        } else if (name == "trackingStatus") {
            frame_.tracked = percent != 0;
        } else if (const auto whole = findSplitShape(name)) {
            halves_[*whole] += weight / 2;
        } else {
            return true;
        }
        return percent.has_value();
    }

    FaceFrame finish(const Rotation& head) {
        Face& face = frame_.face;
        for (const std::size_t whole : {shape::BrowInnerUp, shape::CheekPuff}) {
            if (!given_.test(whole)) {
                face.weights[whole] = halves_[whole];
            }
        }
        deriveGazeFromShapes(face);
        std::copy(head.begin(), head.end(), face.angles.begin());
        if (mirroredLeftEye_) {
            face.angles[angle::RightEyePitch] = (*mirroredLeftEye_)[0];
            face.angles[angle::RightEyeYaw] = (*mirroredLeftEye_)[1];
        }
        if (mirroredRightEye_) {
            face.angles[angle::LeftEyePitch] = (*mirroredRightEye_)[0];
            face.angles[angle::LeftEyeYaw] = (*mirroredRightEye_)[1];
        }
        clampToRange(face);
        frame_.repeatsWhenLost = true;
        frame_.tracker = Tracker::Phone;
        return frame_;
    }

    FaceFrame frame_;
    std::bitset<kShapeCount> given_;
    bool namesObjects_ = false;  // In the apps' Unity mode, and from their desktop relay.
    Weights halves_{};
    std::optional<Rotation> head_;
    std::optional<Rotation> mirroredLeftEye_;
    std::optional<Rotation> mirroredRightEye_;
};

}  // namespace

std::optional<FaceFrame> parseIFacialMocap(std::string_view datagram) {
    return FacialMocapParser().parse(datagram);
}

}  // namespace facewire
