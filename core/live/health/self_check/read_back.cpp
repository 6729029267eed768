#include "core/live/health/self_check/read_back.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/face/layouts/parameters.h"
#include "core/live/out/routes/fitted_route.h"
#include "core/live/out/routes/native_route.h"

namespace facewire {
namespace {

// VRChat may keep a Float in 8 bits.
constexpr double kTolerance = 0.01;
constexpr std::size_t kMostExamples = 4;

// Below a half, so that the avatar does not take Facewire to be sending, and turn its head.
constexpr std::array kKnownKeyValues{0.2F, 0.4F};

// Neighbours differ, so that a mix-up shows. The Ints use all 8 bits, and the Floats both signs.
Message::Value knownValue(const Message::Value& like, int index, int round) {
    if (std::holds_alternative<bool>(like)) {
        return (index + round) % 2 == 0;
    }
    if (std::holds_alternative<int>(like)) {
        return round == 0 ? 255 - index % 64 : 1 + index % 64;
    }
    const float size = 0.2F + 0.025F * static_cast<float>(index % 24);
    return round == 0 ? size : size - 1;
}

double numberOf(const Message::Value& value) {
    return std::get<float>(converted(value, AvatarInput::Type::Float));
}

}  // namespace

bool ReadBack::Probe::isRightIn(int round) const {
    return std::abs(read.at(round).value_or(HUGE_VAL) - sent.at(round)) <= kTolerance;
}

ReadBack::ReadBack(const RouteChoice& route, const AvatarInfo& avatar) {
    const std::unique_ptr<Route> driver = makeRoute(route, avatar);
    const std::vector<AvatarInput> inputs = avatar.inputs.value_or(std::vector<AvatarInput>());
    for (const Message& message : driver->messages({}, {.active = false})) {
        const auto input = std::ranges::find(inputs, message.address, &AvatarInput::address);
        // These stay off, so that the avatar does not show the nonsense.
        if (input != inputs.end() && !message.alsoInMenu && input->name != parameter::kActive) {
            messages_.push_back({message.address, converted(0, input->type), message.partOfFace});
            atRest_.push_back(message);
            probes_.push_back({input->name});
        }
    }
    // No key can be read back, but the avatar forwards one to a parameter.
    if (route.isMapped && route.layout->native) {
        sendingKey_ = route.layout->native->sendingKey;
        messages_.push_back({kNativeFaceAddress, FaceBlob()});
        atRest_.push_back(messages_.back());
        probes_.push_back({std::string(parameter::kNativeSending)});
    }
    beginRound();
}

bool ReadBack::read(const ParameterValues& values, bool isLastChance) {
    for (Probe& probe : probes_) {
        const auto value = values.find(probe.name);
        probe.read.at(round_) = value == values.end() ? std::nullopt : std::optional(value->second);
    }
    const bool isOver = isLastChance || std::ranges::all_of(probes_, [this](const Probe& one) {
                            return one.isRightIn(round_);
                        });
    if (isOver) {
        ++round_;
        beginRound();
    }
    return isOver;
}

CheckResult ReadBack::result() const {
    std::size_t wrong = 0;
    std::size_t unmoved = 0;
    std::size_t untold = 0;
    std::vector<std::string> examples;
    for (const Probe& probe : probes_) {
        const int round = probe.isRightIn(0) ? 1 : 0;
        if (probe.isRightIn(round)) {
            continue;
        }
        ++wrong;
        unmoved += probe.read[0] == probe.read[1] ? 1 : 0;
        untold += probe.read[0] || probe.read[1] ? 0 : 1;
        // The rest of the path is the avatar's own, and may name its maker.
        if (const std::optional<double>& read = probe.read.at(round);
            examples.size() < kMostExamples) {
            examples.push_back(
                fmt::format("{} {:g} → {}", probe.name.substr(probe.name.rfind('/') + 1),
                            probe.sent.at(round), read ? fmt::format("{:g}", *read) : "?"));
        }
    }
    const std::size_t all = probes_.size();
    if (all == 0) {
        return {Verdict::Note, Phrase::tr("This avatar has no face parameters to read back.")};
    }
    if (wrong == 0) {
        return {Verdict::Good, Phrase::tr("VRChat took all {0} known values.").with(all)};
    }
    if (untold == all) {
        return {Verdict::Doubtful, Phrase::tr("VRChat lists the parameters without their values."),
                Phrase::tr("Go by what you see in the mirror.")};
    }
    if (sendingKey_ && wrong == 1 && probes_.back().read[0] == probes_.back().read[1]) {
        return {Verdict::Broken,
                Phrase::tr("VRChat's own face tracking did not pass the known values on."),
                Phrase::tr("Allow face tracking in VRChat's settings, and turn off Selfie "
                           "Expression and other face-tracking programs. If that does not help, "
                           "upload the avatar again with Facewire's prefab on it."),
                joined(examples)};
    }
    if (unmoved == all) {
        return {Verdict::Broken, Phrase::tr("VRChat took none of the {0} known values.").with(all),
                Phrase::tr("Close other OSC programs. Then turn OSC off and on in VRChat, and "
                           "choose Options > OSC > Reset Config.")};
    }
    if (unmoved == wrong) {
        return {Verdict::Broken, Phrase::tr("{0} of {1} parameters did not move.").with(wrong, all),
                Phrase::tr("VRChat's list for this avatar may be old. Choose Options > OSC > Reset "
                           "Config in VRChat."),
                joined(examples)};
    }
    return {Verdict::Broken, Phrase::tr("{0} of {1} values came back changed.").with(wrong, all),
            Phrase::tr("Close any other face-tracking program. If none runs, export and upload the "
                       "avatar again."),
            joined(examples)};
}

void ReadBack::beginRound() {
    for (std::size_t index = 0; index < probes_.size() && round_ < kRounds; ++index) {
        Message::Value& value = messages_[index].value;
        if (auto* blob = std::get_if<FaceBlob>(&value); blob != nullptr && sendingKey_) {
            blob->at(*sendingKey_) = keyValue(kKnownKeyValues.at(round_));
            probes_[index].sent.at(round_) = kKnownKeyValues.at(round_);
        } else {
            value = knownValue(value, static_cast<int>(index), round_);
            probes_[index].sent.at(round_) = numberOf(value);
        }
    }
}

}  // namespace facewire
