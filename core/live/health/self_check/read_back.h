#pragma once

#include "core/base/phrase.h"
#include "core/live/health/diagnosis/finding.h"

namespace facewire {

// One result of the self-check.
struct CheckResult {
    Verdict verdict = Verdict::Note;
    Phrase heading;
    Phrase fix{};
    std::string detail{};  // Parameters and values, for whoever reads the report.
};

// Known values for each parameter that a route drives, and what VRChat then says that they are.
// There are two rounds, since a value may be right by chance in one.
class ReadBack {
public:
    ReadBack(const RouteChoice& route, const AvatarInfo& avatar);

    bool isDone() const { return round_ == kRounds || messages_.empty(); }
    std::span<const Message> messages() const { return messages_; }

    // What takes the known values off the avatar again.
    std::span<const Message> atRest() const { return atRest_; }

    // A round ends once all its values have arrived, or with the last chance. True if it has.
    bool read(const ParameterValues& values, bool isLastChance);

    CheckResult result() const;

private:
    static constexpr int kRounds = 2;

    struct Probe {
        std::string name;
        std::array<double, kRounds> sent{};
        std::array<std::optional<double>, kRounds> read{};

        bool isRightIn(int round) const;
    };

    void beginRound();

    std::vector<Message> messages_;
    std::vector<Message> atRest_;
    std::vector<Probe> probes_;
    std::optional<std::size_t> sendingKey_;  // Of a native export. The last probe is for it.
    int round_ = 0;
};

}  // namespace facewire
