// The window's cost while a fake phone streams 60 frames a second, beside the headless bridge's.
// It starts an Xvfb of its own, whose work is not counted. The argument is seconds for each row.
#include <QElapsedTimer>
#include <QThread>

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/live/pipeline/row_source.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/made_project.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

std::string xdotool(const Arguments& arguments) {
    return std::string(trimmed(Program("xdotool", arguments).wait().out));
}

class Bench {
public:
    explicit Bench(double seconds) : seconds_(seconds) {}

    Arguments arguments(Arguments first, const Arguments& more = {}) const {
        const Arguments common{
            "--local-only",          "--config",     utf8(config_.path()),       "--listen-port",
            std::to_string(port_),   "--osc",        vrchat_.address(),          "--set",
            "actions.port=0",        "--osc-listen", std::to_string(freePort()), "--set",
            "window.guide_done=true"};
        first.insert(first.end(), common.begin(), common.end());
        first.insert(first.end(), more.begin(), more.end());
        return first;
    }

    void measure(const std::string& name, const Program& program) {
        stream(2);
        const double before = program.cpuSeconds();
        const std::size_t datagrams = vrchat_.datagrams().size();
        stream(seconds_);
        fmt::print("| {} | {:.1f}% | {:.0f} MB | {:.0f} |\n", name,
                   100 * (program.cpuSeconds() - before) / seconds_, program.residentMegabytes(),
                   static_cast<double>(vrchat_.datagrams().size() - datagrams) / seconds_);
        std::fflush(stdout);
    }

private:
    // The demo face, without the times when it leaves the camera: a still face would be cheaper.
    void stream(double seconds) {
        const RowSource rows = demoFace(1);
        QElapsedTimer clock;
        clock.start();
        for (int frame = 1; frame <= seconds * 60; ++frame) {
            TakeRow row = rows().value();
            while (!row.frame.tracked) {
                row = rows().value();
            }
            phone_.show(row.frame.face);
            vrchat_.datagrams();
            QThread::usleep(
                std::max<qint64>(0, frame * qint64{1'000'000} / 60 - clock.nsecsElapsed() / 1000));
        }
    }

    double seconds_;
    TempDir config_;
    int port_ = freePort();
    FakePhone phone_{port_};
    FakeVrchat vrchat_;
};

std::string windowOf(Program& program, const std::string& title = "Facewire") {
    std::string id;
    if (!eventually([&] {
            return !(id = xdotool({"search", "--onlyvisible", "--name", "^" + title + "$"}))
                        .empty();
        })) {
        throw std::runtime_error("The window did not open: " + program.errorsSoFar());
    }
    return id;
}

// The hardest kind: every triangle is in the picture, moves, and has a texture of 4096 by 4096.
Path denseAvatar(const TempDir& folder) {
    Random random(1);
    std::vector<std::uint32_t> pixels(std::size_t{4096} * 4095);
    std::ranges::generate(pixels, [&] { return 0xffc0a090U + (random.next() & 0x1f1f1fU); });
    folder.write("skin.bmp", bmpOf(4096, pixels));
    return folder.write("dense.fbx", binaryFbx(drawableFace(189, "skin.bmp"), 7500));
}

// It is 720 by 720 pixels.
void measureFaceWindow(Bench& bench, const std::string& name, const std::string& model) {
    Program window("facewire",
                   bench.arguments({"--set", "avatar.model=" + model, "--set", "avatar.head=true",
                                    "--set", "face_window.open=true"}));
    const std::string id = windowOf(window);
    // Beside the main window, since what is covered is not painted.
    xdotool({"windowmove", windowOf(window, "Facewire Face"), "1800", "0"});
    QThread::sleep(4);
    bench.measure(name + ", in the window for OBS and two views", window);
    xdotool({"windowminimize", id, "windowunmap", id});
    bench.measure(name + ", in the window for OBS alone", window);
}

void measureAvatars(Bench& bench) {
    const TempDir folder;
    std::vector<std::pair<std::string, Path>> avatars{
        {"A face of 70,688 triangles", denseAvatar(folder)}};
    if (const char* himiko = "avatars/himiko/Himiko_2022_Test.prefab"; hasSample(himiko)) {
        avatars.emplace_back("Himiko", sample(himiko));
    }
    for (const auto& [name, file] : avatars) {
        measureFaceWindow(bench, name, utf8(file));
        Program window("facewire", bench.arguments({"--set", "avatar.model=" + utf8(file), "--set",
                                                    "avatar.head=true"}));
        const std::string id = windowOf(window);
        QThread::sleep(4);
        bench.measure(name + ", in two views", window);
        xdotool({"windowminimize", id, "windowunmap", id});
        bench.measure(name + ", hidden", window);
    }
}

void run(double seconds) {
    Program display("Xvfb", {"-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp",
                             "-noreset"});
    if (!eventually([&] { return display.outputSoFar().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start.");
    }
    qputenv("DISPLAY", (":" + std::string(trimmed(display.outputSoFar()))).c_str());
    qputenv("QT_QPA_PLATFORM", "xcb");

    Bench bench(seconds);
    fmt::print("| State | Of one core | Resident | Datagrams a second |\n|---|---|---|---|\n");
    bench.measure("Baseline: `facewire-cli run`",
                  Program("facewire-cli", bench.arguments({"run"})));
    bench.measure("Window hidden", Program("facewire", bench.arguments({"--minimized"})));

    measureAvatars(bench);
    measureFaceWindow(bench, "The cartoon", "");

    QElapsedTimer sinceStart;
    sinceStart.start();
    const TempDir home;
    Program window("facewire", bench.arguments({}), {"HOME=" + utf8(home.path())});
    const std::string id = windowOf(window);
    const qint64 upAfter = sinceStart.elapsed();
    const double workToStart = window.cpuSeconds();
    xdotool({"windowfocus", "--sync", id});
    int number = 0;
    for (const char* page : {"Home", "My face"}) {
        xdotool({"key", fmt::format("ctrl+{}", ++number)});
        bench.measure(fmt::format("Cartoons and the {} page", page), window);
    }
    const int scale = std::max(1, qEnvironmentVariableIntValue("QT_SCALE_FACTOR"));
    xdotool({"key", "ctrl+3", "mousemove", "--window", id, std::to_string(310 * scale),
             std::to_string(655 * scale)});
    {
        const Program clicking("xdotool", {"click", "--repeat", "1000", "--delay", "1000", "1"});
        bench.measure("Exporting once a second", window);
    }
    if (!std::filesystem::exists(home / "Documents/Facewire/Facewire.unitypackage")) {
        throw std::runtime_error("The clicks missed the export button.");
    }
    fmt::print("\nThe window was up after {} ms, and {:.0f} ms of processor time.\n", upAfter,
               1000 * workToStart);
    window.stop();
    display.stop();
}

}  // namespace
}  // namespace facewire::test

int main(int argc, char** argv) {
    try {
        facewire::test::run(argc > 1 ? facewire::parseNumber(argv[1]).value() : 15);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
