#pragma once

#include <QColor>

namespace facewire::ui {

namespace colour {
inline constexpr QRgb kRail = 0xff101219;
inline constexpr QRgb kWindow = 0xff161922;
inline constexpr QRgb kCard = 0xff1f2330;
inline constexpr QRgb kControl = 0xff2d3345;
inline constexpr QRgb kLine = 0xff434b64;
inline constexpr QRgb kText = 0xffe9ebf4;
inline constexpr QRgb kMuted = 0xff9ea6bf;
inline constexpr QRgb kAccent = 0xffa89dfa;
inline constexpr QRgb kGood = 0xff6fe3cb;
inline constexpr QRgb kWarning = 0xfff5c46b;
inline constexpr QRgb kBad = 0xffff8a94;
}  // namespace colour

enum class Tone { Neutral, Good, Warning, Bad };

QColor colourOf(Tone tone);

// For the whole application.
void applyTheme();

}  // namespace facewire::ui
