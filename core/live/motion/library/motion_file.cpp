#include "core/live/motion/library/motion_file.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/take_reader.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxJsonBytes = 1024 * 1024;
constexpr std::size_t kMaxRows = 16'000;
constexpr std::size_t kMaxExtras = 8;
constexpr double kMinSeconds = 0.1;

// The channels that a key's name sets: one, both sides of a shape, or a direction of gaze.
std::vector<std::size_t> channelsNamed(const std::string& name) {
    if (equalsIgnoringCase(name, "gazePitch")) {
        return {kShapeCount + angle::LeftEyePitch, kShapeCount + angle::RightEyePitch};
    }
    if (equalsIgnoringCase(name, "gazeYaw")) {
        return {kShapeCount + angle::LeftEyeYaw, kShapeCount + angle::RightEyeYaw};
    }
    if (const auto channel = findChannel(name)) {
        return {*channel};
    }
    if (const auto left = findShape(name + "Left")) {
        return {*left, mirroredShape(*left)};
    }
    return {};
}

class KeyReader {
public:
    explicit KeyReader(const std::string& origin) : origin_(origin) {}

    void read(const Json& key) {
        const double time = number(key.is_object() ? key.value("time", Json()) : Json(), "time", 0,
                                   kMaxMotionSeconds);
        if (count_++ > 0 && time <= time_) {
            throw UserError(
                Phrase::tr("{0} has the time {1} after {2}.").with(origin_, time, time_),
                Phrase::tr("Put the keys in order of time."));
        }
        time_ = time;
        for (const auto& [name, value] : key.items()) {
            if (name != "time") {
                readValue(name, value);
            }
        }
    }

    double number(const Json& value, std::string_view name, double min, double max) const {
        if (!value.is_number() || value < min || value > max) {
            throw UserError(Phrase::tr("{0} has {1} as {2}.")
                                .with(origin_, printable(value.dump(), 40), inQuotes(name)),
                            Phrase::tr("Write a number from {0} to {1} there.").with(min, max));
        }
        return value.get<double>();
    }

    Motion finish() {
        Motion motion;
        motion.duration = time_;
        addLookShapes();
        for (auto& [channel, keys] : tracks_) {
            motion.tracks.push_back({channel, std::move(keys)});
        }
        return motion;
    }

private:
    void readValue(const std::string& name, const Json& value) {
        const std::vector<std::size_t> channels = channelsNamed(name);
        if (channels.empty()) {
            throw UserError(
                Phrase::tr("{0} moves {1}, which is no shape or angle.")
                    .with(origin_, inQuotes(name)),
                Phrase::tr(
                    "Use ARKit's names, headPitch, headYaw, headRoll, gazePitch or gazeYaw."));
        }
        const bool isShape = channels.front() < kShapeCount;
        const double checked = number(value, name, isShape ? 0 : -90, isShape ? 1 : 90);
        for (const std::size_t channel : channels) {
            std::vector<Motion::Key>& keys = tracks_[channel];
            if (keys.empty() && time_ > 0) {
                keys.push_back({0, 0});
            }
            keys.push_back({static_cast<float>(time_), static_cast<float>(checked)});
        }
    }

    // An avatar may turn its eyes by bones or by shapes, so a keyed gaze sets both.
    void addLookShapes() {
        std::map<std::size_t, std::vector<Motion::Key>> added;
        for (const auto& [channel, keys] : tracks_) {
            if (channel < kFirstGazeChannel) {
                continue;
            }
            for (const float direction : {-1.F, 1.F}) {
                Face oneDegree;
                oneDegree.channel(channel) = direction;
                deriveShapesFromGaze(oneDegree);
                const auto moved = static_cast<std::size_t>(
                    std::ranges::max_element(oneDegree.weights) - oneDegree.weights.begin());
                for (const Motion::Key& key : keys) {
                    added[moved].push_back(
                        {key.time,
                         std::clamp(key.value * direction * oneDegree.weights[moved], 0.F, 1.F)});
                }
            }
        }
        tracks_.merge(added);
    }

    const std::string& origin_;
    std::map<std::size_t, std::vector<Motion::Key>> tracks_;
    std::size_t count_ = 0;
    double time_ = 0;
};

void checkDuration(const Motion& motion, const Phrase& origin) {
    if (motion.duration < kMinSeconds || motion.duration > kMaxMotionSeconds) {
        throw UserError(
            Phrase::tr("{0} lasts {1} s.").with(origin, fmt::format("{:.3g}", motion.duration)),
            Phrase::tr("A motion lasts from {0} to {1} s.").with(kMinSeconds, kMaxMotionSeconds));
    }
}

}  // namespace

Motion parseMotion(std::string_view json, const std::string& origin) {
    const Json document = parseJson(json, origin);
    requireKnownVersion(document, kVersion, origin);
    if (!document.contains("keys") || !document["keys"].is_array()) {
        throw UserError(
            Phrase::tr("{0} has no list of \"{1}\".").with(origin, "keys"),
            Phrase::tr("Write {0}.")
                .with(R"("keys": [{"time": 0.5, "jawOpen": 1}, {"time": 1, "jawOpen": 0}])"));
    }
    KeyReader reader(origin);
    for (const Json& key : document["keys"]) {
        reader.read(key);
    }
    Motion motion = reader.finish();
    motion.weight = reader.number(document.value("weight", Json(1)), "weight", 0, 1000);
    const Json extras = document.value("extras", Json::object());
    if (!extras.is_object() || extras.size() > kMaxExtras) {
        throw UserError(Phrase::tr("{0} has \"extras\" of another form.").with(origin),
                        Phrase::tr("Name up to {0} blendshapes, as in {1}.")
                            .with(kMaxExtras, R"("extras": {"blush": 1})"));
    }
    for (const auto& [name, weight] : extras.items()) {
        motion.extras.emplace_back(lowerCase(trimmed(name)), reader.number(weight, name, 0, 1));
    }
    checkDuration(motion, Phrase::verbatim(origin));
    return motion;
}

Motion motionFromTake(const Take& take, const Phrase& origin) {
    Motion motion;
    motion.eased = false;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        motion.tracks.push_back({channel, {}});
    }
    std::optional<double> start;
    for (const TakeRow& row : take) {
        if (!row.frame.tracked) {
            continue;
        }
        start = start.value_or(row.time);
        motion.duration = row.time - *start;
        for (Motion::Track& track : motion.tracks) {
            track.keys.push_back(
                {static_cast<float>(motion.duration), row.frame.face.channel(track.channel)});
        }
    }
    checkDuration(motion, origin);
    return motion;
}

Motion readMotion(const Path& path) {
    if (equalsIgnoringCase(utf8(path.extension()), ".json")) {
        return parseMotion(readTextFile(path, kMaxJsonBytes), describe(path));
    }
    return motionFromTake(readTake(path, kMaxRows), Phrase::verbatim(describe(path)));
}

}  // namespace facewire
