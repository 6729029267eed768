#pragma once

#include <array>
#include <string>
#include <vector>

// The custom expressions of VRChat's Parameter Behaviors, as its documents describe them.
namespace facewire::simulator {

inline constexpr std::size_t kTrackingKeys = 102;
using TrackingKeys = std::array<float, kTrackingKeys>;

// An unknown name is a Fault.
std::size_t trackingKeyNamed(const std::string& name);

class Formula {
public:
    // What VRChat would drop, or its documents do not promise to take, is a Fault.
    explicit Formula(const std::string& text);

    float valueFor(const TrackingKeys& keys) const;
    std::size_t instructions() const { return program_.size(); }
    std::size_t operations() const;

private:
    struct Instruction {
        std::string does;  // "key", "number", an operator or a function.
        std::size_t key = 0;
        float number = 0;
    };

    void readSum();
    void readProduct();
    void readTerm();
    bool skip(const std::string& token);
    void expect(const std::string& token);

    std::vector<std::string> tokens_;
    std::size_t next_ = 0;
    std::vector<Instruction> program_;  // For a stack.
};

}  // namespace facewire::simulator
