// The real headless bridge beside a bare UDP relay, both fed 60 frames a second on loopback: delay,
// CPU and memory. The argument is the length in seconds; 600 makes it an endurance run.
// A second bridge also serves other programs, of which one never reads and one is not there.
// FACEWIRE_BASELINE may name another build's facewire-cli, which then runs beside them.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <list>
#include <thread>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/base/text.h"
#include "core/live/pipeline/row_source.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/paths.h"

namespace {

using namespace facewire;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int kWarmUpFrames = 600;  // Until the trace has been filled once.

class Socket {
public:
    explicit Socket(int port) : descriptor_(socket(AF_INET, SOCK_DGRAM, 0)) {
        const sockaddr_in own = loopback(port);
        if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0) {
            throw std::runtime_error("cannot bind");
        }
    }

    void send(std::string_view datagram, int port) const {
        const sockaddr_in to = loopback(port);
        sendto(descriptor_, datagram.data(), datagram.size(), 0,
               reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }

    std::string_view receive() {
        return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(
                                    0, recv(descriptor_, buffer_.data(), buffer_.size(), 0)))};
    }

    bool waits(int milliseconds) const {
        pollfd watched{descriptor_, POLLIN, 0};
        return poll(&watched, 1, milliseconds) > 0;
    }

private:
    static sockaddr_in loopback(int port) {
        return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    }

    int descriptor_;
    std::array<char, 8192> buffer_{};
};

[[noreturn]] void relay(int from, int to) {
    for (Socket socket(from);;) {
        socket.send(socket.receive(), to);
    }
}

// One program under test, and the socket that plays phone and VRChat to it.
struct Subject {
    explicit Subject(const char* title) : name(title) {}

    std::string name;
    int inPort = test::freePort();
    int outPort = test::freePort();
    Socket socket{outPort};
    std::optional<test::Program> program{};
    std::vector<double> delays{};
    int unanswered = 0;
    double cpuAtStart = 0;
    double memoryAtStart = 0;

    // From sending the frame to receiving the last datagram of its answer.
    void time(std::string_view frame) {
        while (socket.waits(0)) {
            socket.receive();
        }
        const Clock::time_point sent = Clock::now();
        socket.send(frame, inPort);
        std::optional<Clock::time_point> answered;
        while (socket.waits(answered ? 1 : 50)) {
            socket.receive();
            answered = Clock::now();
        }
        if (answered) {
            delays.push_back(std::chrono::duration<double, std::micro>(*answered - sent).count());
        } else {
            ++unanswered;
        }
    }

    void startCounting() {
        delays.clear();
        unanswered = 0;
        cpuAtStart = program->cpuSeconds();
        memoryAtStart = program->residentMegabytes();
    }

    double percentile(std::size_t rank) {
        std::sort(delays.begin(), delays.end());
        return delays.at(delays.size() * rank / 100);
    }
};

void compare(const char* self, double seconds) {
    const test::TempDir config;
    std::list<Subject> subjects;
    Subject& bare = subjects.emplace_back("Bare relay");
    bare.program.emplace(
        self, test::Arguments{std::to_string(bare.inPort), std::to_string(bare.outPort)});
    const auto addBridge = [&](const char* name, const char* program, test::Arguments more = {}) {
        Subject& bridge = subjects.emplace_back(name);
        more.insert(
            more.begin(),
            {"run", "--local-only", "--config", utf8(config / name), "--listen-port",
             std::to_string(bridge.inPort), "--osc", fmt::format("127.0.0.1:{}", bridge.outPort),
             "--set", "actions.port=0", "--osc-listen", std::to_string(test::freePort())});
        bridge.program.emplace(program, more);
    };
    if (const char* baseline = std::getenv("FACEWIRE_BASELINE")) {
        addBridge("Baseline", baseline);
    }
    addBridge("Facewire", "facewire-cli");
    const int deafPort = test::freePort();
    const Socket deaf(deafPort);
    const std::string others = fmt::format("127.0.0.1:{},127.0.0.1:{}", deafPort, test::freePort());
    addBridge("With VMC out and forwarding", "facewire-cli",
              {"--vmc-out", others, "--forward", others});
    const RowSource demo = demoFace(1);
    Clock::time_point next = Clock::now();
    for (int count = -kWarmUpFrames; count < seconds * 60; ++count) {
        // Only changes are sent, so every frame must have one.
        Face face = demo().value().frame.face;
        face.weights[shape::TongueOut] = count % 2 == 0 ? 0 : 0.1F;
        const std::string frame = test::iFacialMocapText(face);
        for (Subject& subject : subjects) {
            if (count == 0) {
                subject.startCounting();
            }
            // Catching up after a hitch would bunch the frames. The bridge would then pace them,
            // and waiting for its answers would keep this loop late for good.
            next += 16667us / subjects.size();
            next = std::max(next, Clock::now());
            std::this_thread::sleep_until(next);
            subject.time(frame);
        }
    }

    fmt::print(
        "| | Median | 99th percentile | Unanswered | CPU | Memory, start to end "
        "|\n|---|---|---|---|---|---|\n");
    for (Subject& subject : subjects) {
        const auto delay = [&](std::size_t rank) {
            return fmt::format("{:.0f} µs ({:.2f}x)", subject.percentile(rank),
                               subject.percentile(rank) / bare.percentile(rank));
        };
        fmt::print("| {} | {} | {} | {} of {:.0f} | {:.2f}% | {:.1f} to {:.1f} MB |\n",
                   subject.name, delay(50), delay(99), subject.unanswered, seconds * 60,
                   100 * (subject.program->cpuSeconds() - subject.cpuAtStart) / seconds,
                   subject.memoryAtStart, subject.program->residentMegabytes());
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main(int argc, char** argv) {
    if (argc == 3) {
        relay(std::stoi(argv[1]), std::stoi(argv[2]));
    }
    compare(argv[0], argc == 2 ? parseNumber(argv[1]).value() : 30);
}
