#include "tests/support/sample_takes.h"

#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>

#include <zlib.h>

#include "core/live/in/takes/take_reader.h"
#include "core/live/in/trackers/live_link.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

constexpr std::array<std::string_view, 7> kTakeNames{
    "a_neutral", "a_range", "a_speech", "b_range_1", "b_range_2", "c_expressive", "d_expressive"};

std::uint32_t bigEndianAt(const unsigned char* bytes) {
    return std::uint32_t{bytes[0]} << 24U | bytes[1] << 16U | bytes[2] << 8U | bytes[3];
}

// After five bytes of header, each packet follows its length and ends in its values.
std::vector<Weights> liveLinkCapture() {
    const Path path = sample("datagrams/live_link_stream.gz");
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(utf8(path).c_str(), "rb"),
                                                          gzclose);
    std::array<unsigned char, 1024> bytes{};
    const auto read = [&](std::size_t count) {
        return file && count <= bytes.size() && gzfread(bytes.data(), count, 1, file.get()) == 1;
    };
    if (!read(5)) {
        throw std::runtime_error("Cannot read " + describe(path));
    }
    std::vector<Weights> faces;
    while (read(4)) {
        const std::size_t length = bigEndianAt(bytes.data());
        LiveLinkValues values{};
        if (!read(length) || length < sizeof values) {
            throw std::runtime_error("A packet is damaged in " + describe(path));
        }
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] =
                std::bit_cast<float>(bigEndianAt(&bytes[length - sizeof values + 4 * index]));
        }
        faces.push_back(faceFromLiveLink(values).weights);
    }
    return faces;
}

// A short glide joins them, since a jump would count as a movement of the face.
void appendTake(Take& whole, const Take& next) {
    constexpr int kGlideRows = 24;
    const auto append = [&](const FaceFrame& frame) {
        whole.push_back({static_cast<double>(whole.size()) / 60, frame, std::nullopt});
    };
    for (int left = whole.empty() ? 0 : kGlideRows; left > 1; --left) {
        FaceFrame frame = whole.back().frame;
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            float& value = frame.face.channel(channel);
            value = std::lerp(value, next.front().frame.face.channel(channel),
                              1 / static_cast<float>(left));
        }
        append(frame);
    }
    for (const TakeRow& row : next) {
        append(row.frame);
    }
}

}  // namespace

Take sampleTalkOf(char talker) {
    constexpr std::size_t kRowsBeforeGrimaces = 750;
    Take talk;
    if (talker == 'c') {
        appendTake(talk, sampleTake("c_expressive"));
        talk.resize(kRowsBeforeGrimaces);
    }
    for (const std::string& name : listedSamples(std::string("talk/") + talker)) {
        appendTake(talk, readTake(sample(name)));
    }
    return talk;
}

Take allSampleTalk() {
    Take talk;
    for (const char talker : kSampleTalkers) {
        appendTake(talk, sampleTalkOf(talker));
    }
    return talk;
}

Take sampleTake(std::string_view name) {
    return readTake(sample("takes/" + std::string(name) + ".csv"));
}

std::vector<Take> sampleTakesOf(char source) {
    std::vector<Take> takes;
    for (const std::string_view name : kTakeNames) {
        if (name.front() == source) {
            takes.push_back(sampleTake(name));
        }
    }
    return takes;
}

std::vector<Weights> trackedFaces(const Take& take) {
    std::vector<Weights> faces;
    for (const TakeRow& row : take) {
        if (row.frame.tracked) {
            faces.push_back(row.frame.face.weights);
        }
    }
    return faces;
}

std::vector<std::vector<Weights>> samplePeople() {
    std::vector<std::vector<Weights>> people;
    for (const char source : kSampleSources) {
        std::vector<Weights>& person = people.emplace_back();
        for (const Take& take : sampleTakesOf(source)) {
            const std::vector<Weights> faces = trackedFaces(take);
            person.insert(person.end(), faces.begin(), faces.end());
        }
    }
    people.push_back(trackedFaces(readTake(sample("datagrams/ifacialmocap_v1_stream.txt"))));
    people.push_back(liveLinkCapture());
    return people;
}

}  // namespace facewire::test
