#include "core/face/layouts/stock_layouts.h"

#include <fmt/format.h>

#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/face/layouts/layout_file.h"

namespace facewire {
namespace {

using namespace shape;

constexpr std::size_t kFieldsPerInt = 4;
constexpr std::array kClassicLevels{0.F, 0.33F, 0.66F, 0.99F};

// Each Int's fields, from the high bits down.
constexpr std::array<std::array<Index, kFieldsPerInt>, kIntCount> kClassicFields{{
    {EyeLookOutLeft, EyeLookInLeft, EyeLookDownLeft, EyeBlinkLeft},
    {EyeLookOutRight, EyeLookInRight, EyeLookDownRight, EyeBlinkRight},
    {EyeLookUpLeft, EyeWideLeft, EyeSquintLeft, EyeSquintRight},
    {BrowDownLeft, BrowDownRight, BrowInnerUp, BrowOuterUpLeft},
    {JawOpen, JawForward, JawLeft, JawRight},
    {MouthClose, MouthFunnel, MouthPucker, TongueOut},
    {MouthSmileLeft, MouthSmileRight, MouthFrownLeft, MouthFrownRight},
    {MouthDimpleLeft, MouthDimpleRight, MouthStretchLeft, MouthStretchRight},
    {MouthRollLower, MouthRollUpper, MouthShrugLower, MouthShrugUpper},
    {MouthLeft, MouthRight, MouthPressLeft, MouthPressRight},
    {MouthUpperUpLeft, MouthUpperUpRight, MouthLowerDownLeft, CheekPuff},
    {CheekSquintLeft, CheekSquintRight, NoseSneerLeft, NoseSneerRight},
}};

// 48 fields must hold 52 shapes, so these fields also drive the right side.
bool servesBothSides(Index field) {
    return field == EyeLookUpLeft || field == EyeWideLeft || field == BrowOuterUpLeft ||
           field == MouthLowerDownLeft;
}

PoseTable classicTable(std::size_t index) {
    PoseTable table;
    table.parameter = fmt::format("PerfectSyncValue{}", index);
    std::vector<std::size_t> shifts;
    for (std::size_t place = 0; place < kFieldsPerInt; ++place) {
        const Index field = kClassicFields[index][place];
        table.shapes.push_back(field);
        if (servesBothSides(field)) {
            table.shapes.push_back(mirroredShape(field));
        }
        shifts.resize(table.shapes.size(), 2 * (kFieldsPerInt - 1 - place));
    }
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        for (const std::size_t shift : shifts) {
            table.weights.push_back(kClassicLevels[(number >> shift) & 3U]);
        }
    }
    return table;
}

Layout buildClassic() {
    Layout layout{std::string(kClassicId), {}, DecoderForm::States};
    for (std::size_t index = 0; index < kIntCount; ++index) {
        layout.tables.push_back(classicTable(index));
    }
    return layout;
}

}  // namespace

const Layout& classicLayout() {
    static const Layout layout = buildClassic();
    return layout;
}

const Layout* findStockLayout(std::string_view name) {
    for (const StockLayout& stock : kStockLayouts) {
        if (equalsIgnoringCase(name, stock.name) || equalsIgnoringCase(name, stock.get().id)) {
            return &stock.get();
        }
    }
    return nullptr;
}

const Layout& fineLayout() {
    static const Layout layout =
        parseLayout(builtInFile("layouts/fine.json"), "The built-in layout");
    return layout;
}

}  // namespace facewire
