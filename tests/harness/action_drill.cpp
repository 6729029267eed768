#include "tests/harness/action_drill.h"

#include "core/face/layouts/parameters.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"

namespace facewire::test {

void ActionDrill::prepare(const Path& configFolder) {
    createFolders(configFolder / "scenes" / "reading");
    writeFileAtomically(configFolder / "scenes" / "reading" / "settings.json",
                        R"({"shape.jawOpen.gain": 2})");
}

std::string ActionDrill::run() {
    struct Step {
        const char* action;
        const char* parameter;
        double value;
        double within = 0.02;
        int forFrames = 1;
    };
    const char* jaw = "Facewire/Shape/jawOpen";
    const char* lid = "Facewire/Shape/eyeBlinkLeft";
    const char* puff = "Facewire/Shape/cheekPuff";
    const std::vector<Step> steps{
        {"", jaw, 0.25},
        {"", "Facewire/HeadYaw", parameter::kHeadAhead + parameter::kHeadSteps / 2., 4},
        {"pause", "Facewire/Active", 0},
        {"resume", "Facewire/Active", 1},
        {"recentre", "Facewire/HeadYaw", parameter::kHeadAhead, 3},
        {"", jaw, 0.25, 0.02, 10},
        {"play/emote/pout", puff, 0.9, 0.15},
        {"", puff, 0, 0},
        {"hold/emote/pout", puff, 0.9, 0.15, 200},
        {"release/emote/pout", puff, 0, 0},
        {"", lid, 0.2},
        {"eyes-open", lid, 0, 0},
        {"eyes-open", lid, 0.2},
        {"pretend-lost", jaw, 0},
        {"pretend-lost", jaw, 0.25},
        {"scene/reading", jaw, 0.5},
        {"calibrate", jaw, 0}};
    const Face face = faceWith(
        {{shape::JawOpen, 0.25}, {shape::EyeBlinkLeft, 0.2}, {kShapeCount + angle::HeadYaw, 20}});
    for (const Step& step : steps) {
        if (*step.action != '\0') {
            ask(step.action);
        }
        int frames = 0;
        double got = -1;
        if (!eventually([&] {
                phone.show(face);
                got = vrchat.parameter(step.parameter).value_or(-1);
                frames = std::abs(got - step.value) <= step.within ? frames + 1 : 0;
                return frames >= step.forFrames;
            })) {
            return std::string("After \"") + step.action + "\", " + step.parameter + " is " +
                   std::to_string(got) + " and not " + std::to_string(step.value);
        }
    }
    return "";
}

}  // namespace facewire::test
