#include "ui/settings/shape_text.h"

#include "core/face/face.h"

namespace facewire::ui {
namespace {

struct ShapeWords {
    std::string_view nameStart;
    const char* title;
};

constexpr auto kShapeWords = std::to_array<ShapeWords>({
    {"browDown", QT_TRANSLATE_NOOP("facewire::Ui", "Lower the brow")},
    {"browInnerUp", QT_TRANSLATE_NOOP("facewire::Ui", "Raise inner brows")},
    {"browOuterUp", QT_TRANSLATE_NOOP("facewire::Ui", "Raise outer brow")},
    {"cheekPuff", QT_TRANSLATE_NOOP("facewire::Ui", "Puff the cheeks")},
    {"cheekSquint", QT_TRANSLATE_NOOP("facewire::Ui", "Raise the cheek")},
    {"eyeBlink", QT_TRANSLATE_NOOP("facewire::Ui", "Blink")},
    {"eyeLookDown", QT_TRANSLATE_NOOP("facewire::Ui", "Look down")},
    {"eyeLookIn", QT_TRANSLATE_NOOP("facewire::Ui", "Look inward")},
    {"eyeLookOut", QT_TRANSLATE_NOOP("facewire::Ui", "Look outward")},
    {"eyeLookUp", QT_TRANSLATE_NOOP("facewire::Ui", "Look up")},
    {"eyeSquint", QT_TRANSLATE_NOOP("facewire::Ui", "Squint")},
    {"eyeWide", QT_TRANSLATE_NOOP("facewire::Ui", "Widen the eye")},
    {"jawForward", QT_TRANSLATE_NOOP("facewire::Ui", "Jaw forward")},
    {"jawLeft", QT_TRANSLATE_NOOP("facewire::Ui", "Jaw to the side")},
    {"jawRight", QT_TRANSLATE_NOOP("facewire::Ui", "Jaw to the side")},
    {"jawOpen", QT_TRANSLATE_NOOP("facewire::Ui", "Open the jaw")},
    {"mouthClose", QT_TRANSLATE_NOOP("facewire::Ui", "Close the lips")},
    {"mouthDimple", QT_TRANSLATE_NOOP("facewire::Ui", "Dimple")},
    {"mouthFrown", QT_TRANSLATE_NOOP("facewire::Ui", "Corners down")},
    {"mouthFunnel", QT_TRANSLATE_NOOP("facewire::Ui", "Round the lips")},
    {"mouthLeft", QT_TRANSLATE_NOOP("facewire::Ui", "Mouth to the side")},
    {"mouthRight", QT_TRANSLATE_NOOP("facewire::Ui", "Mouth to the side")},
    {"mouthLowerDown", QT_TRANSLATE_NOOP("facewire::Ui", "Lower lip down")},
    {"mouthPress", QT_TRANSLATE_NOOP("facewire::Ui", "Press the lips")},
    {"mouthPucker", QT_TRANSLATE_NOOP("facewire::Ui", "Pucker")},
    {"mouthRollLower", QT_TRANSLATE_NOOP("facewire::Ui", "Roll lower lip in")},
    {"mouthRollUpper", QT_TRANSLATE_NOOP("facewire::Ui", "Roll upper lip in")},
    {"mouthShrugLower", QT_TRANSLATE_NOOP("facewire::Ui", "Push lower lip up")},
    {"mouthShrugUpper", QT_TRANSLATE_NOOP("facewire::Ui", "Push upper lip up")},
    {"mouthSmile", QT_TRANSLATE_NOOP("facewire::Ui", "Smile")},
    {"mouthStretch", QT_TRANSLATE_NOOP("facewire::Ui", "Stretch the mouth")},
    {"mouthUpperUp", QT_TRANSLATE_NOOP("facewire::Ui", "Upper lip up")},
    {"noseSneer", QT_TRANSLATE_NOOP("facewire::Ui", "Wrinkle the nose")},
    {"tongueOut", QT_TRANSLATE_NOOP("facewire::Ui", "Tongue out")},
});

}  // namespace

QString shapeTitle(std::size_t shape) {
    const std::string_view name = kShapeNames.at(shape);
    for (const ShapeWords& words : kShapeWords) {
        if (name.starts_with(words.nameStart)) {
            return Ui::tr(words.title);
        }
    }
    return qt(name);
}

QString sidedShapeTitle(std::size_t shape) {
    if (!hasSide(shape)) {
        return shapeTitle(shape);
    }
    return (shape < mirroredShape(shape) ? Ui::tr("%1, left") : Ui::tr("%1, right"))
        .arg(shapeTitle(shape));
}

}  // namespace facewire::ui
