#pragma once

#include <array>
#include <cmath>
#include <string>

// What VRChat itself does to a face: lip sync and the blink.
namespace facewire::simulator {

// The blendshapes of one mesh that the avatar descriptor names.
struct FaceDescriptor {
    std::string mesh{};
    std::array<std::string, 15> visemes{};  // By VRChat's numbers. The first is silence.
    std::string eyelids{};
};

// Who has a shape that both VRChat and a clip write. Tools and their users report all three.
enum class Account {
    ClipWins,    // A shape that stands in any clip stops following VRChat, played or not.
    VrchatWins,  // VRChat overwrites it while its part is on Tracking.
    BothAdd      // The clips move a copy, as under a newer VRCFury.
};
inline constexpr std::array kAccounts{Account::ClipWins, Account::VrchatWins, Account::BothAdd};

class OwnFace {
public:
    explicit OwnFace(FaceDescriptor descriptor) : descriptor_(std::move(descriptor)) {}

    void hear(int viseme) { heard_ = viseme; }
    void receiveEyesClosed(float amount);
    void syncFrom(const OwnFace& wearer);

    // A mouth on Animation freezes the viseme where it is. Eyes on Animation stay open.
    void step(float seconds, bool mouthIsAnimated, bool eyesAreAnimated);

    int shownViseme() const { return viseme_; }
    int heardViseme() const { return heard_; }

    // `animated` is the weight that the animator leaves the shape at.
    float weightOf(const std::string& mesh, const std::string& shape, float animated,
                   bool standsInAClip, Account account) const;

private:
    float lids() const;

    FaceDescriptor descriptor_;
    int heard_ = 0;
    int viseme_ = 0;
    bool mouthIsAnimated_ = false;
    bool eyesAreAnimated_ = false;
    float eyesClosed_ = 0;
    double eyesReceivedAgo_ = HUGE_VAL;
    double age_ = 0;
};

}  // namespace facewire::simulator
