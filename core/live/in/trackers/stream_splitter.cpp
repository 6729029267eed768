#include "core/live/in/trackers/stream_splitter.h"

#include "core/live/in/trackers/face_motion.h"

namespace facewire {
namespace {

constexpr std::array<std::string_view, 2> kTextEndings{"___iFacialMocap", "___FACEMOTION3D"};

struct Cut {
    std::uint64_t size;
    std::size_t ending = 0;
};

std::optional<Cut> nextCut(std::string_view bytes) {
    if (bytes.starts_with(kFaceMotionMark)) {
        return bytes.size() < kFaceMotionHeaderBytes ? std::nullopt
                                                     : std::optional(Cut{faceMotionSize(bytes)});
    }
    for (std::size_t at = bytes.find("___"); at != std::string_view::npos;
         at = bytes.find("___", at + 1)) {
        for (const std::string_view ending : kTextEndings) {
            if (bytes.substr(at).starts_with(ending)) {
                return Cut{at, ending.size()};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool StreamSplitter::feed(std::string_view bytes,
                          const std::function<void(std::string_view)>& take) {
    std::string_view rest = waiting_.append(bytes);
    std::optional<Cut> cut = nextCut(rest);
    while (cut && cut->size <= std::min(rest.size(), kMaxMessageBytes)) {
        take(rest.substr(0, cut->size));
        rest.remove_prefix(cut->size + cut->ending);
        cut = nextCut(rest);
    }
    waiting_.erase(0, waiting_.size() - rest.size());
    return (cut ? cut->size : waiting_.size()) <= kMaxMessageBytes;
}

}  // namespace facewire
