
#include "core/base/text.h"
#include "core/live/in/takes/take_format.h"
#include "core/live/in/trackers/ifacialmocap.h"

namespace facewire {
namespace {

// Datagrams carry no time, so they are taken to come at the phone's usual rate.
constexpr double kFramesPerSecond = 60;

class DatagramLines : public TakeFormat {
public:
    std::optional<TakeRow> parse(std::string_view line) override {
        if (trimmed(line).empty()) {
            return std::nullopt;
        }
        const double time = static_cast<double>(count_++) / kFramesPerSecond;
        const std::optional<FaceFrame> frame = parseIFacialMocap(line);
        if (!frame) {
            ++damaged_;
            return std::nullopt;
        }
        return TakeRow{time, *frame, std::nullopt};
    }

    std::vector<Phrase> warnings() const override {
        if (damaged_ == 0) {
            return {};
        }
        return {Phrase::tr("skipped {0} damaged of {1} datagrams").with(damaged_, count_)};
    }

private:
    std::size_t count_ = 0;
    std::size_t damaged_ = 0;
};

}  // namespace

std::unique_ptr<TakeFormat> recogniseDatagrams(std::string_view line) {
    const bool isDatagram = line.find("head#") != std::string_view::npos;
    return isDatagram ? std::make_unique<DatagramLines>() : nullptr;
}

}  // namespace facewire
