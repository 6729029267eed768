#pragma once

#include <cmath>
#include <cstdint>
#include <set>
#include <span>

#include "tests/simulator/controller.h"
#include "tests/simulator/native_formula.h"

// VRChat's own face tracking: the descriptor's sets and behaviours, as its documents describe them.
namespace facewire::simulator {

// By paths such as "faceTrackingMeshes.0". A list also has a "count".
using DescriptorFields = std::map<std::string, std::string>;

class NativeFace {
public:
    // Whatever is past one of VRChat's limits, or is not simulated, is a Fault.
    explicit NativeFace(const DescriptorFields& fields);

    bool isEnabled() const { return isEnabled_; }
    std::size_t operations() const;  // As if every mesh had every shape.

    void receive(std::span<const std::uint8_t> blob);
    void syncFrom(const NativeFace& wearer);
    void change(const SetChange& change);
    void step(float seconds, int viseme, bool mouthIsAnimated, bool eyesAreAnimated);

    bool hasSender() const;
    float key(const std::string& name) const { return received_.at(trackingKeyNamed(name)); }
    const std::map<std::string, float>& forwarded() const { return forwarded_; }

    // Nothing if it does not write that shape.
    std::optional<float> weightOf(const std::string& mesh, const std::string& shape) const;

private:
    struct Mapping {
        std::size_t input;  // A key, or after those a viseme.
        std::string shape;
        float multiplier;
    };
    struct Set {
        float weight = 0;
        SetChange goal{};
        std::vector<Mapping> mappings{};
    };
    struct ParameterBehaviour {
        Formula formula;
        std::string parameter;  // Either this,
        std::string shape;      // or this, scaled by the set.
        std::string set;
    };

    void loadSet(const DescriptorFields& fields, const std::string& path);
    void loadParameterBehaviour(const DescriptorFields& fields, const std::string& path);
    TrackingKeys keysNow(bool mouthIsAnimated, bool eyesAreAnimated) const;

    bool isEnabled_ = false;
    std::array<bool, kTrackingKeys> passes_{};
    bool hasVisemes_ = false;
    std::set<std::string> meshes_;
    std::map<std::string, Set> sets_;
    std::vector<ParameterBehaviour> behaviours_;

    TrackingKeys received_{};
    double receivedAgo_ = HUGE_VAL;
    double age_ = 0;
    std::map<std::string, float> shapes_;
    std::map<std::string, float> forwarded_;
};

}  // namespace facewire::simulator
